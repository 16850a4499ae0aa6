<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="GF_assets.png">
<SubTexture name="hitbox0000" x="2" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="657"/>
<SubTexture name="GF Dancing Beat0000" x="2" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0001" x="2" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0002" x="2" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0003" x="716" y="25" width="712" height="676" frameX="5" frameY="14" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0004" x="716" y="25" width="712" height="676" frameX="5" frameY="14" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0005" x="716" y="25" width="712" height="676" frameX="5" frameY="14" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0006" x="1430" y="12" width="712" height="689" frameX="5" frameY="27" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0007" x="1430" y="12" width="712" height="689" frameX="5" frameY="27" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0008" x="1430" y="12" width="712" height="689" frameX="5" frameY="27" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0009" x="1430" y="12" width="712" height="689" frameX="5" frameY="27" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0010" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0011" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0012" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0013" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0014" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0015" x="2858" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0016" x="2858" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0017" x="2858" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0018" x="2" y="729" width="712" height="675" frameX="5" frameY="13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0019" x="2" y="729" width="712" height="675" frameX="5" frameY="13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0020" x="2" y="729" width="712" height="675" frameX="5" frameY="13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0021" x="716" y="716" width="712" height="688" frameX="5" frameY="26" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0022" x="716" y="716" width="712" height="688" frameX="5" frameY="26" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0023" x="716" y="716" width="712" height="688" frameX="5" frameY="26" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0024" x="716" y="716" width="712" height="688" frameX="5" frameY="26" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0025" x="1430" y="705" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0026" x="1430" y="705" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0027" x="1430" y="705" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0028" x="1430" y="705" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat0029" x="1430" y="705" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Cheer0000" x="2144" y="703" width="712" height="701" frameX="2" frameY="30" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0001" x="2144" y="703" width="712" height="701" frameX="2" frameY="30" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0002" x="2144" y="703" width="712" height="701" frameX="2" frameY="30" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0003" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0004" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0005" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0006" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0007" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0008" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0009" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0010" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0011" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0012" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0013" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0014" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0015" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0016" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0017" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0018" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0019" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="GF Cheer0020" x="2858" y="706" width="712" height="698" frameX="2" frameY="27" frameWidth="709" frameHeight="657"/>
<SubTexture name="gf sad0000" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0001" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0002" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0003" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0004" x="716" y="1480" width="712" height="620" frameX="7" frameY="-30" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0005" x="716" y="1480" width="712" height="620" frameX="7" frameY="-30" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0006" x="716" y="1480" width="712" height="620" frameX="7" frameY="-30" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0007" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0008" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0009" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0010" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0011" x="716" y="1480" width="712" height="620" frameX="7" frameY="-30" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0012" x="716" y="1480" width="712" height="620" frameX="7" frameY="-30" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0013" x="716" y="1480" width="712" height="620" frameX="7" frameY="-30" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0014" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0015" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0016" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="gf sad0017" x="2" y="1497" width="712" height="603" frameX="7" frameY="-47" frameWidth="699" frameHeight="636"/>
<SubTexture name="GF FEAR 0000" x="1430" y="1406" width="712" height="694" frameX="7" frameY="40" frameWidth="699" frameHeight="640"/>
<SubTexture name="GF FEAR 0001" x="1430" y="1406" width="712" height="694" frameX="7" frameY="40" frameWidth="699" frameHeight="640"/>
<SubTexture name="GF FEAR 0002" x="2144" y="1415" width="712" height="685" frameX="7" frameY="31" frameWidth="699" frameHeight="640"/>
<SubTexture name="GF FEAR 0003" x="2144" y="1415" width="712" height="685" frameX="7" frameY="31" frameWidth="699" frameHeight="640"/>
<SubTexture name="GF Dancing Beat Hair blowing0000" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0001" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0002" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0003" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0004" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0005" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0006" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0007" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0008" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0009" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0010" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0011" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0012" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0013" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0014" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0015" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0016" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0017" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0018" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0019" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0020" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0021" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0022" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0023" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0024" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0025" x="2858" y="1416" width="712" height="684" frameX="-40" frameY="21" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0026" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair blowing0027" x="2" y="2102" width="712" height="692" frameX="-40" frameY="29" frameWidth="793" frameHeight="649"/>
<SubTexture name="GF Dancing Beat Hair Landing0000" x="716" y="2129" width="712" height="665" frameX="5" frameY="3" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0001" x="716" y="2129" width="712" height="665" frameX="5" frameY="3" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0002" x="716" y="2129" width="712" height="665" frameX="5" frameY="3" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0003" x="716" y="2129" width="712" height="665" frameX="5" frameY="3" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0004" x="716" y="2129" width="712" height="665" frameX="5" frameY="3" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0005" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0006" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0007" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0008" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0009" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0010" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0011" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0012" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0013" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0014" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0015" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0016" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0017" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0018" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0019" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0020" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0021" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0022" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0023" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0024" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0025" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0026" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0027" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0028" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair Landing0029" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF left note0000" x="1430" y="2117" width="712" height="677" frameX="5" frameY="25" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0001" x="1430" y="2117" width="712" height="677" frameX="5" frameY="25" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0002" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0003" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0004" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0005" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0006" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0007" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0008" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0009" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0010" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0011" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0012" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0013" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF left note0014" x="2144" y="2114" width="712" height="680" frameX="5" frameY="28" frameWidth="703" frameHeight="638"/>
<SubTexture name="GF Down Note0000" x="2858" y="2172" width="712" height="622" frameX="5" frameY="-29" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0001" x="2858" y="2172" width="712" height="622" frameX="5" frameY="-29" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0002" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0003" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0004" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0005" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0006" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0007" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0008" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0009" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0010" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0011" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0012" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0013" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0014" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0015" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0016" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0017" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0018" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Down Note0019" x="2" y="2911" width="712" height="616" frameX="5" frameY="-35" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Up Note0000" x="716" y="2796" width="712" height="731" frameX="5" frameY="56" frameWidth="703" frameHeight="661"/>
<SubTexture name="GF Up Note0001" x="716" y="2796" width="712" height="731" frameX="5" frameY="56" frameWidth="703" frameHeight="661"/>
<SubTexture name="GF Up Note0002" x="1430" y="2798" width="712" height="729" frameX="5" frameY="54" frameWidth="703" frameHeight="661"/>
<SubTexture name="GF Up Note0003" x="1430" y="2798" width="712" height="729" frameX="5" frameY="54" frameWidth="703" frameHeight="661"/>
<SubTexture name="GF Up Note0004" x="1430" y="2798" width="712" height="729" frameX="5" frameY="54" frameWidth="703" frameHeight="661"/>
<SubTexture name="GF Up Note0005" x="1430" y="2798" width="712" height="729" frameX="5" frameY="54" frameWidth="703" frameHeight="661"/>
<SubTexture name="GF Up Note0006" x="1430" y="2798" width="712" height="729" frameX="5" frameY="54" frameWidth="703" frameHeight="661"/>
<SubTexture name="GF Right Note0000" x="2144" y="2877" width="712" height="650" frameX="5" frameY="-1" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0001" x="2144" y="2877" width="712" height="650" frameX="5" frameY="-1" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0002" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0003" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0004" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0005" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0006" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0007" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0008" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0009" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0010" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0011" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0012" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0013" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
<SubTexture name="GF Right Note0014" x="2858" y="2866" width="712" height="661" frameX="5" frameY="10" frameWidth="703" frameHeight="637"/>
</TextureAtlas>
