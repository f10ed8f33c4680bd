<?xml version="1.0" encoding="UTF-8"?>
<rules xmlns="urn:lotse:rules" base="common">
  <game first-turn="1" astral-plane="1" storms="10 20 30"/>
  <terrain key="reef" name="Riff" title="Reef" kind="sea" colour="#336699">
    <alias>Korallenriff</alias>
  </terrain>
  <ship key="junk" name="Dschunke" title="Junk" range="4" size="80" cargo="90000"
        captain="2" crew="20" sailor="2" storm="50" speedy="true" coasts="plain forest"/>
  <race key="otter" name="Otter">
    <skills in="swamp" bonus="1"/>
  </race>
  <item key="mule" name="Maultier" role="animal" weight="4000" capacity="6000"/>
  <term means="road">Pfad</term>
  <effect means="airship">schwebt</effect>
</rules>
