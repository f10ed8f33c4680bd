/* Reads an order file, or the order template in the archive that the server mails. */
#pragma once

#include "data/orders/order-file.h"

/* Fails as order_file_parse() does, and also if a template's name shows it to be of another turn.
 */
OrderFile *order_file_load(const char *path, const World *world, GError **error);
