<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="Pico_Death.png">
<SubTexture name="hitbox0000" x="2" y="2" width="557" height="731" frameX="-163" frameY="153" frameWidth="1061" frameHeight="615"/>
<SubTexture name="Pico Death Stab0000" x="2" y="2" width="557" height="731" frameX="-163" frameY="153" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0001" x="2" y="2" width="557" height="731" frameX="-163" frameY="153" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0002" x="2" y="2" width="557" height="731" frameX="-155" frameY="159" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0003" x="2" y="2" width="557" height="731" frameX="-155" frameY="159" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0004" x="2" y="2" width="557" height="731" frameX="-163" frameY="153" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0005" x="2" y="2" width="557" height="731" frameX="-163" frameY="153" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0006" x="2" y="2" width="557" height="731" frameX="-155" frameY="159" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0007" x="2" y="2" width="557" height="731" frameX="-155" frameY="159" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0008" x="2" y="2" width="557" height="731" frameX="-163" frameY="153" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0009" x="2" y="2" width="557" height="731" frameX="-163" frameY="153" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0010" x="2" y="2" width="557" height="731" frameX="-155" frameY="159" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0011" x="2" y="2" width="557" height="731" frameX="-155" frameY="159" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0012" x="2" y="2" width="557" height="731" frameX="-163" frameY="153" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0013" x="2" y="2" width="557" height="731" frameX="-163" frameY="153" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0014" x="2" y="2" width="557" height="731" frameX="-155" frameY="159" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0015" x="2" y="2" width="557" height="731" frameX="-155" frameY="159" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0016" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0017" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0018" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0019" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0020" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0021" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0022" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0023" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0024" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0025" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0026" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0027" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0028" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0029" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0030" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0031" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0032" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0033" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0034" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0035" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0036" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0037" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0038" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0039" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0040" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0041" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0042" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0043" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0044" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0045" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0046" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0047" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0048" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0049" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0050" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0051" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0052" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0053" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0054" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0055" x="561" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0056" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0057" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0058" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0059" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0060" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0061" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0062" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Death Stab0063" x="1003" y="247" width="440" height="486" frameX="-223" frameY="-92" frameWidth="864" frameHeight="565"/>
<SubTexture name="Pico Retry0000" x="1445" y="236" width="451" height="497" frameX="-4" frameY="74" frameWidth="414" frameHeight="440"/>
<SubTexture name="Pico Retry0001" x="1445" y="236" width="451" height="497" frameX="-4" frameY="74" frameWidth="414" frameHeight="440"/>
<SubTexture name="Pico Retry0002" x="1445" y="236" width="451" height="497" frameX="-4" frameY="74" frameWidth="414" frameHeight="440"/>
<SubTexture name="Pico Retry0003" x="1445" y="236" width="451" height="497" frameX="-4" frameY="44" frameWidth="414" frameHeight="440"/>
</TextureAtlas>
