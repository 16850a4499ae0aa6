<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="tank4.png">
<SubTexture name="fg tankman bobbin 3 instance 10000" x="2" y="16" width="291" height="306" frameX="-55" frameY="-24" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10001" x="2" y="16" width="291" height="306" frameX="-55" frameY="-24" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10002" x="2" y="16" width="291" height="306" frameX="-55" frameY="-24" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10003" x="295" y="9" width="291" height="313" frameX="-55" frameY="-17" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10004" x="295" y="9" width="291" height="313" frameX="-55" frameY="-17" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10005" x="295" y="9" width="291" height="313" frameX="-55" frameY="-17" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10006" x="588" y="2" width="291" height="320" frameX="-55" frameY="-10" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10007" x="588" y="2" width="291" height="320" frameX="-55" frameY="-10" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10008" x="588" y="2" width="291" height="320" frameX="-55" frameY="-10" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10009" x="588" y="2" width="291" height="320" frameX="-55" frameY="-10" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10010" x="588" y="2" width="291" height="320" frameX="-55" frameY="-10" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10011" x="588" y="2" width="291" height="320" frameX="-55" frameY="-10" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10012" x="588" y="2" width="291" height="320" frameX="-55" frameY="-10" frameWidth="401" frameHeight="330"/>
<SubTexture name="fg tankman bobbin 3 instance 10013" x="588" y="2" width="291" height="320" frameX="-55" frameY="-10" frameWidth="401" frameHeight="330"/>
</TextureAtlas>
