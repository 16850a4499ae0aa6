<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="bfPixelsDEAD.png">
<SubTexture name="hitbox0000" x="2" y="2" width="93" height="115" frameX="3" frameY="37" frameWidth="90" frameHeight="81"/>
<SubTexture name="BF Dies pixel0000" x="2" y="2" width="93" height="115" frameX="3" frameY="37" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0001" x="2" y="2" width="93" height="115" frameX="3" frameY="37" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0002" x="97" y="29" width="78" height="88" frameX="-2" frameY="10" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0003" x="97" y="29" width="78" height="88" frameX="-2" frameY="10" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0004" x="2" y="2" width="93" height="115" frameX="3" frameY="37" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0005" x="2" y="2" width="93" height="115" frameX="3" frameY="37" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0006" x="97" y="29" width="78" height="88" frameX="-2" frameY="10" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0007" x="97" y="29" width="78" height="88" frameX="-2" frameY="10" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0008" x="2" y="2" width="93" height="115" frameX="3" frameY="37" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0009" x="2" y="2" width="93" height="115" frameX="3" frameY="37" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0010" x="97" y="29" width="78" height="88" frameX="-2" frameY="10" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0011" x="97" y="29" width="78" height="88" frameX="-2" frameY="10" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0012" x="2" y="2" width="93" height="115" frameX="3" frameY="37" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0013" x="2" y="2" width="93" height="115" frameX="3" frameY="37" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0014" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0015" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0016" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0017" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0018" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0019" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0020" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0021" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0022" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0023" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0024" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0025" x="177" y="40" width="69" height="77" frameX="-14" frameY="-1" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0026" x="248" y="65" width="76" height="52" frameX="-9" frameY="-26" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0027" x="248" y="65" width="76" height="52" frameX="-9" frameY="-26" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0028" x="248" y="65" width="76" height="52" frameX="-9" frameY="-26" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0029" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0030" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0031" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0032" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0033" x="404" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0034" x="404" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0035" x="404" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0036" x="404" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0037" x="482" y="35" width="77" height="82" frameX="-8" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0038" x="482" y="35" width="77" height="82" frameX="-8" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0039" x="482" y="35" width="77" height="82" frameX="-8" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0040" x="482" y="35" width="77" height="82" frameX="-8" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0041" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0042" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0043" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0044" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0045" x="404" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0046" x="404" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0047" x="404" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0048" x="404" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0049" x="482" y="35" width="77" height="82" frameX="-8" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0050" x="482" y="35" width="77" height="82" frameX="-8" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0051" x="482" y="35" width="77" height="82" frameX="-8" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0052" x="482" y="35" width="77" height="82" frameX="-8" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0053" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0054" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0055" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0056" x="326" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="BF Dies pixel0057" x="404" y="34" width="76" height="83" frameX="-9" frameY="3" frameWidth="87" frameHeight="79"/>
<SubTexture name="Retry Loop0000" x="326" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0001" x="326" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0002" x="326" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0003" x="326" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0004" x="326" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0005" x="326" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0006" x="404" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0007" x="404" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0008" x="404" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0009" x="404" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0010" x="404" y="34" width="76" height="83" frameX="-4" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0011" x="482" y="35" width="77" height="82" frameX="-3" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0012" x="482" y="35" width="77" height="82" frameX="-3" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0013" x="482" y="35" width="77" height="82" frameX="-3" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0014" x="482" y="35" width="77" height="82" frameX="-3" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0015" x="482" y="35" width="77" height="82" frameX="-3" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="Retry Loop0016" x="482" y="35" width="77" height="82" frameX="-3" frameY="5" frameWidth="77" frameHeight="77"/>
<SubTexture name="RETRY CONFIRM0000" x="248" y="65" width="76" height="52" frameX="-5" frameY="-24" frameWidth="79" frameHeight="77"/>
<SubTexture name="RETRY CONFIRM0001" x="248" y="65" width="76" height="52" frameX="-5" frameY="-24" frameWidth="79" frameHeight="77"/>
<SubTexture name="RETRY CONFIRM0002" x="561" y="22" width="69" height="95" frameX="-7" frameY="19" frameWidth="79" frameHeight="77"/>
<SubTexture name="RETRY CONFIRM0003" x="561" y="22" width="69" height="95" frameX="-7" frameY="19" frameWidth="79" frameHeight="77"/>
<SubTexture name="RETRY CONFIRM0004" x="561" y="22" width="69" height="95" frameX="-7" frameY="19" frameWidth="79" frameHeight="77"/>
<SubTexture name="RETRY CONFIRM0005" x="561" y="22" width="69" height="95" frameX="-7" frameY="19" frameWidth="79" frameHeight="77"/>
<SubTexture name="RETRY CONFIRM0006" x="632" y="35" width="81" height="82" frameX="-6" frameY="6" frameWidth="79" frameHeight="77"/>
<SubTexture name="RETRY CONFIRM0007" x="632" y="35" width="81" height="82" frameX="-6" frameY="6" frameWidth="79" frameHeight="77"/>
</TextureAtlas>
