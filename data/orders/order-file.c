#include "data/orders/order-file.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK(lotse - order - file - error, order_file_error)

static const char byte_order_mark[] = "\xef\xbb\xbf";

/* Splits bytes into orders. */
typedef struct {
    OrderFile *file;
    const char *data;
    size_t size, at;
    char line_end;
    guint line;
    GString *text, *comment;
} Scanner;

/* At a backslash that ends its line, moves on to the next line. The server joins lines before it
 * looks for comments, so this holds inside a comment too. */
static bool skip_continuation(Scanner *scanner)
{
    if (scanner->data[scanner->at] != '\\')
        return false;
    for (size_t at = scanner->at + 1; at < scanner->size; at++) {
        if (scanner->data[at] == scanner->line_end) {
            scanner->at = at + 1;
            scanner->line++;
            return true;
        }
        if (!g_ascii_isspace(scanner->data[at]))
            return false;
    }
    scanner->at = scanner->size;
    return true;
}

static const char *keep_as_utf8(OrderFile *file, GString *bytes)
{
    g_strstrip(bytes->str);
    if (g_utf8_validate(bytes->str, -1, NULL))
        return g_string_chunk_insert(file->strings, bytes->str);
    g_autofree char *text = g_convert(bytes->str, -1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
    if (!text)
        text = g_utf8_make_valid(bytes->str, -1);
    return g_string_chunk_insert(file->strings, text);
}

static void scan_order(Scanner *scanner)
{
    Order order = {.line = scanner->line, .start = (guint32)scanner->at};
    bool in_comment = false;
    char quote = 0;
    g_string_truncate(scanner->text, 0);
    g_string_truncate(scanner->comment, 0);
    while (scanner->at < scanner->size) {
        if (skip_continuation(scanner))
            continue;
        char byte = scanner->data[scanner->at++];
        if (byte == scanner->line_end)
            break;
        if (in_comment) {
            g_string_append_c(scanner->comment, byte);
        } else if (byte == ';' && !quote) {
            in_comment = true;
        } else {
            if (byte == quote)
                quote = 0;
            else if (!quote && (byte == '"' || byte == '\''))
                quote = byte;
            g_string_append_c(scanner->text, byte);
            if (!g_ascii_isspace(byte)) {
                order.text_start = order.text_end ? order.text_start : (guint32)scanner->at - 1;
                order.text_end = (guint32)scanner->at;
            }
        }
    }
    scanner->line++;
    if (order.text_end == 0)
        return;
    order.end = (guint32)scanner->at;
    order.text = keep_as_utf8(scanner->file, scanner->text);
    order.comment = in_comment ? keep_as_utf8(scanner->file, scanner->comment) : NULL;
    order.keyword = order_keyword(order.text, scanner->file->locale, &order.rest);
    g_array_append_val(scanner->file->orders, order);
}

static const char *find_newline(const char *data, size_t size)
{
    const char *feed = memchr(data, '\n', size);
    if (feed)
        return feed > data && feed[-1] == '\r' ? "\r\n" : "\n";
    return memchr(data, '\r', size) ? "\r" : "\n";
}

static void scan_orders(OrderFile *file)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(file->bytes, &size);
    data = size > 0 ? data : "";
    file->newline = find_newline(data, size);
    file->is_utf8 = g_utf8_validate_len(data, size, NULL);
    file->closing = size;

    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) comment = g_string_new(NULL);
    char line_end = file->newline[strlen(file->newline) - 1];
    Scanner scanner = {file, data, size, 0, line_end, 1, text, comment};
    size_t mark_size = strlen(byte_order_mark);
    if (size >= mark_size && memcmp(data, byte_order_mark, mark_size) == 0)
        scanner.at = mark_size;
    while (scanner.at < size)
        scan_order(&scanner);
}

/* The server does not know the faction's language until it has read the faction's line. */
static void find_faction_lines(OrderFile *file)
{
    for (guint i = 0; i < file->orders->len; i++) {
        Order *order = &g_array_index(file->orders, Order, i);
        const char *rest = NULL;
        if (order->keyword == KEYWORD_NONE &&
            order_keyword(order->text, locale_other(file->locale), &rest) == KEYWORD_FACTION) {
            order->keyword = KEYWORD_FACTION;
            order->rest = rest;
        }
        file->names_factions |= order->keyword == KEYWORD_FACTION;
    }
}

static Id id_after_keyword(const Order *order)
{
    const char *cursor = order->rest;
    Id id = ID_NONE;
    return order_next_id(&cursor, &id) ? id : ID_NONE;
}

static UnitOrders *begin_unit(OrderFile *file, guint heading)
{
    UnitOrders unit = {id_after_keyword(&g_array_index(file->orders, Order, heading)), heading, 0};
    if (unit.id == ID_NONE)
        return NULL;
    UnitOrders *known = (UnitOrders *)order_file_find_unit(file, unit.id);
    if (known) {
        *known = unit;
        return known;
    }
    g_array_append_val(file->units, unit);
    g_hash_table_insert(file->units_by_id, GINT_TO_POINTER(unit.id),
                        GUINT_TO_POINTER(file->units->len));
    return &g_array_index(file->units, UnitOrders, file->units->len - 1);
}

