<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="bottomBop.png">
<SubTexture name="Bottom Level Boppers Idle0000" x="2" y="15" width="1770" height="437" frameX="-78" frameY="-159" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0001" x="2" y="15" width="1770" height="437" frameX="-78" frameY="-159" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0002" x="2" y="15" width="1770" height="437" frameX="-78" frameY="-159" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0003" x="1774" y="2" width="1770" height="450" frameX="-78" frameY="-146" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0004" x="1774" y="2" width="1770" height="450" frameX="-78" frameY="-146" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0005" x="1774" y="2" width="1770" height="450" frameX="-78" frameY="-146" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0006" x="2" y="454" width="1770" height="462" frameX="-78" frameY="-134" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0007" x="2" y="454" width="1770" height="462" frameX="-78" frameY="-134" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0008" x="2" y="454" width="1770" height="462" frameX="-78" frameY="-134" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0009" x="2" y="454" width="1770" height="462" frameX="-78" frameY="-134" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0010" x="2" y="454" width="1770" height="462" frameX="-78" frameY="-134" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0011" x="2" y="454" width="1770" height="462" frameX="-78" frameY="-134" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0012" x="2" y="454" width="1770" height="462" frameX="-78" frameY="-134" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers Idle0013" x="2" y="454" width="1770" height="462" frameX="-78" frameY="-134" frameWidth="1978" frameHeight="674"/>
<SubTexture name="Bottom Level Boppers HEY!!0000" x="1774" y="479" width="1836" height="437" frameX="-46" frameY="-159" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0001" x="1774" y="479" width="1836" height="437" frameX="-46" frameY="-159" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0002" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0003" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0004" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0005" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0006" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0007" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0008" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0009" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0010" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0011" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0012" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
<SubTexture name="Bottom Level Boppers HEY!!0013" x="2" y="918" width="1836" height="462" frameX="-46" frameY="-134" frameWidth="1902" frameHeight="705"/>
</TextureAtlas>
