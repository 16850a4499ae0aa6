<character x="1" y="2" scale="1.5" holdTime="4" interval="1" icon="bf" sprite="../sheet">
  <anim name="idle" anim="é" fps="24" x="3" y="4" indices="0..1"/>
</character>