/* A file without any faction's line is taken for a part of ours. */
static void find_units(OrderFile *file, Id faction)
{
    bool ours = !file->names_factions;
    guint open_blocks = 0;
    UnitOrders *unit = NULL;
    for (guint i = 0; i < file->orders->len; i++) {
        Order *order = &g_array_index(file->orders, Order, i);
        Keyword keyword = order->keyword;
        if (keyword == KEYWORD_FACTION || keyword == KEYWORD_NEXT) {
            bool was_ours = ours;
            ours = keyword == KEYWORD_FACTION && id_after_keyword(order) == faction;
            file->names_ours |= ours;
            if (ours || was_ours)
                file->closing = ours ? g_bytes_get_size(file->bytes) : order->start;
        }
        if (keyword_frames_units(keyword)) {
            unit = ours && keyword == KEYWORD_UNIT ? begin_unit(file, i) : NULL;
            open_blocks = 0;
        } else if (unit) {
            open_blocks += keyword == KEYWORD_MAKE_TEMP;
            order->of_temp = open_blocks > 0;
            order->ends_several = keyword == KEYWORD_END && open_blocks > 1;
            open_blocks = keyword == KEYWORD_END ? 0 : open_blocks;
            unit->n_orders++;
        }
    }
}

OrderFile *order_file_scan(GBytes *bytes, const World *world)
{
    OrderFile *file = g_atomic_rc_box_new0(OrderFile);
    file->bytes = g_bytes_ref(bytes);
    file->locale = g_strdup(world->locale);
    file->orders = g_array_new(FALSE, FALSE, sizeof(Order));
    file->units = g_array_new(FALSE, FALSE, sizeof(UnitOrders));
    file->strings = g_string_chunk_new(1 << 12);
    file->units_by_id = g_hash_table_new(NULL, NULL);
    scan_orders(file);
    find_faction_lines(file);
    find_units(file, world->faction);
    return file;
}

static bool has_foreign_unit_line(const OrderFile *file)
{
    for (guint i = 0; i < file->orders->len; i++) {
        const Order *order = &g_array_index(file->orders, Order, i);
        if (order_keyword(order->text, locale_other(file->locale), NULL) == KEYWORD_UNIT)
            return true;
    }
    return false;
}

/* A format that takes the file's name, or NULL if all is well. */
static const char *find_fault(const OrderFile *file)
{
    if (file->orders->len > 0 &&
        g_str_has_prefix(g_array_index(file->orders, Order, 0).text, "VERSION "))
        return _("%s is a report, not an order file.");
    if (file->names_factions && !file->names_ours)
        return _("%s holds the orders of another faction.");
    if (file->units->len == 0 && has_foreign_unit_line(file))
        return _("%s is not written in the language of the faction’s orders.");
    if (file->units->len == 0 && !file->names_factions)
        return _("%s is not an order file: it names no faction and no unit.");
    return NULL;
}

static OrderFile *refuse(const char *format, const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path ? path : "-");
    g_set_error(error, ORDER_FILE_ERROR, ORDER_FILE_ERROR_INVALID, format, name);
    return NULL;
}

static bool has_too_many_lines(const char *data, size_t size)
{
    char line_end = strchr(find_newline(data, size), '\n') ? '\n' : '\r';
    const char *end = data + size;
    guint lines = 0;
    while (lines <= ORDER_FILE_LINES_MAX && (data = memchr(data, line_end, (size_t)(end - data)))) {
        data++;
        lines++;
    }
    return lines > ORDER_FILE_LINES_MAX;
}

OrderFile *order_file_parse(GBytes *bytes, const char *path, const World *world, GError **error)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size > ORDER_FILE_MAX || (size > 0 && has_too_many_lines(data, size)))
        return refuse(_("%s is too large: an order file may have 64 MiB and 500,000 lines."), path,
                      error);
    if (size > 0 && memchr(data, '\0', size))
        return refuse(_("%s is not plain text in UTF-8 or Windows-1252, as the server needs it. "
                        "It may be saved as UTF-16."),
                      path, error);

    g_autoptr(OrderFile) file = order_file_scan(bytes, world);
    const char *fault = find_fault(file);
    if (fault)
        return refuse(fault, path, error);
    file->path = g_strdup(path);
    return g_steal_pointer(&file);
}

OrderFile *order_file_ref(OrderFile *file)
{
    return g_atomic_rc_box_acquire(file);
}

static void order_file_clear(gpointer data)
{
    OrderFile *file = data;
    g_bytes_unref(file->bytes);
    g_array_unref(file->orders);
    g_array_unref(file->units);
    g_hash_table_unref(file->units_by_id);
    g_string_chunk_free(file->strings);
    g_free(file->path);
    g_free(file->locale);
}

void order_file_unref(OrderFile *file)
{
    g_atomic_rc_box_release_full(file, order_file_clear);
}

const UnitOrders *order_file_find_unit(const OrderFile *file, Id id)
{
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(file->units_by_id, GINT_TO_POINTER(id)));
    return number > 0 ? &g_array_index(file->units, UnitOrders, number - 1) : NULL;
}

GPtrArray *order_file_own_orders(const OrderFile *file, const UnitOrders *unit)
{
    GPtrArray *orders = g_ptr_array_sized_new(unit->n_orders);
    for (guint i = 0; i < unit->n_orders; i++)
        if (!order_file_order(file, unit, i)->of_temp)
            g_ptr_array_add(orders, (Order *)order_file_order(file, unit, i));
    return orders;
}

const Order *order_file_long_order(const OrderFile *file, const UnitOrders *unit)
{
    for (guint i = 0; i < unit->n_orders; i++) {
        const Order *order = order_file_order(file, unit, i);
        if (!order->of_temp && keyword_is_long(order->keyword))
            return order;
    }
    return NULL;
}
