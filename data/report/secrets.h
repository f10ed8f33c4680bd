/* Keeps passwords and e-mail addresses out of what is stored. Text is UTF-8. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Replaces each e-mail address with three dots, in place. */
void secrets_hide_addresses(char *text);

/* Whether an order must be left out. `password` is the faction's if the report tells it. */
bool secrets_in_order(const char *order, const char *password);
