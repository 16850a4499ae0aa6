<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="Pico_FNF_assetss.png">
<SubTexture name="hitbox0000" x="2" y="109" width="415" height="433" frameX="-24" frameY="-55" frameWidth="736" frameHeight="392"/>
<SubTexture name="Pico Idle Dance0000" x="2" y="109" width="415" height="433" frameX="-24" frameY="-55" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0001" x="2" y="109" width="415" height="433" frameX="-24" frameY="-55" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0002" x="2" y="109" width="415" height="433" frameX="-24" frameY="-55" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0003" x="419" y="92" width="395" height="450" frameX="-41" frameY="-38" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0004" x="419" y="92" width="395" height="450" frameX="-41" frameY="-38" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0005" x="419" y="92" width="395" height="450" frameX="-41" frameY="-38" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0006" x="816" y="71" width="381" height="471" frameX="-56" frameY="-17" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0007" x="816" y="71" width="381" height="471" frameX="-56" frameY="-17" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0008" x="816" y="71" width="381" height="471" frameX="-56" frameY="-17" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0009" x="816" y="71" width="381" height="471" frameX="-56" frameY="-17" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0010" x="816" y="71" width="381" height="471" frameX="-56" frameY="-17" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0011" x="816" y="71" width="381" height="471" frameX="-56" frameY="-17" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0012" x="816" y="71" width="381" height="471" frameX="-56" frameY="-17" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico Idle Dance0013" x="816" y="71" width="381" height="471" frameX="-56" frameY="-17" frameWidth="453" frameHeight="475"/>
<SubTexture name="Pico NOTE LEFT0000" x="1199" y="87" width="448" height="455" frameX="-35" frameY="-24" frameWidth="467" frameHeight="466"/>
<SubTexture name="Pico NOTE LEFT0001" x="1199" y="87" width="448" height="455" frameX="-35" frameY="-24" frameWidth="467" frameHeight="466"/>
<SubTexture name="Pico NOTE LEFT0002" x="1199" y="87" width="448" height="455" frameX="-44" frameY="-24" frameWidth="467" frameHeight="466"/>
<SubTexture name="Pico NOTE LEFT0003" x="1199" y="87" width="448" height="455" frameX="-44" frameY="-24" frameWidth="467" frameHeight="466"/>
<SubTexture name="Pico NOTE LEFT0004" x="1199" y="87" width="448" height="455" frameX="-44" frameY="-24" frameWidth="467" frameHeight="466"/>
<SubTexture name="Pico NOTE LEFT0005" x="1199" y="87" width="448" height="455" frameX="-44" frameY="-24" frameWidth="467" frameHeight="466"/>
<SubTexture name="Pico Down Note0000" x="1649" y="153" width="444" height="389" frameX="-97" frameY="-30" frameWidth="734" frameHeight="400"/>
<SubTexture name="Pico Down Note0001" x="1649" y="153" width="444" height="389" frameX="-97" frameY="-30" frameWidth="734" frameHeight="400"/>
<SubTexture name="Pico Down Note0002" x="1649" y="153" width="444" height="389" frameX="-97" frameY="-24" frameWidth="734" frameHeight="400"/>
<SubTexture name="Pico Down Note0003" x="1649" y="153" width="444" height="389" frameX="-97" frameY="-24" frameWidth="734" frameHeight="400"/>
<SubTexture name="Pico Down Note0004" x="1649" y="153" width="444" height="389" frameX="-97" frameY="-24" frameWidth="734" frameHeight="400"/>
<SubTexture name="Pico Down Note0005" x="1649" y="153" width="444" height="389" frameX="-97" frameY="-24" frameWidth="734" frameHeight="400"/>
<SubTexture name="pico Up note0000" x="2095" y="2" width="420" height="540" frameX="-68" frameY="35" frameWidth="442" frameHeight="502"/>
<SubTexture name="pico Up note0001" x="2095" y="2" width="420" height="540" frameX="-68" frameY="35" frameWidth="442" frameHeight="502"/>
<SubTexture name="pico Up note0002" x="2095" y="2" width="420" height="540" frameX="-68" frameY="25" frameWidth="442" frameHeight="502"/>
<SubTexture name="pico Up note0003" x="2095" y="2" width="420" height="540" frameX="-68" frameY="25" frameWidth="442" frameHeight="502"/>
<SubTexture name="pico Up note0004" x="2095" y="2" width="420" height="540" frameX="-68" frameY="25" frameWidth="442" frameHeight="502"/>
<SubTexture name="pico Up note0005" x="2095" y="2" width="420" height="540" frameX="-68" frameY="25" frameWidth="442" frameHeight="502"/>
<SubTexture name="Pico Note Right0000" x="2517" y="70" width="461" height="472" frameX="-16" frameY="-21" frameWidth="467" frameHeight="480"/>
<SubTexture name="Pico Note Right0001" x="2517" y="70" width="461" height="472" frameX="-16" frameY="-21" frameWidth="467" frameHeight="480"/>
<SubTexture name="Pico Note Right0002" x="2517" y="70" width="461" height="472" frameX="-7" frameY="-21" frameWidth="467" frameHeight="480"/>
<SubTexture name="Pico Note Right0003" x="2517" y="70" width="461" height="472" frameX="-7" frameY="-21" frameWidth="467" frameHeight="480"/>
<SubTexture name="Pico Note Right0004" x="2517" y="70" width="461" height="472" frameX="-7" frameY="-21" frameWidth="467" frameHeight="480"/>
<SubTexture name="Pico Note Right0005" x="2517" y="70" width="461" height="472" frameX="-7" frameY="-21" frameWidth="467" frameHeight="480"/>
<SubTexture name="Pico NOTE LEFT miss0000" x="2980" y="69" width="456" height="473" frameX="-25" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0001" x="2980" y="69" width="456" height="473" frameX="-25" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0002" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0003" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0004" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0005" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0006" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0007" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0008" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0009" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0010" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0011" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0012" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico NOTE LEFT miss0013" x="2980" y="69" width="456" height="473" frameX="-34" frameY="-49" frameWidth="473" frameHeight="509"/>
<SubTexture name="Pico Down Note MISS0000" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-31" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0001" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-31" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0002" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0003" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0004" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0005" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0006" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0007" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0008" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0009" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0010" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0011" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0012" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="Pico Down Note MISS0013" x="3438" y="112" width="478" height="430" frameX="-63" frameY="-25" frameWidth="740" frameHeight="442"/>
<SubTexture name="pico Up note miss0000" x="2" y="544" width="430" height="515" frameX="-64" frameY="-30" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0001" x="2" y="544" width="430" height="515" frameX="-64" frameY="-30" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0002" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0003" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0004" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0005" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0006" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0007" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0008" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0009" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0010" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0011" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0012" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="pico Up note miss0013" x="2" y="544" width="430" height="515" frameX="-64" frameY="-40" frameWidth="459" frameHeight="542"/>
<SubTexture name="Pico Note Right Miss0000" x="434" y="582" width="449" height="477" frameX="-19" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0001" x="434" y="582" width="449" height="477" frameX="-19" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0002" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0003" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0004" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0005" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0006" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0007" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0008" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0009" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0010" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0011" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0012" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
<SubTexture name="Pico Note Right Miss0013" x="434" y="582" width="449" height="477" frameX="-10" frameY="-68" frameWidth="467" frameHeight="532"/>
</TextureAtlas>
