<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="mom_dad_christmas_assets.png">
<SubTexture name="hitbox0000" x="2" y="46" width="830" height="741" frameX="-94" frameY="-49" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0000" x="2" y="46" width="830" height="741" frameX="-94" frameY="-49" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0001" x="2" y="46" width="830" height="741" frameX="-94" frameY="-49" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0002" x="2" y="46" width="830" height="741" frameX="-94" frameY="-49" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0003" x="834" y="21" width="804" height="766" frameX="-99" frameY="-24" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0004" x="834" y="21" width="804" height="766" frameX="-99" frameY="-24" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0005" x="834" y="21" width="804" height="766" frameX="-99" frameY="-24" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0006" x="1640" y="2" width="792" height="785" frameX="-94" frameY="-5" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0007" x="1640" y="2" width="792" height="785" frameX="-94" frameY="-5" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0008" x="1640" y="2" width="792" height="785" frameX="-94" frameY="-5" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0009" x="1640" y="2" width="792" height="785" frameX="-94" frameY="-5" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0010" x="1640" y="2" width="792" height="785" frameX="-94" frameY="-5" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0011" x="1640" y="2" width="792" height="785" frameX="-94" frameY="-5" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0012" x="1640" y="2" width="792" height="785" frameX="-94" frameY="-5" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Christmas Idle0013" x="1640" y="2" width="792" height="785" frameX="-94" frameY="-5" frameWidth="884" frameHeight="782"/>
<SubTexture name="Parent Left Note Dad0000" x="2434" y="2" width="734" height="785" frameX="-53" frameY="-21" frameWidth="820" frameHeight="798"/>
<SubTexture name="Parent Left Note Dad0001" x="2434" y="2" width="734" height="785" frameX="-53" frameY="-21" frameWidth="820" frameHeight="798"/>
<SubTexture name="Parent Left Note Dad0002" x="2434" y="2" width="734" height="785" frameX="-62" frameY="-21" frameWidth="820" frameHeight="798"/>
<SubTexture name="Parent Left Note Dad0003" x="2434" y="2" width="734" height="785" frameX="-62" frameY="-21" frameWidth="820" frameHeight="798"/>
<SubTexture name="Parent Left Note Dad0004" x="2434" y="2" width="734" height="785" frameX="-62" frameY="-21" frameWidth="820" frameHeight="798"/>
<SubTexture name="Parent Left Note Dad0005" x="2434" y="2" width="734" height="785" frameX="-62" frameY="-21" frameWidth="820" frameHeight="798"/>
<SubTexture name="Parent Down Note Dad0000" x="3170" y="2" width="844" height="785" frameX="-61" frameY="18" frameWidth="818" frameHeight="753"/>
<SubTexture name="Parent Down Note Dad0001" x="3170" y="2" width="844" height="785" frameX="-61" frameY="18" frameWidth="818" frameHeight="753"/>
<SubTexture name="Parent Down Note Dad0002" x="3170" y="2" width="844" height="785" frameX="-61" frameY="24" frameWidth="818" frameHeight="753"/>
<SubTexture name="Parent Down Note Dad0003" x="3170" y="2" width="844" height="785" frameX="-61" frameY="24" frameWidth="818" frameHeight="753"/>
<SubTexture name="Parent Down Note Dad0004" x="3170" y="2" width="844" height="785" frameX="-61" frameY="24" frameWidth="818" frameHeight="753"/>
<SubTexture name="Parent Down Note Dad0005" x="3170" y="2" width="844" height="785" frameX="-61" frameY="24" frameWidth="818" frameHeight="753"/>
<SubTexture name="Parent Up Note Dad0000" x="2" y="789" width="798" height="785" frameX="-45" frameY="-19" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Up Note Dad0001" x="2" y="789" width="798" height="785" frameX="-45" frameY="-19" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Up Note Dad0002" x="2" y="789" width="798" height="785" frameX="-45" frameY="-29" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Up Note Dad0003" x="2" y="789" width="798" height="785" frameX="-45" frameY="-29" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Up Note Dad0004" x="2" y="789" width="798" height="785" frameX="-45" frameY="-29" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Up Note Dad0005" x="2" y="789" width="798" height="785" frameX="-45" frameY="-29" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Right Note Dad0000" x="802" y="789" width="909" height="785" frameX="-100" frameY="18" frameWidth="878" frameHeight="759"/>
<SubTexture name="Parent Right Note Dad0001" x="802" y="789" width="909" height="785" frameX="-100" frameY="18" frameWidth="878" frameHeight="759"/>
<SubTexture name="Parent Right Note Dad0002" x="802" y="789" width="909" height="785" frameX="-91" frameY="18" frameWidth="878" frameHeight="759"/>
<SubTexture name="Parent Right Note Dad0003" x="802" y="789" width="909" height="785" frameX="-91" frameY="18" frameWidth="878" frameHeight="759"/>
<SubTexture name="Parent Right Note Dad0004" x="802" y="789" width="909" height="785" frameX="-91" frameY="18" frameWidth="878" frameHeight="759"/>
<SubTexture name="Parent Right Note Dad0005" x="802" y="789" width="909" height="785" frameX="-91" frameY="18" frameWidth="878" frameHeight="759"/>
<SubTexture name="Parent Left Note Mom0000" x="1713" y="806" width="948" height="768" frameX="103" frameY="-37" frameWidth="820" frameHeight="797"/>
<SubTexture name="Parent Left Note Mom0001" x="1713" y="806" width="948" height="768" frameX="103" frameY="-37" frameWidth="820" frameHeight="797"/>
<SubTexture name="Parent Left Note Mom0002" x="1713" y="806" width="948" height="768" frameX="94" frameY="-37" frameWidth="820" frameHeight="797"/>
<SubTexture name="Parent Left Note Mom0003" x="1713" y="806" width="948" height="768" frameX="94" frameY="-37" frameWidth="820" frameHeight="797"/>
<SubTexture name="Parent Left Note Mom0004" x="1713" y="806" width="948" height="768" frameX="94" frameY="-37" frameWidth="820" frameHeight="797"/>
<SubTexture name="Parent Left Note Mom0005" x="1713" y="806" width="948" height="768" frameX="94" frameY="-37" frameWidth="820" frameHeight="797"/>
<SubTexture name="Parent Down Note Mom0000" x="2663" y="860" width="825" height="714" frameX="-29" frameY="-55" frameWidth="820" frameHeight="755"/>
<SubTexture name="Parent Down Note Mom0001" x="2663" y="860" width="825" height="714" frameX="-29" frameY="-55" frameWidth="820" frameHeight="755"/>
<SubTexture name="Parent Down Note Mom0002" x="2663" y="860" width="825" height="714" frameX="-29" frameY="-49" frameWidth="820" frameHeight="755"/>
<SubTexture name="Parent Down Note Mom0003" x="2663" y="860" width="825" height="714" frameX="-29" frameY="-49" frameWidth="820" frameHeight="755"/>
<SubTexture name="Parent Down Note Mom0004" x="2663" y="860" width="825" height="714" frameX="-29" frameY="-49" frameWidth="820" frameHeight="755"/>
<SubTexture name="Parent Down Note Mom0005" x="2663" y="860" width="825" height="714" frameX="-29" frameY="-49" frameWidth="820" frameHeight="755"/>
<SubTexture name="Parent Up Note Mom0000" x="2" y="1576" width="895" height="814" frameX="58" frameY="10" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Up Note Mom0001" x="2" y="1576" width="895" height="814" frameX="58" frameY="10" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Up Note Mom0002" x="2" y="1576" width="895" height="814" frameX="58" frameY="0" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Up Note Mom0003" x="2" y="1576" width="895" height="814" frameX="58" frameY="0" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Up Note Mom0004" x="2" y="1576" width="895" height="814" frameX="58" frameY="0" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Up Note Mom0005" x="2" y="1576" width="895" height="814" frameX="58" frameY="0" frameWidth="786" frameHeight="806"/>
<SubTexture name="Parent Right Note Mom0000" x="899" y="1628" width="832" height="762" frameX="-60" frameY="-4" frameWidth="878" frameHeight="758"/>
<SubTexture name="Parent Right Note Mom0001" x="899" y="1628" width="832" height="762" frameX="-60" frameY="-4" frameWidth="878" frameHeight="758"/>
<SubTexture name="Parent Right Note Mom0002" x="899" y="1628" width="832" height="762" frameX="-51" frameY="-4" frameWidth="878" frameHeight="758"/>
<SubTexture name="Parent Right Note Mom0003" x="899" y="1628" width="832" height="762" frameX="-51" frameY="-4" frameWidth="878" frameHeight="758"/>
<SubTexture name="Parent Right Note Mom0004" x="899" y="1628" width="832" height="762" frameX="-51" frameY="-4" frameWidth="878" frameHeight="758"/>
<SubTexture name="Parent Right Note Mom0005" x="899" y="1628" width="832" height="762" frameX="-51" frameY="-4" frameWidth="878" frameHeight="758"/>
</TextureAtlas>
