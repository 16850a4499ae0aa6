<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="arrows-pixels.png">
<SubTexture name="staticLeft0000" x="2" y="2" width="17" height="17"/>
<SubTexture name="noteLeft0000" x="21" y="2" width="17" height="17"/>
<SubTexture name="pressedLeft0000" x="40" y="2" width="17" height="17"/>
<SubTexture name="pressedLeft0001" x="40" y="2" width="17" height="17"/>
<SubTexture name="confirmLeft0000" x="59" y="2" width="17" height="17"/>
<SubTexture name="confirmLeft0001" x="78" y="2" width="17" height="17"/>
<SubTexture name="staticDown0000" x="97" y="2" width="17" height="17"/>
<SubTexture name="noteDown0000" x="116" y="2" width="17" height="17"/>
<SubTexture name="pressedDown0000" x="135" y="2" width="17" height="17"/>
<SubTexture name="pressedDown0001" x="135" y="2" width="17" height="17"/>
<SubTexture name="confirmDown0000" x="154" y="2" width="17" height="17"/>
<SubTexture name="confirmDown0001" x="173" y="2" width="17" height="17"/>
<SubTexture name="staticUp0000" x="192" y="2" width="17" height="17"/>
<SubTexture name="noteUp0000" x="211" y="2" width="17" height="17"/>
<SubTexture name="pressedUp0000" x="230" y="2" width="17" height="17"/>
<SubTexture name="pressedUp0001" x="230" y="2" width="17" height="17"/>
<SubTexture name="confirmUp0000" x="249" y="2" width="17" height="17"/>
<SubTexture name="confirmUp0001" x="268" y="2" width="17" height="17"/>
<SubTexture name="staticRight0000" x="287" y="2" width="17" height="17"/>
<SubTexture name="noteRight0000" x="306" y="2" width="17" height="17"/>
<SubTexture name="pressedRight0000" x="325" y="2" width="17" height="17"/>
<SubTexture name="pressedRight0001" x="325" y="2" width="17" height="17"/>
<SubTexture name="confirmRight0000" x="344" y="2" width="17" height="17"/>
<SubTexture name="confirmRight0001" x="363" y="2" width="17" height="17"/>
</TextureAtlas>
