/* Keeps passwords and e-mail addresses out of what is stored. Text is UTF-8. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Stands for what was hidden: three raised dots, which no keyboard has. */
#define SECRETS_MASK "⋯"

/* Whether the atlas holds this order with a part hidden, so that it must not be sent as it is. */
bool order_is_masked(const char *order);

/* Masks each e-mail address, in place. */
void secrets_hide_addresses(char *text);

/* Masks whatever tells a password, in every text that players write. Takes the snapshot over.
 * `password` is the faction's if the report tells it. */
GBytes *secrets_hide_in_snapshot(GBytes *snapshot, const char *password);

/* The same for a copy of what an atlas of format 1 holds. */
GBytes *secrets_hide_in_old_snapshot(GBytes *snapshot);
