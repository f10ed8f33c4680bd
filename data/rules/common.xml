<?xml version="1.0" encoding="UTF-8"?>
<!-- What all ages of the game share. Every rule set builds on it. -->
<rules xmlns="urn:lotse:rules">
  <game walking-points="4" riding-points="6" step-points="3" road-points="2"
        animals-per-vehicle="2" harbour-size="25" lighthouse-size="10" hunted-cargo="50000"
        storm-damage="2" monster-faction="666" weeks-per-month="3"
        storms="60 10 60 10 60 80 50 30 60" thaw-month="6" thaw-months="2"/>

  <!-- The first terrain stands for every one that the rules lack. -->
  <terrain key="unknown" name="unbekannt" title="Unknown terrain" kind="forbidden" colour="#b9a6bd"/>
  <terrain key="ocean" name="Ozean" title="Ocean" kind="sea" colour="#a5c8e4"/>
  <terrain key="maelstrom" name="Mahlstrom" title="Maelstrom" kind="sea" wrecks="true" colour="#6f9cc6" symbol="whirl"/>
  <terrain key="plain" name="Ebene" title="Plain" kind="land" colour="#cfdf9b" symbol="grass"/>
  <terrain key="forest" name="Wald" title="Forest" kind="land" colour="#7fb27a" symbol="trees"/>
  <terrain key="swamp" name="Sumpf" title="Swamp" kind="land" colour="#93b3a0" symbol="reeds"/>
  <terrain key="desert" name="Wüste" title="Desert" kind="land" colour="#f2e0a6" symbol="dunes">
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
  <race key="nymph" name="Nymphen" title="Nymphs" riding="5" sailing="-2"/>
  <race key="dracoid" name="Dracoide" title="Dracoids"/>
  <race key="gnome" name="Gnome" title="Gnomes"/>
  <race key="smurf" name="Schlümpfe" title="Smurfs" riding="-10" sailing="-10"/>
  <race key="clone" name="Klone" title="Clones"/>
  <race key="museumghost" name="Museumsgeister" title="Museum ghosts"/>
  <race key="undead" name="Untote" title="Undead" undead="true"/>
  <race key="zombie" name="Zombies" title="Zombies" riding="1" undead="true"/>
  <race key="juju" name="Juju-Zombies" title="Juju zombies" riding="1" undead="true"/>
  <race key="ghoul" name="Ghoule" title="Ghouls" riding="1" undead="true"/>
  <race key="ghast" name="Ghaste" title="Ghasts" riding="1" undead="true"/>
  <race key="skeletonlord" name="Skelettherren" title="Skeleton lords" riding="1" undead="true"/>
  <race key="skeleton" name="Skelette" title="Skeletons" riding="1" weight="500" undead="true"/>
  <race key="shadowknight" name="Schattenritter" title="Shadow knights" weight="0"/>
  <race key="troll" name="Trolle" title="Trolls" riding="-2" sailing="-1" weight="2000" capacity="1080" per-cart="4"/>
  <race key="goblin" name="Goblins" title="Goblins" sailing="-2" weight="600" capacity="440"/>
  <race key="aquarian" name="Meermenschen" title="Aquarians" sailing="3" ship-bonus="1" wades="true"/>
  <race key="insect" name="Insekten" title="Insects" riding="-3" shuns-cold="true">
    <skills in="swamp desert" bonus="1"/>
    <skills in="mountain glacier iceberg packice" bonus="-1"/>
  </race>
  <race key="toad" name="Kröten" title="Toads" riding="-10" sailing="-10" weight="100"/>
  <race key="rat" name="Ratten" title="Rats" weight="100"/>
  <race key="wolf" name="Wölfe" title="Wolves" weight="500"/>
  <race key="tiger" name="Tiger" title="Tigers" weight="500"/>
  <race key="hellcat" name="Höllenkatzen" title="Hellcats" weight="500"/>
  <race key="lynx" name="Luchse" title="Lynxes" weight="500"/>
  <race key="warg" name="Warge" title="Wargs" weight="500"/>
  <race key="shadowmaster" name="Schattenmeister" title="Shadow masters" weight="500"/>
  <race key="shadowdemon" name="Schattendämonen" title="Shadow demons" weight="500"/>
  <race key="unicorn" name="Einhörner" title="Unicorns" weight="5000" capacity="2000" speed="200"/>
  <race key="tunnelworm" name="Tunnelwürmer" title="Tunnel worms" weight="30000" capacity="10000"/>
  <race key="golem" name="Steingolems" title="Stone golems" weight="10000" capacity="2000"/>
  <race key="irongolem" name="Eisengolems" title="Iron golems" weight="10000" capacity="2000"/>
  <race key="ent" name="Ents" title="Ents" weight="5000" capacity="2500"/>
  <race key="peasant" name="Bauern" title="Peasants" walks="false"/>
  <race key="mountainguard" name="Bergwächter" title="Mountain guards" weight="10000" capacity="2000" walks="false"/>
  <race key="snowman" name="Schneemänner" title="Snowmen" weight="500" capacity="200" walks="false"/>
  <race key="kraken" name="Kraken" title="Krakens" weight="500" speed="200" walks="false" swims="true" wades="true"/>
  <race key="dolphin" name="Delphine" title="Dolphins" weight="500" speed="200" walks="false" swims="true" wades="true"/>
  <race key="turtle" name="Riesenschildkröten" title="Giant turtles" weight="1600" capacity="600" swims="true" wades="true"/>
  <race key="seaserpent" name="Seeschlangen" title="Sea serpents" weight="20000" capacity="5000" walks="false" swims="true" hunts-ships="true"/>
  <race key="owl" name="Eulen" title="Owls" weight="500" flies="true"/>
  <race key="dreamcat" name="Traumkatzen" title="Dream cats" weight="500" flies="true"/>
  <race key="imp" name="Teufelchen" title="Imps" riding="-1" sailing="-99" weight="500" flies="true"/>
  <race key="ghost" name="Geister" title="Ghosts" riding="-2" sailing="-99" weight="500" flies="true"/>
  <race key="fairy" name="Feen" title="Fairies" riding="-1" sailing="-99" weight="200" flies="true"/>
  <race key="braineater" name="Hirntöter" title="Braineaters" weight="100" flies="true"/>
  <race key="eagle" name="Adler" title="Eagles" weight="500" speed="150" flies="true"/>
  <race key="shadowdragon" name="Schattendrachen" title="Shadow dragons" weight="100" capacity="100000" flies="true"/>
  <race key="songdragon" name="Singdrachen" title="Song dragons" capacity="600" points="4" speed="150" flies="true"/>
  <race key="catdragon" name="Katzendrachen" title="Cat dragons" weight="20000" capacity="10000" points="4" flies="true"/>
  <race key="youngdragon" name="Jungdrachen" title="Young dragons" weight="20000" capacity="10000" points="4" flies="true"/>
  <race key="dragon" name="Drachen" title="Dragons" weight="10000" capacity="1000000" points="4" speed="150" flies="true"/>
  <race key="wyrm" name="Wyrme" title="Wyrms" weight="18000" capacity="1000000" points="4" flies="true"/>

  <!-- The first animal is the one that a stand-in rides. -->
  <item key="horse" name="Pferd" role="animal" weight="5000" capacity="7000"/>
  <item key="elvenhorse" name="Elfenpferd" role="animal" weight="5000" capacity="7000" points="9" points-skill="5"/>
  <item key="pegasus" name="Pegasus" role="animal" weight="5000" capacity="7000"/>
  <item key="dolphin" name="Delphin" role="animal" weight="5000" capacity="7000"/>
  <item key="charger" name="Streitross" role="animal" weight="5000" capacity="7000"/>
  <item key="cart" name="Wagen" role="vehicle" weight="4000" capacity="14000"/>
  <item key="catapult" name="Katapult" role="vehicle" weight="10000" capacity="10000"/>
  <item key="fairyboot" name="Feenstiefel" role="boots"/>
  <item key="trollbelt" name="Gürtel der Trollstärke" role="belt" capacity="50"/>
  <item key="tea" name="Siebenmeilentee" role="speed-potion"><alias>seven mile tea</alias></item>
  <item key="goliathwater" name="Goliathwasser" role="strength-potion" capacity="2000"><alias>goliath water</alias></item>

  <!-- Cargo, by weight. It matters only where a report gives no weight for the unit. -->
  <item key="weight0" name="Flachwurz" weight="0">
    <alias>Würziger Wagemut</alias><alias>Eulenauge</alias><alias>Grüner Spinnerich</alias>
    <alias>Blauer Baumringel</alias><alias>Elfenlieb</alias><alias>Gurgelkraut</alias>
    <alias>Knotiger Saugwurz</alias><alias>Blasenmorchel</alias><alias>Wasserfinder</alias>
    <alias>Kakteenschwitz</alias><alias>Sandfäule</alias><alias>Windbeutel</alias>
    <alias>Fjordwuchs</alias><alias>Alraune</alias><alias>Steinbeißer</alias>
    <alias>Spaltwachs</alias><alias>Höhlenglimm</alias><alias>Eisblume</alias>
    <alias>Weißer Wüterich</alias><alias>Schneekristall</alias><alias>Amulett der Heilung</alias>
    <alias>Amulett des wahren Sehens</alias><alias>Ring der Unsichtbarkeit</alias>
    <alias>Ring der Regeneration</alias><alias>Ring der Macht</alias>
    <alias>Ring der flinken Finger</alias><alias>Amulett der Keuschheit</alias>
    <alias>Lerntrank</alias><alias>Talenttrunk</alias><alias>Astralkristall</alias>
    <alias>Mistelzweig</alias><alias>Sonnensegel</alias><alias>Antimagiekristall</alias>
    <alias>Trank der Wahrheit</alias><alias>Wasser des Lebens</alias><alias>Schaffenstrunk</alias>
    <alias>Wundsalbe</alias><alias>Bauernblut</alias><alias>Gehirnschmalz</alias>
    <alias>Dumpfbackenbrot</alias><alias>Nestwärme</alias><alias>Pferdeglück</alias>
    <alias>Berserkerblut</alias><alias>Bauernlieb</alias><alias>Elixier der Macht</alias>
    <alias>Heiltrank</alias><alias>Laenschild</alias><alias>Ring der Levitation</alias>
    <alias>Amulett des Treffens</alias><alias>Auge des Drachen</alias><alias>Auratrank</alias>
    <alias>Dudelsack der Furcht</alias>
  </item>
  <item key="weight1" name="Silber" weight="1">
    <alias>Elfenohr</alias><alias>Dämonenblut</alias><alias>Goblinkopf</alias>
    <alias>Zwergenbart</alias><alias>Halblingfuß</alias><alias>Menschenskalp</alias>
    <alias>Meermenschenschuppe</alias><alias>Insektenfühler</alias><alias>Katzenschwanz</alias>
    <alias>Orkhauer</alias><alias>Trollhorn</alias>
  </item>
  <item key="weight10" name="Mallornsamen" weight="10"><alias>Samen</alias></item>
  <item key="weight100" name="Aurafocus" weight="100">
    <alias>Sphäre der Unsichtbarkeit</alias><alias>Magischer Kräuterbeutel</alias>
    <alias>Traumauge</alias><alias>Drachenblut</alias><alias>Tiegel mit Krötenschleim</alias>
    <alias>Juwel</alias><alias>Laenkettenhemd</alias><alias>Rostiger Schild</alias>
    <alias>Schild</alias><alias>Bogen</alias><alias>Armbrust</alias><alias>Flammenschwert</alias>
    <alias>Elfenbogen</alias><alias>Laenschwert</alias><alias>Mallornbogen</alias>
    <alias>Mallornarmbrust</alias><alias>Mallornlanze</alias><alias>Mallornspeer</alias>
    <alias>Runenschwert</alias><alias>Schartiges Schwert</alias><alias>Speer</alias>
    <alias>Schwert</alias><alias>Katzenamulett</alias><alias>Adamantiumaxt</alias>
    <alias>Adamantiumrüstung</alias><alias>Repetierarmbrust</alias>
  </item>
  <item key="weight200" name="Balsam" weight="200">
    <alias>Gewürz</alias><alias>Myrrhe</alias><alias>Weihrauch</alias><alias>Kettenhemd</alias>
    <alias>Rostiges Kettenhemd</alias><alias>Laen</alias><alias>Kriegsaxt</alias>
    <alias>Bihänder</alias><alias>Hellebarde</alias><alias>Lanze</alias>
    <alias>Rostige Kriegsaxt</alias><alias>Rostiger Zweihänder</alias>
    <alias>Rostige Hellebarde</alias><alias>Adamantium</alias><alias>Turmschild</alias>
  </item>
  <item key="weight300" name="Öl" weight="300">
    <alias>Seide</alias><alias>Schuppenpanzer</alias>
  </item>
  <item key="weight400" name="Plattenpanzer" weight="400"><alias>Rostiger Plattenpanzer</alias></item>
  <item key="weight500" name="Seeschlangenkopf" weight="500">
    <alias>Drachenkopf</alias><alias>Eisen</alias><alias>Holz</alias><alias>Mallorn</alias>
  </item>
  <item key="weight1000" name="Katapultmunition" weight="1000"/>
  <item key="weight6000" name="Stein" weight="6000"/>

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
  <term means="sailing">Segeln</term>
  <term means="riding">Reiten</term>
  <term means="astral-haste">tybied</term>
  <term means="astral-haste">illaun</term>
  <term means="luxury">Balsam</term>
  <term means="luxury">Gewürz</term>
  <term means="luxury">Juwel</term>
  <term means="luxury">Myrrhe</term>
  <term means="luxury">Öl</term>
  <term means="luxury">Seide</term>
  <term means="luxury">Weihrauch</term>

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
