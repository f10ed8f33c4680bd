<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/lotse/Lotse">
    <file>explain-window.ui</file>
  </gresource>
</gresources>
