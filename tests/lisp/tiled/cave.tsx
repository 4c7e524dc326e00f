<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cave" tilewidth="4" tileheight="4" spacing="2" margin="1" tilecount="6" columns="3">
 <image source="cave.png" width="18" height="12"/>
 <tile id="0">
  <properties>
   <property name="char" value="."/>
  </properties>
 </tile>
 <tile id="1" type="Wall">
  <properties>
   <property name="char" value="#"/>
   <property name="deadly" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="char" value="&gt;"/>
   <property name="name" value="arrow"/>
   <property name="push" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3" type="water">
  <properties>
   <property name="char" value="~"/>
  </properties>
  <animation>
   <frame tileid="3" duration="200"/>
   <frame tileid="4" duration="100"/>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="gold"/>
  </properties>
 </tile>
</tileset>
