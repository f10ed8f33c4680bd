/* Keeps passwords and e-mail addresses out of what is stored. Text is UTF-8. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Replaces each e-mail address with three dots, in place. */
void secrets_hide_addresses(char *text);

/* Cuts off a comment that tells a password, and returns whether what is left may be kept.
 * `password` is the faction's if the report tells it. */
bool secrets_hide_in_order(char *order, const char *password);
