<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="smelter" tilewidth="16" tileheight="16" tilecount="720" columns="16">
 <image source="tiles.png" width="256" height="720"/>
 <tile id="0" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="1" type="slope_up"><properties><property name="terrain" value="firebrick_slope_up"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="2" type="slope_down"><properties><property name="terrain" value="firebrick_slope_down"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="3" type="ramp_up_low"><properties><property name="terrain" value="firebrick_ramp_up_low"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="4" type="ramp_up_high"><properties><property name="terrain" value="firebrick_ramp_up_high"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="5" type="ramp_down_high"><properties><property name="terrain" value="firebrick_ramp_down_high"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="6" type="ramp_down_low"><properties><property name="terrain" value="firebrick_ramp_down_low"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="7" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="8" type="slope_up"><properties><property name="terrain" value="cast_iron_slope_up"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="9" type="slope_down"><properties><property name="terrain" value="cast_iron_slope_down"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="10" type="ramp_up_low"><properties><property name="terrain" value="cast_iron_ramp_up_low"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="11" type="ramp_up_high"><properties><property name="terrain" value="cast_iron_ramp_up_high"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="12" type="ramp_down_high"><properties><property name="terrain" value="cast_iron_ramp_down_high"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="13" type="ramp_down_low"><properties><property name="terrain" value="cast_iron_ramp_down_low"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="14" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="15" type="solid"><properties><property name="terrain" value="ingots"/></properties></tile>
 <tile id="16" type="grip"><properties><property name="terrain" value="grip"/></properties></tile>
 <tile id="17" type="ledge"><properties><property name="terrain" value="catwalk"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="18" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="19" type="hazard"><properties><property name="terrain" value="slag"/></properties></tile>
 <tile id="20" type="hazard"><properties><property name="terrain" value="slag_hanging"/></properties></tile>
 <tile id="21"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="22"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="23"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="24"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="25"><properties><property name="terrain" value="tower"/><property name="rule" value="?#? ?#? ?#?"/></properties></tile>
 <tile id="26"><properties><property name="terrain" value="truss"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="27"><properties><property name="terrain" value="post"/><property name="rule" value="?#? ?#? ?#?"/></properties></tile>
 <tile id="28"><properties><property name="terrain" value="railing"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="29"><properties><property name="terrain" value="chain"/><property name="rule" value="?#? ?#? ?#?"/></properties></tile>
 <tile id="30" probability="2"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? ### ?.?"/></properties></tile>
 <tile id="48" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="49" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="50" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="51" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="52" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="53" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="54" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="55" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="56" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="57" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="58" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="59" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="60" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="61" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="62" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="63" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="64" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="65" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="66" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="67" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="68" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="69" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="70" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="71" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="72" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="73" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="74" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="75" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="76" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="77" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="78" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="79" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="80" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="81" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="82" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="83" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="84" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="85" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="86" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="87" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="88" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="89" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="90" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="91" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="92" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="93" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="94" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="95" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="96" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="97" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="98" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="99" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="100" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="101" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="102" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="103" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="104" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="105" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="106" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="107" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="108" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="109" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="110" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="111" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="112" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="113" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="114" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="115" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="116" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="117" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="118" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="119" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="120" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="121" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="122" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="123" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="124" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="125" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="126" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="127" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="128" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="129" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="130" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="131" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="132" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="133" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="134" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="135" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="136" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="137" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="138" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="139" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### .#."/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="140" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### .#."/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="141" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### .#."/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="142" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### .#."/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="143" type="solid" probability="0.1"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="144" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="145" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="146" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,0,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="147" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,0,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="148" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="149" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="150" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,1,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="151" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,1,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="152" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="153" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="154" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="155" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="156" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="157" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="158" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="159" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="160" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="161" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="162" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="163" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="164" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="165" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="166" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="167" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="168" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="169" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="170" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="171" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="172" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="173" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="174" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="175" type="solid"><properties><property name="terrain" value="firebrick"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="176" type="slope_up"><properties><property name="terrain" value="firebrick_slope_up"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="177" type="slope_up"><properties><property name="terrain" value="firebrick_slope_up"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="178" type="slope_up"><properties><property name="terrain" value="firebrick_slope_up"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="179" type="slope_down"><properties><property name="terrain" value="firebrick_slope_down"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="180" type="slope_down"><properties><property name="terrain" value="firebrick_slope_down"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="181" type="slope_down"><properties><property name="terrain" value="firebrick_slope_down"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="182" type="ramp_up_low"><properties><property name="terrain" value="firebrick_ramp_up_low"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="183" type="ramp_up_low"><properties><property name="terrain" value="firebrick_ramp_up_low"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="184" type="ramp_up_low"><properties><property name="terrain" value="firebrick_ramp_up_low"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="185" type="ramp_up_high"><properties><property name="terrain" value="firebrick_ramp_up_high"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="186" type="ramp_up_high"><properties><property name="terrain" value="firebrick_ramp_up_high"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="187" type="ramp_up_high"><properties><property name="terrain" value="firebrick_ramp_up_high"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="188" type="ramp_down_high"><properties><property name="terrain" value="firebrick_ramp_down_high"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="189" type="ramp_down_high"><properties><property name="terrain" value="firebrick_ramp_down_high"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="190" type="ramp_down_high"><properties><property name="terrain" value="firebrick_ramp_down_high"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="191" type="ramp_down_low"><properties><property name="terrain" value="firebrick_ramp_down_low"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="192" type="ramp_down_low"><properties><property name="terrain" value="firebrick_ramp_down_low"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="193" type="ramp_down_low"><properties><property name="terrain" value="firebrick_ramp_down_low"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="194" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="195" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="196" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="197" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="198" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="199" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="200" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="201" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="202" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="203" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="204" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="205" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="206" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="207" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="208" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="209" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="210" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="211" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="212" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="213" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="214" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="215" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="216" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="217" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="218" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="219" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="220" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="221" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="222" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="223" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="224" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="225" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="226" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="227" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="228" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="229" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="230" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="231" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="232" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="233" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="234" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="235" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="236" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="237" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="238" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="239" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="240" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="241" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="242" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="243" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="244" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="245" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="246" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="247" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="248" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="249" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="250" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="251" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="252" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="253" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="254" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="255" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="256" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="257" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="258" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="259" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="260" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="261" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="262" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="263" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="264" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="265" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="266" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="267" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="268" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="269" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="270" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="271" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="272" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="273" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="274" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="275" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="276" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="277" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### .#."/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="278" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### .#."/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="279" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### .#."/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="280" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### .#."/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="281" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,2,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="282" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,2,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="283" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,2,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="284" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,2,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="285" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="286" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="287" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="288" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="289" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="290" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="291" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="292" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="293" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="294" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="295" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="296" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="297" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="298" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="299" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="300" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="301" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="302" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="303" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="304" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="305" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="306" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="307" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="308" type="solid"><properties><property name="terrain" value="cast_iron"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="309" type="slope_up"><properties><property name="terrain" value="cast_iron_slope_up"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="310" type="slope_up"><properties><property name="terrain" value="cast_iron_slope_up"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="311" type="slope_up"><properties><property name="terrain" value="cast_iron_slope_up"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="312" type="slope_down"><properties><property name="terrain" value="cast_iron_slope_down"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="313" type="slope_down"><properties><property name="terrain" value="cast_iron_slope_down"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="314" type="slope_down"><properties><property name="terrain" value="cast_iron_slope_down"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="315" type="ramp_up_low"><properties><property name="terrain" value="cast_iron_ramp_up_low"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="316" type="ramp_up_low"><properties><property name="terrain" value="cast_iron_ramp_up_low"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="317" type="ramp_up_low"><properties><property name="terrain" value="cast_iron_ramp_up_low"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="318" type="ramp_up_high"><properties><property name="terrain" value="cast_iron_ramp_up_high"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="319" type="ramp_up_high"><properties><property name="terrain" value="cast_iron_ramp_up_high"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="320" type="ramp_up_high"><properties><property name="terrain" value="cast_iron_ramp_up_high"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="321" type="ramp_down_high"><properties><property name="terrain" value="cast_iron_ramp_down_high"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="322" type="ramp_down_high"><properties><property name="terrain" value="cast_iron_ramp_down_high"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="323" type="ramp_down_high"><properties><property name="terrain" value="cast_iron_ramp_down_high"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="324" type="ramp_down_low"><properties><property name="terrain" value="cast_iron_ramp_down_low"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="325" type="ramp_down_low"><properties><property name="terrain" value="cast_iron_ramp_down_low"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="326" type="ramp_down_low"><properties><property name="terrain" value="cast_iron_ramp_down_low"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="327" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="328" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="329" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="330" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="331" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="332" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="333" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="334" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="335" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="336" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="337" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="338" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="339" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="340" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="341" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="342" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="343" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="344" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="345" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="346" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="347" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="348" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="349" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="350" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="351" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="352" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="353" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="354" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="355" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="356" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="357" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="358" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="359" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="360" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="361" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="362" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="363" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="364" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="365" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="366" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="367" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="368" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="369" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="370" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="371" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="372" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="373" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="374" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="375" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="376" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="377" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="378" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="379" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="380" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="381" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="382" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="383" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="384" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="385" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="386" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="387" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="388" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="389" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="390" type="ledge"><properties><property name="terrain" value="catwalk"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="391" type="ledge"><properties><property name="terrain" value="catwalk"/><property name="rule" value="??? ##. ???"/></properties></tile>
 <tile id="392" type="ledge"><properties><property name="terrain" value="catwalk"/><property name="rule" value="??? .## ???"/></properties></tile>
 <tile id="393" type="ledge"><properties><property name="terrain" value="catwalk"/><property name="rule" value="??? .#. ???"/></properties></tile>
 <tile id="394" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="395" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="396" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? ##. ???"/></properties></tile>
 <tile id="397" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? .## ???"/></properties></tile>
 <tile id="398" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? .#. ???"/></properties></tile>
 <tile id="399" type="hazard"><properties><property name="terrain" value="slag"/></properties></tile>
 <tile id="400" type="hazard"><properties><property name="terrain" value="slag"/></properties></tile>
 <tile id="401" type="hazard"><properties><property name="terrain" value="slag_hanging"/></properties></tile>
 <tile id="402" type="hazard"><properties><property name="terrain" value="slag_hanging"/></properties></tile>
 <tile id="403"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="404"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="405"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="406"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="407"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="408"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="409"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="410"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="411"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="412"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="413"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="414"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="415"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="416"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="417"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="418"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="419"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="420"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="421"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="422"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="423"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="424"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="425"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="426"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="427"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="428"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="429"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="430"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="431"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="432"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="433"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="434"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="435"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="436"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="437"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="438"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="439"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="440"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="441"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="442"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="443"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="444"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="445"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="446"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="447"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="448"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="449"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="450"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="451"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="452"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="453"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="454"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="455"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="456"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="457"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="458"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="459"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="460"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="461"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="462"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="463"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="464"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="465"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="466"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="467"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="468"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="469"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="470"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="471"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="472"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="473"><properties><property name="terrain" value="sooty_brick"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="474"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="475"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="476"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="477"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="478"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="479"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="480"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="481"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="482"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="483"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="484"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="485"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="486"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="487"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="488"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="489"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="490"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="491"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="492"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="493"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="494"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="495"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="496"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="497"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="498"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="499"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="500"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="501"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="502"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="503"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="504"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="505"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="506"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="507"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="508"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="509"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="510"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="511"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="512"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="513"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="514"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="515"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="516"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="517"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="518"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="519"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="520"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="521"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="522"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="523"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="524"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="525"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="526"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="527"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="528"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="529"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="530"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="531"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="532"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="533"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="534"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="535"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="536"><properties><property name="terrain" value="boiler_tubes"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="537"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="538"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="539"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="540"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="541"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="542"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="543"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="544"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="545"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="546"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="547"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="548"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="549"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="550"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="551"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="552"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="553"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="554"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="555"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="556"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="557"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="558"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="559"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="560"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="561"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="562"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="563"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="564"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="565"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="566"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="567"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="568"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="569"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="570"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="571"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="572"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="573"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="574"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="575"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="576"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="577"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="578"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="579"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="580"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="581"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="582"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="583"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="584"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="585"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="586"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="587"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="588"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="589"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="590"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="591"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="592"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="593"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="594"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="595"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="596"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="597"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="598"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="599"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="600"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="601"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="602"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="603"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="604"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="605"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="606"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="607"><properties><property name="terrain" value="checkerwork"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="608"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="609"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="610"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="611"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="612"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="613"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="614"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="615"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="616"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="617"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="618"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="619"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="620"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="621"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="622"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="623"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="624"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="625"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="626"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="627"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="628"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="629"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="630"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="631"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="632"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="633"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="634"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="635"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="636"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="637"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="638"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="639"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="640"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="641"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="642"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="643"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="644"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="645"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="646"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="647"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="648"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="649"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="650"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="651"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="652"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="653"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="654"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="655"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="656"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="657"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="658"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="659"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="660"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="661"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="662"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="663"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="664"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="665"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="666"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="667"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="668"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="669"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="670"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="671"><properties><property name="terrain" value="tower"/><property name="rule" value="?#? ?#? ?.?"/></properties></tile>
 <tile id="672"><properties><property name="terrain" value="tower"/><property name="rule" value="?.? ?#? ?#?"/></properties></tile>
 <tile id="673"><properties><property name="terrain" value="tower"/><property name="rule" value="?.? ?#? ?.?"/></properties></tile>
 <tile id="674"><properties><property name="terrain" value="truss"/><property name="rule" value="??? ##. ???"/></properties></tile>
 <tile id="675"><properties><property name="terrain" value="truss"/><property name="rule" value="??? .## ???"/></properties></tile>
 <tile id="676"><properties><property name="terrain" value="truss"/><property name="rule" value="??? .#. ???"/></properties></tile>
 <tile id="677"><properties><property name="terrain" value="post"/><property name="rule" value="?#? ?#? ?#?"/></properties></tile>
 <tile id="678"><properties><property name="terrain" value="post"/><property name="rule" value="?#? ?#? ?#?"/></properties></tile>
 <tile id="679"><properties><property name="terrain" value="post"/><property name="rule" value="?#? ?#? ?.?"/></properties></tile>
 <tile id="680"><properties><property name="terrain" value="post"/><property name="rule" value="?.? ?#? ?#?"/></properties></tile>
 <tile id="681"><properties><property name="terrain" value="post"/><property name="rule" value="?.? ?#? ?.?"/></properties></tile>
 <tile id="682"><properties><property name="terrain" value="railing"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="683"><properties><property name="terrain" value="railing"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="684"><properties><property name="terrain" value="railing"/><property name="rule" value="??? ##. ???"/></properties></tile>
 <tile id="685"><properties><property name="terrain" value="railing"/><property name="rule" value="??? .## ???"/></properties></tile>
 <tile id="686"><properties><property name="terrain" value="railing"/><property name="rule" value="??? .#. ???"/></properties></tile>
 <tile id="687"><properties><property name="terrain" value="chain"/><property name="rule" value="?#? ?#? ?.?"/></properties></tile>
 <tile id="688"><properties><property name="terrain" value="chain"/><property name="rule" value="?.? ?#? ?#?"/></properties></tile>
 <tile id="689"><properties><property name="terrain" value="chain"/><property name="rule" value="?.? ?#? ?.?"/></properties></tile>
 <tile id="690"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? ### ?.?"/></properties></tile>
 <tile id="691"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? ### ?#?"/></properties></tile>
 <tile id="692"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? ### ?.?"/></properties></tile>
 <tile id="693"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? ### ?#?"/></properties></tile>
 <tile id="694"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? ##. ?.?"/></properties></tile>
 <tile id="695"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? ##. ?#?"/></properties></tile>
 <tile id="696"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? ##. ?.?"/></properties></tile>
 <tile id="697"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? ##. ?#?"/></properties></tile>
 <tile id="698"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? .## ?.?"/></properties></tile>
 <tile id="699"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? .## ?#?"/></properties></tile>
 <tile id="700"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? .## ?.?"/></properties></tile>
 <tile id="701"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? .## ?#?"/></properties></tile>
 <tile id="702"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? .#. ?.?"/></properties></tile>
 <tile id="703"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? .#. ?#?"/></properties></tile>
 <tile id="704"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? .#. ?.?"/></properties></tile>
 <tile id="705" probability="2"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? .#. ?#?"/></properties></tile>
 <tile id="706"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? .#. ?#?"/></properties></tile>
</tileset>
