<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="tankWatchtower.png">
<SubTexture name="watchtower gradient color instance 10000" x="2" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10001" x="2" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10002" x="2" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10003" x="351" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10004" x="351" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10005" x="351" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10006" x="700" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10007" x="700" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10008" x="700" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10009" x="700" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10010" x="700" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10011" x="700" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10012" x="700" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
<SubTexture name="watchtower gradient color instance 10013" x="700" y="2" width="347" height="661" frameX="-11" frameY="-21" frameWidth="369" frameHeight="682"/>
</TextureAtlas>
