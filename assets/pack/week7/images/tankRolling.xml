<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="tankRolling.png">
<SubTexture name="BG tank w lighting instance 10000" x="2" y="2" width="266" height="273" frameX="-35" frameY="-48" frameWidth="319" frameHeight="328"/>
<SubTexture name="BG tank w lighting instance 10001" x="270" y="4" width="266" height="271" frameX="-35" frameY="-50" frameWidth="319" frameHeight="328"/>
<SubTexture name="BG tank w lighting instance 10002" x="538" y="2" width="266" height="273" frameX="-35" frameY="-48" frameWidth="319" frameHeight="328"/>
</TextureAtlas>
