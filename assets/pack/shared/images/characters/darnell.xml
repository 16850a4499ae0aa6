<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="darnell.png">
<SubTexture name="hitbox0000" x="2" y="108" width="420" height="469" frameX="-43" frameY="-126" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0000" x="2" y="108" width="420" height="469" frameX="-43" frameY="-126" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0001" x="2" y="108" width="420" height="469" frameX="-43" frameY="-126" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0002" x="2" y="108" width="420" height="469" frameX="-43" frameY="-126" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0003" x="424" y="83" width="400" height="494" frameX="-43" frameY="-101" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0004" x="424" y="83" width="400" height="494" frameX="-43" frameY="-101" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0005" x="424" y="83" width="400" height="494" frameX="-43" frameY="-101" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0006" x="826" y="64" width="384" height="513" frameX="-43" frameY="-82" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0007" x="826" y="64" width="384" height="513" frameX="-43" frameY="-82" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0008" x="826" y="64" width="384" height="513" frameX="-43" frameY="-82" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0009" x="826" y="64" width="384" height="513" frameX="-43" frameY="-82" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0010" x="826" y="64" width="384" height="513" frameX="-43" frameY="-82" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0011" x="826" y="64" width="384" height="513" frameX="-43" frameY="-82" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0012" x="826" y="64" width="384" height="513" frameX="-43" frameY="-82" frameWidth="643" frameHeight="665"/>
<SubTexture name="Idle0013" x="826" y="64" width="384" height="513" frameX="-43" frameY="-82" frameWidth="643" frameHeight="665"/>
<SubTexture name="Light Can0000" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-80" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0001" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-85" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0002" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-80" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0003" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-85" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0004" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-80" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0005" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-85" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0006" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-80" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0007" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-85" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0008" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-80" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0009" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-85" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0010" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-80" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0011" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-85" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0012" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-80" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0013" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-85" frameWidth="659" frameHeight="666"/>
<SubTexture name="Light Can0014" x="1212" y="66" width="407" height="511" frameX="-51" frameY="-80" frameWidth="659" frameHeight="666"/>
<SubTexture name="Kick Up0000" x="1621" y="60" width="506" height="517" frameX="74" frameY="-75" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0001" x="1621" y="60" width="506" height="517" frameX="74" frameY="-75" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0002" x="1621" y="60" width="506" height="517" frameX="74" frameY="-87" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0003" x="1621" y="60" width="506" height="517" frameX="74" frameY="-87" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0004" x="1621" y="60" width="506" height="517" frameX="74" frameY="-87" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0005" x="1621" y="60" width="506" height="517" frameX="74" frameY="-87" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0006" x="1621" y="60" width="506" height="517" frameX="74" frameY="-87" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0007" x="1621" y="60" width="506" height="517" frameX="74" frameY="-87" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0008" x="1621" y="60" width="506" height="517" frameX="74" frameY="-87" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0009" x="1621" y="60" width="506" height="517" frameX="74" frameY="-87" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0010" x="1621" y="60" width="506" height="517" frameX="74" frameY="-87" frameWidth="673" frameHeight="674"/>
<SubTexture name="Kick Up0011" x="1621" y="60" width="506" height="517" frameX="74" frameY="-87" frameWidth="673" frameHeight="674"/>
<SubTexture name="Knee Forward0000" x="2129" y="68" width="467" height="509" frameX="29" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Knee Forward0001" x="2129" y="68" width="467" height="509" frameX="29" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Knee Forward0002" x="2129" y="68" width="467" height="509" frameX="43" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Knee Forward0003" x="2129" y="68" width="467" height="509" frameX="43" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Knee Forward0004" x="2129" y="68" width="467" height="509" frameX="43" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Knee Forward0005" x="2129" y="68" width="467" height="509" frameX="43" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Knee Forward0006" x="2129" y="68" width="467" height="509" frameX="43" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Knee Forward0007" x="2129" y="68" width="467" height="509" frameX="43" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Knee Forward0008" x="2129" y="68" width="467" height="509" frameX="43" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Knee Forward0009" x="2129" y="68" width="467" height="509" frameX="43" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Knee Forward0010" x="2129" y="68" width="467" height="509" frameX="43" frameY="-85" frameWidth="657" frameHeight="664"/>
<SubTexture name="Pose Left0000" x="2598" y="69" width="528" height="508" frameX="120" frameY="-87" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Left0001" x="2598" y="69" width="528" height="508" frameX="120" frameY="-87" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Left0002" x="2598" y="69" width="528" height="508" frameX="111" frameY="-87" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Left0003" x="2598" y="69" width="528" height="508" frameX="111" frameY="-87" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Left0004" x="2598" y="69" width="528" height="508" frameX="111" frameY="-87" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Left0005" x="2598" y="69" width="528" height="508" frameX="111" frameY="-87" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Down0000" x="3128" y="148" width="454" height="429" frameX="-18" frameY="-162" frameWidth="643" frameHeight="655"/>
<SubTexture name="Pose Down0001" x="3128" y="148" width="454" height="429" frameX="-18" frameY="-162" frameWidth="643" frameHeight="655"/>
<SubTexture name="Pose Down0002" x="3128" y="148" width="454" height="429" frameX="-18" frameY="-156" frameWidth="643" frameHeight="655"/>
<SubTexture name="Pose Down0003" x="3128" y="148" width="454" height="429" frameX="-18" frameY="-156" frameWidth="643" frameHeight="655"/>
<SubTexture name="Pose Down0004" x="3128" y="148" width="454" height="429" frameX="-18" frameY="-156" frameWidth="643" frameHeight="655"/>
<SubTexture name="Pose Down0005" x="3128" y="148" width="454" height="429" frameX="-18" frameY="-156" frameWidth="643" frameHeight="655"/>
<SubTexture name="Pose Up0000" x="3584" y="2" width="488" height="575" frameX="54" frameY="-10" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Up0001" x="3584" y="2" width="488" height="575" frameX="54" frameY="-10" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Up0002" x="3584" y="2" width="488" height="575" frameX="54" frameY="-20" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Up0003" x="3584" y="2" width="488" height="575" frameX="54" frameY="-20" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Up0004" x="3584" y="2" width="488" height="575" frameX="54" frameY="-20" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Up0005" x="3584" y="2" width="488" height="575" frameX="54" frameY="-20" frameWidth="643" frameHeight="665"/>
<SubTexture name="Pose Right0000" x="2" y="579" width="521" height="496" frameX="-24" frameY="-101" frameWidth="643" frameHeight="667"/>
<SubTexture name="Pose Right0001" x="2" y="579" width="521" height="496" frameX="-24" frameY="-101" frameWidth="643" frameHeight="667"/>
<SubTexture name="Pose Right0002" x="2" y="579" width="521" height="496" frameX="-15" frameY="-101" frameWidth="643" frameHeight="667"/>
<SubTexture name="Pose Right0003" x="2" y="579" width="521" height="496" frameX="-15" frameY="-101" frameWidth="643" frameHeight="667"/>
<SubTexture name="Pose Right0004" x="2" y="579" width="521" height="496" frameX="-15" frameY="-101" frameWidth="643" frameHeight="667"/>
<SubTexture name="Pose Right0005" x="2" y="579" width="521" height="496" frameX="-15" frameY="-101" frameWidth="643" frameHeight="667"/>
</TextureAtlas>
