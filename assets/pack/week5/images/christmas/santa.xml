<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="santa.png">
<SubTexture name="santa idle in fear0000" x="2" y="22" width="567" height="666" frameX="-24" frameY="-76" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0001" x="2" y="22" width="567" height="666" frameX="-24" frameY="-76" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0002" x="2" y="22" width="567" height="666" frameX="-24" frameY="-76" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0003" x="571" y="12" width="567" height="676" frameX="-24" frameY="-66" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0004" x="571" y="12" width="567" height="676" frameX="-24" frameY="-66" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0005" x="571" y="12" width="567" height="676" frameX="-24" frameY="-66" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0006" x="1140" y="2" width="567" height="686" frameX="-24" frameY="-56" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0007" x="1140" y="2" width="567" height="686" frameX="-24" frameY="-56" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0008" x="1140" y="2" width="567" height="686" frameX="-24" frameY="-56" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0009" x="1140" y="2" width="567" height="686" frameX="-24" frameY="-56" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0010" x="1140" y="2" width="567" height="686" frameX="-24" frameY="-56" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0011" x="1140" y="2" width="567" height="686" frameX="-24" frameY="-56" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0012" x="1140" y="2" width="567" height="686" frameX="-24" frameY="-56" frameWidth="663" frameHeight="748"/>
<SubTexture name="santa idle in fear0013" x="1140" y="2" width="567" height="686" frameX="-24" frameY="-56" frameWidth="663" frameHeight="748"/>
</TextureAtlas>
