<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="hulk props" tilewidth="120" tileheight="128" tilecount="50" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="sprites/lamp_post.png" width="48" height="80"/>
 </tile>
 <tile id="1">
  <image source="sprites/lamp_pendant.png" width="20" height="20"/>
 </tile>
 <tile id="2">
  <image source="sprites/light_cone.png" width="72" height="64"/>
 </tile>
 <tile id="3">
  <image source="sprites/light_glow.png" width="48" height="48"/>
 </tile>
 <tile id="4">
  <image source="sprites/light_shaft.png" width="88" height="96"/>
 </tile>
 <tile id="5">
  <image source="sprites/shade.png" width="96" height="24"/>
 </tile>
 <tile id="6" x="0" y="0" width="12" height="12">
  <image source="sprites/beacon.png" width="72" height="12"/>
 </tile>
 <tile id="7" x="0" y="0" width="32" height="32">
  <image source="sprites/beacon_glow.png" width="192" height="32"/>
 </tile>
 <tile id="8" x="0" y="0" width="40" height="48">
  <image source="sprites/welding.png" width="320" height="48"/>
 </tile>
 <tile id="9">
  <image source="sprites/barrel.png" width="16" height="19"/>
 </tile>
 <tile id="10">
  <image source="sprites/barrels.png" width="32" height="38"/>
 </tile>
 <tile id="11">
  <image source="sprites/bollard.png" width="24" height="16"/>
 </tile>
 <tile id="12">
  <image source="sprites/coil.png" width="32" height="15"/>
 </tile>
 <tile id="13">
  <image source="sprites/tyres.png" width="38" height="20"/>
 </tile>
 <tile id="14">
  <image source="sprites/gas_bottles.png" width="26" height="30"/>
 </tile>
 <tile id="15">
  <image source="sprites/cable_reel.png" width="36" height="35"/>
 </tile>
 <tile id="16">
  <image source="sprites/lifebuoy.png" width="20" height="20"/>
 </tile>
 <tile id="17">
  <image source="sprites/arrow_right.png" width="20" height="28"/>
 </tile>
 <tile id="18">
  <image source="sprites/arrow_up.png" width="20" height="28"/>
 </tile>
 <tile id="19">
  <image source="sprites/arrow_down.png" width="20" height="28"/>
 </tile>
 <tile id="20">
  <image source="sprites/cables.png" width="96" height="24"/>
 </tile>
 <tile id="21" x="0" y="0" width="32" height="32">
  <image source="sprites/fan.png" width="128" height="32"/>
 </tile>
 <tile id="22">
  <image source="sprites/ship_portrait.png" width="120" height="78"/>
 </tile>
 <tile id="23">
  <image source="sprites/wireless.png" width="88" height="72"/>
 </tile>
 <tile id="24">
  <image source="sprites/stair_clock.png" width="104" height="88"/>
 </tile>
 <tile id="25" x="0" y="0" width="72" height="56">
  <image source="sprites/chandelier.png" width="216" height="56"/>
 </tile>
 <tile id="26">
  <image source="sprites/piano.png" width="96" height="68"/>
 </tile>
 <tile id="27">
  <image source="sprites/banquet.png" width="112" height="60"/>
 </tile>
 <tile id="28" x="0" y="0" width="80" height="64">
  <image source="sprites/fountain.png" width="240" height="64"/>
 </tile>
 <tile id="29">
  <image source="sprites/range.png" width="112" height="80"/>
 </tile>
 <tile id="30">
  <image source="sprites/motor_car.png" width="120" height="60"/>
 </tile>
 <tile id="31" x="0" y="0" width="64" height="128">
  <image source="sprites/engine.png" width="512" height="128"/>
 </tile>
 <tile id="32">
  <image source="sprites/safe.png" width="64" height="64"/>
 </tile>
 <tile id="33">
  <image source="sprites/palm.png" width="56" height="64"/>
 </tile>
 <tile id="34">
  <image source="sprites/berth.png" width="60" height="36"/>
 </tile>
 <tile id="35">
  <image source="sprites/armchair.png" width="32" height="32"/>
 </tile>
 <tile id="36">
  <image source="sprites/table.png" width="36" height="36"/>
 </tile>
 <tile id="37">
  <image source="sprites/porthole.png" width="28" height="28"/>
 </tile>
 <tile id="38">
  <image source="sprites/cabin_door.png" width="28" height="44"/>
 </tile>
 <tile id="39">
  <image source="sprites/sconce.png" width="18" height="18"/>
 </tile>
 <tile id="40">
  <image source="sprites/sign_first.png" width="89" height="16"/>
 </tile>
 <tile id="41">
  <image source="sprites/sign_crew.png" width="75" height="16"/>
 </tile>
 <tile id="42">
  <image source="sprites/pans.png" width="56" height="28"/>
 </tile>
 <tile id="43">
  <image source="sprites/packing_case.png" width="40" height="32"/>
 </tile>
 <tile id="44">
  <image source="sprites/telegraph.png" width="28" height="44"/>
 </tile>
 <tile id="45">
  <image source="sprites/bunting.png" width="96" height="28"/>
 </tile>
 <tile id="46" x="0" y="0" width="48" height="16">
  <image source="sprites/arcing.png" width="288" height="16"/>
 </tile>
 <tile id="47">
  <image source="sprites/moonbeam.png" width="88" height="104"/>
 </tile>
 <tile id="48">
  <image source="sprites/uptake.png" width="56" height="48"/>
 </tile>
 <tile id="49">
  <image source="sprites/firebox.png" width="80" height="64"/>
 </tile>
</tileset>
