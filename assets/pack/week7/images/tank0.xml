<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="tank0.png">
<SubTexture name="fg tankhead far right instance 10000" x="2" y="16" width="280" height="429" frameX="-17" frameY="-21" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10001" x="2" y="16" width="280" height="429" frameX="-17" frameY="-21" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10002" x="2" y="16" width="280" height="429" frameX="-17" frameY="-21" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10003" x="284" y="9" width="280" height="436" frameX="-17" frameY="-14" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10004" x="284" y="9" width="280" height="436" frameX="-17" frameY="-14" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10005" x="284" y="9" width="280" height="436" frameX="-17" frameY="-14" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10006" x="566" y="2" width="280" height="443" frameX="-17" frameY="-7" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10007" x="566" y="2" width="280" height="443" frameX="-17" frameY="-7" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10008" x="566" y="2" width="280" height="443" frameX="-17" frameY="-7" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10009" x="566" y="2" width="280" height="443" frameX="-17" frameY="-7" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10010" x="566" y="2" width="280" height="443" frameX="-17" frameY="-7" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10011" x="566" y="2" width="280" height="443" frameX="-17" frameY="-7" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10012" x="566" y="2" width="280" height="443" frameX="-17" frameY="-7" frameWidth="314" frameHeight="450"/>
<SubTexture name="fg tankhead far right instance 10013" x="566" y="2" width="280" height="443" frameX="-17" frameY="-7" frameWidth="314" frameHeight="450"/>
</TextureAtlas>
