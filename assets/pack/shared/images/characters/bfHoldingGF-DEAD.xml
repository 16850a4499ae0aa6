<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="BOYFRIEND_DEAD.png">
<SubTexture name="hitbox0000" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="439" frameHeight="435"/>
<SubTexture name="BF Dies with GF0000" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0001" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0002" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0003" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0004" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0005" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0006" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0007" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0008" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0009" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0010" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0011" x="562" y="159" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0012" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0013" x="2" y="2" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0014" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0015" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0016" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0017" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0018" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0019" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0020" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0021" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0022" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0023" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0024" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0025" x="1031" y="226" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0026" x="1441" y="379" width="453" height="312" frameX="-52" frameY="-123" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0027" x="1441" y="379" width="453" height="312" frameX="-52" frameY="-123" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0028" x="1441" y="379" width="453" height="312" frameX="-52" frameY="-123" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0029" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0030" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0031" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0032" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0033" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0034" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0035" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0036" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0037" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0038" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0039" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0040" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0041" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0042" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0043" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0044" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0045" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0046" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0047" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0048" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0049" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0050" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0051" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0052" x="2807" y="202" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0053" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0054" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0055" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0056" x="1896" y="194" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dies with GF0057" x="2352" y="198" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dead with GF Loop0000" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0001" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0002" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0003" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0004" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0005" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0006" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0007" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0008" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0009" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0010" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0011" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0012" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0013" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0014" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0015" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0016" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0017" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0018" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0019" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0020" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0021" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0022" x="1896" y="194" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0023" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0024" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0025" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0026" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0027" x="2352" y="198" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0028" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0029" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0030" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0031" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0032" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead with GF Loop0033" x="2807" y="202" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="RETRY confirm holding gf0000" x="1441" y="379" width="453" height="312" frameX="-52" frameY="-181" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0001" x="1441" y="379" width="453" height="312" frameX="-52" frameY="-181" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0002" x="3270" y="119" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0003" x="3270" y="119" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0004" x="3270" y="119" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0005" x="3270" y="119" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0006" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0007" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0008" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0009" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0010" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0011" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0012" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0013" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0014" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0015" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0016" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0017" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0018" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0019" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0020" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0021" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0022" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0023" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0024" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0025" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0026" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0027" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0028" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0029" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0030" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0031" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0032" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="RETRY confirm holding gf0033" x="2" y="693" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
</TextureAtlas>
