VERSION 69
"UTF-8";charset
"de";locale
"Eressea";Spiel
"Standard";Konfiguration
6;Runde
2;Zeitalter
PARTEI 1
"Menschen";Typ
"illaun";Magiegebiet
"Möwen";Parteiname
4;Anzahl Personen
ALLIANZ 2
16;Status
GRUPPE 7
ALLIANZ 4
59;Status
MESSAGE 1
210214357;type
40;ship
1 0 0;region
MESSAGE 2
761324692;type
30;building
REGION 0 0
1;id
"Home";Name
"Ebene";Terrain
GRENZE 1
"Straße";typ
2;richtung
100;prozent
BURG 30
"Hafen";Typ
25;Groesse
20;Besitzer
SCHIFF 40
"Boot";Typ
20;Kapitaen
3;Kueste
700;cargo
5;speed
EINHEIT 20
"Skipper";Name
1;Partei
3;Anzahl
"Menschen";Typ
40;Schiff
COMMANDS
"@TRANSPORTIERE m"
"// a@b.example"
EFFECTS
"3 Siebenmeilentee"
TALENTE
180 3;Segeln
GEGENSTAENDE
2;Pferd
EINHEIT 22
1;Partei
1;Anzahl
COMMANDS
"FAHRE k"
REGION 1 0
2;id
"Wald";Terrain
"neighbour";visibility
GRENZE 1
"road";typ
5;richtung
100;prozent
REGION 0 0 1
"Nebel";Terrain
"travel";visibility
