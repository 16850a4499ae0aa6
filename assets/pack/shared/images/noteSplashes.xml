<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="noteSplashes.png">
<SubTexture name="note impact 1 purple0000" x="2" y="84" width="144" height="144" frameX="-58" frameY="-77" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 purple0001" x="148" y="58" width="170" height="170" frameX="-45" frameY="-64" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 purple0002" x="320" y="48" width="180" height="180" frameX="-40" frameY="-59" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 purple0003" x="502" y="40" width="188" height="188" frameX="-36" frameY="-55" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 purple0000" x="692" y="54" width="200" height="174" frameX="-30" frameY="-62" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 purple0001" x="894" y="20" width="238" height="208" frameX="-11" frameY="-45" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 purple0002" x="1134" y="8" width="252" height="220" frameX="-4" frameY="-39" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 purple0003" x="1388" y="2" width="260" height="226" frameX="0" frameY="-36" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1  blue0000" x="1650" y="84" width="144" height="144" frameX="-58" frameY="-77" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1  blue0001" x="1796" y="58" width="170" height="170" frameX="-45" frameY="-64" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1  blue0002" x="1968" y="48" width="180" height="180" frameX="-40" frameY="-59" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1  blue0003" x="2150" y="40" width="188" height="188" frameX="-36" frameY="-55" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 blue0000" x="2340" y="54" width="200" height="174" frameX="-30" frameY="-62" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 blue0001" x="2542" y="20" width="238" height="208" frameX="-11" frameY="-45" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 blue0002" x="2782" y="8" width="252" height="220" frameX="-4" frameY="-39" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 blue0003" x="3036" y="2" width="260" height="226" frameX="0" frameY="-36" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 green0000" x="3298" y="84" width="144" height="144" frameX="-58" frameY="-77" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 green0001" x="3444" y="58" width="170" height="170" frameX="-45" frameY="-64" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 green0002" x="3616" y="48" width="180" height="180" frameX="-40" frameY="-59" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 green0003" x="3798" y="40" width="188" height="188" frameX="-36" frameY="-55" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 green0000" x="2" y="282" width="200" height="174" frameX="-30" frameY="-62" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 green0001" x="204" y="248" width="238" height="208" frameX="-11" frameY="-45" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 green0002" x="444" y="236" width="252" height="220" frameX="-4" frameY="-39" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 green0003" x="698" y="230" width="260" height="226" frameX="0" frameY="-36" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 red0000" x="960" y="312" width="144" height="144" frameX="-58" frameY="-77" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 red0001" x="1106" y="286" width="170" height="170" frameX="-45" frameY="-64" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 red0002" x="1278" y="276" width="180" height="180" frameX="-40" frameY="-59" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 1 red0003" x="1460" y="268" width="188" height="188" frameX="-36" frameY="-55" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 red0000" x="1650" y="282" width="200" height="174" frameX="-30" frameY="-62" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 red0001" x="1852" y="248" width="238" height="208" frameX="-11" frameY="-45" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 red0002" x="2092" y="236" width="252" height="220" frameX="-4" frameY="-39" frameWidth="260" frameHeight="298"/>
<SubTexture name="note impact 2 red0003" x="2346" y="230" width="260" height="226" frameX="0" frameY="-36" frameWidth="260" frameHeight="298"/>
</TextureAtlas>
