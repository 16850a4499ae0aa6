<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="Pico_Shooting.png">
<SubTexture name="hitbox0000" x="2" y="65" width="448" height="457" frameX="14" frameY="-37" frameWidth="548" frameHeight="469"/>
<SubTexture name="Pico Reload0000" x="2" y="65" width="448" height="457" frameX="14" frameY="-37" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0001" x="2" y="65" width="448" height="457" frameX="14" frameY="-37" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0002" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0003" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0004" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0005" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0006" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0007" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0008" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0009" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0010" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0011" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0012" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0013" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Reload0014" x="2" y="65" width="448" height="457" frameX="14" frameY="-31" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Shoot Hip Full0000" x="452" y="3" width="674" height="519" frameX="-59" frameY="-201" frameWidth="962" frameHeight="707"/>
<SubTexture name="Pico Shoot Hip Full0001" x="452" y="3" width="674" height="519" frameX="-59" frameY="-201" frameWidth="962" frameHeight="707"/>
<SubTexture name="Pico Shoot Hip Full0002" x="452" y="3" width="674" height="519" frameX="-45" frameY="-201" frameWidth="962" frameHeight="707"/>
<SubTexture name="Pico Shoot Hip Full0003" x="452" y="3" width="674" height="519" frameX="-45" frameY="-201" frameWidth="962" frameHeight="707"/>
<SubTexture name="Pico Shoot Hip Full0004" x="452" y="3" width="674" height="519" frameX="-45" frameY="-201" frameWidth="962" frameHeight="707"/>
<SubTexture name="Pico Shoot Hip Full0005" x="452" y="3" width="674" height="519" frameX="-45" frameY="-201" frameWidth="962" frameHeight="707"/>
<SubTexture name="Pico Shoot Hip Full0006" x="452" y="3" width="674" height="519" frameX="-45" frameY="-201" frameWidth="962" frameHeight="707"/>
<SubTexture name="Pico Hit Can0000" x="1128" y="2" width="505" height="520" frameX="-28" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0001" x="1128" y="2" width="505" height="520" frameX="-28" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0002" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0003" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0004" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0005" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0006" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0007" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0008" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0009" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0010" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0011" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0012" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0013" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
<SubTexture name="Pico Hit Can0014" x="1128" y="2" width="505" height="520" frameX="-14" frameY="32" frameWidth="450" frameHeight="475"/>
</TextureAtlas>
