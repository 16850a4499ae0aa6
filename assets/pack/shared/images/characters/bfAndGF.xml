<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="bfAndGF.png">
<SubTexture name="hitbox0000" x="2" y="85" width="534" height="492" frameX="-24" frameY="48" frameWidth="520" frameHeight="431"/>
<SubTexture name="BF idle dance w gf0000" x="2" y="85" width="534" height="492" frameX="-24" frameY="48" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0001" x="2" y="85" width="534" height="492" frameX="-24" frameY="48" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0002" x="2" y="85" width="534" height="492" frameX="-24" frameY="48" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0003" x="538" y="79" width="515" height="498" frameX="-40" frameY="54" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0004" x="538" y="79" width="515" height="498" frameX="-40" frameY="54" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0005" x="538" y="79" width="515" height="498" frameX="-40" frameY="54" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0006" x="1055" y="47" width="505" height="530" frameX="-47" frameY="86" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0007" x="1055" y="47" width="505" height="530" frameX="-47" frameY="86" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0008" x="1055" y="47" width="505" height="530" frameX="-47" frameY="86" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0009" x="1055" y="47" width="505" height="530" frameX="-47" frameY="86" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0010" x="1055" y="47" width="505" height="530" frameX="-47" frameY="86" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0011" x="1055" y="47" width="505" height="530" frameX="-47" frameY="86" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0012" x="1055" y="47" width="505" height="530" frameX="-47" frameY="86" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF idle dance w gf0013" x="1055" y="47" width="505" height="530" frameX="-47" frameY="86" frameWidth="561" frameHeight="432"/>
<SubTexture name="BF NOTE LEFT0000" x="1562" y="19" width="516" height="558" frameX="22" frameY="107" frameWidth="595" frameHeight="439"/>
<SubTexture name="BF NOTE LEFT0001" x="1562" y="19" width="516" height="558" frameX="22" frameY="107" frameWidth="595" frameHeight="439"/>
<SubTexture name="BF NOTE LEFT0002" x="1562" y="19" width="516" height="558" frameX="13" frameY="107" frameWidth="595" frameHeight="439"/>
<SubTexture name="BF NOTE LEFT0003" x="1562" y="19" width="516" height="558" frameX="13" frameY="107" frameWidth="595" frameHeight="439"/>
<SubTexture name="BF NOTE LEFT0004" x="1562" y="19" width="516" height="558" frameX="13" frameY="107" frameWidth="595" frameHeight="439"/>
<SubTexture name="BF NOTE LEFT0005" x="1562" y="19" width="516" height="558" frameX="13" frameY="107" frameWidth="595" frameHeight="439"/>
<SubTexture name="BF NOTE DOWN0000" x="2080" y="137" width="584" height="440" frameX="13" frameY="0" frameWidth="551" frameHeight="422"/>
<SubTexture name="BF NOTE DOWN0001" x="2080" y="137" width="584" height="440" frameX="13" frameY="0" frameWidth="551" frameHeight="422"/>
<SubTexture name="BF NOTE DOWN0002" x="2080" y="137" width="584" height="440" frameX="13" frameY="6" frameWidth="551" frameHeight="422"/>
<SubTexture name="BF NOTE DOWN0003" x="2080" y="137" width="584" height="440" frameX="13" frameY="6" frameWidth="551" frameHeight="422"/>
<SubTexture name="BF NOTE DOWN0004" x="2080" y="137" width="584" height="440" frameX="13" frameY="6" frameWidth="551" frameHeight="422"/>
<SubTexture name="BF NOTE DOWN0005" x="2080" y="137" width="584" height="440" frameX="13" frameY="6" frameWidth="551" frameHeight="422"/>
<SubTexture name="BF NOTE UP0000" x="2666" y="2" width="490" height="575" frameX="-23" frameY="131" frameWidth="513" frameHeight="442"/>
<SubTexture name="BF NOTE UP0001" x="2666" y="2" width="490" height="575" frameX="-23" frameY="131" frameWidth="513" frameHeight="442"/>
<SubTexture name="BF NOTE UP0002" x="2666" y="2" width="490" height="575" frameX="-23" frameY="121" frameWidth="513" frameHeight="442"/>
<SubTexture name="BF NOTE UP0003" x="2666" y="2" width="490" height="575" frameX="-23" frameY="121" frameWidth="513" frameHeight="442"/>
<SubTexture name="BF NOTE UP0004" x="2666" y="2" width="490" height="575" frameX="-23" frameY="121" frameWidth="513" frameHeight="442"/>
<SubTexture name="BF NOTE UP0005" x="2666" y="2" width="490" height="575" frameX="-23" frameY="121" frameWidth="513" frameHeight="442"/>
<SubTexture name="BF NOTE RIGHT0000" x="3158" y="93" width="553" height="484" frameX="-20" frameY="17" frameWidth="489" frameHeight="455"/>
<SubTexture name="BF NOTE RIGHT0001" x="3158" y="93" width="553" height="484" frameX="-20" frameY="17" frameWidth="489" frameHeight="455"/>
<SubTexture name="BF NOTE RIGHT0002" x="3158" y="93" width="553" height="484" frameX="-11" frameY="17" frameWidth="489" frameHeight="455"/>
<SubTexture name="BF NOTE RIGHT0003" x="3158" y="93" width="553" height="484" frameX="-11" frameY="17" frameWidth="489" frameHeight="455"/>
<SubTexture name="BF NOTE RIGHT0004" x="3158" y="93" width="553" height="484" frameX="-11" frameY="17" frameWidth="489" frameHeight="455"/>
<SubTexture name="BF NOTE RIGHT0005" x="3158" y="93" width="553" height="484" frameX="-11" frameY="17" frameWidth="489" frameHeight="455"/>
</TextureAtlas>
