<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="senpai.png">
<SubTexture name="hitbox0000" x="2" y="22" width="84" height="108" frameX="-20" frameY="-41" frameWidth="125" frameHeight="164"/>
<SubTexture name="Senpai Idle instance 10000" x="2" y="22" width="84" height="108" frameX="-20" frameY="-41" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10001" x="2" y="22" width="84" height="108" frameX="-20" frameY="-41" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10002" x="88" y="22" width="78" height="108" frameX="-25" frameY="-41" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10003" x="88" y="22" width="78" height="108" frameX="-25" frameY="-41" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10004" x="168" y="19" width="75" height="111" frameX="-24" frameY="-38" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10005" x="168" y="19" width="75" height="111" frameX="-24" frameY="-38" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10006" x="245" y="13" width="76" height="117" frameX="-20" frameY="-32" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10007" x="245" y="13" width="76" height="117" frameX="-20" frameY="-32" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10008" x="245" y="13" width="76" height="117" frameX="-20" frameY="-32" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10009" x="323" y="16" width="76" height="114" frameX="-21" frameY="-35" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10010" x="323" y="16" width="76" height="114" frameX="-21" frameY="-35" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10011" x="323" y="16" width="76" height="114" frameX="-21" frameY="-35" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10012" x="323" y="16" width="76" height="114" frameX="-21" frameY="-35" frameWidth="124" frameHeight="163"/>
<SubTexture name="Senpai Idle instance 10013" x="323" y="16" width="76" height="114" frameX="-21" frameY="-35" frameWidth="124" frameHeight="163"/>
<SubTexture name="SENPAI LEFT NOTE instance 10000" x="401" y="18" width="103" height="112" frameX="8" frameY="-37" frameWidth="138" frameHeight="163"/>
<SubTexture name="SENPAI LEFT NOTE instance 10001" x="401" y="18" width="103" height="112" frameX="8" frameY="-37" frameWidth="138" frameHeight="163"/>
<SubTexture name="SENPAI LEFT NOTE instance 10002" x="506" y="15" width="94" height="115" frameX="-1" frameY="-34" frameWidth="138" frameHeight="163"/>
<SubTexture name="SENPAI LEFT NOTE instance 10003" x="506" y="15" width="94" height="115" frameX="-1" frameY="-34" frameWidth="138" frameHeight="163"/>
<SubTexture name="SENPAI LEFT NOTE instance 10004" x="602" y="16" width="96" height="114" frameX="1" frameY="-35" frameWidth="138" frameHeight="163"/>
<SubTexture name="SENPAI LEFT NOTE instance 10005" x="602" y="16" width="96" height="114" frameX="1" frameY="-35" frameWidth="138" frameHeight="163"/>
<SubTexture name="SENPAI DOWN NOTE instance 10000" x="700" y="33" width="95" height="97" frameX="-15" frameY="-52" frameWidth="128" frameHeight="163"/>
<SubTexture name="SENPAI DOWN NOTE instance 10001" x="700" y="33" width="95" height="97" frameX="-15" frameY="-52" frameWidth="128" frameHeight="163"/>
<SubTexture name="SENPAI DOWN NOTE instance 10002" x="797" y="31" width="89" height="99" frameX="-18" frameY="-50" frameWidth="128" frameHeight="163"/>
<SubTexture name="SENPAI DOWN NOTE instance 10003" x="797" y="31" width="89" height="99" frameX="-18" frameY="-50" frameWidth="128" frameHeight="163"/>
<SubTexture name="SENPAI DOWN NOTE instance 10004" x="888" y="31" width="90" height="99" frameX="-18" frameY="-50" frameWidth="128" frameHeight="163"/>
<SubTexture name="SENPAI DOWN NOTE instance 10005" x="888" y="31" width="90" height="99" frameX="-18" frameY="-50" frameWidth="128" frameHeight="163"/>
<SubTexture name="SENPAI UP NOTE instance 10000" x="980" y="2" width="103" height="128" frameX="2" frameY="-27" frameWidth="126" frameHeight="169"/>
<SubTexture name="SENPAI UP NOTE instance 10001" x="980" y="2" width="103" height="128" frameX="2" frameY="-27" frameWidth="126" frameHeight="169"/>
<SubTexture name="SENPAI UP NOTE instance 10002" x="1085" y="5" width="96" height="125" frameX="-4" frameY="-30" frameWidth="126" frameHeight="169"/>
<SubTexture name="SENPAI UP NOTE instance 10003" x="1085" y="5" width="96" height="125" frameX="-4" frameY="-30" frameWidth="126" frameHeight="169"/>
<SubTexture name="SENPAI UP NOTE instance 10004" x="1183" y="4" width="97" height="126" frameX="-3" frameY="-29" frameWidth="126" frameHeight="169"/>
<SubTexture name="SENPAI UP NOTE instance 10005" x="1183" y="4" width="97" height="126" frameX="-3" frameY="-29" frameWidth="126" frameHeight="169"/>
<SubTexture name="SENPAI RIGHT NOTE instance 10000" x="1282" y="19" width="110" height="111" frameX="-12" frameY="-38" frameWidth="124" frameHeight="163"/>
<SubTexture name="SENPAI RIGHT NOTE instance 10001" x="1282" y="19" width="110" height="111" frameX="-12" frameY="-38" frameWidth="124" frameHeight="163"/>
<SubTexture name="SENPAI RIGHT NOTE instance 10002" x="1394" y="18" width="102" height="112" frameX="-14" frameY="-37" frameWidth="124" frameHeight="163"/>
<SubTexture name="SENPAI RIGHT NOTE instance 10003" x="1394" y="18" width="102" height="112" frameX="-14" frameY="-37" frameWidth="124" frameHeight="163"/>
<SubTexture name="SENPAI RIGHT NOTE instance 10004" x="1498" y="18" width="104" height="112" frameX="-14" frameY="-37" frameWidth="124" frameHeight="163"/>
<SubTexture name="SENPAI RIGHT NOTE instance 10005" x="1498" y="18" width="104" height="112" frameX="-14" frameY="-37" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10000" x="1604" y="25" width="84" height="105" frameX="-20" frameY="-44" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10001" x="1604" y="25" width="84" height="105" frameX="-20" frameY="-44" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10002" x="1690" y="26" width="78" height="104" frameX="-25" frameY="-45" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10003" x="1690" y="26" width="78" height="104" frameX="-25" frameY="-45" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10004" x="1770" y="23" width="75" height="107" frameX="-24" frameY="-42" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10005" x="1770" y="23" width="75" height="107" frameX="-24" frameY="-42" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10006" x="1847" y="16" width="76" height="114" frameX="-20" frameY="-35" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10007" x="1847" y="16" width="76" height="114" frameX="-20" frameY="-35" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10008" x="1847" y="16" width="76" height="114" frameX="-20" frameY="-35" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10009" x="1925" y="20" width="76" height="110" frameX="-21" frameY="-39" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10010" x="1925" y="20" width="76" height="110" frameX="-21" frameY="-39" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10011" x="1925" y="20" width="76" height="110" frameX="-21" frameY="-39" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10012" x="1925" y="20" width="76" height="110" frameX="-21" frameY="-39" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai Idle instance 10013" x="1925" y="20" width="76" height="110" frameX="-21" frameY="-39" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai LEFT NOTE instance 10000" x="2003" y="22" width="103" height="108" frameX="8" frameY="-41" frameWidth="138" frameHeight="163"/>
<SubTexture name="Angry Senpai LEFT NOTE instance 10001" x="2003" y="22" width="103" height="108" frameX="8" frameY="-41" frameWidth="138" frameHeight="163"/>
<SubTexture name="Angry Senpai LEFT NOTE instance 10002" x="2108" y="18" width="94" height="112" frameX="-1" frameY="-37" frameWidth="138" frameHeight="163"/>
<SubTexture name="Angry Senpai LEFT NOTE instance 10003" x="2108" y="18" width="94" height="112" frameX="-1" frameY="-37" frameWidth="138" frameHeight="163"/>
<SubTexture name="Angry Senpai LEFT NOTE instance 10004" x="2204" y="20" width="96" height="110" frameX="1" frameY="-39" frameWidth="138" frameHeight="163"/>
<SubTexture name="Angry Senpai LEFT NOTE instance 10005" x="2204" y="20" width="96" height="110" frameX="1" frameY="-39" frameWidth="138" frameHeight="163"/>
<SubTexture name="Angry Senpai DOWN NOTE instance 10000" x="2302" y="33" width="95" height="97" frameX="-15" frameY="-52" frameWidth="128" frameHeight="163"/>
<SubTexture name="Angry Senpai DOWN NOTE instance 10001" x="2302" y="33" width="95" height="97" frameX="-15" frameY="-52" frameWidth="128" frameHeight="163"/>
<SubTexture name="Angry Senpai DOWN NOTE instance 10002" x="2399" y="36" width="89" height="94" frameX="-18" frameY="-55" frameWidth="128" frameHeight="163"/>
<SubTexture name="Angry Senpai DOWN NOTE instance 10003" x="2399" y="36" width="89" height="94" frameX="-18" frameY="-55" frameWidth="128" frameHeight="163"/>
<SubTexture name="Angry Senpai DOWN NOTE instance 10004" x="2490" y="35" width="90" height="95" frameX="-18" frameY="-54" frameWidth="128" frameHeight="163"/>
<SubTexture name="Angry Senpai DOWN NOTE instance 10005" x="2490" y="35" width="90" height="95" frameX="-18" frameY="-54" frameWidth="128" frameHeight="163"/>
<SubTexture name="Angry Senpai UP NOTE instance 10000" x="2582" y="5" width="103" height="125" frameX="2" frameY="-30" frameWidth="126" frameHeight="169"/>
<SubTexture name="Angry Senpai UP NOTE instance 10001" x="2582" y="5" width="103" height="125" frameX="2" frameY="-30" frameWidth="126" frameHeight="169"/>
<SubTexture name="Angry Senpai UP NOTE instance 10002" x="2687" y="5" width="96" height="125" frameX="-4" frameY="-30" frameWidth="126" frameHeight="169"/>
<SubTexture name="Angry Senpai UP NOTE instance 10003" x="2687" y="5" width="96" height="125" frameX="-4" frameY="-30" frameWidth="126" frameHeight="169"/>
<SubTexture name="Angry Senpai UP NOTE instance 10004" x="2785" y="5" width="97" height="125" frameX="-3" frameY="-30" frameWidth="126" frameHeight="169"/>
<SubTexture name="Angry Senpai UP NOTE instance 10005" x="2785" y="5" width="97" height="125" frameX="-3" frameY="-30" frameWidth="126" frameHeight="169"/>
<SubTexture name="Angry Senpai RIGHT NOTE instance 10000" x="2884" y="21" width="110" height="109" frameX="-12" frameY="-40" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai RIGHT NOTE instance 10001" x="2884" y="21" width="110" height="109" frameX="-12" frameY="-40" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai RIGHT NOTE instance 10002" x="2996" y="21" width="102" height="109" frameX="-14" frameY="-40" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai RIGHT NOTE instance 10003" x="2996" y="21" width="102" height="109" frameX="-14" frameY="-40" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai RIGHT NOTE instance 10004" x="3100" y="22" width="104" height="108" frameX="-14" frameY="-41" frameWidth="124" frameHeight="163"/>
<SubTexture name="Angry Senpai RIGHT NOTE instance 10005" x="3100" y="22" width="104" height="108" frameX="-14" frameY="-41" frameWidth="124" frameHeight="163"/>
</TextureAtlas>
