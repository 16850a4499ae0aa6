<stage zoom="0.9" name="é">
  <sprite name="fan" sprite="sheet" x="1" y="2" scale="2" zoomfactor="0.5" type="beat" beatInterval="2"/>
  <solid name="floor" width="3" height="4"/>
  <bf x="5" y="6" scale="2"/>
</stage>
