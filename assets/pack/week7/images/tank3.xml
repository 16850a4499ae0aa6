<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="tank3.png">
<SubTexture name="fg tankhead 4 instance 10000" x="2" y="16" width="494" height="116" frameX="-48" frameY="-19" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10001" x="2" y="16" width="494" height="116" frameX="-48" frameY="-19" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10002" x="2" y="16" width="494" height="116" frameX="-48" frameY="-19" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10003" x="498" y="9" width="502" height="123" frameX="-44" frameY="-12" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10004" x="498" y="9" width="502" height="123" frameX="-44" frameY="-12" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10005" x="498" y="9" width="502" height="123" frameX="-44" frameY="-12" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10006" x="1002" y="2" width="508" height="130" frameX="-41" frameY="-5" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10007" x="1002" y="2" width="508" height="130" frameX="-41" frameY="-5" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10008" x="1002" y="2" width="508" height="130" frameX="-41" frameY="-5" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10009" x="1002" y="2" width="508" height="130" frameX="-41" frameY="-5" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10010" x="1002" y="2" width="508" height="130" frameX="-41" frameY="-5" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10011" x="1002" y="2" width="508" height="130" frameX="-41" frameY="-5" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10012" x="1002" y="2" width="508" height="130" frameX="-41" frameY="-5" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10013" x="1002" y="2" width="508" height="130" frameX="-41" frameY="-5" frameWidth="590" frameHeight="135"/>
<SubTexture name="fg tankhead 4 instance 10014" x="1002" y="2" width="508" height="130" frameX="-41" frameY="-5" frameWidth="590" frameHeight="135"/>
</TextureAtlas>
