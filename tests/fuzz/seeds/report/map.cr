VERSION 66
"ISO-8859-1";charset
"Java-Tools";Konfiguration
4;Runde
2;reportowner
PARTEI 2
"sesame";Passwort
ISLAND 4
"Nordland";name
1;bookmark
HOTSPOT 1
"Fishing";name
"2 0 0";coord
REGION 3 3
"Home";Name
"Ebene";Terrain
"4";Insel
2;Runde
SIGN 1
"Keep out";text
ALTEINHEIT 9
TALENTE
30 1;Reiten
REGION -1 0
3;id
"wrap";visibility
REGION 2 0
3;id
"Ozean";Terrain
1;bookmark
"Edge";bookmarkname
VERSION 66
5;Runde
PARTEI 2
REGION 3 3
"Home";Name
"Ebene";Terrain
EINHEIT 1
1;Partei
1;Anzahl
