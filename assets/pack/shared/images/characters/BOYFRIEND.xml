<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="BOYFRIEND.png">
<SubTexture name="hitbox0000" x="2" y="52" width="408" height="431" frameX="-19" frameY="7" frameWidth="415" frameHeight="418"/>
<SubTexture name="BF idle dance0000" x="2" y="52" width="408" height="431" frameX="-19" frameY="7" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0001" x="2" y="52" width="408" height="431" frameX="-19" frameY="7" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0002" x="412" y="52" width="406" height="431" frameX="-17" frameY="7" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0003" x="412" y="52" width="406" height="431" frameX="-17" frameY="7" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0004" x="820" y="33" width="388" height="450" frameX="-40" frameY="26" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0005" x="820" y="33" width="388" height="450" frameX="-40" frameY="26" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0006" x="1210" y="2" width="389" height="481" frameX="-42" frameY="57" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0007" x="1210" y="2" width="389" height="481" frameX="-42" frameY="57" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0008" x="1210" y="2" width="389" height="481" frameX="-42" frameY="57" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0009" x="1601" y="18" width="386" height="465" frameX="-42" frameY="41" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0010" x="1601" y="18" width="386" height="465" frameX="-42" frameY="41" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0011" x="1601" y="18" width="386" height="465" frameX="-42" frameY="41" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0012" x="1601" y="18" width="386" height="465" frameX="-42" frameY="41" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF idle dance0013" x="1601" y="18" width="386" height="465" frameX="-42" frameY="41" frameWidth="411" frameHeight="412"/>
<SubTexture name="BF NOTE LEFT0000" x="1989" y="45" width="440" height="438" frameX="46" frameY="20" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0001" x="1989" y="45" width="440" height="438" frameX="46" frameY="20" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0002" x="2431" y="20" width="410" height="463" frameX="21" frameY="45" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0003" x="2431" y="20" width="410" height="463" frameX="21" frameY="45" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0004" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0005" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0006" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0007" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0008" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0009" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0010" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0011" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0012" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0013" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE LEFT0014" x="2843" y="31" width="416" height="452" frameX="26" frameY="34" frameWidth="431" frameHeight="406"/>
<SubTexture name="BF NOTE DOWN0000" x="3261" y="113" width="413" height="370" frameX="11" frameY="-3" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0001" x="3261" y="113" width="413" height="370" frameX="11" frameY="-3" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0002" x="2" y="653" width="480" height="375" frameX="33" frameY="2" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0003" x="2" y="653" width="480" height="375" frameX="33" frameY="2" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0004" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0005" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0006" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0007" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0008" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0009" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0010" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0011" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0012" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0013" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0014" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0015" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0016" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0017" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0018" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0019" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0020" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0021" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0022" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0023" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0024" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0025" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0026" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0027" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0028" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE DOWN0029" x="484" y="647" width="467" height="381" frameX="28" frameY="8" frameWidth="381" frameHeight="361"/>
<SubTexture name="BF NOTE UP0000" x="953" y="485" width="409" height="543" frameX="2" frameY="92" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0001" x="953" y="485" width="409" height="543" frameX="2" frameY="92" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0002" x="1364" y="501" width="387" height="527" frameX="-1" frameY="76" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0003" x="1364" y="501" width="387" height="527" frameX="-1" frameY="76" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0004" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0005" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0006" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0007" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0008" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0009" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0010" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0011" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0012" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0013" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP0014" x="1753" y="497" width="390" height="531" frameX="-1" frameY="80" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE RIGHT0000" x="2145" y="567" width="459" height="461" frameX="1" frameY="44" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0001" x="2145" y="567" width="459" height="461" frameX="1" frameY="44" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0002" x="2606" y="557" width="443" height="471" frameX="1" frameY="54" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0003" x="2606" y="557" width="443" height="471" frameX="1" frameY="54" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0004" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0005" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0006" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0007" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0008" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0009" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0010" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0011" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0012" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0013" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0014" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0015" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0016" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0017" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0018" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0019" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0020" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0021" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0022" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0023" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0024" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0025" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0026" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0027" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0028" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0029" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0030" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0031" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0032" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0033" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0034" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0035" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0036" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0037" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0038" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0039" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0040" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0041" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0042" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0043" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0044" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0045" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0046" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0047" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0048" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0049" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0050" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0051" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0052" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0053" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0054" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0055" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0056" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0057" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0058" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0059" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0060" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE RIGHT0061" x="3051" y="561" width="434" height="467" frameX="1" frameY="50" frameWidth="325" frameHeight="405"/>
<SubTexture name="BF NOTE LEFT MISS0000" x="3487" y="567" width="426" height="461" frameX="46" frameY="18" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0001" x="3487" y="567" width="426" height="461" frameX="46" frameY="18" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0002" x="3487" y="567" width="426" height="461" frameX="46" frameY="18" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0003" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0004" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0005" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0006" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0007" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0008" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0009" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0010" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0011" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0012" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0013" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0014" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0015" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0016" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0017" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0018" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0019" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0020" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0021" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0022" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0023" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0024" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0025" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0026" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0027" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0028" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0029" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0030" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0031" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0032" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE LEFT MISS0033" x="2" y="1127" width="465" height="438" frameX="49" frameY="-5" frameWidth="435" frameHeight="431"/>
<SubTexture name="BF NOTE DOWN MISS0000" x="469" y="1177" width="441" height="388" frameX="31" frameY="-17" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0001" x="469" y="1177" width="441" height="388" frameX="31" frameY="-17" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0002" x="469" y="1177" width="441" height="388" frameX="31" frameY="-17" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0003" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0004" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0005" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0006" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0007" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0008" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0009" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0010" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0011" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0012" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0013" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0014" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0015" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0016" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0017" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0018" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0019" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0020" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0021" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0022" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0023" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0024" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0025" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0026" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0027" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE DOWN MISS0028" x="912" y="1166" width="500" height="399" frameX="43" frameY="-6" frameWidth="391" frameHeight="393"/>
<SubTexture name="BF NOTE UP MISS0000" x="1414" y="1030" width="389" height="535" frameX="-1" frameY="84" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0001" x="1414" y="1030" width="389" height="535" frameX="-1" frameY="84" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0002" x="1414" y="1030" width="389" height="535" frameX="-1" frameY="84" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0003" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0004" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0005" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0006" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0007" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0008" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0009" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0010" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0011" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0012" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0013" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0014" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0015" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0016" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0017" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0018" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0019" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0020" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0021" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0022" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE UP MISS0023" x="1805" y="1082" width="431" height="483" frameX="23" frameY="32" frameWidth="329" frameHeight="439"/>
<SubTexture name="BF NOTE RIGHT MISS0000" x="2238" y="1096" width="436" height="469" frameX="-3" frameY="23" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0001" x="2238" y="1096" width="436" height="469" frameX="-3" frameY="23" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0002" x="2238" y="1096" width="436" height="469" frameX="-3" frameY="23" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0003" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0004" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0005" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0006" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0007" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0008" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0009" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0010" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0011" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0012" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0013" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0014" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0015" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0016" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0017" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0018" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0019" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0020" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0021" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0022" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0023" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0024" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0025" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0026" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0027" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0028" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0029" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0030" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0031" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0032" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0033" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0034" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0035" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0036" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0037" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0038" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0039" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0040" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0041" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0042" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0043" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0044" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF NOTE RIGHT MISS0045" x="2676" y="1123" width="447" height="442" frameX="-3" frameY="-4" frameWidth="333" frameHeight="434"/>
<SubTexture name="BF HEY!!0000" x="2" y="52" width="408" height="431" frameX="-21" frameY="2" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0001" x="3125" y="1058" width="454" height="507" frameX="-17" frameY="78" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0002" x="3125" y="1058" width="454" height="507" frameX="-17" frameY="78" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0003" x="3125" y="1058" width="454" height="507" frameX="-17" frameY="78" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0004" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0005" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0006" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0007" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0008" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0009" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0010" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0011" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0012" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0013" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0014" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0015" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0016" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0017" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0018" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0019" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0020" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0021" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0022" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0023" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0024" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF HEY!!0025" x="3581" y="1071" width="484" height="494" frameX="-17" frameY="65" frameWidth="415" frameHeight="417"/>
<SubTexture name="BF hit0000" x="2" y="1778" width="461" height="478" frameX="-57" frameY="36" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0001" x="2" y="1778" width="461" height="478" frameX="-57" frameY="36" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0002" x="2" y="1778" width="461" height="478" frameX="-57" frameY="36" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0003" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0004" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0005" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0006" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0007" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0008" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0009" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0010" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0011" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0012" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0013" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0014" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0015" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0016" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0017" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF hit0018" x="465" y="1787" width="438" height="469" frameX="-61" frameY="27" frameWidth="449" frameHeight="430"/>
<SubTexture name="BF idle shaking0000" x="905" y="1841" width="435" height="415" frameX="-37" frameY="-9" frameWidth="413" frameHeight="412"/>
<SubTexture name="BF idle shaking0001" x="905" y="1841" width="435" height="415" frameX="-37" frameY="-9" frameWidth="413" frameHeight="412"/>
<SubTexture name="BF idle shaking0002" x="1342" y="1829" width="449" height="427" frameX="-19" frameY="3" frameWidth="413" frameHeight="412"/>
<SubTexture name="BF idle shaking0003" x="1342" y="1829" width="449" height="427" frameX="-19" frameY="3" frameWidth="413" frameHeight="412"/>
<SubTexture name="boyfriend dodge0000" x="1793" y="1858" width="486" height="398" frameX="-53" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0001" x="1793" y="1858" width="486" height="398" frameX="-53" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0002" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0003" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0004" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0005" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0006" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0007" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0008" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0009" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0010" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0011" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0012" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0013" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="boyfriend dodge0014" x="1793" y="1858" width="486" height="398" frameX="-37" frameY="-10" frameWidth="401" frameHeight="396"/>
<SubTexture name="bf pre attack0000" x="2" y="52" width="408" height="431" frameX="16" frameY="47" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0001" x="2" y="52" width="408" height="431" frameX="16" frameY="47" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0002" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0003" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0004" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0005" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0006" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0007" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0008" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0009" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0010" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0011" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0012" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0013" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0014" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0015" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0016" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0017" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0018" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0019" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0020" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0021" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0022" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0023" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0024" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0025" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0026" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0027" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0028" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="bf pre attack0029" x="2281" y="1860" width="455" height="396" frameX="-7" frameY="12" frameWidth="341" frameHeight="372"/>
<SubTexture name="boyfriend attack0000" x="2738" y="1811" width="532" height="445" frameX="-111" frameY="-246" frameWidth="1009" frameHeight="679"/>
<SubTexture name="boyfriend attack0001" x="2738" y="1811" width="532" height="445" frameX="-111" frameY="-246" frameWidth="1009" frameHeight="679"/>
<SubTexture name="boyfriend attack0002" x="2738" y="1811" width="532" height="445" frameX="-135" frameY="-246" frameWidth="1009" frameHeight="679"/>
<SubTexture name="boyfriend attack0003" x="2738" y="1811" width="532" height="445" frameX="-135" frameY="-246" frameWidth="1009" frameHeight="679"/>
<SubTexture name="boyfriend attack0004" x="2738" y="1811" width="532" height="445" frameX="-135" frameY="-246" frameWidth="1009" frameHeight="679"/>
<SubTexture name="boyfriend attack0005" x="2738" y="1811" width="532" height="445" frameX="-135" frameY="-246" frameWidth="1009" frameHeight="679"/>
<SubTexture name="boyfriend attack0006" x="2738" y="1811" width="532" height="445" frameX="-135" frameY="-246" frameWidth="1009" frameHeight="679"/>
<SubTexture name="BF dies0000" x="3272" y="1567" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0001" x="3272" y="1567" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0002" x="2" y="2298" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0003" x="2" y="2298" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0004" x="3272" y="1567" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0005" x="3272" y="1567" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0006" x="2" y="2298" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0007" x="2" y="2298" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0008" x="3272" y="1567" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0009" x="3272" y="1567" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0010" x="2" y="2298" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0011" x="2" y="2298" width="467" height="532" frameX="-5" frameY="97" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0012" x="3272" y="1567" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0013" x="3272" y="1567" width="558" height="689" frameX="23" frameY="254" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0014" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0015" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0016" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0017" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0018" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0019" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0020" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0021" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0022" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0023" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0024" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0025" x="471" y="2365" width="408" height="465" frameX="-82" frameY="30" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0026" x="881" y="2518" width="453" height="312" frameX="-52" frameY="-123" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0027" x="881" y="2518" width="453" height="312" frameX="-52" frameY="-123" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0028" x="881" y="2518" width="453" height="312" frameX="-52" frameY="-123" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0029" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0030" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0031" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0032" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0033" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0034" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0035" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0036" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0037" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0038" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0039" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0040" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0041" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0042" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0043" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0044" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0045" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0046" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0047" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0048" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0049" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0050" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0051" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0052" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0053" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0054" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0055" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0056" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF dies0057" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="51" frameWidth="495" frameHeight="423"/>
<SubTexture name="BF Dead Loop0000" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0001" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0002" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0003" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0004" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0005" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0006" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0007" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0008" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0009" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0010" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0011" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0012" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0013" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0014" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0015" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0016" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0017" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0018" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0019" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0020" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0021" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0022" x="1336" y="2333" width="454" height="497" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0023" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0024" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0025" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0026" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0027" x="1792" y="2337" width="453" height="493" frameX="-52" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0028" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0029" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0030" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0031" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0032" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead Loop0033" x="2247" y="2341" width="461" height="489" frameX="-44" frameY="57" frameWidth="495" frameHeight="417"/>
<SubTexture name="BF Dead confirm0000" x="881" y="2518" width="453" height="312" frameX="-52" frameY="-181" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0001" x="881" y="2518" width="453" height="312" frameX="-52" frameY="-181" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0002" x="2710" y="2258" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0003" x="2710" y="2258" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0004" x="2710" y="2258" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0005" x="2710" y="2258" width="416" height="572" frameX="-60" frameY="79" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0006" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0007" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0008" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0009" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0010" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0011" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0012" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0013" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0014" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0015" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0016" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0017" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0018" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0019" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0020" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0021" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0022" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0023" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0024" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0025" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0026" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0027" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0028" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0029" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0030" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0031" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0032" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
<SubTexture name="BF Dead confirm0033" x="3581" y="1071" width="484" height="494" frameX="-57" frameY="1" frameWidth="495" frameHeight="481"/>
</TextureAtlas>
