<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="counting_house props" tilewidth="132" tileheight="116" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="sprites/light_glow.png" width="48" height="48"/>
 </tile>
 <tile id="1">
  <image source="sprites/light_shaft.png" width="88" height="96"/>
 </tile>
 <tile id="2" x="0" y="0" width="12" height="12">
  <image source="sprites/beacon.png" width="72" height="12"/>
 </tile>
 <tile id="3" x="0" y="0" width="32" height="32">
  <image source="sprites/beacon_glow.png" width="192" height="32"/>
 </tile>
 <tile id="4">
  <image source="sprites/vault_door.png" width="100" height="98"/>
 </tile>
 <tile id="5" x="0" y="0" width="132" height="116">
  <image source="sprites/orrery.png" width="528" height="116"/>
 </tile>
 <tile id="6">
  <image source="sprites/scales.png" width="112" height="96"/>
 </tile>
 <tile id="7">
  <image source="sprites/clock.png" width="84" height="84"/>
 </tile>
 <tile id="8">
  <image source="sprites/statue.png" width="68" height="116"/>
 </tile>
 <tile id="9">
  <image source="sprites/counter.png" width="104" height="72"/>
 </tile>
 <tile id="10">
  <image source="sprites/exchange.png" width="100" height="100"/>
 </tile>
 <tile id="11">
  <image source="sprites/great_ledger.png" width="96" height="80"/>
 </tile>
 <tile id="12" x="0" y="0" width="52" height="46">
  <image source="sprites/abacus.png" width="260" height="46"/>
 </tile>
 <tile id="13">
  <image source="sprites/desk.png" width="44" height="40"/>
 </tile>
 <tile id="14">
  <image source="sprites/papers.png" width="36" height="30"/>
 </tile>
 <tile id="15">
  <image source="sprites/coins.png" width="38" height="22"/>
 </tile>
 <tile id="16">
  <image source="sprites/safe.png" width="30" height="32"/>
 </tile>
 <tile id="17">
  <image source="sprites/fern.png" width="36" height="42"/>
 </tile>
 <tile id="18">
  <image source="sprites/banner.png" width="28" height="60"/>
 </tile>
 <tile id="19">
  <image source="sprites/chandelier.png" width="56" height="40"/>
 </tile>
 <tile id="20">
  <image source="sprites/sign_pay.png" width="63" height="18"/>
 </tile>
 <tile id="21">
  <image source="sprites/sign_quiet.png" width="58" height="18"/>
 </tile>
 <tile id="22">
  <image source="sprites/sign_exit.png" width="60" height="18"/>
 </tile>
 <tile id="23" x="0" y="0" width="48" height="64">
  <image source="sprites/draught.png" width="384" height="64"/>
 </tile>
 <tile id="24" x="0" y="0" width="64" height="16">
  <image source="sprites/gust.png" width="512" height="16"/>
 </tile>
 <tile id="25" x="0" y="0" width="32" height="16">
  <image source="sprites/shredder.png" width="96" height="16"/>
 </tile>
 <tile id="26" x="0" y="0" width="96" height="16">
  <image source="sprites/shredder_long.png" width="288" height="16"/>
 </tile>
 <tile id="27">
  <image source="sprites/urn.png" width="56" height="64"/>
 </tile>
</tileset>
