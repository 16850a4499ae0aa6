<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="pixelNoteHoldCover.png">
<SubTexture name="loop0000" x="2" y="14" width="16" height="16" frameX="-66" frameY="-18" frameWidth="200" frameHeight="59"/>
<SubTexture name="loop0001" x="2" y="14" width="16" height="16" frameX="-66" frameY="-18" frameWidth="200" frameHeight="59"/>
<SubTexture name="loop0002" x="20" y="16" width="14" height="14" frameX="-67" frameY="-19" frameWidth="200" frameHeight="59"/>
<SubTexture name="loop0003" x="20" y="16" width="14" height="14" frameX="-67" frameY="-19" frameWidth="200" frameHeight="59"/>
<SubTexture name="loop0004" x="2" y="14" width="16" height="16" frameX="-66" frameY="-18" frameWidth="200" frameHeight="59"/>
<SubTexture name="loop0005" x="2" y="14" width="16" height="16" frameX="-66" frameY="-18" frameWidth="200" frameHeight="59"/>
<SubTexture name="loop0006" x="20" y="16" width="14" height="14" frameX="-67" frameY="-19" frameWidth="200" frameHeight="59"/>
<SubTexture name="loop0007" x="20" y="16" width="14" height="14" frameX="-67" frameY="-19" frameWidth="200" frameHeight="59"/>
<SubTexture name="explode0000" x="36" y="8" width="22" height="22" frameX="-63" frameY="-15" frameWidth="200" frameHeight="59"/>
<SubTexture name="explode0001" x="60" y="6" width="24" height="24" frameX="-62" frameY="-14" frameWidth="200" frameHeight="59"/>
<SubTexture name="explode0002" x="86" y="6" width="24" height="24" frameX="-62" frameY="-14" frameWidth="200" frameHeight="59"/>
<SubTexture name="explode0003" x="112" y="4" width="26" height="26" frameX="-61" frameY="-13" frameWidth="200" frameHeight="59"/>
<SubTexture name="explode0004" x="140" y="4" width="26" height="26" frameX="-61" frameY="-13" frameWidth="200" frameHeight="59"/>
<SubTexture name="explode0005" x="168" y="4" width="26" height="26" frameX="-61" frameY="-13" frameWidth="200" frameHeight="59"/>
<SubTexture name="explode0006" x="196" y="2" width="28" height="28" frameX="-60" frameY="-12" frameWidth="200" frameHeight="59"/>
<SubTexture name="explode0007" x="226" y="2" width="28" height="28" frameX="-60" frameY="-12" frameWidth="200" frameHeight="59"/>
</TextureAtlas>
