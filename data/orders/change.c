#include "data/orders/change.h"

#include "data/atlas/output.h"

#include <glib/gi18n.h>

/* A unit's orders in one version of the file; `unit` is NULL if that lacks it. */
typedef struct {
    const OrderFile *file;
    const UnitOrders *unit;
} Version;

static guint count_orders(Version version)
{
    return version.unit ? version.unit->n_orders : 0;
}

static const char *order_text(Version version, guint index)
{
    return order_file_order(version.file, version.unit, index)->text;
}

/* Appends the orders of `version` that `other` lacks. */
static void append_surplus(GArray *lines, ChangeKind kind, Version version, Version other)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < count_orders(other); i++) {
        char *text = (char *)order_text(other, i);
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, text));
        g_hash_table_insert(counts, text, GINT_TO_POINTER(count + 1));
    }
    for (guint i = 0; i < count_orders(version); i++) {
        char *text = (char *)order_text(version, i);
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, text));
        if (count > 0) {
            g_hash_table_insert(counts, text, GINT_TO_POINTER(count - 1));
        } else {
            ChangeLine line = {kind, g_strdup(text)};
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

OrderChange *order_change_new(const World *world, OrderFile *before, const OrderFile *after,
                              const GArray *units)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(ChangeLine));
    g_array_set_clear_func(lines, change_line_clear);
    for (guint i = 0; i < units->len; i++) {
        Id id = g_array_index(units, Id, i);
        Version old = {before, before ? order_file_find_unit(before, id) : NULL};
        Version new = {after, order_file_find_unit(after, id)};
        guint first = lines->len;
        append_surplus(lines, CHANGE_REMOVED, old, new);
        append_surplus(lines, CHANGE_ADDED, new, old);
        if (lines->len == first && old.unit)
            continue;
        ChangeLine heading = {CHANGE_UNIT, unit_heading(world, id)};
        g_array_insert_val(lines, first, heading);
    }

    OrderChange *change = g_new(OrderChange, 1);
    *change =
        (OrderChange){before ? order_file_ref(before) : NULL, g_bytes_ref(after->bytes), lines};
    return change;
}

void order_change_free(OrderChange *change)
{
    g_clear_pointer(&change->before, order_file_unref);
    g_bytes_unref(change->after);
    g_array_unref(change->lines);
    g_free(change);
}

char *order_change_preview(const OrderChange *change)
{
    static const char *const leads[] = {
        [CHANGE_UNIT] = "", [CHANGE_REMOVED] = "- ", [CHANGE_ADDED] = "+ "};
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < change->lines->len; i++) {
        const ChangeLine *line = &g_array_index(change->lines, ChangeLine, i);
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
    bool regular = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GBytes) present = regular ? g_file_load_bytes(file, NULL, NULL, NULL) : NULL;
    if (present && g_bytes_equal(present, change->after))
        return true;
    if (present && was_read_from(change, file) && !g_bytes_equal(present, change->before->bytes)) {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(error, ORDER_FILE_ERROR, ORDER_FILE_ERROR_CHANGED,
                    _("%s has changed since it was read, so nothing was written. Try again."),
                    name);
        return false;
    }
    /* Private, since it holds the password or soon will. */
    return output_write(path, change->after, G_FILE_CREATE_PRIVATE, error);
}

const char *order_change_own_file_notice(void)
{
    return _("This file replaces all other orders that you have sent for these units. Put your "
             "password in its first line.");
}
