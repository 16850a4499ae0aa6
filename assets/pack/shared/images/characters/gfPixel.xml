<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="gfPixel.png">
<SubTexture name="hitbox0000" x="2" y="10" width="118" height="108" frameX="-1" frameY="2" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0000" x="2" y="10" width="118" height="108" frameX="-1" frameY="2" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0001" x="2" y="10" width="118" height="108" frameX="-1" frameY="2" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0002" x="2" y="10" width="118" height="108" frameX="-1" frameY="2" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0003" x="122" y="6" width="118" height="112" frameX="-1" frameY="6" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0004" x="122" y="6" width="118" height="112" frameX="-1" frameY="6" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0005" x="122" y="6" width="118" height="112" frameX="-1" frameY="6" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0006" x="242" y="3" width="118" height="115" frameX="-1" frameY="9" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0007" x="242" y="3" width="118" height="115" frameX="-1" frameY="9" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0008" x="242" y="3" width="118" height="115" frameX="-1" frameY="9" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0009" x="242" y="3" width="118" height="115" frameX="-1" frameY="9" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0010" x="362" y="2" width="118" height="116" frameX="-1" frameY="10" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0011" x="362" y="2" width="118" height="116" frameX="-1" frameY="10" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0012" x="362" y="2" width="118" height="116" frameX="-1" frameY="10" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0013" x="362" y="2" width="118" height="116" frameX="-1" frameY="10" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0014" x="362" y="2" width="118" height="116" frameX="-1" frameY="10" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0015" x="482" y="10" width="118" height="108" frameX="-1" frameY="2" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0016" x="482" y="10" width="118" height="108" frameX="-1" frameY="2" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0017" x="482" y="10" width="118" height="108" frameX="-1" frameY="2" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0018" x="602" y="6" width="118" height="112" frameX="-1" frameY="6" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0019" x="602" y="6" width="118" height="112" frameX="-1" frameY="6" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0020" x="602" y="6" width="118" height="112" frameX="-1" frameY="6" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0021" x="722" y="4" width="118" height="114" frameX="-1" frameY="8" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0022" x="722" y="4" width="118" height="114" frameX="-1" frameY="8" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0023" x="722" y="4" width="118" height="114" frameX="-1" frameY="8" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0024" x="722" y="4" width="118" height="114" frameX="-1" frameY="8" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0025" x="842" y="2" width="118" height="116" frameX="-1" frameY="10" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0026" x="842" y="2" width="118" height="116" frameX="-1" frameY="10" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0027" x="842" y="2" width="118" height="116" frameX="-1" frameY="10" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0028" x="842" y="2" width="118" height="116" frameX="-1" frameY="10" frameWidth="120" frameHeight="106"/>
<SubTexture name="GF IDLE0029" x="842" y="2" width="118" height="116" frameX="-1" frameY="10" frameWidth="120" frameHeight="106"/>
</TextureAtlas>
