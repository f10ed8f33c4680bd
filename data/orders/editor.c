#include "data/orders/editor.h"

#include <string.h>

#define SIGNATURE "Lotse"
#define INDENT "  "

/* Bytes from `start` to `end` give way to `text`. */
typedef struct {
    size_t start, end;
    char *text;
    bool own_line;
} Edit;

struct Editor {
    const World *world;
    OrderFile *original; /* or NULL */
    OrderFile *file;
    GArray *units; /* Id */
    GArray *edits; /* Edit */
};

/* Makes sure that what is appended next starts a line, and does not continue one. */
static void start_line(GString *out, const char *newline)
{
    const char *end = out->str + out->len;
    if (out->len == 0)
        return;
    char line_end = newline[strlen(newline) - 1];
    const char *last = end[-1] == line_end ? end - 1 : end;
    bool open = last == end;
    while (last > out->str && last[-1] != line_end && g_ascii_isspace(last[-1]))
        last--;
    bool continued = last > out->str && last[-1] == '\\';
    for (int i = 0; i < open + continued; i++)
        g_string_append(out, newline);
}

/* Text from a report must stay on its line: no line ends, and no backslash at its end. */
static void append_line(GString *out, const OrderFile *file, const char *lead, const char *text)
{
    g_autofree char *line = g_utf8_make_valid(text, -1);
    for (char *at = line; *at; at++)
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    for (size_t n = strlen(line); n > 0 && (line[n - 1] == '\\' || line[n - 1] == ' '); n--)
        line[n - 1] = '\0';
    g_autofree char *recoded =
        file->is_utf8
            ? NULL
            : g_convert_with_fallback(line, -1, "WINDOWS-1252", "UTF-8", "?", NULL, NULL, NULL);
    g_string_append_printf(out, "%s%s%s", lead, recoded ? recoded : line, file->newline);
}

static void append_unit(GString *out, const OrderFile *file, const World *world, const Unit *unit)
{
    g_autofree char *heading = g_strdup_printf(
        "%s %s; ", keyword_spelling(KEYWORD_UNIT, world->locale), id_text(unit->id).text);
    append_line(out, file, heading, unit->name ? unit->name : "");
    for (uint32_t i = 0; i < unit->orders.count; i++) {
        const char *order = g_ptr_array_index(world->orders, unit->orders.first + i);
        if (!keyword_frames_units(order_keyword(order, world->locale, NULL)) &&
            !order_holds_secret(order))
            append_line(out, file, INDENT, order);
    }
}

static OrderFile *scan_string(GString *text, const World *world)
{
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    return order_file_scan(bytes, world);
}

static void append_bytes(GString *out, const OrderFile *file, size_t start, size_t end)
{
    const char *data = g_bytes_get_data(file->bytes, NULL);
    if (end > start)
        g_string_append_len(out, data + start, (gssize)(end - start));
}

static OrderFile *new_own_file(const World *world)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %s \"password\"\n%s\n",
                    keyword_spelling(KEYWORD_FACTION, world->locale), id_text(world->faction).text,
                    keyword_spelling(KEYWORD_NEXT, world->locale));
    return scan_string(text, world);
}

static OrderFile *with_units(OrderFile *file, const World *world, const GArray *units)
{
    g_autoptr(GString) added = g_string_new(NULL);
    for (guint i = 0; i < units->len; i++) {
        Id id = g_array_index(units, Id, i);
        if (!order_file_find_unit(file, id))
            append_unit(added, file, world, world_find_unit(world, id));
    }
    if (added->len == 0)
        return order_file_ref(file);

    GString *text = g_string_new(NULL);
    append_bytes(text, file, 0, file->closing);
    start_line(text, file->newline);
    g_string_append(text, added->str);
    append_bytes(text, file, file->closing, g_bytes_get_size(file->bytes));
    return scan_string(text, world);
}

static void edit_clear(gpointer data)
{
    g_free(((Edit *)data)->text);
}

Editor *editor_new(const World *world, OrderFile *file, const GArray *units)
{
    g_autoptr(OrderFile) base = file ? order_file_ref(file) : new_own_file(world);
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){world, file ? order_file_ref(file) : NULL, with_units(base, world, units),
                       g_array_copy((GArray *)units), g_array_new(FALSE, FALSE, sizeof(Edit))};
    g_array_set_clear_func(editor->edits, edit_clear);
    return editor;
}

void editor_free(Editor *editor)
{
    g_clear_pointer(&editor->original, order_file_unref);
    order_file_unref(editor->file);
    g_array_unref(editor->units);
    g_array_unref(editor->edits);
    g_free(editor);
}

OrderFile *editor_file(const Editor *editor)
{
    return editor->file;
}

static void add_edit(Editor *editor, Edit edit)
{
    g_array_append_val(editor->edits, edit);
}

void editor_replace(Editor *editor, const Order *order, const char *text)
{
    if (strcmp(order->text, text) != 0)
        add_edit(editor, (Edit){order->text_start, order->text_end, g_strdup(text), false});
}

void editor_remove(Editor *editor, const Order *order)
{
    if (order->comment && !order_is_signed(order))
        editor_replace(editor, order, "");
    else
        add_edit(editor, (Edit){order->start, order->end, g_strdup(""), false});
}

void editor_insert_after(Editor *editor, const Order *order, const char *text)
{
    char *line = g_strconcat(INDENT, text, editor->file->newline, NULL);
    add_edit(editor, (Edit){order->end, order->end, line, true});
}

void editor_insert_signed(Editor *editor, const Order *order, const char *text)
{
    g_autofree char *line = g_strconcat(text, " ; " SIGNATURE, NULL);
    editor_insert_after(editor, order, line);
}

bool order_is_signed(const Order *order)
{
    return g_strcmp0(order->comment, SIGNATURE) == 0;
}

static int compare_edits(gconstpointer a, gconstpointer b)
{
    const Edit *first = a;
    const Edit *second = b;
    if (first->start != second->start)
        return first->start < second->start ? -1 : 1;
    return (first->end > second->end) - (first->end < second->end);
}

OrderChange *editor_finish(Editor *editor)
{
    const OrderFile *file = editor->file;
    GString *text = g_string_sized_new(g_bytes_get_size(file->bytes));
    size_t done = 0;
    g_array_sort(editor->edits, compare_edits);
    for (guint i = 0; i < editor->edits->len; i++) {
        const Edit *edit = &g_array_index(editor->edits, Edit, i);
        append_bytes(text, file, done, edit->start);
        if (edit->own_line)
            start_line(text, file->newline);
        g_string_append(text, edit->text);
        done = edit->end;
    }
    append_bytes(text, file, done, g_bytes_get_size(file->bytes));
    g_autoptr(OrderFile) after = scan_string(text, editor->world);
    return order_change_new(editor->world, editor->original, after, editor->units);
}
