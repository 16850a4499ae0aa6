<character sprite="../../characters/DADDY_DEAREST" x="20" y="-180" scale="0.8" updateHitbox="true">
  <anim name="normal" anim="Dad idle dance0"/>
</character>
