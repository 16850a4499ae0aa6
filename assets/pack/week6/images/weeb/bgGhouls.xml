<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="bgGhouls.png">
<SubTexture name="BG freaks glitch instance 10000" x="2" y="48" width="440" height="15" frameX="-5" frameY="-72" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10001" x="444" y="20" width="440" height="43" frameX="-5" frameY="-45" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10002" x="886" y="2" width="440" height="61" frameX="-5" frameY="-27" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10003" x="886" y="2" width="440" height="61" frameX="-5" frameY="-27" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10004" x="1328" y="7" width="440" height="56" frameX="-5" frameY="-32" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10005" x="1328" y="7" width="440" height="56" frameX="-5" frameY="-32" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10006" x="886" y="2" width="440" height="61" frameX="-5" frameY="-27" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10007" x="886" y="2" width="440" height="61" frameX="-5" frameY="-27" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10008" x="1328" y="7" width="440" height="56" frameX="-5" frameY="-32" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10009" x="1328" y="7" width="440" height="56" frameX="-5" frameY="-32" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10010" x="886" y="2" width="440" height="61" frameX="-5" frameY="-27" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10011" x="886" y="2" width="440" height="61" frameX="-5" frameY="-27" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10012" x="1328" y="7" width="440" height="56" frameX="-5" frameY="-32" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10013" x="1328" y="7" width="440" height="56" frameX="-5" frameY="-32" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10014" x="886" y="2" width="440" height="61" frameX="-5" frameY="-27" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10015" x="886" y="2" width="440" height="61" frameX="-5" frameY="-27" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10016" x="444" y="20" width="440" height="43" frameX="-5" frameY="-45" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10017" x="444" y="20" width="440" height="43" frameX="-5" frameY="-45" frameWidth="453" frameHeight="90"/>
<SubTexture name="BG freaks glitch instance 10018" x="2" y="48" width="440" height="15" frameX="-5" frameY="-72" frameWidth="453" frameHeight="90"/>
</TextureAtlas>
