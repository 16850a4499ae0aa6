<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="picoSpeaker.png">
<SubTexture name="hitbox0000" x="2" y="2" width="814" height="711" frameX="5" frameY="-99" frameWidth="1178" frameHeight="791"/>
<SubTexture name="Pico shoot 10000" x="2" y="2" width="814" height="711" frameX="5" frameY="-99" frameWidth="702" frameHeight="791"/>
<SubTexture name="Pico shoot 10001" x="2" y="2" width="814" height="711" frameX="5" frameY="-99" frameWidth="702" frameHeight="791"/>
<SubTexture name="Pico shoot 10002" x="2" y="2" width="814" height="711" frameX="5" frameY="-94" frameWidth="702" frameHeight="791"/>
<SubTexture name="Pico shoot 10003" x="2" y="2" width="814" height="711" frameX="5" frameY="-94" frameWidth="702" frameHeight="791"/>
<SubTexture name="Pico shoot 10004" x="2" y="2" width="814" height="711" frameX="5" frameY="-94" frameWidth="702" frameHeight="791"/>
<SubTexture name="Pico shoot 10005" x="2" y="2" width="814" height="711" frameX="5" frameY="-94" frameWidth="702" frameHeight="791"/>
<SubTexture name="Pico shoot 20000" x="818" y="82" width="834" height="631" frameX="6" frameY="-51" frameWidth="700" frameHeight="663"/>
<SubTexture name="Pico shoot 20001" x="818" y="82" width="834" height="631" frameX="6" frameY="-51" frameWidth="700" frameHeight="663"/>
<SubTexture name="Pico shoot 20002" x="818" y="82" width="834" height="631" frameX="6" frameY="-46" frameWidth="700" frameHeight="663"/>
<SubTexture name="Pico shoot 20003" x="818" y="82" width="834" height="631" frameX="6" frameY="-46" frameWidth="700" frameHeight="663"/>
<SubTexture name="Pico shoot 20004" x="818" y="82" width="834" height="631" frameX="6" frameY="-46" frameWidth="700" frameHeight="663"/>
<SubTexture name="Pico shoot 20005" x="818" y="82" width="834" height="631" frameX="6" frameY="-46" frameWidth="700" frameHeight="663"/>
<SubTexture name="Pico shoot 30000" x="1654" y="83" width="834" height="630" frameX="-285" frameY="-116" frameWidth="1526" frameHeight="727"/>
<SubTexture name="Pico shoot 30001" x="1654" y="83" width="834" height="630" frameX="-285" frameY="-116" frameWidth="1526" frameHeight="727"/>
<SubTexture name="Pico shoot 30002" x="1654" y="83" width="834" height="630" frameX="-285" frameY="-111" frameWidth="1526" frameHeight="727"/>
<SubTexture name="Pico shoot 30003" x="1654" y="83" width="834" height="630" frameX="-285" frameY="-111" frameWidth="1526" frameHeight="727"/>
<SubTexture name="Pico shoot 30004" x="1654" y="83" width="834" height="630" frameX="-285" frameY="-111" frameWidth="1526" frameHeight="727"/>
<SubTexture name="Pico shoot 30005" x="1654" y="83" width="834" height="630" frameX="-285" frameY="-111" frameWidth="1526" frameHeight="727"/>
<SubTexture name="Pico shoot 40000" x="2490" y="2" width="814" height="711" frameX="-332" frameY="-80" frameWidth="1580" frameHeight="772"/>
<SubTexture name="Pico shoot 40001" x="2490" y="2" width="814" height="711" frameX="-332" frameY="-80" frameWidth="1580" frameHeight="772"/>
<SubTexture name="Pico shoot 40002" x="2490" y="2" width="814" height="711" frameX="-332" frameY="-75" frameWidth="1580" frameHeight="772"/>
<SubTexture name="Pico shoot 40003" x="2490" y="2" width="814" height="711" frameX="-332" frameY="-75" frameWidth="1580" frameHeight="772"/>
<SubTexture name="Pico shoot 40004" x="2490" y="2" width="814" height="711" frameX="-332" frameY="-75" frameWidth="1580" frameHeight="772"/>
<SubTexture name="Pico shoot 40005" x="2490" y="2" width="814" height="711" frameX="-332" frameY="-75" frameWidth="1580" frameHeight="772"/>
</TextureAtlas>
