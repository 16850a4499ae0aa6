<dialoguebox sprite="../../speech_bubble" y="-10">
  <text font="vcr.ttf" x="107" y="272" width="1053" color="#1B1030" size="40"/>
  <charpos name="left" x="-500" y="184" flipBubble="true"/>
  <charpos name="middle" x="0" y="184"/>
  <charpos name="right" x="500" y="184"/>
  <anim name="normal" anim="speech bubble normal" loop="true"/>
  <anim name="normal-open" anim="Speech Bubble Normal Open"/>
  <anim name="angry" anim="AHH speech bubble" loop="true" x="44" y="72"/>
  <anim name="angry-open" anim="speech bubble loud open" x="44" y="72"/>
</dialoguebox>
