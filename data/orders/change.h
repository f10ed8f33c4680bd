/* A change to an order file that is ready to be shown, and then written. */
#pragma once

#include "data/orders/order-file.h"

typedef enum {
    CHANGE_UNIT, /* heads the changes to one unit */
    CHANGE_REMOVED,
    CHANGE_ADDED,
} ChangeKind;

typedef struct {
    ChangeKind kind;
    char *text; /* UTF-8; never a password */
} ChangeLine;

typedef struct {
    OrderFile *before; /* NULL for a file of its own */
    GBytes *after;
    GArray *lines; /* ChangeLine; empty if nothing changes */
} OrderChange;

/* Compares the orders of the units with these ids, which `after` must name. */
OrderChange *order_change_new(const World *world, OrderFile *before, const OrderFile *after,
                              const GArray *units);

void order_change_free(OrderChange *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrderChange, order_change_free)

/* The lines as text, with - and + before them. Free with g_free(). */
char *order_change_preview(const OrderChange *change);

/* As output_write(), but a file that already holds the result is left alone. Refuses to replace the
 * file that was read if something else has changed it since. */
bool order_change_write(const OrderChange *change, const char *path, GError **error);

/* What to tell the player who takes a file of its own, in the interface language. */
const char *order_change_own_file_notice(void);
