<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="noooooo.png">
<SubTexture name="Henchmen on rail PINK0000" x="2" y="2" width="326" height="291" frameX="-40" frameY="-68" frameWidth="434" frameHeight="380"/>
<SubTexture name="henchmen death2 PINK0000" x="330" y="10" width="164" height="283" frameX="-50" frameY="-11" frameWidth="265" frameHeight="304"/>
<SubTexture name="hench arm spin 2 PINK0000" x="496" y="190" width="97" height="103" frameX="-17" frameY="-17" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0001" x="496" y="190" width="97" height="103" frameX="-17" frameY="-17" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0002" x="595" y="236" width="114" height="57" frameX="-11" frameY="-42" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0003" x="595" y="236" width="114" height="57" frameX="-11" frameY="-42" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0004" x="711" y="196" width="103" height="97" frameX="-17" frameY="-27" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0005" x="711" y="196" width="103" height="97" frameX="-17" frameY="-27" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0006" x="816" y="179" width="57" height="114" frameX="-42" frameY="-16" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0007" x="816" y="179" width="57" height="114" frameX="-42" frameY="-16" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0008" x="875" y="190" width="97" height="103" frameX="-27" frameY="-21" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0009" x="875" y="190" width="97" height="103" frameX="-27" frameY="-21" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0010" x="974" y="236" width="114" height="57" frameX="-16" frameY="-42" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0011" x="974" y="236" width="114" height="57" frameX="-16" frameY="-42" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0012" x="1090" y="196" width="103" height="97" frameX="-21" frameY="-17" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0013" x="1090" y="196" width="103" height="97" frameX="-21" frameY="-17" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0014" x="1195" y="179" width="57" height="114" frameX="-42" frameY="-11" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin 2 PINK0015" x="1195" y="179" width="57" height="114" frameX="-42" frameY="-11" frameWidth="134" frameHeight="131"/>
<SubTexture name="hench arm spin PINK0000" x="1195" y="179" width="57" height="114" frameX="-42" frameY="-11" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0001" x="1195" y="179" width="57" height="114" frameX="-42" frameY="-11" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0002" x="1090" y="196" width="103" height="97" frameX="-21" frameY="-17" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0003" x="1090" y="196" width="103" height="97" frameX="-21" frameY="-17" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0004" x="974" y="236" width="114" height="57" frameX="-16" frameY="-42" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0005" x="974" y="236" width="114" height="57" frameX="-16" frameY="-42" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0006" x="875" y="190" width="97" height="103" frameX="-27" frameY="-21" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0007" x="875" y="190" width="97" height="103" frameX="-27" frameY="-21" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0008" x="816" y="179" width="57" height="114" frameX="-42" frameY="-16" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0009" x="816" y="179" width="57" height="114" frameX="-42" frameY="-16" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0010" x="711" y="196" width="103" height="97" frameX="-17" frameY="-27" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0011" x="711" y="196" width="103" height="97" frameX="-17" frameY="-27" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0012" x="595" y="236" width="114" height="57" frameX="-11" frameY="-42" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0013" x="595" y="236" width="114" height="57" frameX="-11" frameY="-42" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0014" x="496" y="190" width="97" height="103" frameX="-17" frameY="-17" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench arm spin PINK0015" x="496" y="190" width="97" height="103" frameX="-17" frameY="-17" frameWidth="141" frameHeight="141"/>
<SubTexture name="hench head spin 2 PINK0000" x="1254" y="156" width="131" height="137" frameX="-58" frameY="-48" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0001" x="1254" y="156" width="131" height="137" frameX="-58" frameY="-48" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0002" x="1387" y="156" width="177" height="137" frameX="-37" frameY="-41" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0003" x="1387" y="156" width="177" height="137" frameX="-37" frameY="-41" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0004" x="1566" y="162" width="137" height="131" frameX="-58" frameY="-40" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0005" x="1566" y="162" width="137" height="131" frameX="-58" frameY="-40" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0006" x="1705" y="116" width="137" height="177" frameX="-51" frameY="-15" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0007" x="1705" y="116" width="137" height="177" frameX="-51" frameY="-15" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0008" x="1844" y="156" width="131" height="137" frameX="-50" frameY="-34" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0009" x="1844" y="156" width="131" height="137" frameX="-50" frameY="-34" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0010" x="1977" y="156" width="177" height="137" frameX="-25" frameY="-41" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0011" x="1977" y="156" width="177" height="137" frameX="-25" frameY="-41" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0012" x="2156" y="162" width="137" height="131" frameX="-44" frameY="-48" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0013" x="2156" y="162" width="137" height="131" frameX="-44" frameY="-48" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0014" x="2295" y="116" width="137" height="177" frameX="-51" frameY="-27" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin 2 PINK0015" x="2295" y="116" width="137" height="177" frameX="-51" frameY="-27" frameWidth="237" frameHeight="237"/>
<SubTexture name="hench head spin PINK0000" x="2295" y="116" width="137" height="177" frameX="-51" frameY="-27" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0001" x="2295" y="116" width="137" height="177" frameX="-51" frameY="-27" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0002" x="2156" y="162" width="137" height="131" frameX="-44" frameY="-48" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0003" x="2156" y="162" width="137" height="131" frameX="-44" frameY="-48" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0004" x="1977" y="156" width="177" height="137" frameX="-25" frameY="-41" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0005" x="1977" y="156" width="177" height="137" frameX="-25" frameY="-41" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0006" x="1844" y="156" width="131" height="137" frameX="-50" frameY="-34" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0007" x="1844" y="156" width="131" height="137" frameX="-50" frameY="-34" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0008" x="1705" y="116" width="137" height="177" frameX="-51" frameY="-15" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0009" x="1705" y="116" width="137" height="177" frameX="-51" frameY="-15" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0010" x="1566" y="162" width="137" height="131" frameX="-58" frameY="-40" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0011" x="1566" y="162" width="137" height="131" frameX="-58" frameY="-40" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0012" x="1387" y="156" width="177" height="137" frameX="-37" frameY="-41" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0013" x="1387" y="156" width="177" height="137" frameX="-37" frameY="-41" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0014" x="1254" y="156" width="131" height="137" frameX="-58" frameY="-48" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench head spin PINK0015" x="1254" y="156" width="131" height="137" frameX="-58" frameY="-48" frameWidth="239" frameHeight="219"/>
<SubTexture name="hench leg spin 2 PINK0000" x="2434" y="177" width="108" height="116" frameX="-37" frameY="-29" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0001" x="2434" y="177" width="108" height="116" frameX="-37" frameY="-29" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0002" x="2544" y="213" width="112" height="80" frameX="-20" frameY="-43" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0003" x="2544" y="213" width="112" height="80" frameX="-20" frameY="-43" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0004" x="2658" y="185" width="116" height="108" frameX="-28" frameY="-22" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0005" x="2658" y="185" width="116" height="108" frameX="-28" frameY="-22" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0006" x="2776" y="181" width="81" height="112" frameX="-42" frameY="-34" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0007" x="2776" y="181" width="81" height="112" frameX="-42" frameY="-34" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0008" x="2859" y="177" width="108" height="116" frameX="-21" frameY="-22" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0009" x="2859" y="177" width="108" height="116" frameX="-21" frameY="-22" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0010" x="2969" y="213" width="112" height="80" frameX="-34" frameY="-44" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0011" x="2969" y="213" width="112" height="80" frameX="-34" frameY="-44" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0012" x="3083" y="185" width="116" height="108" frameX="-22" frameY="-37" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0013" x="3083" y="185" width="116" height="108" frameX="-22" frameY="-37" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0014" x="3201" y="181" width="81" height="112" frameX="-43" frameY="-21" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin 2 PINK0015" x="3201" y="181" width="81" height="112" frameX="-43" frameY="-21" frameWidth="149" frameHeight="154"/>
<SubTexture name="hench leg spin PINK0000" x="3201" y="181" width="81" height="112" frameX="-43" frameY="-21" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0001" x="3201" y="181" width="81" height="112" frameX="-43" frameY="-21" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0002" x="3083" y="185" width="116" height="108" frameX="-22" frameY="-37" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0003" x="3083" y="185" width="116" height="108" frameX="-22" frameY="-37" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0004" x="2969" y="213" width="112" height="80" frameX="-34" frameY="-44" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0005" x="2969" y="213" width="112" height="80" frameX="-34" frameY="-44" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0006" x="2859" y="177" width="108" height="116" frameX="-21" frameY="-22" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0007" x="2859" y="177" width="108" height="116" frameX="-21" frameY="-22" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0008" x="2776" y="181" width="81" height="112" frameX="-42" frameY="-34" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0009" x="2776" y="181" width="81" height="112" frameX="-42" frameY="-34" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0010" x="2658" y="185" width="116" height="108" frameX="-28" frameY="-22" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0011" x="2658" y="185" width="116" height="108" frameX="-28" frameY="-22" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0012" x="2544" y="213" width="112" height="80" frameX="-20" frameY="-43" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0013" x="2544" y="213" width="112" height="80" frameX="-20" frameY="-43" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0014" x="2434" y="177" width="108" height="116" frameX="-37" frameY="-29" frameWidth="166" frameHeight="167"/>
<SubTexture name="hench leg spin PINK0015" x="2434" y="177" width="108" height="116" frameX="-37" frameY="-29" frameWidth="166" frameHeight="167"/>
</TextureAtlas>
