<TextureAtlas imagePath="sheet.png">
  <SubTexture name="é0000" x="0" y="0" width="8" height="6" frameX="-1" frameY="-2" frameWidth="10" frameHeight="10"/>
  <SubTexture name="é0001" x="8" y="0" width="6" height="8" rotated="true"/>
</TextureAtlas>
