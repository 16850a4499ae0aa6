<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="bfPixel.png">
<SubTexture name="hitbox0000" x="2" y="21" width="68" height="71" frameX="-5" frameY="-4" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10000" x="2" y="21" width="68" height="71" frameX="-5" frameY="-4" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10001" x="2" y="21" width="68" height="71" frameX="-5" frameY="-4" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10002" x="72" y="20" width="67" height="72" frameX="-5" frameY="-3" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10003" x="72" y="20" width="67" height="72" frameX="-5" frameY="-3" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10004" x="141" y="17" width="65" height="75" frameX="-8" frameY="0" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10005" x="141" y="17" width="65" height="75" frameX="-8" frameY="0" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10006" x="208" y="12" width="65" height="80" frameX="-9" frameY="5" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10007" x="208" y="12" width="65" height="80" frameX="-9" frameY="5" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10008" x="208" y="12" width="65" height="80" frameX="-9" frameY="5" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10009" x="275" y="15" width="64" height="77" frameX="-9" frameY="2" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10010" x="275" y="15" width="64" height="77" frameX="-9" frameY="2" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10011" x="275" y="15" width="64" height="77" frameX="-9" frameY="2" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10012" x="275" y="15" width="64" height="77" frameX="-9" frameY="2" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF IDLE instance 10013" x="275" y="15" width="64" height="77" frameX="-9" frameY="2" frameWidth="73" frameHeight="73"/>
<SubTexture name="BF LEFT NOTE instance 10000" x="341" y="19" width="74" height="73" frameX="9" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT NOTE instance 10001" x="341" y="19" width="74" height="73" frameX="9" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT NOTE instance 10002" x="417" y="15" width="68" height="77" frameX="4" frameY="2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT NOTE instance 10003" x="417" y="15" width="68" height="77" frameX="4" frameY="2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT NOTE instance 10004" x="487" y="17" width="69" height="75" frameX="5" frameY="0" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT NOTE instance 10005" x="487" y="17" width="69" height="75" frameX="5" frameY="0" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN NOTE instance 10000" x="558" y="31" width="70" height="61" frameX="-1" frameY="-14" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN NOTE instance 10001" x="558" y="31" width="70" height="61" frameX="-1" frameY="-14" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN NOTE instance 10002" x="630" y="30" width="80" height="62" frameX="2" frameY="-13" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN NOTE instance 10003" x="630" y="30" width="80" height="62" frameX="2" frameY="-13" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN NOTE instance 10004" x="712" y="29" width="77" height="63" frameX="1" frameY="-12" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN NOTE instance 10005" x="712" y="29" width="77" height="63" frameX="1" frameY="-12" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP NOTE instance 10000" x="791" y="2" width="69" height="90" frameX="-7" frameY="15" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP NOTE instance 10001" x="791" y="2" width="69" height="90" frameX="-7" frameY="15" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP NOTE instance 10002" x="862" y="5" width="65" height="87" frameX="-8" frameY="12" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP NOTE instance 10003" x="862" y="5" width="65" height="87" frameX="-8" frameY="12" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP NOTE instance 10004" x="929" y="4" width="65" height="88" frameX="-8" frameY="13" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP NOTE instance 10005" x="929" y="4" width="65" height="88" frameX="-8" frameY="13" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT NOTE instance 10000" x="996" y="15" width="77" height="77" frameX="-8" frameY="2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT NOTE instance 10001" x="996" y="15" width="77" height="77" frameX="-8" frameY="2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT NOTE instance 10002" x="1075" y="14" width="74" height="78" frameX="-8" frameY="3" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT NOTE instance 10003" x="1075" y="14" width="74" height="78" frameX="-8" frameY="3" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT NOTE instance 10004" x="1151" y="14" width="72" height="78" frameX="-8" frameY="3" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT NOTE instance 10005" x="1151" y="14" width="72" height="78" frameX="-8" frameY="3" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10000" x="1225" y="15" width="71" height="77" frameX="9" frameY="2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10001" x="1225" y="15" width="71" height="77" frameX="9" frameY="2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10002" x="1225" y="15" width="71" height="77" frameX="9" frameY="2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10003" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10004" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10005" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10006" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10007" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10008" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10009" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10010" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10011" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10012" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF LEFT MISS instance 10013" x="1298" y="19" width="78" height="73" frameX="10" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10000" x="1378" y="28" width="74" height="64" frameX="3" frameY="-11" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10001" x="1378" y="28" width="74" height="64" frameX="3" frameY="-11" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10002" x="1378" y="28" width="74" height="64" frameX="3" frameY="-11" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10003" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10004" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10005" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10006" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10007" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10008" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10009" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10010" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10011" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10012" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF DOWN MISS instance 10013" x="1454" y="26" width="84" height="66" frameX="5" frameY="-9" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10000" x="1540" y="3" width="65" height="89" frameX="-8" frameY="14" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10001" x="1540" y="3" width="65" height="89" frameX="-8" frameY="14" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10002" x="1540" y="3" width="65" height="89" frameX="-8" frameY="14" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10003" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10004" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10005" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10006" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10007" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10008" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10009" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10010" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10011" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10012" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF UP MISS instance 10013" x="1607" y="12" width="72" height="80" frameX="-4" frameY="5" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10000" x="1681" y="14" width="73" height="78" frameX="-8" frameY="3" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10001" x="1681" y="14" width="73" height="78" frameX="-8" frameY="3" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10002" x="1681" y="14" width="73" height="78" frameX="-8" frameY="3" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10003" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10004" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10005" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10006" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10007" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10008" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10009" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10010" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10011" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10012" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
<SubTexture name="BF RIGHT MISS instance 10013" x="1756" y="19" width="74" height="73" frameX="-8" frameY="-2" frameWidth="72" frameHeight="73"/>
</TextureAtlas>
