<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/lotse/Lotse/rules">
    <file>rules.xsd</file>
    <file>common.xml</file>
    <file>e2.xml</file>
    <file>e3.xml</file>
  </gresource>
</gresources>
