<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="smelter props" tilewidth="128" tileheight="128" tilecount="44" columns="0">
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
  <image source="sprites/cupola.png" width="76" height="128"/>
 </tile>
 <tile id="23">
  <image source="sprites/converter.png" width="112" height="112"/>
 </tile>
 <tile id="24" x="0" y="0" width="88" height="72">
  <image source="sprites/hearth.png" width="264" height="72"/>
 </tile>
 <tile id="25">
  <image source="sprites/steam_hammer.png" width="88" height="112"/>
 </tile>
 <tile id="26">
  <image source="sprites/blowing_engine.png" width="124" height="84"/>
 </tile>
 <tile id="27">
  <image source="sprites/torpedo_car.png" width="128" height="56"/>
 </tile>
 <tile id="28">
  <image source="sprites/weighbridge.png" width="76" height="96"/>
 </tile>
 <tile id="29">
  <image source="sprites/scrap_magnet.png" width="96" height="112"/>
 </tile>
 <tile id="30">
  <image source="sprites/notice_safety.png" width="80" height="44"/>
 </tile>
 <tile id="31">
  <image source="sprites/notice_canteen.png" width="80" height="33"/>
 </tile>
 <tile id="32" x="0" y="0" width="32" height="16">
  <image source="sprites/slag_surface.png" width="256" height="16"/>
 </tile>
 <tile id="33">
  <image source="sprites/slag_glow.png" width="32" height="32"/>
 </tile>
 <tile id="34" x="0" y="0" width="22" height="36">
  <image source="sprites/brazier.png" width="132" height="36"/>
 </tile>
 <tile id="35" x="0" y="0" width="32" height="24">
  <image source="sprites/gauges.png" width="128" height="24"/>
 </tile>
 <tile id="36">
  <image source="sprites/pigs.png" width="40" height="19"/>
 </tile>
 <tile id="37">
  <image source="sprites/hot_pigs.png" width="40" height="19"/>
 </tile>
 <tile id="38">
  <image source="sprites/moulds.png" width="48" height="20"/>
 </tile>
 <tile id="39">
  <image source="sprites/coke_heap.png" width="56" height="32"/>
 </tile>
 <tile id="40">
  <image source="sprites/anvil.png" width="32" height="23"/>
 </tile>
 <tile id="41">
  <image source="sprites/tongs.png" width="36" height="34"/>
 </tile>
 <tile id="42">
  <image source="sprites/heat_sign.png" width="24" height="34"/>
 </tile>
 <tile id="43">
  <image source="sprites/mess_table.png" width="80" height="28"/>
 </tile>
</tileset>
