#include "data/orders/change.h"

#include "data/atlas/output.h"

#include <glib/gi18n.h>

/* A unit's orders in one version of the file. */
typedef struct {
    const OrderFile *file;
    const UnitOrders *unit;
} Version;

/* The lines of a wrapped order are joined with their indents. In a text, every space counts. */
static char *without_gaps(const char *order)
{
    GString *text = g_string_new(NULL);
    const char *first_quote = order + strcspn(order, "\"'");
    for (const char *at = order; *at; at++)
        if (at[0] != ' ' || at[1] != ' ' || at > first_quote)
            g_string_append_c(text, *at);
    return g_string_free(text, FALSE);
}

static const char *order_text(Version version, guint index)
{
    return order_file_order(version.file, version.unit, index)->text;
}

/* Appends the orders of `version` that `other` lacks. */
static void append_surplus(GArray *lines, ChangeKind kind, Version version, Version other)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < other.unit->n_orders; i++) {
        char *text = (char *)order_text(other, i);
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, text));
        g_hash_table_insert(counts, text, GINT_TO_POINTER(count + 1));
    }
    for (guint i = 0; i < version.unit->n_orders; i++) {
        char *text = (char *)order_text(version, i);
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, text));
        if (count > 0) {
            g_hash_table_insert(counts, text, GINT_TO_POINTER(count - 1));
        } else {
            ChangeLine line = {kind, version.unit->id, false, without_gaps(text)};
            g_array_append_val(lines, line);
        }
    }
}

/* Players know a captain by the ship. */
static char *unit_heading(const World *world, Id id)
{
    const Unit *unit = world_find_unit(world, id);
    const Ship *ship = world_find_ship(world, unit->ship);
    GString *text = g_string_new(keyword_spelling(KEYWORD_UNIT, world->locale));
    g_string_append_printf(text, " %s; %s", id_text(id).text, unit->name ? unit->name : "");
    if (ship && ship->name)
        g_string_append_printf(text, ", %s (%s)", ship->name, id_text(ship->id).text);
    return g_string_free(text, FALSE);
}

static void change_line_clear(gpointer data)
{
    g_free(((ChangeLine *)data)->text);
}

OrderChange *order_change_new(const World *world, OrderFile *before, const OrderFile *start,
                              OrderFile *result, const GArray *units)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(ChangeLine));
    g_array_set_clear_func(lines, change_line_clear);
    for (guint i = 0; i < units->len; i++) {
        Id id = g_array_index(units, Id, i);
        Version old = {start, order_file_find_unit(start, id)};
        Version new = {result, order_file_find_unit(result, id)};
        guint first = lines->len;
        append_surplus(lines, CHANGE_REMOVED, old, new);
        append_surplus(lines, CHANGE_ADDED, new, old);
        if (lines->len == first)
            continue;
        ChangeLine heading = {CHANGE_UNIT, id, false, unit_heading(world, id)};
        g_array_insert_val(lines, first, heading);
    }

    OrderChange *change = g_new(OrderChange, 1);
    *change = (OrderChange){before ? order_file_ref(before) : NULL, order_file_ref(result),
                            result->bytes, lines};
    return change;
}

void order_change_free(OrderChange *change)
{
    g_clear_pointer(&change->before, order_file_unref);
    order_file_unref(change->result);
    g_array_unref(change->lines);
    g_free(change);
}

bool order_change_is_empty(const OrderChange *change)
{
    if (!change->before)
        return change->result->units->len == 0;
    return !change->before->was_packed && g_bytes_equal(change->before->bytes, change->after);
}

const char *order_change_path(const OrderChange *change)
{
    return change->before && !change->before->was_packed ? change->before->path : NULL;
}

char *order_change_preview(const OrderChange *change)
{
    static const char *const leads[] = {
        [CHANGE_UNIT] = "", [CHANGE_REMOVED] = "- ", [CHANGE_ADDED] = "+ "};
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < change->lines->len; i++) {
        const ChangeLine *line = &g_array_index(change->lines, ChangeLine, i);
        if (!line->declined)
            g_string_append_printf(text, "%s%s\n", leads[line->kind], line->text);
    }
    return g_string_free(text, FALSE);
}

static bool was_read_from(const OrderChange *change, GFile *file)
{
    if (!change->before || !change->before->path)
        return false;
    g_autoptr(GFile) source = g_file_new_for_path(change->before->path);
    return g_file_equal(source, file);
}

bool order_change_write(const OrderChange *change, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *name = g_filename_display_name(path);
    if (was_read_from(change, file) && change->before->was_packed) {
        g_set_error(error, ORDER_FILE_ERROR, ORDER_FILE_ERROR_INVALID,
                    _("%s is packed, so the orders need a file of their own."), name);
        return false;
    }
    bool regular = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GBytes) present = regular ? g_file_load_bytes(file, NULL, NULL, NULL) : NULL;
    if (present && g_bytes_equal(present, change->after))
        return true;
    if (present && was_read_from(change, file) && !g_bytes_equal(present, change->before->bytes)) {
        g_set_error(error, ORDER_FILE_ERROR, ORDER_FILE_ERROR_CHANGED,
                    _("%s has changed since it was read, so nothing was written. Try again."),
                    name);
        return false;
    }
    /* Private, since it holds the password or soon will. */
    return output_write(path, change->after, G_FILE_CREATE_PRIVATE, error);
}

const char *order_change_notice(const OrderChange *change)
{
    if (change->before && change->before->was_packed)
        return _("This is the server’s template with these changes. Put your password in its "
                 "first line.");
    if (change->before)
        return NULL;
    return _("This file replaces all other orders that you have sent for these units. Put your "
             "password in its first line.");
}
