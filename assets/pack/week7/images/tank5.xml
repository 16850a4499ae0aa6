<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="tank5.png">
<SubTexture name="fg tankhead far right instance 10000" x="2" y="16" width="281" height="423" frameX="-17" frameY="-27" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10001" x="2" y="16" width="281" height="423" frameX="-17" frameY="-27" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10002" x="2" y="16" width="281" height="423" frameX="-17" frameY="-27" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10003" x="285" y="9" width="281" height="430" frameX="-17" frameY="-20" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10004" x="285" y="9" width="281" height="430" frameX="-17" frameY="-20" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10005" x="285" y="9" width="281" height="430" frameX="-17" frameY="-20" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10006" x="568" y="2" width="281" height="437" frameX="-17" frameY="-13" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10007" x="568" y="2" width="281" height="437" frameX="-17" frameY="-13" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10008" x="568" y="2" width="281" height="437" frameX="-17" frameY="-13" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10009" x="568" y="2" width="281" height="437" frameX="-17" frameY="-13" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10010" x="568" y="2" width="281" height="437" frameX="-17" frameY="-13" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10011" x="568" y="2" width="281" height="437" frameX="-17" frameY="-13" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10012" x="568" y="2" width="281" height="437" frameX="-17" frameY="-13" frameWidth="315" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10013" x="568" y="2" width="281" height="437" frameX="-17" frameY="-13" frameWidth="315" frameHeight="450"/>
</TextureAtlas>
