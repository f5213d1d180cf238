<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="counting_house" tilewidth="16" tileheight="16" tilecount="512" columns="16">
 <image source="tiles.png" width="256" height="512"/>
 <tile id="0" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="1" type="slope_up"><properties><property name="terrain" value="quay_slope_up"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="2" type="slope_down"><properties><property name="terrain" value="quay_slope_down"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="3" type="ramp_up_low"><properties><property name="terrain" value="quay_ramp_up_low"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="4" type="ramp_up_high"><properties><property name="terrain" value="quay_ramp_up_high"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="5" type="ramp_down_high"><properties><property name="terrain" value="quay_ramp_down_high"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="6" type="ramp_down_low"><properties><property name="terrain" value="quay_ramp_down_low"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="7" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="8" type="slope_up"><properties><property name="terrain" value="hull_slope_up"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="9" type="slope_down"><properties><property name="terrain" value="hull_slope_down"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="10" type="ramp_up_low"><properties><property name="terrain" value="hull_ramp_up_low"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="11" type="ramp_up_high"><properties><property name="terrain" value="hull_ramp_up_high"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="12" type="ramp_down_high"><properties><property name="terrain" value="hull_ramp_down_high"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="13" type="ramp_down_low"><properties><property name="terrain" value="hull_ramp_down_low"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="14" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="15" type="solid"><properties><property name="terrain" value="ballast"/></properties></tile>
 <tile id="16" type="grip"><properties><property name="terrain" value="grip"/></properties></tile>
 <tile id="17" type="ledge"><properties><property name="terrain" value="catwalk"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="18" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="19" type="hazard"><properties><property name="terrain" value="spikes"/></properties></tile>
 <tile id="20" type="hazard"><properties><property name="terrain" value="spikes_hanging"/></properties></tile>
 <tile id="21"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="22"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="23"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="24"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="25"><properties><property name="terrain" value="tower"/><property name="rule" value="?#? ?#? ?#?"/></properties></tile>
 <tile id="26"><properties><property name="terrain" value="truss"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="27"><properties><property name="terrain" value="post"/><property name="rule" value="?#? ?#? ?#?"/></properties></tile>
 <tile id="28"><properties><property name="terrain" value="railing"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="29"><properties><property name="terrain" value="chain"/><property name="rule" value="?#? ?#? ?#?"/></properties></tile>
 <tile id="30" probability="2"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? ### ?.?"/></properties></tile>
 <tile id="48" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="49" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="50" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="51" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="52" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="53" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="54" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="55" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="56" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="57" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="58" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="59" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="60" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="61" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="62" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="63" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="64" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="65" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="66" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="67" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="68" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="69" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="70" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="71" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="72" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="73" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="74" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="75" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="76" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="77" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="78" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="79" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="80" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="81" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="82" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="83" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="84" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="85" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="86" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="87" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="88" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="89" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="90" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="91" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="92" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="93" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="94" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="95" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="96" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="97" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="98" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="99" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="100" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="101" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="102" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="103" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="104" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="105" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="106" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="107" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="108" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="109" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="110" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="111" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="112" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="113" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="114" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="115" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="116" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="117" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="118" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="119" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="120" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="121" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="122" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="123" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="124" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="125" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="126" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="127" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="128" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="129" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="130" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="131" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="132" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="133" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="134" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="135" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="136" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="137" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="138" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="139" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### .#."/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="140" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### .#."/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="141" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### .#."/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="142" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### .#."/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="143" type="solid" probability="0.1"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="144" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="145" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="146" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,0,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="147" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,0,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="148" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="149" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="150" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,1,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="151" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,1,4,2"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="152" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="153" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="154" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="155" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="156" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="157" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="158" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="159" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="160" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="161" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="162" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="163" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="164" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="165" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="166" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="167" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="168" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="169" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="170" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="171" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="172" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="173" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="174" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="175" type="solid"><properties><property name="terrain" value="quay"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="176" type="slope_up"><properties><property name="terrain" value="quay_slope_up"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="177" type="slope_up"><properties><property name="terrain" value="quay_slope_up"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="178" type="slope_up"><properties><property name="terrain" value="quay_slope_up"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="179" type="slope_down"><properties><property name="terrain" value="quay_slope_down"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="180" type="slope_down"><properties><property name="terrain" value="quay_slope_down"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="181" type="slope_down"><properties><property name="terrain" value="quay_slope_down"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="182" type="ramp_up_low"><properties><property name="terrain" value="quay_ramp_up_low"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="183" type="ramp_up_low"><properties><property name="terrain" value="quay_ramp_up_low"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="184" type="ramp_up_low"><properties><property name="terrain" value="quay_ramp_up_low"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="185" type="ramp_up_high"><properties><property name="terrain" value="quay_ramp_up_high"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="186" type="ramp_up_high"><properties><property name="terrain" value="quay_ramp_up_high"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="187" type="ramp_up_high"><properties><property name="terrain" value="quay_ramp_up_high"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="188" type="ramp_down_high"><properties><property name="terrain" value="quay_ramp_down_high"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="189" type="ramp_down_high"><properties><property name="terrain" value="quay_ramp_down_high"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="190" type="ramp_down_high"><properties><property name="terrain" value="quay_ramp_down_high"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="191" type="ramp_down_low"><properties><property name="terrain" value="quay_ramp_down_low"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="192" type="ramp_down_low"><properties><property name="terrain" value="quay_ramp_down_low"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="193" type="ramp_down_low"><properties><property name="terrain" value="quay_ramp_down_low"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="194" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="195" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="196" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="197" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="198" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="199" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="200" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="201" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="202" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="203" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="204" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="205" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="206" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="207" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="208" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="209" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value=".#? ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="210" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#. ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="211" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value=".#. ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="212" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? ### .#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="213" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? ### ?#."/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="214" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? ### .#."/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="215" type="solid" probability="0.1"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="216" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,1,1"/><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="217" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value=".^# ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="218" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="#^. ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="219" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value=".^^ ### ?##"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="220" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="^^# ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="221" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="#^^ ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="222" type="solid"><properties><property name="terrain" value="hull"/><property name="rule" value="^^. ### ##?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="223" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="224" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="225" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="226" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="227" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="228" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="229" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="230" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="231" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="232" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="233" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="234" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="235" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="236" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="237" type="solid"><properties><property name="terrain" value="girder"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="238" type="solid"><properties><property name="terrain" value="ballast"/></properties></tile>
 <tile id="239" type="ledge"><properties><property name="terrain" value="catwalk"/><property name="rule" value="??? ##. ???"/></properties></tile>
 <tile id="240" type="ledge"><properties><property name="terrain" value="catwalk"/><property name="rule" value="??? .## ???"/></properties></tile>
 <tile id="241" type="ledge"><properties><property name="terrain" value="catwalk"/><property name="rule" value="??? .#. ???"/></properties></tile>
 <tile id="242" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="243" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? ### ???"/></properties></tile>
 <tile id="244" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? ##. ???"/></properties></tile>
 <tile id="245" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? .## ???"/></properties></tile>
 <tile id="246" type="ledge"><properties><property name="terrain" value="planks"/><property name="rule" value="??? .#. ???"/></properties></tile>
 <tile id="247"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="248"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="249"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="250"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="251"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="252"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="253"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="254"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="255"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="256"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="257"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="258"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="259"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="260"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="261"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="262"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="263"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="264"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="265"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="266"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="267"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="268"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="269"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="270"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="271"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="272"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="273"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="274"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="275"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="276"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="277"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="278"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="279"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="280"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="281"><properties><property name="terrain" value="shed"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="282"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="283"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="284"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="285"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="286"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="287"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="288"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="289"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="290"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="291"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="292"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="293"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="294"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="295"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="296"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="297"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="298"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="299"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="300"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="301"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="302"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="303"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="304"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="305"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="306"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="307"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="308"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="309"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="310"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="311"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="312"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="313"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="314"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="315"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="316"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="317"><properties><property name="terrain" value="shed"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="318"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="319"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="320"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="321"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="322"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="323"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="324"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="325"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="326"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="327"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="328"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="329"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="330"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="331"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="332"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="333"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="334"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="335"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="336"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="337"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="338"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="339"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="340"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="341"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="342"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="343"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="344"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="345"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="346"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="347"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="348"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="349"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="350"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="351"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="352"><properties><property name="terrain" value="ribs"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="353"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,4,2"/></properties></tile>
 <tile id="354"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,4,2"/></properties></tile>
 <tile id="355"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,0,4,2"/></properties></tile>
 <tile id="356"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,0,4,2"/></properties></tile>
 <tile id="357"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,4,2"/></properties></tile>
 <tile id="358"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,4,2"/></properties></tile>
 <tile id="359"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="2,1,4,2"/></properties></tile>
 <tile id="360"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="3,1,4,2"/></properties></tile>
 <tile id="361"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="362"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="363"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="364"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="365"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="366"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="367"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="368"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="369"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="370"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="371"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="372"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="373"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="374"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="375"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="376"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="377"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="378"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="379"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="380"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="381"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="382"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="383"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="384"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="385"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="386"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="387"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="388"><properties><property name="terrain" value="ribs"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="389"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="390"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="391"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="392"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="393"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="394"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="395"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="396"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="397"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="398"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="399"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="400"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="401"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="402"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="403"><properties><property name="terrain" value="undercroft"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,1,1"/></properties></tile>
 <tile id="404"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="405"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="406"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="407"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="408"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="409"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="410"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="411"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="412"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="413"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="414"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="415"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="416"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="417"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="418"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="419"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="420"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="421"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="422"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="423"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="424"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="425"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="426"><properties><property name="terrain" value="window"/><property name="rule" value="?.? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="427"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="428"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="429"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="430"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="431"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="432"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="433"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="434"><properties><property name="terrain" value="window"/><property name="rule" value="?.? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="435"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="436"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="437"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="438"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="439"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="440"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="441"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="442"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="443"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="444"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="445"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="446"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="447"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="448"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="449"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="450"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?#?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="451"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="452"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="453"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="454"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ### ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="455"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="456"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="457"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="458"><properties><property name="terrain" value="window"/><property name="rule" value="?#? ##. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="459"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="460"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="461"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="462"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .## ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="463"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,0,2,2"/></properties></tile>
 <tile id="464"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,0,2,2"/></properties></tile>
 <tile id="465"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="0,1,2,2"/></properties></tile>
 <tile id="466"><properties><property name="terrain" value="window"/><property name="rule" value="?#? .#. ?.?"/><property name="phase" value="1,1,2,2"/></properties></tile>
 <tile id="467"><properties><property name="terrain" value="tower"/><property name="rule" value="?#? ?#? ?.?"/></properties></tile>
 <tile id="468"><properties><property name="terrain" value="tower"/><property name="rule" value="?.? ?#? ?#?"/></properties></tile>
 <tile id="469"><properties><property name="terrain" value="tower"/><property name="rule" value="?.? ?#? ?.?"/></properties></tile>
 <tile id="470"><properties><property name="terrain" value="truss"/><property name="rule" value="??? ##. ???"/></properties></tile>
 <tile id="471"><properties><property name="terrain" value="truss"/><property name="rule" value="??? .## ???"/></properties></tile>
 <tile id="472"><properties><property name="terrain" value="truss"/><property name="rule" value="??? .#. ???"/></properties></tile>
 <tile id="473"><properties><property name="terrain" value="post"/><property name="rule" value="?#? ?#? ?#?"/></properties></tile>
 <tile id="474"><properties><property name="terrain" value="post"/><property name="rule" value="?#? ?#? ?#?"/></properties></tile>
 <tile id="475"><properties><property name="terrain" value="post"/><property name="rule" value="?#? ?#? ?.?"/></properties></tile>
 <tile id="476"><properties><property name="terrain" value="post"/><property name="rule" value="?.? ?#? ?#?"/></properties></tile>
 <tile id="477"><properties><property name="terrain" value="post"/><property name="rule" value="?.? ?#? ?.?"/></properties></tile>
 <tile id="478"><properties><property name="terrain" value="railing"/><property name="rule" value="??? ##. ???"/></properties></tile>
 <tile id="479"><properties><property name="terrain" value="railing"/><property name="rule" value="??? .## ???"/></properties></tile>
 <tile id="480"><properties><property name="terrain" value="railing"/><property name="rule" value="??? .#. ???"/></properties></tile>
 <tile id="481"><properties><property name="terrain" value="chain"/><property name="rule" value="?#? ?#? ?.?"/></properties></tile>
 <tile id="482"><properties><property name="terrain" value="chain"/><property name="rule" value="?.? ?#? ?#?"/></properties></tile>
 <tile id="483"><properties><property name="terrain" value="chain"/><property name="rule" value="?.? ?#? ?.?"/></properties></tile>
 <tile id="484"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? ### ?.?"/></properties></tile>
 <tile id="485"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? ### ?#?"/></properties></tile>
 <tile id="486"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? ### ?.?"/></properties></tile>
 <tile id="487"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? ### ?#?"/></properties></tile>
 <tile id="488"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? ##. ?.?"/></properties></tile>
 <tile id="489"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? ##. ?#?"/></properties></tile>
 <tile id="490"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? ##. ?.?"/></properties></tile>
 <tile id="491"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? ##. ?#?"/></properties></tile>
 <tile id="492"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? .## ?.?"/></properties></tile>
 <tile id="493"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? .## ?#?"/></properties></tile>
 <tile id="494"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? .## ?.?"/></properties></tile>
 <tile id="495"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? .## ?#?"/></properties></tile>
 <tile id="496"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? .#. ?.?"/></properties></tile>
 <tile id="497"><properties><property name="terrain" value="pipe"/><property name="rule" value="?.? .#. ?#?"/></properties></tile>
 <tile id="498"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? .#. ?.?"/></properties></tile>
 <tile id="499" probability="2"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? .#. ?#?"/></properties></tile>
 <tile id="500"><properties><property name="terrain" value="pipe"/><property name="rule" value="?#? .#. ?#?"/></properties></tile>
</tileset>
