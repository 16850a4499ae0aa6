<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="Monster_Assets.png">
<SubTexture name="hitbox0000" x="2" y="108" width="474" height="664" frameX="-16" frameY="-23" frameWidth="381" frameHeight="691"/>
<SubTexture name="monster idle0000" x="2" y="108" width="474" height="664" frameX="-16" frameY="-23" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0001" x="2" y="108" width="474" height="664" frameX="-16" frameY="-23" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0002" x="2" y="108" width="474" height="664" frameX="-16" frameY="-23" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0003" x="478" y="86" width="444" height="686" frameX="-25" frameY="-1" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0004" x="478" y="86" width="444" height="686" frameX="-25" frameY="-1" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0005" x="478" y="86" width="444" height="686" frameX="-25" frameY="-1" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0006" x="924" y="59" width="432" height="713" frameX="-20" frameY="26" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0007" x="924" y="59" width="432" height="713" frameX="-20" frameY="26" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0008" x="924" y="59" width="432" height="713" frameX="-20" frameY="26" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0009" x="924" y="59" width="432" height="713" frameX="-20" frameY="26" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0010" x="924" y="59" width="432" height="713" frameX="-20" frameY="26" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0011" x="924" y="59" width="432" height="713" frameX="-20" frameY="26" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0012" x="924" y="59" width="432" height="713" frameX="-20" frameY="26" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0013" x="924" y="59" width="432" height="713" frameX="-20" frameY="26" frameWidth="484" frameHeight="677"/>
<SubTexture name="monster idle0014" x="924" y="59" width="432" height="713" frameX="-20" frameY="26" frameWidth="484" frameHeight="677"/>
<SubTexture name="Monster left note0000" x="1358" y="73" width="569" height="699" frameX="211" frameY="-8" frameWidth="418" frameHeight="697"/>
<SubTexture name="Monster left note0001" x="1358" y="73" width="569" height="699" frameX="211" frameY="-8" frameWidth="418" frameHeight="697"/>
<SubTexture name="Monster left note0002" x="1358" y="73" width="569" height="699" frameX="202" frameY="-8" frameWidth="418" frameHeight="697"/>
<SubTexture name="Monster left note0003" x="1358" y="73" width="569" height="699" frameX="202" frameY="-8" frameWidth="418" frameHeight="697"/>
<SubTexture name="Monster left note0004" x="1358" y="73" width="569" height="699" frameX="202" frameY="-8" frameWidth="418" frameHeight="697"/>
<SubTexture name="Monster left note0005" x="1358" y="73" width="569" height="699" frameX="202" frameY="-8" frameWidth="418" frameHeight="697"/>
<SubTexture name="monster down0000" x="1929" y="167" width="529" height="605" frameX="77" frameY="-8" frameWidth="378" frameHeight="597"/>
<SubTexture name="monster down0001" x="1929" y="167" width="529" height="605" frameX="77" frameY="-8" frameWidth="378" frameHeight="597"/>
<SubTexture name="monster down0002" x="1929" y="167" width="529" height="605" frameX="77" frameY="-2" frameWidth="378" frameHeight="597"/>
<SubTexture name="monster down0003" x="1929" y="167" width="529" height="605" frameX="77" frameY="-2" frameWidth="378" frameHeight="597"/>
<SubTexture name="monster down0004" x="1929" y="167" width="529" height="605" frameX="77" frameY="-2" frameWidth="378" frameHeight="597"/>
<SubTexture name="monster down0005" x="1929" y="167" width="529" height="605" frameX="77" frameY="-2" frameWidth="378" frameHeight="597"/>
<SubTexture name="monster up note0000" x="2460" y="2" width="574" height="770" frameX="134" frameY="-1" frameWidth="438" frameHeight="771"/>
<SubTexture name="monster up note0001" x="2460" y="2" width="574" height="770" frameX="134" frameY="-1" frameWidth="438" frameHeight="771"/>
<SubTexture name="monster up note0002" x="2460" y="2" width="574" height="770" frameX="134" frameY="-11" frameWidth="438" frameHeight="771"/>
<SubTexture name="monster up note0003" x="2460" y="2" width="574" height="770" frameX="134" frameY="-11" frameWidth="438" frameHeight="771"/>
<SubTexture name="monster up note0004" x="2460" y="2" width="574" height="770" frameX="134" frameY="-11" frameWidth="438" frameHeight="771"/>
<SubTexture name="monster up note0005" x="2460" y="2" width="574" height="770" frameX="134" frameY="-11" frameWidth="438" frameHeight="771"/>
<SubTexture name="Monster Right note0000" x="3036" y="74" width="614" height="698" frameX="82" frameY="-19" frameWidth="376" frameHeight="707"/>
<SubTexture name="Monster Right note0001" x="3036" y="74" width="614" height="698" frameX="82" frameY="-19" frameWidth="376" frameHeight="707"/>
<SubTexture name="Monster Right note0002" x="3036" y="74" width="614" height="698" frameX="91" frameY="-19" frameWidth="376" frameHeight="707"/>
<SubTexture name="Monster Right note0003" x="3036" y="74" width="614" height="698" frameX="91" frameY="-19" frameWidth="376" frameHeight="707"/>
<SubTexture name="Monster Right note0004" x="3036" y="74" width="614" height="698" frameX="91" frameY="-19" frameWidth="376" frameHeight="707"/>
<SubTexture name="Monster Right note0005" x="3036" y="74" width="614" height="698" frameX="91" frameY="-19" frameWidth="376" frameHeight="707"/>
</TextureAtlas>
