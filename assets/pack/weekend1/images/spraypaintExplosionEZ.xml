<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="spraypaintExplosionEZ.png">
<SubTexture name="explosion round 1 short0000" x="2" y="178" width="414" height="419" frameX="-300" frameY="-281" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0001" x="2" y="178" width="414" height="419" frameX="-300" frameY="-281" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0002" x="2" y="178" width="414" height="419" frameX="-300" frameY="-281" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0003" x="418" y="30" width="560" height="567" frameX="-232" frameY="-205" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0004" x="418" y="30" width="560" height="567" frameX="-232" frameY="-205" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0005" x="418" y="30" width="560" height="567" frameX="-232" frameY="-205" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0006" x="418" y="30" width="560" height="567" frameX="-232" frameY="-205" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0007" x="980" y="8" width="581" height="589" frameX="-224" frameY="-192" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0008" x="980" y="8" width="581" height="589" frameX="-224" frameY="-192" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0009" x="980" y="8" width="581" height="589" frameX="-224" frameY="-192" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0010" x="980" y="8" width="581" height="589" frameX="-224" frameY="-192" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0011" x="1563" y="2" width="586" height="595" frameX="-225" frameY="-186" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0012" x="1563" y="2" width="586" height="595" frameX="-225" frameY="-186" frameWidth="1020" frameHeight="963"/>
<SubTexture name="explosion round 1 short0013" x="1563" y="2" width="586" height="595" frameX="-225" frameY="-186" frameWidth="1020" frameHeight="963"/>
</TextureAtlas>
