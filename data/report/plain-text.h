/* Other players choose many of the names in a report, and a terminal obeys what it is sent. */
#pragma once

/* Turns control characters other than the tab, and those that reverse the direction of writing,
 * into spaces, in place. The text is UTF-8, or NULL. */
void text_make_plain(char *text);
