<?xml version="1.0" encoding="UTF-8"?>
<tileset name="sheet" tilewidth="8" tileheight="8" margin="0" spacing="0" tilecount="4" columns="2">
 <tileoffset x="1" y="2"/>
 <image source="sheet.png" width="16" height="16"/>
 <tile id="0" probability="0.5" type="wall">
  <objectgroup><object id="1" x="0" y="0" width="8" height="4" rotation="10"/><object id="2" x="0" y="4"><polygon points="0,0 8,0 4,4"/></object><object id="3" x="1" y="1" width="4" height="4"><ellipse/></object></objectgroup>
 </tile>
 <tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="250"/></animation></tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
