<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="lightning.png">
<SubTexture name="lightning0001" x="2" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0002" x="2" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0003" x="2" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0004" x="152" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0005" x="152" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0006" x="2" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0007" x="2" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0008" x="2" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0009" x="2" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0010" x="2" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0011" x="302" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0012" x="302" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0013" x="302" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0014" x="302" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0015" x="302" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0016" x="152" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0017" x="152" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0018" x="152" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0019" x="152" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0020" x="152" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0021" x="152" y="2" width="148" height="344" frameX="-27" frameY="-1" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0022" x="452" y="345" width="1" height="1" frameX="0" frameY="0" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0023" x="452" y="345" width="1" height="1" frameX="0" frameY="0" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0024" x="452" y="345" width="1" height="1" frameX="0" frameY="0" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0025" x="452" y="345" width="1" height="1" frameX="0" frameY="0" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0026" x="452" y="345" width="1" height="1" frameX="0" frameY="0" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0027" x="452" y="345" width="1" height="1" frameX="0" frameY="0" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0028" x="452" y="345" width="1" height="1" frameX="0" frameY="0" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0029" x="452" y="345" width="1" height="1" frameX="0" frameY="0" frameWidth="206" frameHeight="347"/>
<SubTexture name="lightning0030" x="452" y="345" width="1" height="1" frameX="0" frameY="0" frameWidth="206" frameHeight="347"/>
</TextureAtlas>
