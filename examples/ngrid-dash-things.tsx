<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="ngrid-dash-things.png" width="128" height="48"/>
 <tile id="0">
  <properties>
   <property name="char" value="@"/>
   <property name="name" value="fox"/>
  </properties>
  <animation>
   <frame tileid="0" duration="400"/>
   <frame tileid="1" duration="400"/>
   <frame tileid="0" duration="400"/>
   <frame tileid="1" duration="300"/>
   <frame tileid="2" duration="100"/>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="char" value="@"/>
   <property name="name" value="fox-running"/>
  </properties>
  <animation>
   <frame tileid="3" duration="80"/>
   <frame tileid="4" duration="80"/>
   <frame tileid="5" duration="80"/>
   <frame tileid="6" duration="80"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="char" value="@"/>
   <property name="name" value="fox-rising"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="char" value="@"/>
   <property name="name" value="fox-falling"/>
  </properties>
 </tile>
 <tile id="9" type="foe">
  <properties>
   <property name="char" value="b"/>
   <property name="name" value="beetle"/>
  </properties>
  <animation>
   <frame tileid="9" duration="160"/>
   <frame tileid="10" duration="160"/>
  </animation>
 </tile>
 <tile id="11" type="foe">
  <properties>
   <property name="char" value="B"/>
   <property name="name" value="bee"/>
  </properties>
  <animation>
   <frame tileid="11" duration="80"/>
   <frame tileid="12" duration="80"/>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="char" value="T"/>
   <property name="name" value="mushroom"/>
  </properties>
  <animation>
   <frame tileid="13" duration="400"/>
   <frame tileid="14" duration="400"/>
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="char" value="="/>
   <property name="name" value="lift"/>
   <property name="one-way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="char" value="|"/>
   <property name="name" value="pole"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="char" value="P"/>
   <property name="name" value="flag"/>
  </properties>
  <animation>
   <frame tileid="17" duration="160"/>
   <frame tileid="18" duration="160"/>
   <frame tileid="19" duration="160"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="char" value="*"/>
   <property name="name" value="star"/>
  </properties>
  <animation>
   <frame tileid="20" duration="240"/>
   <frame tileid="21" duration="80"/>
   <frame tileid="20" duration="240"/>
   <frame tileid="22" duration="80"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="char" value="+"/>
   <property name="name" value="heart"/>
  </properties>
 </tile>
</tileset>
