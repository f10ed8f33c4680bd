/* An order file, read as the server reads it, with the place of every order in its bytes. */
#pragma once

#include "data/orders/words.h"
#include "engine/world/world.h"

#define ORDER_FILE_ERROR (order_file_error_quark())
GQuark order_file_error_quark(void);

typedef enum {
    ORDER_FILE_ERROR_INVALID,
    ORDER_FILE_ERROR_CHANGED, /* on disk, since it was read */
} OrderFileError;

enum {
    ORDER_FILE_MAX = 64 << 20,
    /* Each order takes memory however short it is. A faction has at most 2,500 units. */
    ORDER_FILE_LINES_MAX = 500000,
};

/* One order, which backslashes may spread over several lines. */
typedef struct {
    const char *text;    /* in UTF-8, joined and without its comment */
    const char *rest;    /* what follows the keyword in `text` */
    const char *comment; /* what follows the semicolon, or NULL */
    Keyword keyword;
    bool of_temp;      /* it belongs to a new unit, or is that unit's MAKE TEMP or END */
    bool ends_several; /* an END that also closes an earlier block, which lacks its own */
    guint line;        /* from 1 */
    guint32 start, text_start, text_end, end; /* bytes; `end` lies after the line end */
} Order;

/* A unit's part of the file. */
typedef struct {
    Id id;
    guint heading;  /* the index of its UNIT line, which its orders follow */
    guint n_orders; /* without the heading */
} UnitOrders;

/* Immutable and reference-counted. */
typedef struct {
    GBytes *bytes;
    char *path;          /* NULL unless it was read from a file */
    char *locale;        /* the faction's */
    GArray *orders;      /* Order */
    GArray *units;       /* UnitOrders; of a unit that is named twice, only the last part counts */
    size_t closing;      /* where further units of the faction belong */
    const char *newline; /* as the file writes it */
    bool was_packed;     /* it is the template from an archive, and cannot be written back */
    bool is_utf8;        /* else Windows-1252 */

    /*< private >*/
    GStringChunk *strings;
    GHashTable *units_by_id;
    bool names_factions, names_ours;
} OrderFile;

/* Fails, naming the file, unless it holds orders for the world's faction. `path` may be NULL. */
OrderFile *order_file_parse(GBytes *bytes, const char *path, const World *world, GError **error);

/* As order_file_parse(), for bytes that are known to be orders. */
OrderFile *order_file_scan(GBytes *bytes, const World *world);

OrderFile *order_file_ref(OrderFile *file);
void order_file_unref(OrderFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrderFile, order_file_unref)

/* NULL if the file does not name the unit. */
const UnitOrders *order_file_find_unit(const OrderFile *file, Id id);

/* The unit's order number `index`, from 0. */
static inline const Order *order_file_order(const OrderFile *file, const UnitOrders *unit,
                                            guint index)
{
    return &g_array_index(file->orders, Order, unit->heading + 1 + index);
}

/* The unit's orders (const Order *) without those of its new units. Free with
 * g_ptr_array_unref(). */
GPtrArray *order_file_own_orders(const OrderFile *file, const UnitOrders *unit);

/* The unit's own long order that counts, which is its first; NULL if it has none. */
const Order *order_file_long_order(const OrderFile *file, const UnitOrders *unit);
