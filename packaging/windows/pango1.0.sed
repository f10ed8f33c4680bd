# In pango/pangowin32-fontmap.c
# Wine lists fonts that DirectWrite cannot describe, and Pango would log a critical for each.
/^pango_win32_insert_font (/,/^}/s/^  description = .*;$/& if (!description) return;/
