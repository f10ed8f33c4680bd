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
    Id unit;
    bool declined; /* the unit's orders stay as they are after all */
    char *text;    /* UTF-8; never a password */
} ChangeLine;

typedef struct {
    OrderFile *before; /* NULL for a file of its own */
    OrderFile *result;
    GBytes *after; /* the bytes of `result` */
    GArray *lines; /* ChangeLine, for the units whose orders differ */
} OrderChange;

/* Compares the orders of the units with these ids in `start` and in `result`, which must both name
 * them. `start` is `before` with the units that this lacks. */
OrderChange *order_change_new(const World *world, OrderFile *before, const OrderFile *start,
                              OrderFile *result, const GArray *units);

/* Whether there is nothing to write. */
bool order_change_is_empty(const OrderChange *change);

/* The file that the change is meant to replace; NULL if it needs a name of its own. */
const char *order_change_path(const OrderChange *change);

void order_change_free(OrderChange *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrderChange, order_change_free)

/* The lines that are not declined, with - and + before them. Free with g_free(). */
char *order_change_preview(const OrderChange *change);

/* As output_write(), but a file that already holds the result is left alone. Refuses to replace the
 * file that was read if something else has changed it since. */
bool order_change_write(const OrderChange *change, const char *path, GError **error);

/* What to tell the player if the result is a new file, in the interface language; else NULL. */
const char *order_change_notice(const OrderChange *change);
