<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="NOTE_assets.png">
<SubTexture name="arrowLEFT0000" x="2" y="55" width="151" height="155" frameX="-1" frameY="-1" frameWidth="154" frameHeight="157"/>
<SubTexture name="purple0000" x="155" y="55" width="151" height="155" frameX="-1" frameY="-1" frameWidth="154" frameHeight="157"/>
<SubTexture name="purple hold piece0000" x="308" y="166" width="46" height="44" frameX="-2" frameY="0" frameWidth="50" frameHeight="44"/>
<SubTexture name="purple hold end0000" x="356" y="148" width="46" height="62" frameX="-2" frameY="0" frameWidth="50" frameHeight="64"/>
<SubTexture name="pruple end hold0000" x="356" y="148" width="46" height="62" frameX="-2" frameY="0" frameWidth="50" frameHeight="64"/>
<SubTexture name="left press0000" x="404" y="77" width="131" height="133" frameX="-7" frameY="-8" frameWidth="146" frameHeight="149"/>
<SubTexture name="left press0001" x="404" y="77" width="131" height="133" frameX="-7" frameY="-8" frameWidth="146" frameHeight="149"/>
<SubTexture name="left press0002" x="537" y="67" width="139" height="143" frameX="-3" frameY="-3" frameWidth="146" frameHeight="149"/>
<SubTexture name="left press0003" x="537" y="67" width="139" height="143" frameX="-3" frameY="-3" frameWidth="146" frameHeight="149"/>
<SubTexture name="left confirm0000" x="678" y="2" width="205" height="208" frameX="-15" frameY="-11" frameWidth="235" frameHeight="230"/>
<SubTexture name="left confirm0001" x="678" y="2" width="205" height="208" frameX="-15" frameY="-11" frameWidth="235" frameHeight="230"/>
<SubTexture name="left confirm0002" x="885" y="18" width="188" height="192" frameX="-23" frameY="-19" frameWidth="235" frameHeight="230"/>
<SubTexture name="left confirm0003" x="885" y="18" width="188" height="192" frameX="-23" frameY="-19" frameWidth="235" frameHeight="230"/>
<SubTexture name="arrowDOWN0000" x="1075" y="59" width="155" height="151" frameX="-1" frameY="-2" frameWidth="157" frameHeight="154"/>
<SubTexture name="blue0000" x="1232" y="59" width="155" height="151" frameX="-1" frameY="-2" frameWidth="157" frameHeight="154"/>
<SubTexture name="blue hold piece0000" x="1389" y="166" width="46" height="44" frameX="-2" frameY="0" frameWidth="50" frameHeight="44"/>
<SubTexture name="blue hold end0000" x="1437" y="148" width="46" height="62" frameX="-2" frameY="0" frameWidth="50" frameHeight="64"/>
<SubTexture name="down press0000" x="1485" y="79" width="133" height="131" frameX="-8" frameY="-8" frameWidth="149" frameHeight="146"/>
<SubTexture name="down press0001" x="1485" y="79" width="133" height="131" frameX="-8" frameY="-8" frameWidth="149" frameHeight="146"/>
<SubTexture name="down press0002" x="1620" y="71" width="143" height="139" frameX="-3" frameY="-4" frameWidth="149" frameHeight="146"/>
<SubTexture name="down press0003" x="1620" y="71" width="143" height="139" frameX="-3" frameY="-4" frameWidth="149" frameHeight="146"/>
<SubTexture name="down confirm0000" x="1765" y="5" width="208" height="205" frameX="-14" frameY="-13" frameWidth="235" frameHeight="230"/>
<SubTexture name="down confirm0001" x="1765" y="5" width="208" height="205" frameX="-14" frameY="-13" frameWidth="235" frameHeight="230"/>
<SubTexture name="down confirm0002" x="1975" y="22" width="192" height="188" frameX="-22" frameY="-22" frameWidth="235" frameHeight="230"/>
<SubTexture name="down confirm0003" x="1975" y="22" width="192" height="188" frameX="-22" frameY="-22" frameWidth="235" frameHeight="230"/>
<SubTexture name="arrowUP0000" x="2169" y="59" width="155" height="151" frameX="-1" frameY="-1" frameWidth="157" frameHeight="154"/>
<SubTexture name="green0000" x="2326" y="59" width="155" height="151" frameX="-1" frameY="-1" frameWidth="157" frameHeight="154"/>
<SubTexture name="green hold piece0000" x="2483" y="166" width="46" height="44" frameX="-2" frameY="0" frameWidth="50" frameHeight="44"/>
<SubTexture name="green hold end0000" x="2531" y="148" width="46" height="62" frameX="-2" frameY="0" frameWidth="50" frameHeight="64"/>
<SubTexture name="up press0000" x="2579" y="79" width="133" height="131" frameX="-8" frameY="-7" frameWidth="149" frameHeight="146"/>
<SubTexture name="up press0001" x="2579" y="79" width="133" height="131" frameX="-8" frameY="-7" frameWidth="149" frameHeight="146"/>
<SubTexture name="up press0002" x="2714" y="71" width="143" height="139" frameX="-3" frameY="-3" frameWidth="149" frameHeight="146"/>
<SubTexture name="up press0003" x="2714" y="71" width="143" height="139" frameX="-3" frameY="-3" frameWidth="149" frameHeight="146"/>
<SubTexture name="up confirm0000" x="2859" y="5" width="208" height="205" frameX="-14" frameY="-12" frameWidth="235" frameHeight="230"/>
<SubTexture name="up confirm0001" x="2859" y="5" width="208" height="205" frameX="-14" frameY="-12" frameWidth="235" frameHeight="230"/>
<SubTexture name="up confirm0002" x="3069" y="21" width="192" height="189" frameX="-22" frameY="-20" frameWidth="235" frameHeight="230"/>
<SubTexture name="up confirm0003" x="3069" y="21" width="192" height="189" frameX="-22" frameY="-20" frameWidth="235" frameHeight="230"/>
<SubTexture name="arrowRIGHT0000" x="3263" y="55" width="151" height="155" frameX="-2" frameY="-1" frameWidth="154" frameHeight="157"/>
<SubTexture name="red0000" x="3416" y="55" width="151" height="155" frameX="-2" frameY="-1" frameWidth="154" frameHeight="157"/>
<SubTexture name="red hold piece0000" x="3569" y="166" width="46" height="44" frameX="-2" frameY="0" frameWidth="50" frameHeight="44"/>
<SubTexture name="red hold end0000" x="3617" y="148" width="46" height="62" frameX="-2" frameY="0" frameWidth="50" frameHeight="64"/>
<SubTexture name="right press0000" x="3665" y="77" width="131" height="133" frameX="-8" frameY="-8" frameWidth="146" frameHeight="149"/>
<SubTexture name="right press0001" x="3665" y="77" width="131" height="133" frameX="-8" frameY="-8" frameWidth="146" frameHeight="149"/>
<SubTexture name="right press0002" x="3798" y="67" width="139" height="143" frameX="-4" frameY="-3" frameWidth="146" frameHeight="149"/>
<SubTexture name="right press0003" x="3798" y="67" width="139" height="143" frameX="-4" frameY="-3" frameWidth="146" frameHeight="149"/>
<SubTexture name="right confirm0000" x="2" y="212" width="205" height="208" frameX="-16" frameY="-11" frameWidth="235" frameHeight="230"/>
<SubTexture name="right confirm0001" x="2" y="212" width="205" height="208" frameX="-16" frameY="-11" frameWidth="235" frameHeight="230"/>
<SubTexture name="right confirm0002" x="209" y="228" width="188" height="192" frameX="-24" frameY="-19" frameWidth="235" frameHeight="230"/>
<SubTexture name="right confirm0003" x="209" y="228" width="188" height="192" frameX="-24" frameY="-19" frameWidth="235" frameHeight="230"/>
</TextureAtlas>
