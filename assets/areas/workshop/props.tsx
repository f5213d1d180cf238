<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="workshop props" tilewidth="96" tileheight="96" tilecount="29" columns="0">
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
  <image source="sprites/blueprint_robot.png" width="72" height="52"/>
 </tile>
 <tile id="23">
  <image source="sprites/blueprint_winch.png" width="72" height="52"/>
 </tile>
 <tile id="24">
  <image source="sprites/bench.png" width="80" height="60"/>
 </tile>
 <tile id="25">
  <image source="sprites/lathe.png" width="96" height="48"/>
 </tile>
 <tile id="26" x="0" y="0" width="40" height="80">
  <image source="sprites/stove.png" width="120" height="80"/>
 </tile>
 <tile id="27">
  <image source="sprites/clock.png" width="26" height="26"/>
 </tile>
 <tile id="28">
  <image source="sprites/notice.png" width="64" height="28"/>
 </tile>
</tileset>
