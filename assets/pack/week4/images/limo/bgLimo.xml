<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="bgLimo.png">
<SubTexture name="background limo pink0000" x="2" y="2" width="2209" height="378" frameX="-2" frameY="-2" frameWidth="2218" frameHeight="384"/>
<SubTexture name="background limo pink0001" x="2" y="2" width="2209" height="378" frameX="-2" frameY="-2" frameWidth="2218" frameHeight="384"/>
<SubTexture name="background limo pink0002" x="2" y="382" width="2209" height="378" frameX="-2" frameY="-2" frameWidth="2218" frameHeight="384"/>
<SubTexture name="background limo pink0003" x="2" y="382" width="2209" height="378" frameX="-2" frameY="-2" frameWidth="2218" frameHeight="384"/>
</TextureAtlas>
