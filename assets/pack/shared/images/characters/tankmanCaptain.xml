<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="tankmanCaptain.png">
<SubTexture name="hitbox0000" x="2" y="102" width="458" height="548" frameX="49" frameY="-34" frameWidth="533" frameHeight="589"/>
<SubTexture name="Tankman Idle Dance 10000" x="2" y="102" width="458" height="548" frameX="49" frameY="-34" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10001" x="2" y="102" width="458" height="548" frameX="49" frameY="-34" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10002" x="2" y="102" width="458" height="548" frameX="49" frameY="-34" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10003" x="462" y="83" width="438" height="567" frameX="29" frameY="-15" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10004" x="462" y="83" width="438" height="567" frameX="29" frameY="-15" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10005" x="462" y="83" width="438" height="567" frameX="29" frameY="-15" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10006" x="902" y="62" width="421" height="588" frameX="12" frameY="6" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10007" x="902" y="62" width="421" height="588" frameX="12" frameY="6" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10008" x="902" y="62" width="421" height="588" frameX="12" frameY="6" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10009" x="902" y="62" width="421" height="588" frameX="12" frameY="6" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10010" x="902" y="62" width="421" height="588" frameX="12" frameY="6" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10011" x="902" y="62" width="421" height="588" frameX="12" frameY="6" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10012" x="902" y="62" width="421" height="588" frameX="12" frameY="6" frameWidth="432" frameHeight="573"/>
<SubTexture name="Tankman Idle Dance 10013" x="902" y="62" width="421" height="588" frameX="12" frameY="6" frameWidth="432" frameHeight="573"/>
<SubTexture name="TANKMAN UGH 10000" x="1325" y="107" width="498" height="543" frameX="61" frameY="-37" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10001" x="1325" y="107" width="498" height="543" frameX="61" frameY="-37" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10002" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10003" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10004" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10005" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10006" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10007" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10008" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10009" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10010" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10011" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10012" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10013" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10014" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="TANKMAN UGH 10015" x="1325" y="107" width="498" height="543" frameX="61" frameY="-31" frameWidth="405" frameHeight="565"/>
<SubTexture name="PRETTY GOOD tankman 10000" x="1825" y="50" width="486" height="600" frameX="-105" frameY="10" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10001" x="1825" y="50" width="486" height="600" frameX="-105" frameY="10" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10002" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10003" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10004" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10005" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10006" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10007" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10008" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10009" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10010" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10011" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10012" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10013" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10014" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10015" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10016" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10017" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10018" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10019" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10020" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10021" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10022" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="PRETTY GOOD tankman 10023" x="1825" y="50" width="486" height="600" frameX="-105" frameY="2" frameWidth="534" frameHeight="589"/>
<SubTexture name="Tankman Note Left 10000" x="2313" y="76" width="580" height="574" frameX="30" frameY="19" frameWidth="502" frameHeight="546"/>
<SubTexture name="Tankman Note Left 10001" x="2313" y="76" width="580" height="574" frameX="30" frameY="19" frameWidth="502" frameHeight="546"/>
<SubTexture name="Tankman Note Left 10002" x="2313" y="76" width="580" height="574" frameX="21" frameY="19" frameWidth="502" frameHeight="546"/>
<SubTexture name="Tankman Note Left 10003" x="2313" y="76" width="580" height="574" frameX="21" frameY="19" frameWidth="502" frameHeight="546"/>
<SubTexture name="Tankman Note Left 10004" x="2313" y="76" width="580" height="574" frameX="21" frameY="19" frameWidth="502" frameHeight="546"/>
<SubTexture name="Tankman Note Left 10005" x="2313" y="76" width="580" height="574" frameX="21" frameY="19" frameWidth="502" frameHeight="546"/>
<SubTexture name="Tankman DOWN note 10000" x="2895" y="143" width="518" height="507" frameX="-5" frameY="23" frameWidth="574" frameHeight="469"/>
<SubTexture name="Tankman DOWN note 10001" x="2895" y="143" width="518" height="507" frameX="-5" frameY="23" frameWidth="574" frameHeight="469"/>
<SubTexture name="Tankman DOWN note 10002" x="2895" y="143" width="518" height="507" frameX="-5" frameY="29" frameWidth="574" frameHeight="469"/>
<SubTexture name="Tankman DOWN note 10003" x="2895" y="143" width="518" height="507" frameX="-5" frameY="29" frameWidth="574" frameHeight="469"/>
<SubTexture name="Tankman DOWN note 10004" x="2895" y="143" width="518" height="507" frameX="-5" frameY="29" frameWidth="574" frameHeight="469"/>
<SubTexture name="Tankman DOWN note 10005" x="2895" y="143" width="518" height="507" frameX="-5" frameY="29" frameWidth="574" frameHeight="469"/>
<SubTexture name="Tankman UP note 10000" x="3415" y="2" width="545" height="648" frameX="-14" frameY="22" frameWidth="508" frameHeight="627"/>
<SubTexture name="Tankman UP note 10001" x="3415" y="2" width="545" height="648" frameX="-14" frameY="22" frameWidth="508" frameHeight="627"/>
<SubTexture name="Tankman UP note 10002" x="3415" y="2" width="545" height="648" frameX="-14" frameY="12" frameWidth="508" frameHeight="627"/>
<SubTexture name="Tankman UP note 10003" x="3415" y="2" width="545" height="648" frameX="-14" frameY="12" frameWidth="508" frameHeight="627"/>
<SubTexture name="Tankman UP note 10004" x="3415" y="2" width="545" height="648" frameX="-14" frameY="12" frameWidth="508" frameHeight="627"/>
<SubTexture name="Tankman UP note 10005" x="3415" y="2" width="545" height="648" frameX="-14" frameY="12" frameWidth="508" frameHeight="627"/>
<SubTexture name="Tankman Right Note 10000" x="2" y="652" width="555" height="582" frameX="-11" frameY="13" frameWidth="495" frameHeight="560"/>
<SubTexture name="Tankman Right Note 10001" x="2" y="652" width="555" height="582" frameX="-11" frameY="13" frameWidth="495" frameHeight="560"/>
<SubTexture name="Tankman Right Note 10002" x="2" y="652" width="555" height="582" frameX="-2" frameY="13" frameWidth="495" frameHeight="560"/>
<SubTexture name="Tankman Right Note 10003" x="2" y="652" width="555" height="582" frameX="-2" frameY="13" frameWidth="495" frameHeight="560"/>
<SubTexture name="Tankman Right Note 10004" x="2" y="652" width="555" height="582" frameX="-2" frameY="13" frameWidth="495" frameHeight="560"/>
<SubTexture name="Tankman Right Note 10005" x="2" y="652" width="555" height="582" frameX="-2" frameY="13" frameWidth="495" frameHeight="560"/>
</TextureAtlas>
