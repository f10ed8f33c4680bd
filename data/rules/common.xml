<?xml version="1.0" encoding="UTF-8"?>
<!-- What all ages of the game share. Every rule set builds on it. -->
<rules xmlns="urn:lotse:rules">
  <game walking-points="4" riding-points="6" step-points="3" road-points="2"
        animals-per-vehicle="2" harbour-size="25" lighthouse-size="10" hunted-cargo="50000"
        storm-damage="2" monster-faction="666" weeks-per-month="3"
        storms="60 10 60 10 60 80 50 30 60" winter-first="3" winter-last="5" thaw-month="6" thaw-months="2"/>

  <!-- The first terrain stands for every one that the rules lack. -->
  <terrain key="unknown" name="unbekannt" title="Unknown terrain" kind="forbidden" colour="#b9a6bd"/>
  <terrain key="ocean" name="Ozean" title="Ocean" kind="sea" colour="#a5c8e4"/>
  <terrain key="maelstrom" name="Mahlstrom" title="Maelstrom" kind="sea" wrecks="true" colour="#6f9cc6" symbol="whirl"/>
  <terrain key="plain" name="Ebene" title="Plain" kind="land" colour="#cfdf9b" symbol="grass"/>
  <terrain key="forest" name="Wald" title="Forest" kind="land" colour="#7fb27a" symbol="trees"/>
  <terrain key="swamp" name="Sumpf" title="Swamp" kind="land" colour="#93b3a0" symbol="reeds"/>
  <terrain key="desert" name="Wüste" title="Desert" kind="land" hot="true" colour="#f2e0a6" symbol="dunes">
    <alias>Wueste</alias>
  </terrain>
  <terrain key="highland" name="Hochland" title="Highland" kind="land" colour="#cdb584" symbol="hills"/>
  <terrain key="mountain" name="Berge" title="Mountains" kind="land" colour="#a59c94" symbol="mountain">
    <alias>Berg</alias>
  </terrain>
  <terrain key="volcano" name="Vulkan" title="Volcano" kind="land" colour="#9a7f76" symbol="volcano"/>
  <terrain key="activevolcano" name="Aktiver Vulkan" title="Active volcano" kind="land" erupts="true" colour="#b8705c" symbol="eruption"/>
  <terrain key="glacier" name="Gletscher" title="Glacier" kind="land" arctic="true" colour="#eef4f7" symbol="ice"/>
  <terrain key="iceberg" name="Eisberg" title="Iceberg" kind="land" drifts="true" arctic="true" colour="#dcecf5" symbol="ice"/>
  <terrain key="packice" name="Packeis" title="Pack ice" kind="land" thaws="true" arctic="true" colour="#d3e4ee" symbol="ice"/>
  <terrain key="fog" name="Nebel" title="Fog" kind="land" colour="#d4cfe3" symbol="fog"/>
  <terrain key="hall" name="Halle" title="Hall" kind="land" colour="#c9bfae"/>
  <terrain key="corridor" name="Gang" title="Corridor" kind="land" colour="#b5aa98"/>
  <terrain key="hell" name="Ebene aus Feuer und Dunkelheit" title="Plain of fire and darkness" kind="land" colour="#8d5a52" symbol="flames"/>
  <terrain key="firewall" name="Feuerwand" title="Firewall" kind="forbidden" colour="#d9793f" symbol="flames"/>
  <terrain key="thickfog" name="Dichter Nebel" title="Thick fog" kind="forbidden" colour="#847e99" symbol="fog"/>
  <terrain key="wall" name="Wand" title="Wall" kind="forbidden" colour="#5f5b58" symbol="wall"/>

  <!-- The first race stands for every one that the rules lack. -->
  <race key="human" name="Menschen" title="Humans" sailing="1"/>
  <race key="elf" name="Elfen" title="Elves" sailing="-1"/>
  <race key="dwarf" name="Zwerge" title="Dwarves" riding="-2" sailing="-2"/>
  <race key="orc" name="Orks" title="Orcs" sailing="-1"/>
  <race key="halfling" name="Halblinge" title="Halflings" riding="-1" sailing="-2"/>
  <race key="cat" name="Katzen" title="Cats" sailing="-2"/>
  <race key="demon" name="Dämonen" title="Demons" riding="-1" sailing="-1" eats-peasants="true">
    <alias>Daemonen</alias>
  </race>
  <race key="snotling" name="Snotlinge" title="Snotlings" sailing="-1"/>
  <race key="nymph" name="Nymphen" title="Nymphs" food="0" riding="5" sailing="-2"/>
  <race key="dracoid" name="Dracoide" title="Dracoids" food="0"/>
  <race key="gnome" name="Gnome" title="Gnomes" food="0"/>
  <race key="smurf" name="Schlümpfe" title="Smurfs" food="0" riding="-10" sailing="-10"/>
  <race key="clone" name="Klone" title="Clones" food="0"/>
  <race key="museumghost" name="Museumsgeister" title="Museum ghosts" food="0"/>
  <race key="undead" name="Untote" title="Undead" food="0" undead="true"/>
  <race key="zombie" name="Zombies" title="Zombies" food="0" riding="1" undead="true"/>
  <race key="juju" name="Juju-Zombies" title="Juju zombies" food="0" riding="1" undead="true"/>
  <race key="ghoul" name="Ghoule" title="Ghouls" food="0" riding="1" undead="true"/>
  <race key="ghast" name="Ghaste" title="Ghasts" food="0" riding="1" undead="true"/>
  <race key="skeletonlord" name="Skelettherren" title="Skeleton lords" food="0" riding="1" undead="true"/>
  <race key="skeleton" name="Skelette" title="Skeletons" food="0" riding="1" weight="500" undead="true"/>
  <race key="shadowknight" name="Schattenritter" title="Shadow knights" food="0" weight="0"/>
  <race key="troll" name="Trolle" title="Trolls" riding="-2" sailing="-1" weight="2000" capacity="1080" per-cart="4"/>
  <race key="goblin" name="Goblins" title="Goblins" sailing="-2" weight="600" capacity="440"/>
  <race key="aquarian" name="Meermenschen" title="Aquarians" sailing="3" ship-bonus="1" wades="true"/>
  <race key="insect" name="Insekten" title="Insects" riding="-3" shuns-cold="true">
    <skills in="swamp desert" bonus="1"/>
    <skills in="mountain glacier iceberg packice" bonus="-1"/>
  </race>
  <race key="toad" name="Kröten" title="Toads" riding="-10" sailing="-10" weight="100"/>
  <race key="rat" name="Ratten" title="Rats" food="0" weight="100"/>
  <race key="wolf" name="Wölfe" title="Wolves" food="0" weight="500"/>
  <race key="tiger" name="Tiger" title="Tigers" food="0" weight="500"/>
  <race key="hellcat" name="Höllenkatzen" title="Hellcats" food="0" weight="500"/>
  <race key="lynx" name="Luchse" title="Lynxes" food="0" weight="500"/>
  <race key="warg" name="Warge" title="Wargs" food="0" weight="500"/>
  <race key="shadowmaster" name="Schattenmeister" title="Shadow masters" food="0" weight="500"/>
  <race key="shadowdemon" name="Schattendämonen" title="Shadow demons" food="0" weight="500"/>
  <race key="unicorn" name="Einhörner" title="Unicorns" food="0" weight="5000" capacity="2000" speed="200"/>
  <race key="tunnelworm" name="Tunnelwürmer" title="Tunnel worms" food="0" weight="30000" capacity="10000"/>
  <race key="golem" name="Steingolems" title="Stone golems" food="0" weight="10000" capacity="2000"/>
  <race key="irongolem" name="Eisengolems" title="Iron golems" food="0" weight="10000" capacity="2000"/>
  <race key="ent" name="Ents" title="Ents" food="0" weight="5000" capacity="2500"/>
  <race key="peasant" name="Bauern" title="Peasants" food="0" walks="false"/>
  <race key="mountainguard" name="Bergwächter" title="Mountain guards" food="0" weight="10000" capacity="2000" walks="false"/>
  <race key="snowman" name="Schneemänner" title="Snowmen" food="0" weight="500" capacity="200" walks="false"/>
  <race key="kraken" name="Kraken" title="Krakens" food="0" weight="500" speed="200" walks="false" swims="true" wades="true"/>
  <race key="dolphin" name="Delphine" title="Dolphins" food="0" weight="500" speed="200" walks="false" swims="true" wades="true"/>
  <race key="turtle" name="Riesenschildkröten" title="Giant turtles" food="0" weight="1600" capacity="600" swims="true" wades="true"/>
  <race key="seaserpent" name="Seeschlangen" title="Sea serpents" food="0" weight="20000" capacity="5000" walks="false" swims="true" hunts-ships="true"/>
  <race key="owl" name="Eulen" title="Owls" food="0" weight="500" flies="true"/>
  <race key="dreamcat" name="Traumkatzen" title="Dream cats" food="0" weight="500" flies="true"/>
  <race key="imp" name="Teufelchen" title="Imps" food="0" riding="-1" sailing="-99" weight="500" flies="true"/>
  <race key="ghost" name="Geister" title="Ghosts" food="0" riding="-2" sailing="-99" weight="500" flies="true"/>
  <race key="fairy" name="Feen" title="Fairies" food="0" riding="-1" sailing="-99" weight="200" flies="true"/>
  <race key="braineater" name="Hirntöter" title="Braineaters" food="0" weight="100" flies="true"/>
  <race key="eagle" name="Adler" title="Eagles" food="0" weight="500" speed="150" flies="true"/>
  <race key="shadowdragon" name="Schattendrachen" title="Shadow dragons" food="0" weight="100" capacity="100000" flies="true"/>
  <race key="songdragon" name="Singdrachen" title="Song dragons" food="0" capacity="600" points="4" speed="150" flies="true"/>
  <race key="catdragon" name="Katzendrachen" title="Cat dragons" food="0" weight="20000" capacity="10000" points="4" flies="true"/>
  <race key="youngdragon" name="Jungdrachen" title="Young dragons" food="0" weight="20000" capacity="10000" points="4" flies="true"/>
  <race key="dragon" name="Drachen" title="Dragons" food="0" weight="10000" capacity="1000000" points="4" speed="150" flies="true"/>
  <race key="wyrm" name="Wyrme" title="Wyrms" food="0" weight="18000" capacity="1000000" points="4" flies="true"/>

  <!-- The first animal is the one that a stand-in rides. -->
  <item key="horse" name="Pferd" role="animal" weight="5000" capacity="7000" bulky="true"
        plural="Pferde" en="horse" en-plural="horses"/>
  <item key="elvenhorse" name="Elfenpferd" role="animal" weight="5000" capacity="7000" points="9" points-skill="5" bulky="true"
        plural="Elfenpferde" en="elven horse" en-plural="elven horses"/>
  <item key="pegasus" name="Pegasus" role="animal" weight="5000" capacity="7000" bulky="true"
        plural="Pegasi" en="pegasus" en-plural="pegasi"/>
  <item key="dolphin" name="Delphin" role="animal" weight="5000" capacity="7000" bulky="true"
        plural="Delphine" en="dolphin" en-plural="dolphins"/>
  <item key="charger" name="Streitross" role="animal" weight="5000" capacity="7000" bulky="true"
        plural="Streitrösser" en="charger" en-plural="chargers"/>
  <item key="cart" name="Wagen" role="vehicle" weight="4000" capacity="14000" bulky="true"
        en="cart" en-plural="carts"/>
  <item key="catapult" name="Katapult" role="vehicle" weight="10000" capacity="10000" bulky="true"
        plural="Katapulte" en="catapult" en-plural="catapults"/>
  <item key="fairyboot" name="Feenstiefel" role="boots"
        en="fairy boots"/>
  <item key="trollbelt" name="Gürtel der Trollstärke" role="belt" capacity="50"
        en="trollbelt" en-plural="trollbelts"/>
  <item key="tea" name="Siebenmeilentee" role="speed-potion"
        plural="Siebenmeilentees" en="seven mile tea" en-plural="seven mile teas"><alias>seven mile tea</alias></item>
  <item key="goliathwater" name="Goliathwasser" role="strength-potion" capacity="2000"
        en="goliath water" en-plural="goliath waters"><alias>goliath water</alias></item>

  <!-- Orders name an item by the start of any of its names in the faction's language. -->
  <item key="magicbag" name="Zauberbeutel" en="magic bag" en-plural="magic bags" role="bag" weight="100" capacity="20000" bulky="true"/>
  <item key="potionofnestwarmth" name="Nestwärme" en="potion of nest warmth" en-plural="potions of nest warmth" role="warmth-potion"/>

  <item key="adamantium" name="Adamantium" en="adamantium" role="material" weight="200"/>
  <item key="iron" name="Eisen" en="iron" role="material" weight="500"/>
  <item key="laen" name="Laen" en="laen" role="material" weight="200"/>
  <item key="mallorn" name="Mallorn" en="mallorn" role="material" weight="500"/>
  <item key="stone" name="Stein" plural="Steine" en="stone" en-plural="stones" role="material" weight="6000" bulky="true"/>
  <item key="wood" name="Holz" en="wood" role="material" weight="500"/>

  <item key="balm" name="Balsam" en="balm" role="luxury" weight="200" price="4"/>
  <item key="gem" name="Juwel" plural="Juwelen" en="gem" en-plural="gems" role="luxury" weight="100" price="7"/>
  <item key="incense" name="Weihrauch" en="incense" role="luxury" weight="200" price="4"/>
  <item key="myrrh" name="Myrrhe" en="myrrh" role="luxury" weight="200" price="5"/>
  <item key="oil" name="Öl" en="oil" role="luxury" weight="300" price="3"/>
  <item key="silk" name="Seide" en="silk" role="luxury" weight="300" price="6"/>
  <item key="spice" name="Gewürz" plural="Gewürze" en="spice" role="luxury" weight="200" price="5"/>

  <item key="adamantiumaxe" name="Adamantiumaxt" plural="Adamantiumäxte" en="adamantium axe" en-plural="adamantium axes" weight="100"/>
  <item key="adamantiumplate" name="Adamantiumrüstung" plural="Adamantiumrüstungen" en="adamantium plate" en-plural="adamantium plates" weight="100"/>
  <item key="ammunition" name="Katapultmunition" en="ammunition" weight="1000"/>
  <item key="amuletofthekitten" name="Katzenamulett" plural="Katzenamulette" en="amulet of the kitten" en-plural="amulets of the kitten" weight="100"/>
  <item key="aquarianscale" name="Meermenschenschuppe" plural="Meermenschenschuppen" en="aquarian scale" en-plural="aquarian scales" weight="1"/>
  <item key="aurafocus" name="Aurafocus" plural="Aurafocuse" en="aurafocus" en-plural="aurafocuses" weight="100"/>
  <item key="axe" name="Kriegsaxt" plural="Kriegsäxte" en="axe" en-plural="axes" weight="200"/>
  <item key="bagofconservation" name="Magischer Kräuterbeutel" plural="Magische Kräuterbeutel" en="bag of conservation" en-plural="bags of conservation" weight="100"/>
  <item key="bow" name="Bogen" plural="Bögen" en="bow" en-plural="bows" weight="100"/>
  <item key="cattail" name="Katzenschwanz" plural="Katzenschwänze" en="cat tail" en-plural="cat tails" weight="1"/>
  <item key="chainmail" name="Kettenhemd" plural="Kettenhemden" en="chainmail" en-plural="chainmails" weight="200"/>
  <item key="claymore" name="Bihänder" en="claymore" en-plural="claymores" weight="200"/>
  <item key="crossbow" name="Armbrust" plural="Armbrüste" en="crossbow" en-plural="crossbows" weight="100"/>
  <item key="demonblood" name="Dämonenblut" en="demon blood" weight="1"/>
  <item key="dragonblood" name="Drachenblut" en="dragonblood" weight="100"/>
  <item key="dragonhead" name="Drachenkopf" plural="Drachenköpfe" en="dragonhead" en-plural="dragonheads" weight="500"/>
  <item key="dreameye" name="Traumauge" plural="Traumaugen" en="dreameye" en-plural="dreameyes" weight="100"/>
  <item key="dwarvenbeard" name="Zwergenbart" plural="Zwergenbärte" en="dwarven beard" en-plural="dwarven beards" weight="1"/>
  <item key="elvenbow" name="Elfenbogen" plural="Elfenbögen" en="elven bow" en-plural="elven bows" weight="100"/>
  <item key="elvenear" name="Elfenohr" plural="Elfenohren" en="elven ear" en-plural="elven ears" weight="1"/>
  <item key="flamingsword" name="Flammenschwert" plural="Flammenschwerter" en="flaming sword" en-plural="flaming swords" weight="100"/>
  <item key="goblinhead" name="Goblinkopf" plural="Goblinköpfe" en="goblin head" en-plural="goblinheads" weight="1"/>
  <item key="halberd" name="Hellebarde" plural="Hellebarden" en="halberd" en-plural="halberds" weight="200"/>
  <item key="halflingfoot" name="Halblingfuß" plural="Halblingfüße" en="halfling foot" en-plural="halfling feet" weight="1"/>
  <item key="humanscalp" name="Menschenskalp" plural="Menschenskalpe" en="human scalp" en-plural="human scalps" weight="1"/>
  <item key="insectantenna" name="Insektenfühler" en="insect antenna" weight="1"/>
  <item key="laenchainmail" name="Laenkettenhemd" plural="Laenkettenhemden" en="laen chainmail" en-plural="laen chainmails" weight="100"/>
  <item key="laensword" name="Laenschwert" plural="Laenschwerter" en="laen sword" en-plural="laen swords" weight="100"/>
  <item key="lance" name="Lanze" plural="Lanzen" en="lance" en-plural="lances" weight="200"/>
  <item key="mallornbow" name="Mallornbogen" plural="Mallornbögen" en="mallorn bow" en-plural="mallorn bows" weight="100"/>
  <item key="mallorncrossbow" name="Mallornarmbrust" plural="Mallornarmbrüste" en="mallorn crossbow" en-plural="mallorn crossbows" weight="100"/>
  <item key="mallornlance" name="Mallornlanze" plural="Mallornlanzen" en="mallorn lance" en-plural="mallorn lances" weight="100"/>
  <item key="mallornseed" name="Mallornsamen" en="mallorn seed" en-plural="mallorn seeds" weight="10"/>
  <item key="mallornspear" name="Mallornspeer" plural="Mallornspeere" en="mallorn spear" weight="100"/>
  <item key="orctusk" name="Orkhauer" en="orc tusk" en-plural="orc tusks" weight="1"/>
  <item key="pangolin" name="Schuppenpanzer" en="pangolin" en-plural="pangolins" weight="300"/>
  <item key="platemail" name="Plattenpanzer" en="platemail" en-plural="platemails" weight="400"/>
  <item key="potoftoadslime" name="Tiegel mit Krötenschleim" en="pot of toadslime" en-plural="pots of toadslime" weight="100"/>
  <item key="repeatingcrossbow" name="Repetierarmbrust" plural="Repetierarmbrüste" en="repeating crossbow" en-plural="repeating crossbows" weight="100"/>
  <item key="runesword" name="Runenschwert" plural="Runenschwerter" en="runesword" en-plural="runeswords" weight="100"/>
  <item key="rustyaxe" name="Rostige Kriegsaxt" plural="Rostige Kriegsäxte" en="rusty axe" en-plural="rusty axes" weight="200"/>
  <item key="rustychainmail" name="Rostiges Kettenhemd" plural="Rostige Kettenhemden" en="rusty chainmail" en-plural="rusty chainmails" weight="200"/>
  <item key="rustyclaymore" name="Rostiger Zweihänder" plural="Rostige Zweihänder" en="rusty claymore" en-plural="rusty claymores" weight="200"/>
  <item key="rustyhalberd" name="Rostige Hellebarde" plural="Rostige Hellebarden" en="rusty halberd" en-plural="rusty halberds" weight="200"/>
  <item key="rustyplatemail" name="Rostiger Plattenpanzer" plural="Rostige Plattenpanzer" en="rusty platemail" en-plural="rusty platemails" weight="400"/>
  <item key="rustyshield" name="Rostiger Schild" plural="Rostige Schilde" en="rusty shield" en-plural="rusty shields" weight="100"/>
  <item key="rustysword" name="Schartiges Schwert" plural="Schartige Schwerter" en="rusty sword" en-plural="rusty swords" weight="100"/>
  <item key="seaserpenthead" name="Seeschlangenkopf" plural="Seeschlangenköpfe" en="seaserpenthead" en-plural="seaserpentheads" weight="500"/>
  <item key="seed" name="Samen" en="seed" en-plural="seeds" weight="10"/>
  <item key="shield" name="Schild" plural="Schilde" en="shield" en-plural="shields" weight="100"/>
  <item key="silver" name="Silber" en="silver" weight="1"/>
  <item key="spear" name="Speer" plural="Speere" en="spear" en-plural="spears" weight="100"/>
  <item key="sphereofinvisibility" name="Sphäre der Unsichtbarkeit" plural="Sphären der Unsichtbarkeit" en="sphere of invisibility" en-plural="spheres of invisibility" weight="100"/>
  <item key="sword" name="Schwert" plural="Schwerter" en="sword" en-plural="swords" weight="100"/>
  <item key="towershield" name="Turmschild" plural="Turmschilde" en="tower shield" en-plural="tower shields" weight="200"/>
  <item key="trollhorn" name="Trollhorn" plural="Trollhörner" en="troll horn" en-plural="troll horns" weight="1"/>

  <item key="bubblemorel" name="Blasenmorchel" plural="Blasenmorcheln" en="bubblemorel" en-plural="bubblemorels" role="herb"/>
  <item key="bugleweed" name="Gurgelkraut" plural="Gurgelkräuter" en="bugleweed" en-plural="bugleweeds" role="herb"/>
  <item key="cavelichen" name="Höhlenglimm" plural="Höhlenglimme" en="cave lichen" role="herb"/>
  <item key="cobaltfungus" name="Blauer Baumringel" plural="Blaue Baumringel" en="cobalt fungus" en-plural="cobalt fungi" role="herb"/>
  <item key="elvendear" name="Elfenlieb" en="elvendear" en-plural="elvendears" role="herb"/>
  <item key="fjordfungus" name="Fjordwuchs" plural="Fjordwuchse" en="fjord fungus" en-plural="fjord fungi" role="herb"/>
  <item key="flatroot" name="Flachwurz" en="flatroot" en-plural="flatroots" role="herb"/>
  <item key="gapgrowth" name="Spaltwachs" plural="Spaltwachse" en="gapgrowth" en-plural="gapgrowths" role="herb"/>
  <item key="icebegonia" name="Eisblume" plural="Eisblumen" en="ice begonia" en-plural="ice begonias" role="herb"/>
  <item key="knotroot" name="Knotiger Saugwurz" plural="Knotige Saugwurze" en="knotroot" en-plural="knotroots" role="herb"/>
  <item key="mandrake" name="Alraune" plural="Alraunen" en="mandrake" en-plural="mandrakes" role="herb"/>
  <item key="owlsgaze" name="Eulenauge" plural="Eulenaugen" en="owlsgaze" en-plural="owlsgazes" role="herb"/>
  <item key="peyote" name="Kakteenschwitz" plural="Kakteenschwitze" en="peyote" role="herb"/>
  <item key="rockweed" name="Steinbeißer" en="rock weed" role="herb"/>
  <item key="sandreeker" name="Sandfäule" plural="Sandfäulen" en="sand reeker" en-plural="sand reekers" role="herb"/>
  <item key="snowcrystalpetal" name="Schneekristall" plural="Schneekristalle" en="snowcrystal petal" en-plural="snowcrystal petals" role="herb"/>
  <item key="spiderivy" name="Grüner Spinnerich" plural="Grüne Spinneriche" en="spider ivy" en-plural="spider ivies" role="herb"/>
  <item key="tangytemerity" name="Würziger Wagemut" plural="Würzige Wagemut" en="tangy temerity" en-plural="tangy temerities" role="herb"/>
  <item key="waterfinder" name="Wasserfinder" en="waterfinder" en-plural="waterfinders" role="herb"/>
  <item key="whitehemlock" name="Weißer Wüterich" plural="Weiße Wüteriche" en="white hemlock" en-plural="white hemlocks" role="herb"/>
  <item key="windbag" name="Windbeutel" en="windbag" en-plural="windbags" role="herb"/>

  <item key="almond" name="Mandelkern" plural="Mandelkerne" en="almond" en-plural="almonds"/>
  <item key="amuletofchastity" name="Amulett der Keuschheit" plural="Amulette der Keuschheit" en="amulet of chastity" en-plural="amulets of chastity"/>
  <item key="amuletofgathering" name="Amulett des Treffens" plural="Amulette des Treffens" en="amulet of gathering" en-plural="amulets of gathering" cursed="true"/>
  <item key="amuletofhealing" name="Amulett der Heilung" plural="Amulette der Heilung" en="amulet of healing" en-plural="amulets of healing"/>
  <item key="amuletoftrueseeing" name="Amulett des wahren Sehens" plural="Amulette des wahren Sehens" en="amulet of true seeing" en-plural="amulets of true seeing"/>
  <item key="antimagiccrystal" name="Antimagiekristall" plural="Antimagiekristalle" en="antimagic crystal" en-plural="antimagic crystals"/>
  <item key="apple" name="Apfel" plural="Äpfel" en="apple" en-plural="apples"/>
  <item key="astralcrystal" name="Astralkristall" plural="Astralkristalle" en="astralcrystal" en-plural="astralcrystals"/>
  <item key="aurapotion" name="Auratrank" plural="Auratränke" en="aura potion" en-plural="aura potions"/>
  <item key="bagpipeoffear" name="Dudelsack der Furcht" plural="Dudelsäcke der Furcht" en="bagpipe of fear" en-plural="bagpipes of fear"/>
  <item key="berserkersbloodpotion" name="Berserkerblut" en="berserkers blood potion" en-plural="berserkers blood potions"/>
  <item key="brainboost" name="Lerntrank" plural="Lerntränke" en="brain boost" en-plural="brain boosts"/>
  <item key="brainwax" name="Gehirnschmalz" en="brain wax" en-plural="brain waxes"/>
  <item key="busybeer" name="Schaffenstrunk" plural="Schaffenstrünke" en="busybeer" en-plural="busybeers"/>
  <item key="christmastree" name="Weihnachtsbaum" plural="Weihnachtsbäume" en="christmas tree" en-plural="christmas trees"/>
  <item key="cookie" name="Keks" plural="Kekse" en="cookie" en-plural="cookies"/>
  <item key="duncebun" name="Dumpfbackenbrot" plural="Dumpfbackenbrote" en="duncebun" en-plural="duncebuns"/>
  <item key="elixirofpower" name="Elixier der Macht" plural="Elixiere der Macht" en="elixir of power" en-plural="elixirs of power"/>
  <item key="eyeofdragon" name="Auge des Drachen" plural="Augen des Drachen" en="eye of dragon" en-plural="eye of dragons"/>
  <item key="healingpotion" name="Heiltrank" plural="Heiltränke" en="healing potion" en-plural="healing potions"/>
  <item key="horsepowerpotion" name="Pferdeglück" en="horsepower potion" en-plural="horsepower potions"/>
  <item key="laenshield" name="Laenschild" plural="Laenschilde" en="laen shield" en-plural="laen shields"/>
  <item key="mistletoe" name="Mistelzweig" plural="Mistelzweige" en="mistletoe" en-plural="mistletoes"/>
  <item key="nut" name="Nuß" plural="Nüsse" en="nut" en-plural="nuts"/>
  <item key="ointment" name="Wundsalbe" plural="Wundsalben" en="ointment" en-plural="ointments"/>
  <item key="peasantblood" name="Bauernblut" en="peasant blood" en-plural="peasant bloods"/>
  <item key="peasantlovepotion" name="Bauernlieb" en="peasant love potion"/>
  <item key="potionofskills" name="Talenttrunk" plural="Talenttrünke" en="potion of skills" en-plural="potions of skills"/>
  <item key="potionoftruth" name="Trank der Wahrheit" plural="Tränke der Wahrheit" en="potion of truth" en-plural="potions of truth"/>
  <item key="ringofinvisibility" name="Ring der Unsichtbarkeit" plural="Ringe der Unsichtbarkeit" en="ring of invisibility" en-plural="rings of invisibility"/>
  <item key="ringoflevitation" name="Ring der Levitation" plural="Ringe der Levitation" en="ring of levitation" en-plural="rings of levitation" cursed="true"/>
  <item key="ringofpower" name="Ring der Macht" plural="Ringe der Macht" en="ring of power" en-plural="rings of power"/>
  <item key="ringofquickfingers" name="Ring der flinken Finger" plural="Ringe der flinken Finger" en="ring of quick fingers" en-plural="rings of quick fingers"/>
  <item key="ringofregeneration" name="Ring der Regeneration" plural="Ringe der Regeneration" en="ring of regeneration" en-plural="rings of regeneration"/>
  <item key="seashell" name="Muschel" plural="Muscheln" en="seashell" en-plural="seashells" cursed="true"/>
  <item key="snowball" name="Schneeball" plural="Schneebälle" en="snowball"/>
  <item key="solarsail" name="Sonnensegel" en="solar sail" en-plural="solar sails"/>
  <item key="stardust" name="Sternenstaub" en="stardust"/>
  <item key="wateroflife" name="Wasser des Lebens" en="water of life" en-plural="waters of life"/>

  <!-- A week of a building. -->
  <fee silver="100">Leuchtturm</fee>
  <fee silver="100" goods="Stein" count="2">Tunnel</fee>
  <fee silver="150">Pferdezucht</fee>
  <fee silver="200" falls-to-lord="true">Marktplatz</fee>
  <fee silver="250">Hafen</fee>
  <fee silver="250">Steinbruch</fee>
  <fee silver="250">Sägewerk</fee>
  <fee silver="300" goods="Holz">Schmiede</fee>
  <fee silver="500">Bergwerk</fee>
  <fee silver="1000">Akademie</fee>
  <fee silver="1000">Magierturm</fee>
  <fee silver="1000" goods="Holz" count="3">Damm</fee>
  <fee silver="3000" goods="Pferd" count="2">Karawanserei</fee>
  <fee silver="5" grows="true">Taverne</fee>
  <!-- A week of study, for each person. -->
  <fee silver="100">Spionage</fee>
  <fee silver="200">Taktik</fee>
  <fee silver="200">Kräuterkunde</fee>
  <fee silver="200">Alchemie</fee>
  <fee silver="50" grows="true">Magie</fee>

  <term means="road">Straße</term>
  <term means="road">Strasse</term>
  <term means="road">road</term>
  <term means="wall">Wand</term>
  <term means="wall">wall</term>
  <term means="wall">Nebelwand</term>
  <term means="wall">wall of fog</term>
  <term means="wall">fogwall</term>
  <term means="wall">gewaltiges verschlossenes Tor</term>
  <term means="wall">massive locked door</term>
  <term means="wall">gate_locked</term>
  <term means="fire-wall">Feuerwand</term>
  <term means="fire-wall">firewall</term>
  <term means="harbour">Hafen</term>
  <term means="lighthouse">Leuchtturm</term>
  <term means="academy">Akademie</term>
  <term means="sailing">Segeln</term>
  <term means="riding">Reiten</term>
  <term means="magic">Magie</term>
  <term means="trading">Handeln</term>
  <term means="astral-haste">tybied</term>
  <term means="astral-haste">illaun</term>

  <!-- The first pattern that matches counts. -->
  <effect means="airship">in die Luft gehoben|high into the air</effect>
  <effect means="calm" weeks="3">(mit gutem Wind gesegnet|with favourable winds)\.</effect>
  <effect means="calm">mit gutem Wind gesegnet|with favourable winds</effect>
  <effect means="calm">silberner Schimmer umgibt|silvery shimmer surrounds</effect>
  <effect means="sun-sail">Winde scheinen dieses Schiff|winds seem to favor this ship</effect>
  <effect means="warmth">vor Kälte geschützt|protected from the cold</effect>
  <effect means="haste">^(?'people'\d+) .* noch (?'weeks'\d+) Wochen? beschleunigt</effect>
  <effect means="haste">^(?'people'\d+) .* accelerated for (?'weeks'\d+) more week</effect>
  <effect means="magic-roads" weeks="2">(trocken und gut begehbar|dry and well-kept)\.</effect>
  <effect means="magic-roads">Straßen sind erstaunlich trocken|roads are extremely dry</effect>
  <effect means="holy-ground">Untote schrecken vor|undead turn away from</effect>
  <effect means="sweet-dreams" weeks="16">Leute haben schöne Träume|have sweet dreams</effect>
  <effect means="nightmares" weeks="16">Albträume plagen|Nightmares plague</effect>
  <effect means="skill">ist ungewöhnlich geschickt in|is incredibly skilled at</effect>
</rules>
