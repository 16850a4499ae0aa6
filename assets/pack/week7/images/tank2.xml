<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="tank2.png">
<SubTexture name="foreground man 3 instance 10000" x="2" y="16" width="273" height="273" frameX="-11" frameY="-49" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10001" x="2" y="16" width="273" height="273" frameX="-11" frameY="-49" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10002" x="2" y="16" width="273" height="273" frameX="-11" frameY="-49" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10003" x="277" y="9" width="275" height="280" frameX="-10" frameY="-42" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10004" x="277" y="9" width="275" height="280" frameX="-10" frameY="-42" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10005" x="277" y="9" width="275" height="280" frameX="-10" frameY="-42" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10006" x="554" y="2" width="277" height="287" frameX="-9" frameY="-35" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10007" x="554" y="2" width="277" height="287" frameX="-9" frameY="-35" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10008" x="554" y="2" width="277" height="287" frameX="-9" frameY="-35" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10009" x="554" y="2" width="277" height="287" frameX="-9" frameY="-35" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10010" x="554" y="2" width="277" height="287" frameX="-9" frameY="-35" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10011" x="554" y="2" width="277" height="287" frameX="-9" frameY="-35" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10012" x="554" y="2" width="277" height="287" frameX="-9" frameY="-35" frameWidth="295" frameHeight="322"/>
<SubTexture name="foreground man 3 instance 10013" x="554" y="2" width="277" height="287" frameX="-9" frameY="-35" frameWidth="295" frameHeight="322"/>
</TextureAtlas>
