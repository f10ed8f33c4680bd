<?xml version="1.0" encoding="UTF-8"?>
<!-- The third age. -->
<rules xmlns="urn:lotse:rules" base="common">
  <game first-turn="1" skill-per-range="6" owners-must-leave="true" people-stay="true"
        unit-limit="250"/>

  <race key="human" name="Menschen" title="Humans" riding="1" sailing="2"/>
  <race key="goblin" name="Goblins" title="Goblins" sailing="-2" weight="600" capacity="440" food="6"/>
  <race key="troll" name="Trolle" title="Trolls" riding="-99" sailing="-1" weight="2000" capacity="1080" per-cart="4"/>
  <race key="youngdragon" name="Jungdrachen" title="Young dragons" food="0" weight="8000" capacity="10000" points="4" flies="true"/>

  <ship key="canoe" name="Einbaum" title="Canoe" range="3" size="3" cargo="2000" fishers="2"
        captain="1" crew="2" cabins="2000" coastal="true" shoreless="true"
        coasts="plain forest swamp desert highland mountain volcano activevolcano glacier packice"/>
  <ship key="raft" name="Floß" title="Raft" range="1" size="10" cargo="50000" fishers="2"
        captain="1" crew="5" cabins="5000" coastal="true"
        coasts="plain forest packice swamp desert"/>
  <ship key="cutter" name="Kutter" title="Cutter" range="2" size="10" cargo="5500" fishers="2"
        captain="2" crew="5" cabins="5000"
        coasts="plain forest swamp desert highland mountain volcano activevolcano glacier packice"/>
  <ship key="barge" name="Barke" title="Barge" range="3" size="10" cargo="5000" fishers="2"
        captain="2" crew="5" cabins="11000" coastal="true"
        coasts="plain forest swamp desert highland mountain volcano activevolcano glacier packice"/>
  <ship key="royalbarge" name="Königsbarke" title="Royal barge" range="5" size="10" cargo="5000"
        captain="5" crew="10" cabins="11000" storm="25" coastal="true"
        coasts="plain forest swamp desert highland mountain volcano activevolcano glacier packice"/>
  <ship key="catamaran" name="Katamaran" title="Catamaran" range="7" size="30" cargo="10000"
        captain="7" crew="20" cabins="22000" storm="25"
        coasts="plain forest packice"/>
  <ship key="cog" name="Kogge" title="Cog" range="4" size="100" cargo="200000"
        captain="4" crew="20" cabins="50000" storm="50"
        coasts="plain forest packice"/>
  <ship key="caravel" name="Karavelle" title="Caravel" range="4" size="300" cargo="600000"
        captain="6" crew="30" cabins="150000" storm="50"
        coasts="plain forest packice"/>
  <ship key="frigate" name="Fregatte" title="Frigate" range="4" size="100" cargo="100000"
        captain="5" crew="40" cabins="110000"
        coasts="plain forest packice"/>
  <ship key="galleon" name="Galeone" title="Galleon" range="4" size="300" cargo="300000"
        captain="7" crew="60" cabins="310000"
        coasts="plain forest packice"/>
  <ship key="dragonship" name="Drachenschiff" title="Dragonship" range="6" size="100" cargo="50000"
        captain="5" crew="60" cabins="110000"
        coasts="plain forest packice"/>
  <ship key="trireme" name="Trireme" title="Trireme" range="6" size="300" cargo="150000"
        captain="7" crew="90" cabins="310000"
        coasts="plain forest packice"/>

  <!-- A recruit. -->
  <fee silver="100">Menschen</fee>
  <fee silver="100">Orks</fee>
  <fee silver="100">Halblinge</fee>
  <fee silver="200">Elfen</fee>
  <fee silver="240">Zwerge</fee>
  <fee silver="260">Trolle</fee>
  <fee silver="360">Dämonen</fee>
  <fee silver="60" per-peasant="2">Goblins</fee>
  <!-- A week of a building. -->
  <fee silver="100" falls-to-lord="true">Leuchtturm</fee>
  <fee silver="250" falls-to-lord="true">Hafen</fee>
  <!-- A week of study. -->
  <fee silver="500">Taktik</fee>
  <fee silver="0">Alchemie</fee>
  <fee silver="0">Kräuterkunde</fee>
  <fee silver="0">Spionage</fee>

  <term means="disabled-order">buy</term>
  <term means="disabled-order">sell</term>
  <term means="disabled-order">teach</term>
  <term means="disabled-order">steal</term>
  <term means="disabled-order">sabotage</term>
  <term means="disabled-order">spy</term>
  <term means="disabled-order">tax</term>
  <term means="disabled-order">entertain</term>
</rules>
