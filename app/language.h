#pragma once

/* Takes the user's locale and finds the translations. Call it first in main(), with argv[0]. */
void language_set_up(const char *program);
