<?xml version="1.0" encoding="UTF-8"?>
<!-- The second age, Eressea's main game. -->
<rules xmlns="urn:lotse:rules" base="common">
  <game first-turn="184" astral-plane="1" unit-limit="2500"/>

  <ship key="boat" name="Boot" title="Boat" range="2" size="5" cargo="5000"
        captain="1" crew="2"
        coasts="plain forest swamp desert highland mountain volcano activevolcano glacier iceberg"/>
  <ship key="longboat" name="Langboot" title="Longboat" range="3" size="50" cargo="50000"
        captain="1" crew="10"
        coasts="plain forest"/>
  <ship key="dragonship" name="Drachenschiff" title="Dragonship" range="5" size="100" cargo="100000"
        captain="2" crew="50" speedy="true"
        coasts="plain forest"/>
  <ship key="caravel" name="Karavelle" title="Caravel" range="5" size="250" cargo="300000"
        captain="3" crew="30"
        coasts="plain forest"/>
  <ship key="trireme" name="Trireme" title="Trireme" range="7" size="200" cargo="200000"
        captain="4" crew="120"
        coasts="plain forest"/>
  <ship key="galleon" name="Galeone" title="Galleon" range="5" size="2000" cargo="2000000"
        captain="5" crew="250" sailor="2"
        coasts="plain forest"/>
  <ship key="balloon" name="Ballon" title="Balloon" range="2" size="5" cargo="5000"
        captain="6" crew="6" sailor="6" storm="0" flies="true"
        coasts="plain forest swamp desert highland mountain volcano activevolcano glacier iceberg"/>
  <ship key="flyingcarpet" name="fliegender Teppich" title="Flying carpet" range="3" size="50" cargo="50000"
        captain="6" crew="10" sailor="6" storm="0" flies="true"
        coasts="plain forest swamp desert highland mountain volcano activevolcano glacier iceberg"/>

  <!-- A recruit. -->
  <fee silver="40">Goblins</fee>
  <fee silver="75">Menschen</fee>
  <fee silver="80">Halblinge</fee>
  <fee silver="80">Insekten</fee>
  <fee silver="80">Meermenschen</fee>
  <fee silver="90">Katzen</fee>
  <fee silver="90">Trolle</fee>
  <fee silver="110">Zwerge</fee>
  <fee silver="130">Elfen</fee>
  <fee silver="150">Dämonen</fee>
  <fee silver="70" per-peasant="2">Orks</fee>
</rules>
