<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="BOYFRIEND_DEAD.png">
<SubTexture name="hitbox0000" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="439" frameHeight="435"/>
<SubTexture name="BF dies0000" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0001" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0002" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0003" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0004" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0005" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0006" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0007" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0008" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0009" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0010" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0011" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0012" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0013" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0014" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0015" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0016" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0017" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0018" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0019" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0020" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0021" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0022" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0023" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0024" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0025" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0026" x="1441" y="379" width="453" height="312" frameX="-52" frameY="-123" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0027" x="1441" y="379" width="453" height="312" frameX="-52" frameY="-123" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0028" x="1441" y="379" width="453" height="312" frameX="-52" frameY="-123" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0029" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0030" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0031" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0032" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0033" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0034" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0035" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0036" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0037" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0038" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0039" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0040" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0041" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0042" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0043" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0044" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0045" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0046" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0047" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0048" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0049" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0050" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0051" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0052" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0053" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0054" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0055" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0056" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0057" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dead Loop0000" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0001" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0002" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0003" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0004" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0005" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0006" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0007" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0008" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0009" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0010" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0011" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0012" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0013" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0014" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0015" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0016" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0017" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0018" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0019" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0020" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0021" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0022" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0023" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0024" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0025" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0026" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0027" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0028" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0029" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0030" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0031" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0032" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0033" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead confirm0000" x="1441" y="379" width="453" height="312" frameX="-52" frameY="-181" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0001" x="1441" y="379" width="453" height="312" frameX="-52" frameY="-181" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0002" x="3270" y="119" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0003" x="3270" y="119" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0004" x="3270" y="119" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0005" x="3270" y="119" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0006" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0007" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0008" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0009" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0010" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0011" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0012" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0013" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0014" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0015" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0016" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0017" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0018" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0019" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0020" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0021" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0022" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0023" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0024" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0025" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0026" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0027" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0028" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0029" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0030" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0031" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0032" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0033" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
</TextureAtlas>
