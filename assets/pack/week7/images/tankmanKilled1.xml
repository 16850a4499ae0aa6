<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="tankmanKilled1.png">
<SubTexture name="John Shot 10000" x="2" y="44" width="333" height="410" frameX="-203" frameY="-100" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10001" x="2" y="44" width="333" height="410" frameX="-203" frameY="-100" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10002" x="2" y="44" width="333" height="410" frameX="-203" frameY="-100" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10003" x="2" y="44" width="333" height="410" frameX="-203" frameY="-100" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10004" x="337" y="13" width="397" height="441" frameX="-162" frameY="-66" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10005" x="337" y="13" width="397" height="441" frameX="-162" frameY="-66" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10006" x="337" y="13" width="397" height="441" frameX="-162" frameY="-66" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10007" x="337" y="13" width="397" height="441" frameX="-162" frameY="-66" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10008" x="736" y="2" width="418" height="452" frameX="-154" frameY="-64" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10009" x="736" y="2" width="418" height="452" frameX="-154" frameY="-64" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10010" x="736" y="2" width="418" height="452" frameX="-154" frameY="-64" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10011" x="736" y="2" width="418" height="452" frameX="-154" frameY="-64" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10012" x="1156" y="5" width="426" height="449" frameX="-151" frameY="-70" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10013" x="1156" y="5" width="426" height="449" frameX="-151" frameY="-70" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10014" x="1156" y="5" width="426" height="449" frameX="-151" frameY="-70" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10015" x="1156" y="5" width="426" height="449" frameX="-151" frameY="-70" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10016" x="1584" y="20" width="443" height="434" frameX="-152" frameY="-85" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10017" x="1584" y="20" width="443" height="434" frameX="-152" frameY="-85" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10018" x="1584" y="20" width="443" height="434" frameX="-152" frameY="-85" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 10019" x="1584" y="20" width="443" height="434" frameX="-152" frameY="-85" frameWidth="1044" frameHeight="622"/>
<SubTexture name="John Shot 20000" x="2" y="44" width="333" height="410" frameX="-293" frameY="-100" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20001" x="2" y="44" width="333" height="410" frameX="-293" frameY="-100" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20002" x="2" y="44" width="333" height="410" frameX="-293" frameY="-100" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20003" x="2" y="44" width="333" height="410" frameX="-293" frameY="-100" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20004" x="337" y="13" width="397" height="441" frameX="-252" frameY="-66" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20005" x="337" y="13" width="397" height="441" frameX="-252" frameY="-66" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20006" x="337" y="13" width="397" height="441" frameX="-252" frameY="-66" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20007" x="337" y="13" width="397" height="441" frameX="-252" frameY="-66" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20008" x="736" y="2" width="418" height="452" frameX="-244" frameY="-64" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20009" x="736" y="2" width="418" height="452" frameX="-244" frameY="-64" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20010" x="736" y="2" width="418" height="452" frameX="-244" frameY="-64" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20011" x="736" y="2" width="418" height="452" frameX="-244" frameY="-64" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20012" x="1156" y="5" width="426" height="449" frameX="-241" frameY="-70" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20013" x="1156" y="5" width="426" height="449" frameX="-241" frameY="-70" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20014" x="1156" y="5" width="426" height="449" frameX="-241" frameY="-70" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20015" x="1156" y="5" width="426" height="449" frameX="-241" frameY="-70" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20016" x="1584" y="20" width="443" height="434" frameX="-242" frameY="-85" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20017" x="1584" y="20" width="443" height="434" frameX="-242" frameY="-85" frameWidth="1221" frameHeight="828"/>
<SubTexture name="John Shot 20018" x="1584" y="20" width="443" height="434" frameX="-242" frameY="-85" frameWidth="1221" frameHeight="828"/>
<SubTexture name="tankman running0000" x="2029" y="41" width="343" height="413" frameX="-100" frameY="-65" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0001" x="2029" y="41" width="343" height="413" frameX="-100" frameY="-65" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0002" x="2029" y="41" width="343" height="413" frameX="-100" frameY="-65" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0003" x="2029" y="41" width="343" height="413" frameX="-100" frameY="-65" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0004" x="2374" y="50" width="346" height="404" frameX="-86" frameY="-46" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0005" x="2374" y="50" width="346" height="404" frameX="-86" frameY="-46" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0006" x="2374" y="50" width="346" height="404" frameX="-86" frameY="-46" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0007" x="2722" y="42" width="348" height="412" frameX="-73" frameY="-66" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0008" x="2722" y="42" width="348" height="412" frameX="-73" frameY="-66" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0009" x="2722" y="42" width="348" height="412" frameX="-73" frameY="-66" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0010" x="2722" y="42" width="348" height="412" frameX="-73" frameY="-66" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0011" x="2374" y="50" width="346" height="404" frameX="-86" frameY="-46" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0012" x="2374" y="50" width="346" height="404" frameX="-86" frameY="-46" frameWidth="505" frameHeight="478"/>
<SubTexture name="tankman running0013" x="2374" y="50" width="346" height="404" frameX="-86" frameY="-46" frameWidth="505" frameHeight="478"/>
</TextureAtlas>
