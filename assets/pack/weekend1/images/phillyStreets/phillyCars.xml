<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="phillyCars.png">
<SubTexture name="car10000" x="2" y="50" width="423" height="191" frameX="-9" frameY="-5" frameWidth="438" frameHeight="197"/>
<SubTexture name="car20000" x="427" y="72" width="461" height="169" frameX="-5" frameY="-5" frameWidth="470" frameHeight="175"/>
<SubTexture name="car30000" x="890" y="12" width="452" height="229" frameX="-6" frameY="-7" frameWidth="463" frameHeight="237"/>
<SubTexture name="car40000" x="1344" y="2" width="432" height="239" frameX="-6" frameY="-7" frameWidth="443" frameHeight="247"/>
</TextureAtlas>
