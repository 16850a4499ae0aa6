<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="speech_bubble.png">
<SubTexture name="Speech Bubble Normal Open0000" x="2" y="100" width="852" height="230" frameX="-191" frameY="-56" frameWidth="1234" frameHeight="340"/>
<SubTexture name="Speech Bubble Normal Open0001" x="2" y="100" width="852" height="230" frameX="-191" frameY="-56" frameWidth="1234" frameHeight="340"/>
<SubTexture name="Speech Bubble Normal Open0002" x="856" y="2" width="1216" height="328" frameX="-9" frameY="-1" frameWidth="1234" frameHeight="340"/>
<SubTexture name="speech bubble normal0000" x="856" y="2" width="1216" height="328" frameX="-9" frameY="-1" frameWidth="1234" frameHeight="340"/>
<SubTexture name="speech bubble loud open0000" x="2074" y="97" width="852" height="233" frameX="-235" frameY="-128" frameWidth="1234" frameHeight="340"/>
<SubTexture name="speech bubble loud open0001" x="2074" y="97" width="852" height="233" frameX="-235" frameY="-128" frameWidth="1234" frameHeight="340"/>
<SubTexture name="speech bubble loud open0002" x="2" y="332" width="1216" height="332" frameX="-53" frameY="-73" frameWidth="1234" frameHeight="340"/>
<SubTexture name="AHH speech bubble0000" x="2" y="332" width="1216" height="332" frameX="-53" frameY="-73" frameWidth="1234" frameHeight="340"/>
<SubTexture name="Speech Bubble Middle Open0000" x="1220" y="434" width="852" height="230" frameX="-191" frameY="-56" frameWidth="1234" frameHeight="340"/>
<SubTexture name="Speech Bubble Middle Open0001" x="1220" y="434" width="852" height="230" frameX="-191" frameY="-56" frameWidth="1234" frameHeight="340"/>
<SubTexture name="Speech Bubble Middle Open0002" x="2074" y="336" width="1216" height="328" frameX="-9" frameY="-1" frameWidth="1234" frameHeight="340"/>
<SubTexture name="speech bubble middle0000" x="2074" y="336" width="1216" height="328" frameX="-9" frameY="-1" frameWidth="1234" frameHeight="340"/>
<SubTexture name="speech bubble Middle loud open0000" x="2" y="765" width="852" height="233" frameX="-235" frameY="-89" frameWidth="1234" frameHeight="340"/>
<SubTexture name="speech bubble Middle loud open0001" x="2" y="765" width="852" height="233" frameX="-235" frameY="-89" frameWidth="1234" frameHeight="340"/>
<SubTexture name="speech bubble Middle loud open0002" x="856" y="666" width="1216" height="332" frameX="-53" frameY="-34" frameWidth="1234" frameHeight="340"/>
<SubTexture name="AHH Speech Bubble middle0000" x="856" y="666" width="1216" height="332" frameX="-53" frameY="-34" frameWidth="1234" frameHeight="340"/>
</TextureAtlas>
