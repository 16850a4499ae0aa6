<character sprite="../../characters/BOYFRIEND" x="400">
  <anim name="normal" anim="BF idle dance0"/>
  <anim name="excited" anim="BF NOTE UP0" x="-41" y="27"/>
</character>
