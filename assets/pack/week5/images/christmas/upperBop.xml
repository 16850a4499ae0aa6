<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="upperBop.png">
<SubTexture name="Upper Crowd Bob0000" x="2" y="2" width="2196" height="206" frameX="-22" frameY="-101" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0001" x="2" y="2" width="2196" height="206" frameX="-22" frameY="-101" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0002" x="2" y="2" width="2196" height="206" frameX="-22" frameY="-101" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0003" x="2" y="210" width="2196" height="212" frameX="-22" frameY="-95" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0004" x="2" y="210" width="2196" height="212" frameX="-22" frameY="-95" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0005" x="2" y="210" width="2196" height="212" frameX="-22" frameY="-95" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0006" x="2" y="424" width="2196" height="219" frameX="-22" frameY="-88" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0007" x="2" y="424" width="2196" height="219" frameX="-22" frameY="-88" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0008" x="2" y="424" width="2196" height="219" frameX="-22" frameY="-88" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0009" x="2" y="424" width="2196" height="219" frameX="-22" frameY="-88" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0010" x="2" y="424" width="2196" height="219" frameX="-22" frameY="-88" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0011" x="2" y="424" width="2196" height="219" frameX="-22" frameY="-88" frameWidth="2247" frameHeight="307"/>
<SubTexture name="Upper Crowd Bob0012" x="2" y="424" width="2196" height="219" frameX="-22" frameY="-88" frameWidth="2247" frameHeight="307"/>
</TextureAtlas>
