<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-eressea-report">
    <comment>Eressea turn report</comment>
    <comment xml:lang="de">Eressea-Report</comment>
    <comment xml:lang="fr">Rapport de tour d’Eressea</comment>
    <sub-class-of type="text/plain"/>
    <!-- Crystal source files end in .cr too, so the first line decides. -->
    <glob pattern="*.cr"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="VERSION ">
        <match type="string" offset="10:400" value=";charset"/>
        <match type="string" offset="10:400" value=";Spiel"/>
        <match type="string" offset="10:400" value=";Konfiguration"/>
        <match type="string" offset="10:400" value="\nREGION "/>
      </match>
    </magic>
  </mime-type>
</mime-info>
