<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sump props" tilewidth="128" tileheight="144" tilecount="46" columns="0">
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
 <tile id="22" x="0" y="0" width="72" height="96">
  <image source="sprites/outfall.png" width="288" height="96"/>
 </tile>
 <tile id="23" x="0" y="0" width="128" height="96">
  <image source="sprites/engine.png" width="768" height="96"/>
 </tile>
 <tile id="24" x="0" y="0" width="96" height="96">
  <image source="sprites/mill_wheel.png" width="288" height="96"/>
 </tile>
 <tile id="25">
  <image source="sprites/sluice.png" width="84" height="104"/>
 </tile>
 <tile id="26">
  <image source="sprites/toadstools.png" width="104" height="100"/>
 </tile>
 <tile id="27">
  <image source="sprites/write_offs.png" width="104" height="76"/>
 </tile>
 <tile id="28" x="0" y="0" width="96" height="72">
  <image source="sprites/brood.png" width="192" height="72"/>
 </tile>
 <tile id="29">
  <image source="sprites/manifold.png" width="96" height="80"/>
 </tile>
 <tile id="30">
  <image source="sprites/punt.png" width="104" height="60"/>
 </tile>
 <tile id="31">
  <image source="sprites/glow_green.png" width="80" height="64"/>
 </tile>
 <tile id="32">
  <image source="sprites/glow_blue.png" width="64" height="56"/>
 </tile>
 <tile id="33">
  <image source="sprites/caps.png" width="32" height="24"/>
 </tile>
 <tile id="34" x="0" y="0" width="24" height="20">
  <image source="sprites/candles.png" width="96" height="20"/>
 </tile>
 <tile id="35">
  <image source="sprites/slime.png" width="48" height="28"/>
 </tile>
 <tile id="36">
  <image source="sprites/bulkhead.png" width="18" height="14"/>
 </tile>
 <tile id="37">
  <image source="sprites/valve.png" width="22" height="30"/>
 </tile>
 <tile id="38">
  <image source="sprites/leaking_drum.png" width="36" height="16"/>
 </tile>
 <tile id="39">
  <image source="sprites/depth_gauge.png" width="14" height="56"/>
 </tile>
 <tile id="40">
  <image source="sprites/sign_acid.png" width="46" height="16"/>
 </tile>
 <tile id="41">
  <image source="sprites/sign_steam.png" width="46" height="16"/>
 </tile>
 <tile id="42" x="0" y="0" width="48" height="28">
  <image source="sprites/fizz.png" width="288" height="28"/>
 </tile>
 <tile id="43" x="0" y="0" width="64" height="10">
  <image source="sprites/flow.png" width="512" height="10"/>
 </tile>
 <tile id="44" x="0" y="0" width="40" height="64">
  <image source="sprites/draught.png" width="320" height="64"/>
 </tile>
 <tile id="45">
  <image source="sprites/pier.png" width="32" height="144"/>
 </tile>
</tileset>
