<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="holdCoverGreen.png">
<SubTexture name="holdCoverStartGreen0000" x="2" y="68" width="106" height="122" frameX="-109" frameY="-92" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverGreen0000" x="2" y="68" width="106" height="122" frameX="-109" frameY="-92" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverGreen0001" x="2" y="68" width="106" height="122" frameX="-109" frameY="-92" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverGreen0002" x="110" y="94" width="110" height="96" frameX="-107" frameY="-105" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverGreen0003" x="110" y="94" width="110" height="96" frameX="-107" frameY="-105" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverEndGreen0000" x="222" y="46" width="144" height="144" frameX="-90" frameY="-81" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverEndGreen0001" x="222" y="46" width="144" height="144" frameX="-90" frameY="-81" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverEndGreen0002" x="368" y="20" width="170" height="170" frameX="-77" frameY="-68" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverEndGreen0003" x="368" y="20" width="170" height="170" frameX="-77" frameY="-68" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverEndGreen0004" x="540" y="10" width="180" height="180" frameX="-72" frameY="-63" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverEndGreen0005" x="540" y="10" width="180" height="180" frameX="-72" frameY="-63" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverEndGreen0006" x="722" y="2" width="188" height="188" frameX="-68" frameY="-59" frameWidth="300" frameHeight="400"/>
<SubTexture name="holdCoverEndGreen0007" x="722" y="2" width="188" height="188" frameX="-68" frameY="-59" frameWidth="300" frameHeight="400"/>
</TextureAtlas>
