<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="diamond-pixel.png">
<SubTexture name="static0000" x="2" y="2" width="17" height="17"/>
<SubTexture name="note0000" x="21" y="2" width="17" height="17"/>
<SubTexture name="press0000" x="40" y="2" width="17" height="17"/>
<SubTexture name="confirm0000" x="59" y="2" width="17" height="17"/>
<SubTexture name="confirm0001" x="78" y="2" width="17" height="17"/>
</TextureAtlas>
