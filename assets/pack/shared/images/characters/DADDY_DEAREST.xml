<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="DADDY_DEAREST.png">
<SubTexture name="hitbox0000" x="2" y="51" width="597" height="754" frameX="122" frameY="-23" frameWidth="470" frameHeight="735"/>
<SubTexture name="Dad idle dance0000" x="2" y="51" width="597" height="754" frameX="122" frameY="-23" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0001" x="2" y="51" width="597" height="754" frameX="122" frameY="-23" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0002" x="601" y="49" width="595" height="756" frameX="127" frameY="-21" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0003" x="601" y="49" width="595" height="756" frameX="127" frameY="-21" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0004" x="1198" y="25" width="564" height="780" frameX="119" frameY="3" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0005" x="1198" y="25" width="564" height="780" frameX="119" frameY="3" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0006" x="1764" y="2" width="533" height="803" frameX="107" frameY="26" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0007" x="1764" y="2" width="533" height="803" frameX="107" frameY="26" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0008" x="1764" y="2" width="533" height="803" frameX="107" frameY="26" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0009" x="2299" y="12" width="544" height="793" frameX="112" frameY="16" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0010" x="2299" y="12" width="544" height="793" frameX="112" frameY="16" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0011" x="2299" y="12" width="544" height="793" frameX="112" frameY="16" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad idle dance0012" x="2299" y="12" width="544" height="793" frameX="112" frameY="16" frameWidth="429" frameHeight="767"/>
<SubTexture name="Dad Sing Note LEFT0000" x="2845" y="47" width="695" height="758" frameX="335" frameY="-29" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0001" x="2845" y="47" width="695" height="758" frameX="335" frameY="-29" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0002" x="2" y="898" width="642" height="767" frameX="282" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0003" x="2" y="898" width="642" height="767" frameX="282" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0004" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0005" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0006" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0007" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0008" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0009" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0010" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0011" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0012" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0013" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0014" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note LEFT0015" x="646" y="898" width="652" height="767" frameX="292" frameY="-20" frameWidth="411" frameHeight="777"/>
<SubTexture name="Dad Sing Note DOWN0000" x="1300" y="967" width="656" height="698" frameX="149" frameY="-49" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0001" x="1300" y="967" width="656" height="698" frameX="149" frameY="-49" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0002" x="1958" y="949" width="628" height="716" frameX="141" frameY="-31" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0003" x="1958" y="949" width="628" height="716" frameX="141" frameY="-31" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0004" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0005" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0006" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0007" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0008" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0009" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0010" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0011" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0012" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0013" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0014" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note DOWN0015" x="2588" y="954" width="633" height="711" frameX="142" frameY="-36" frameWidth="429" frameHeight="737"/>
<SubTexture name="Dad Sing Note UP0000" x="3223" y="807" width="696" height="858" frameX="257" frameY="31" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0001" x="3223" y="807" width="696" height="858" frameX="257" frameY="31" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0002" x="2" y="1674" width="654" height="821" frameX="222" frameY="-6" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0003" x="2" y="1674" width="654" height="821" frameX="222" frameY="-6" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0004" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0005" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0006" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0007" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0008" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0009" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0010" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0011" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0012" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0013" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0014" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0015" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0016" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0017" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0018" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0019" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0020" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0021" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0022" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0023" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0024" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0025" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0026" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0027" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0028" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0029" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0030" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0031" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0032" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0033" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0034" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0035" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0036" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0037" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0038" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0039" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0040" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0041" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0042" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0043" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0044" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0045" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0046" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0047" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0048" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0049" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0050" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0051" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0052" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0053" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0054" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0055" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0056" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0057" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0058" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note UP0059" x="658" y="1667" width="662" height="828" frameX="229" frameY="1" frameWidth="417" frameHeight="817"/>
<SubTexture name="Dad Sing Note RIGHT0000" x="1322" y="1733" width="749" height="762" frameX="155" frameY="-42" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0001" x="1322" y="1733" width="749" height="762" frameX="155" frameY="-42" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0002" x="2073" y="1721" width="695" height="774" frameX="140" frameY="-30" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0003" x="2073" y="1721" width="695" height="774" frameX="140" frameY="-30" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0004" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0005" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0006" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0007" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0008" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0009" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0010" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0011" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0012" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0013" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0014" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0015" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0016" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0017" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
<SubTexture name="Dad Sing Note RIGHT0018" x="2770" y="1724" width="705" height="771" frameX="143" frameY="-33" frameWidth="429" frameHeight="794"/>
</TextureAtlas>
