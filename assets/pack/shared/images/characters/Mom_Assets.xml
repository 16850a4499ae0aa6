<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="Mom_Assets.png">
<SubTexture name="hitbox0000" x="2" y="84" width="428" height="813" frameX="8" frameY="-17" frameWidth="414" frameHeight="613"/>
<SubTexture name="Mom Idle0000" x="2" y="84" width="428" height="813" frameX="8" frameY="-17" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0001" x="2" y="84" width="428" height="813" frameX="8" frameY="-17" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0002" x="2" y="84" width="428" height="813" frameX="8" frameY="-17" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0003" x="432" y="56" width="403" height="841" frameX="2" frameY="11" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0004" x="432" y="56" width="403" height="841" frameX="2" frameY="11" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0005" x="432" y="56" width="403" height="841" frameX="2" frameY="11" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0006" x="837" y="35" width="393" height="862" frameX="8" frameY="32" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0007" x="837" y="35" width="393" height="862" frameX="8" frameY="32" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0008" x="837" y="35" width="393" height="862" frameX="8" frameY="32" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0009" x="837" y="35" width="393" height="862" frameX="8" frameY="32" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0010" x="837" y="35" width="393" height="862" frameX="8" frameY="32" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0011" x="837" y="35" width="393" height="862" frameX="8" frameY="32" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0012" x="837" y="35" width="393" height="862" frameX="8" frameY="32" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Idle0013" x="837" y="35" width="393" height="862" frameX="8" frameY="32" frameWidth="390" frameHeight="829"/>
<SubTexture name="Mom Left Pose0000" x="1232" y="53" width="519" height="844" frameX="-60" frameY="37" frameWidth="890" frameHeight="806"/>
<SubTexture name="Mom Left Pose0001" x="1232" y="53" width="519" height="844" frameX="-60" frameY="37" frameWidth="890" frameHeight="806"/>
<SubTexture name="Mom Left Pose0002" x="1232" y="53" width="519" height="844" frameX="-69" frameY="37" frameWidth="890" frameHeight="806"/>
<SubTexture name="Mom Left Pose0003" x="1232" y="53" width="519" height="844" frameX="-69" frameY="37" frameWidth="890" frameHeight="806"/>
<SubTexture name="Mom Left Pose0004" x="1232" y="53" width="519" height="844" frameX="-69" frameY="37" frameWidth="890" frameHeight="806"/>
<SubTexture name="Mom Left Pose0005" x="1232" y="53" width="519" height="844" frameX="-69" frameY="37" frameWidth="890" frameHeight="806"/>
<SubTexture name="MOM DOWN POSE0000" x="1753" y="132" width="476" height="765" frameX="24" frameY="89" frameWidth="430" frameHeight="669"/>
<SubTexture name="MOM DOWN POSE0001" x="1753" y="132" width="476" height="765" frameX="24" frameY="89" frameWidth="430" frameHeight="669"/>
<SubTexture name="MOM DOWN POSE0002" x="1753" y="132" width="476" height="765" frameX="24" frameY="95" frameWidth="430" frameHeight="669"/>
<SubTexture name="MOM DOWN POSE0003" x="1753" y="132" width="476" height="765" frameX="24" frameY="95" frameWidth="430" frameHeight="669"/>
<SubTexture name="MOM DOWN POSE0004" x="1753" y="132" width="476" height="765" frameX="24" frameY="95" frameWidth="430" frameHeight="669"/>
<SubTexture name="MOM DOWN POSE0005" x="1753" y="132" width="476" height="765" frameX="24" frameY="95" frameWidth="430" frameHeight="669"/>
<SubTexture name="Mom Up Pose0000" x="2231" y="2" width="520" height="895" frameX="108" frameY="4" frameWidth="418" frameHeight="900"/>
<SubTexture name="Mom Up Pose0001" x="2231" y="2" width="520" height="895" frameX="108" frameY="4" frameWidth="418" frameHeight="900"/>
<SubTexture name="Mom Up Pose0002" x="2231" y="2" width="520" height="895" frameX="108" frameY="-6" frameWidth="418" frameHeight="900"/>
<SubTexture name="Mom Up Pose0003" x="2231" y="2" width="520" height="895" frameX="108" frameY="-6" frameWidth="418" frameHeight="900"/>
<SubTexture name="Mom Up Pose0004" x="2231" y="2" width="520" height="895" frameX="108" frameY="-6" frameWidth="418" frameHeight="900"/>
<SubTexture name="Mom Up Pose0005" x="2231" y="2" width="520" height="895" frameX="108" frameY="-6" frameWidth="418" frameHeight="900"/>
<SubTexture name="Mom Pose Left0000" x="2753" y="60" width="558" height="837" frameX="33" frameY="67" frameWidth="410" frameHeight="769"/>
<SubTexture name="Mom Pose Left0001" x="2753" y="60" width="558" height="837" frameX="33" frameY="67" frameWidth="410" frameHeight="769"/>
<SubTexture name="Mom Pose Left0002" x="2753" y="60" width="558" height="837" frameX="42" frameY="67" frameWidth="410" frameHeight="769"/>
<SubTexture name="Mom Pose Left0003" x="2753" y="60" width="558" height="837" frameX="42" frameY="67" frameWidth="410" frameHeight="769"/>
<SubTexture name="Mom Pose Left0004" x="2753" y="60" width="558" height="837" frameX="42" frameY="67" frameWidth="410" frameHeight="769"/>
<SubTexture name="Mom Pose Left0005" x="2753" y="60" width="558" height="837" frameX="42" frameY="67" frameWidth="410" frameHeight="769"/>
</TextureAtlas>
