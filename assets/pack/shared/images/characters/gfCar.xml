<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="GF_assets.png">
<SubTexture name="hitbox0000" x="2" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="657"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0000" x="2" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0001" x="2" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0002" x="2" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0003" x="716" y="25" width="712" height="676" frameX="5" frameY="14" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0004" x="716" y="25" width="712" height="676" frameX="5" frameY="14" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0005" x="716" y="25" width="712" height="676" frameX="5" frameY="14" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0006" x="1430" y="12" width="712" height="689" frameX="5" frameY="27" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0007" x="1430" y="12" width="712" height="689" frameX="5" frameY="27" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0008" x="1430" y="12" width="712" height="689" frameX="5" frameY="27" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0009" x="1430" y="12" width="712" height="689" frameX="5" frameY="27" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0010" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0011" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0012" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0013" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0014" x="2144" y="2" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0015" x="2858" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0016" x="2858" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0017" x="2858" y="52" width="712" height="649" frameX="5" frameY="-13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0018" x="2" y="729" width="712" height="675" frameX="5" frameY="13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0019" x="2" y="729" width="712" height="675" frameX="5" frameY="13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0020" x="2" y="729" width="712" height="675" frameX="5" frameY="13" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0021" x="716" y="716" width="712" height="688" frameX="5" frameY="26" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0022" x="716" y="716" width="712" height="688" frameX="5" frameY="26" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0023" x="716" y="716" width="712" height="688" frameX="5" frameY="26" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0024" x="716" y="716" width="712" height="688" frameX="5" frameY="26" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0025" x="1430" y="705" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0026" x="1430" y="705" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0027" x="1430" y="705" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0028" x="1430" y="705" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
<SubTexture name="GF Dancing Beat Hair blowing CAR0029" x="1430" y="705" width="712" height="699" frameX="5" frameY="37" frameWidth="703" frameHeight="648"/>
</TextureAtlas>
