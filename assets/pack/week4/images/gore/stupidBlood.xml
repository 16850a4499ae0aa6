<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="stupidBlood.png">
<SubTexture name="blood 10000" x="2" y="152" width="130" height="158" frameX="-127" frameY="-95" frameWidth="383" frameHeight="380"/>
<SubTexture name="blood 10001" x="134" y="107" width="164" height="203" frameX="-109" frameY="-71" frameWidth="383" frameHeight="380"/>
<SubTexture name="blood 10002" x="134" y="107" width="164" height="203" frameX="-109" frameY="-71" frameWidth="383" frameHeight="380"/>
<SubTexture name="blood 10003" x="300" y="75" width="193" height="235" frameX="-99" frameY="-57" frameWidth="383" frameHeight="380"/>
<SubTexture name="blood 10004" x="300" y="75" width="193" height="235" frameX="-99" frameY="-57" frameWidth="383" frameHeight="380"/>
<SubTexture name="blood 10005" x="495" y="47" width="216" height="263" frameX="-87" frameY="-44" frameWidth="383" frameHeight="380"/>
<SubTexture name="blood 10006" x="495" y="47" width="216" height="263" frameX="-87" frameY="-44" frameWidth="383" frameHeight="380"/>
<SubTexture name="blood 10007" x="713" y="22" width="235" height="288" frameX="-77" frameY="-36" frameWidth="383" frameHeight="380"/>
<SubTexture name="blood 10008" x="713" y="22" width="235" height="288" frameX="-77" frameY="-36" frameWidth="383" frameHeight="380"/>
<SubTexture name="blood 10009" x="950" y="2" width="248" height="308" frameX="-70" frameY="-32" frameWidth="383" frameHeight="380"/>
<SubTexture name="blood 10010" x="950" y="2" width="248" height="308" frameX="-70" frameY="-32" frameWidth="383" frameHeight="380"/>
</TextureAtlas>
