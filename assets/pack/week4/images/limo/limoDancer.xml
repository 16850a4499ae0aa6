<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="limoDancer.png">
<SubTexture name="bg dancer sketch PINK0000" x="2" y="25" width="320" height="375" frameX="-137" frameY="-34" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0001" x="2" y="25" width="320" height="375" frameX="-137" frameY="-34" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0002" x="2" y="25" width="320" height="375" frameX="-137" frameY="-34" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0003" x="2" y="25" width="320" height="375" frameX="-137" frameY="-34" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0004" x="324" y="12" width="320" height="388" frameX="-137" frameY="-21" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0005" x="324" y="12" width="320" height="388" frameX="-137" frameY="-21" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0006" x="324" y="12" width="320" height="388" frameX="-137" frameY="-21" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0007" x="324" y="12" width="320" height="388" frameX="-137" frameY="-21" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0008" x="324" y="12" width="320" height="388" frameX="-137" frameY="-21" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0009" x="646" y="2" width="320" height="398" frameX="-124" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0010" x="646" y="2" width="320" height="398" frameX="-124" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0011" x="646" y="2" width="320" height="398" frameX="-124" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0012" x="646" y="2" width="320" height="398" frameX="-124" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0013" x="646" y="2" width="320" height="398" frameX="-124" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0014" x="646" y="2" width="320" height="398" frameX="-124" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0015" x="968" y="25" width="320" height="375" frameX="-93" frameY="-34" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0016" x="968" y="25" width="320" height="375" frameX="-93" frameY="-34" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0017" x="968" y="25" width="320" height="375" frameX="-93" frameY="-34" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0018" x="968" y="25" width="320" height="375" frameX="-93" frameY="-34" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0019" x="1290" y="12" width="320" height="388" frameX="-93" frameY="-21" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0020" x="1290" y="12" width="320" height="388" frameX="-93" frameY="-21" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0021" x="1290" y="12" width="320" height="388" frameX="-93" frameY="-21" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0022" x="1290" y="12" width="320" height="388" frameX="-93" frameY="-21" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0023" x="1290" y="12" width="320" height="388" frameX="-93" frameY="-21" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0024" x="1612" y="2" width="320" height="398" frameX="-106" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0025" x="1612" y="2" width="320" height="398" frameX="-106" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0026" x="1612" y="2" width="320" height="398" frameX="-106" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0027" x="1612" y="2" width="320" height="398" frameX="-106" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0028" x="1612" y="2" width="320" height="398" frameX="-106" frameY="-11" frameWidth="517" frameHeight="410"/>
<SubTexture name="bg dancer sketch PINK0029" x="1612" y="2" width="320" height="398" frameX="-106" frameY="-11" frameWidth="517" frameHeight="410"/>
</TextureAtlas>
