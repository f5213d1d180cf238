<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="proving_ground props" tilewidth="176" tileheight="136" tilecount="32" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="sprites/lamp_pendant.png" width="20" height="20"/>
 </tile>
 <tile id="1">
  <image source="sprites/light_cone.png" width="72" height="64"/>
 </tile>
 <tile id="2">
  <image source="sprites/light_glow.png" width="48" height="48"/>
 </tile>
 <tile id="3" x="0" y="0" width="12" height="12">
  <image source="sprites/beacon.png" width="72" height="12"/>
 </tile>
 <tile id="4" x="0" y="0" width="32" height="32">
  <image source="sprites/beacon_glow.png" width="192" height="32"/>
 </tile>
 <tile id="5">
  <image source="sprites/arrow_right.png" width="20" height="28"/>
 </tile>
 <tile id="6">
  <image source="sprites/arrow_up.png" width="20" height="28"/>
 </tile>
 <tile id="7">
  <image source="sprites/arrow_down.png" width="20" height="28"/>
 </tile>
 <tile id="8" x="0" y="0" width="32" height="32">
  <image source="sprites/fan.png" width="128" height="32"/>
 </tile>
 <tile id="9">
  <image source="sprites/notice.png" width="116" height="76"/>
 </tile>
 <tile id="10">
  <image source="sprites/coastal_gun.png" width="176" height="96"/>
 </tile>
 <tile id="11">
  <image source="sprites/target_hulk.png" width="128" height="64"/>
 </tile>
 <tile id="12">
  <image source="sprites/radar.png" width="96" height="124"/>
 </tile>
 <tile id="13">
  <image source="sprites/balloon.png" width="120" height="68"/>
 </tile>
 <tile id="14">
  <image source="sprites/watchtower.png" width="68" height="136"/>
 </tile>
 <tile id="15">
  <image source="sprites/mess_hut.png" width="112" height="68"/>
 </tile>
 <tile id="16">
  <image source="sprites/crashed_plane.png" width="104" height="92"/>
 </tile>
 <tile id="17">
  <image source="sprites/great_shell.png" width="144" height="60"/>
 </tile>
 <tile id="18">
  <image source="sprites/butt.png" width="72" height="92"/>
 </tile>
 <tile id="19">
  <image source="sprites/hedgehog.png" width="32" height="26"/>
 </tile>
 <tile id="20">
  <image source="sprites/tooth.png" width="24" height="22"/>
 </tile>
 <tile id="21">
  <image source="sprites/shells.png" width="28" height="28"/>
 </tile>
 <tile id="22">
  <image source="sprites/ammunition.png" width="40" height="26"/>
 </tile>
 <tile id="23">
  <image source="sprites/marker_200.png" width="32" height="34"/>
 </tile>
 <tile id="24">
  <image source="sprites/marker_800.png" width="32" height="34"/>
 </tile>
 <tile id="25">
  <image source="sprites/thorn.png" width="64" height="56"/>
 </tile>
 <tile id="26">
  <image source="sprites/searchlight.png" width="32" height="32"/>
 </tile>
 <tile id="27" x="0" y="0" width="88" height="120">
  <image source="sprites/beam.png" width="1232" height="120"/>
 </tile>
 <tile id="28" x="0" y="0" width="32" height="16">
  <image source="sprites/grass.png" width="128" height="16"/>
 </tile>
 <tile id="29" x="0" y="0" width="72" height="60">
  <image source="sprites/windsock.png" width="288" height="60"/>
 </tile>
 <tile id="30" x="0" y="0" width="64" height="8">
  <image source="sprites/splash.png" width="384" height="8"/>
 </tile>
 <tile id="31" x="0" y="0" width="48" height="96">
  <image source="sprites/updraught.png" width="576" height="96"/>
 </tile>
</tileset>
