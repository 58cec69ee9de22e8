<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="gambeson" tilewidth="48" tileheight="48" tilecount="48" columns="8">
 <image source="gambeson.png" width="384" height="288" />
 <tile id="0">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="stone" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="wood" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="trap" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="boulder" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="crates" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="brazier" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="arrow-slit" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="pillar" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="tree" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="crystal" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="cave" />
  </properties>
 </tile>
 <tile id="24" type="marker">
  <properties>
   <property name="level" type="int" value="0" />
  </properties>
 </tile>
 <tile id="25" type="marker">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
 </tile>
 <tile id="26" type="marker">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
 </tile>
 <tile id="27" type="marker">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
 </tile>
 <tile id="28" type="marker">
  <properties>
   <property name="level" type="int" value="4" />
  </properties>
 </tile>
 <tile id="29" type="marker">
  <properties>
   <property name="level" type="int" value="5" />
  </properties>
 </tile>
 <tile id="30" type="marker">
  <properties>
   <property name="level" type="int" value="6" />
  </properties>
 </tile>
 <tile id="31" type="marker">
  <properties>
   <property name="level" type="int" value="7" />
  </properties>
 </tile>
 <tile id="32" type="marker">
  <properties>
   <property name="level" type="int" value="8" />
  </properties>
 </tile>
 <tile id="33" type="marker">
  <properties>
   <property name="level" type="int" value="9" />
  </properties>
 </tile>
 <tile id="34" type="marker">
  <properties>
   <property name="level" type="int" value="10" />
  </properties>
 </tile>
 <tile id="35" type="marker">
  <properties>
   <property name="level" type="int" value="11" />
  </properties>
 </tile>
 <tile id="36" type="marker">
  <properties>
   <property name="level" type="int" value="12" />
  </properties>
 </tile>
 <tile id="37" type="marker">
  <properties>
   <property name="level" type="int" value="13" />
  </properties>
 </tile>
 <tile id="38" type="marker">
  <properties>
   <property name="level" type="int" value="14" />
  </properties>
 </tile>
 <tile id="39" type="marker">
  <properties>
   <property name="level" type="int" value="15" />
  </properties>
 </tile>
 <tile id="40" type="fighter">
  <properties>
   <property name="facing" value="north" />
   <property name="fighter" value="knight" />
   <property name="side" value="a" />
  </properties>
 </tile>
 <tile id="41" type="fighter">
  <properties>
   <property name="facing" value="east" />
   <property name="fighter" value="knight" />
   <property name="side" value="a" />
  </properties>
 </tile>
 <tile id="42" type="fighter">
  <properties>
   <property name="facing" value="south" />
   <property name="fighter" value="knight" />
   <property name="side" value="a" />
  </properties>
 </tile>
 <tile id="43" type="fighter">
  <properties>
   <property name="facing" value="west" />
   <property name="fighter" value="knight" />
   <property name="side" value="a" />
  </properties>
 </tile>
 <tile id="44" type="fighter">
  <properties>
   <property name="facing" value="north" />
   <property name="fighter" value="knight" />
   <property name="side" value="b" />
  </properties>
 </tile>
 <tile id="45" type="fighter">
  <properties>
   <property name="facing" value="east" />
   <property name="fighter" value="knight" />
   <property name="side" value="b" />
  </properties>
 </tile>
 <tile id="46" type="fighter">
  <properties>
   <property name="facing" value="south" />
   <property name="fighter" value="knight" />
   <property name="side" value="b" />
  </properties>
 </tile>
 <tile id="47" type="fighter">
  <properties>
   <property name="facing" value="west" />
   <property name="fighter" value="knight" />
   <property name="side" value="b" />
  </properties>
 </tile>
</tileset>
