<dialogue>
  <char name="dad" position="left"/>
  <char name="boyfriend" position="right"/>
  <line char="dad" speed="0.03">The hall is booked until sunrise, and I have never once left a stage early.</line>
  <line char="boyfriend" speed="0.03">Then we had better warm up. You sing a line, and I'll sing it back.</line>
  <line char="dad" bubble="angry" speed="0.03"><format color="#C22B62">Every</format> note, mind you. Hit each arrow as it reaches its outline!</line>
</dialogue>
