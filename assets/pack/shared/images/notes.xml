<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="notes.png">
<SubTexture name="noteLeft0000" x="2" y="2" width="151" height="155" frameX="-1" frameY="-1" frameWidth="154" frameHeight="157"/>
<SubTexture name="noteDown0000" x="155" y="6" width="155" height="151" frameX="-1" frameY="-2" frameWidth="157" frameHeight="154"/>
<SubTexture name="noteUp0000" x="312" y="6" width="155" height="151" frameX="-1" frameY="-1" frameWidth="157" frameHeight="154"/>
<SubTexture name="noteRight0000" x="469" y="2" width="151" height="155" frameX="-2" frameY="-1" frameWidth="154" frameHeight="157"/>
</TextureAtlas>
