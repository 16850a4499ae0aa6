<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="limoDrive.png">
<SubTexture name="Limo stage0000" x="2" y="2" width="2033" height="618" frameX="-4" frameY="-25" frameWidth="2048" frameHeight="646"/>
<SubTexture name="Limo stage0001" x="2" y="2" width="2033" height="618" frameX="-4" frameY="-25" frameWidth="2048" frameHeight="646"/>
<SubTexture name="Limo stage0002" x="2037" y="4" width="2033" height="616" frameX="-4" frameY="-27" frameWidth="2048" frameHeight="646"/>
<SubTexture name="Limo stage0003" x="2037" y="4" width="2033" height="616" frameX="-4" frameY="-27" frameWidth="2048" frameHeight="646"/>
</TextureAtlas>
