<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="tank1.png">
<SubTexture name="fg tankhead 5 instance 10000" x="2" y="16" width="412" height="104" frameX="-30" frameY="-18" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10001" x="2" y="16" width="412" height="104" frameX="-30" frameY="-18" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10002" x="2" y="16" width="412" height="104" frameX="-30" frameY="-18" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10003" x="416" y="9" width="418" height="111" frameX="-27" frameY="-11" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10004" x="416" y="9" width="418" height="111" frameX="-27" frameY="-11" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10005" x="416" y="9" width="418" height="111" frameX="-27" frameY="-11" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10006" x="836" y="2" width="421" height="118" frameX="-25" frameY="-4" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10007" x="836" y="2" width="421" height="118" frameX="-25" frameY="-4" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10008" x="836" y="2" width="421" height="118" frameX="-25" frameY="-4" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10009" x="836" y="2" width="421" height="118" frameX="-25" frameY="-4" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10010" x="836" y="2" width="421" height="118" frameX="-25" frameY="-4" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10011" x="836" y="2" width="421" height="118" frameX="-25" frameY="-4" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10012" x="836" y="2" width="421" height="118" frameX="-25" frameY="-4" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10013" x="836" y="2" width="421" height="118" frameX="-25" frameY="-4" frameWidth="472" frameHeight="122"/>
<SubTexture name="fg tankhead 5 instance 10014" x="836" y="2" width="421" height="118" frameX="-25" frameY="-4" frameWidth="472" frameHeight="122"/>
</TextureAtlas>
