<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="diamond.png">
<SubTexture name="static0000" x="2" y="56" width="152" height="152" frameX="-2" frameY="-2" frameWidth="156" frameHeight="156"/>
<SubTexture name="note0000" x="156" y="56" width="152" height="152" frameX="-2" frameY="-2" frameWidth="156" frameHeight="156"/>
<SubTexture name="press0000" x="310" y="76" width="132" height="132" frameX="-12" frameY="-12" frameWidth="156" frameHeight="156"/>
<SubTexture name="press0001" x="310" y="76" width="132" height="132" frameX="-12" frameY="-12" frameWidth="156" frameHeight="156"/>
<SubTexture name="press0002" x="444" y="68" width="140" height="140" frameX="-8" frameY="-8" frameWidth="156" frameHeight="156"/>
<SubTexture name="press0003" x="444" y="68" width="140" height="140" frameX="-8" frameY="-8" frameWidth="156" frameHeight="156"/>
<SubTexture name="confirm0000" x="586" y="2" width="206" height="206" frameX="-15" frameY="-12" frameWidth="235" frameHeight="230"/>
<SubTexture name="confirm0001" x="586" y="2" width="206" height="206" frameX="-15" frameY="-12" frameWidth="235" frameHeight="230"/>
<SubTexture name="confirm0002" x="794" y="18" width="189" height="190" frameX="-23" frameY="-20" frameWidth="235" frameHeight="230"/>
<SubTexture name="confirm0003" x="794" y="18" width="189" height="190" frameX="-23" frameY="-20" frameWidth="235" frameHeight="230"/>
</TextureAtlas>
