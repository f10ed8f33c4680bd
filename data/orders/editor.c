#include "data/orders/editor.h"

#include "data/report/secrets.h"

#include <string.h>

#define SIGNATURE "Lotse"
#define INDENT "  "

enum {
    /* Mail programs break longer lines, and the server would take the rest for another order. */
    LINE_WIDTH = 72,
};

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

/* The text in the file's encoding; NULL if that lacks one of its characters. */
static char *encode(const OrderFile *file, const char *text)
{
    return file->is_utf8 ? g_strdup(text)
                         : g_convert(text, -1, "WINDOWS-1252", "UTF-8", NULL, NULL, NULL);
}

/* Appends an order that starts in `column`, breaking it after spaces, with `tail` at its end. */
static void append_wrapped(GString *out, const OrderFile *file, size_t column, const char *order,
                           const char *tail)
{
    g_autofree char *encoded = encode(file, order);
    /* The server joins the lines as they are, so an indent would become part of a text. */
    const char *indent = strpbrk(order, "\"'/;") ? "" : INDENT INDENT;
    size_t start = column;
    for (const char *word = encoded ? encoded : order; *word;) {
        size_t length = strcspn(word, " ");
        length += strspn(word + length, " ");
        size_t room_after = word[length] ? strlen("\\") : strlen(tail);
        if (column > start && column + length + room_after > LINE_WIDTH) {
            g_string_append_printf(out, "\\%s%s", file->newline, indent);
            start = column = strlen(indent);
        }
        g_string_append_len(out, word, (gssize)length);
        column += length;
        word += length;
    }
    g_string_append(out, tail);
}

static void append_line(GString *out, const OrderFile *file, const char *order, const char *tail)
{
    g_string_append(out, INDENT);
    append_wrapped(out, file, strlen(INDENT), order, tail);
    g_string_append(out, file->newline);
}

/* The name is only a comment, so it gives way to whatever keeps it on its line. */
static void append_heading(GString *out, const OrderFile *file, const World *world,
                           const Unit *unit)
{
    g_autofree char *whole =
        g_strdup_printf("%s %s; %s", keyword_spelling(KEYWORD_UNIT, world->locale),
                        id_text(unit->id).text, unit->name ? unit->name : "");
    g_autofree char *line = g_utf8_make_valid(whole, -1);
    if (g_utf8_strlen(line, -1) > LINE_WIDTH)
        *g_utf8_offset_to_pointer(line, LINE_WIDTH) = '\0';
    for (char *at = line; *at; at++)
        *at = g_ascii_iscntrl(*at) || *at == '\\' ? ' ' : *at;
    g_autofree char *encoded = encode(file, g_strchomp(line));
    g_autofree char *plain = encoded ? NULL : g_str_to_ascii(line, "C");
    g_string_append_printf(out, "%s%s", encoded ? encoded : plain, file->newline);
}

static bool can_repeat(const OrderFile *file, const char *order)
{
    if (!g_utf8_validate(order, -1, NULL) || strpbrk(order, "\r\n") || order_is_masked(order) ||
        order_holds_secret(order) || keyword_frames_units(order_keyword(order, file->locale, NULL)))
        return false;
    g_autofree char *encoded = encode(file, order);
    return encoded && !g_str_has_suffix(g_strchomp(encoded), "\\");
}

static void append_unit(GString *out, const OrderFile *file, const World *world, const Unit *unit)
{
    append_heading(out, file, world, unit);
    for (uint32_t i = 0; i < unit->orders.count; i++) {
        const char *order = g_ptr_array_index(world->orders, unit->orders.first + i);
        if (can_repeat(file, order))
            append_line(out, file, order, "");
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

OrderFile *order_file_of_report(const World *world, const GArray *units)
{
    g_autoptr(OrderFile) empty = new_own_file(world);
    return with_units(empty, world, units);
}

bool editor_omits(const Editor *editor, const char *order)
{
    return !can_repeat(editor->file, order);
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
    if (strcmp(order->text, text) == 0)
        return;
    GString *wrapped = g_string_new(NULL);
    append_wrapped(wrapped, editor->file, order->text_start - order->start, text, "");
    add_edit(editor,
             (Edit){order->text_start, order->text_end, g_string_free(wrapped, FALSE), false});
}

void editor_remove(Editor *editor, const Order *order)
{
    if (order->comment && !order_is_signed(order))
        editor_replace(editor, order, "");
    else
        add_edit(editor, (Edit){order->start, order->end, g_strdup(""), false});
}

static void insert_line(Editor *editor, const Order *order, const char *text, const char *tail)
{
    GString *line = g_string_new(NULL);
    append_line(line, editor->file, text, tail);
    add_edit(editor, (Edit){order->end, order->end, g_string_free(line, FALSE), true});
}

void editor_insert_after(Editor *editor, const Order *order, const char *text)
{
    insert_line(editor, order, text, "");
}

void editor_insert_signed(Editor *editor, const Order *order, const char *text)
{
    insert_line(editor, order, text, " ; " SIGNATURE);
}

bool order_is_signed(const Order *order)
{
    return g_strcmp0(order->comment, SIGNATURE) == 0;
}

OrderFile *order_file_without_signed(const OrderFile *file, const World *world)
{
    GString *text = g_string_new(NULL);
    size_t done = 0;
    bool in_signed_block = false;
    for (guint i = 0; i < file->orders->len; i++) {
        const Order *order = &g_array_index(file->orders, Order, i);
        if (order->keyword == KEYWORD_MAKE_TEMP || !order->of_temp)
            in_signed_block = order->of_temp && order_is_signed(order);
        if ((in_signed_block && !order->ends_several) || order_is_signed(order)) {
            append_bytes(text, file, done, order->start);
            done = order->end;
        }
    }
    if (done == 0) {
        g_string_free(text, TRUE);
        return order_file_ref((OrderFile *)file);
    }
    append_bytes(text, file, done, g_bytes_get_size(file->bytes));
    return scan_string(text, world);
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
    return order_change_new(editor->world, editor->original, file, after, editor->units);
}
