#include "data/orders/load.h"

#include "data/report/input.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <string.h>

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

static Archive *open_bytes(GBytes *bytes)
{
    Archive *archive = input_archive_new();
    archive_read_open_memory(archive, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return archive;
}

/* Whether the bytes are a zip, gzip, bzip2 or xz file. */
static bool template_is_packed(GBytes *bytes)
{
    g_autoptr(Archive) archive = open_bytes(bytes);
    struct archive_entry *entry = NULL;
    archive_read_next_header(archive, &entry);
    return archive_filter_count(archive) > 1 || archive_format(archive) == ARCHIVE_FORMAT_ZIP;
}

/* NULL if the archive is damaged. */
static GBytes *read_member(Archive *archive)
{
    g_autofree char *data = g_malloc(ORDER_FILE_MAX + 1);
    la_ssize_t size = archive_read_data(archive, data, ORDER_FILE_MAX + 1);
    return size < 0
               ? NULL
               : g_bytes_new_take(g_realloc(g_steal_pointer(&data), (size_t)size), (size_t)size);
}

/* The server names it by turn and faction, as in 1217-lots.txt. */
typedef struct {
    bool fits; /* it is a text, and not another faction's */
    int turn;  /* 0 if the name does not tell */
} MemberName;

static MemberName read_name(const char *path, const World *world)
{
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *name = g_ascii_strdown(base, -1);
    char *rest = NULL;
    guint64 turn = g_ascii_strtoull(name, &rest, 10);
    char *suffix = strstr(rest, ".txt");
    if (!suffix || name[0] == '.')
        return (MemberName){false, 0};
    *suffix = '\0';
    Id faction = ID_NONE;
    if (rest == name || *rest != '-' || turn > G_MAXINT || !id_parse(rest + 1, &faction))
        return (MemberName){true, 0};
    return (MemberName){faction == world->faction, (int)turn};
}

/* The text file that holds the orders of the world's faction, cut off just past ORDER_FILE_MAX. */
static GBytes *template_unpack(GBytes *packed, const char *path, const World *world, GError **error)
{
    g_autoptr(Archive) archive = open_bytes(packed);
    g_autoptr(GBytes) found = NULL;
    struct archive_entry *entry = NULL;
    int other_turn = 0;
    int status = ARCHIVE_OK;
    while ((status = archive_read_next_header(archive, &entry)) >= ARCHIVE_WARN &&
           status != ARCHIVE_EOF) {
        bool alone = archive_format(archive) == ARCHIVE_FORMAT_RAW;
        const char *member = alone ? path : archive_entry_pathname(entry);
        MemberName name = read_name(member ? member : "", world);
        if (name.fits && name.turn != 0 && name.turn != world->turn) {
            other_turn = name.turn;
        } else if (alone || (name.fits && (!found || name.turn != 0))) {
            g_clear_pointer(&found, g_bytes_unref);
            if (!(found = read_member(archive)))
                break;
        }
    }

    g_autofree char *name = g_filename_display_name(path);
    if (status != ARCHIVE_EOF)
        g_set_error(error, ORDER_FILE_ERROR, ORDER_FILE_ERROR_INVALID,
                    _("%s is cut off or damaged."), name);
    else if (found)
        return g_steal_pointer(&found);
    else if (other_turn != 0)
        g_set_error(error, ORDER_FILE_ERROR, ORDER_FILE_ERROR_INVALID,
                    _("%s holds the template of turn %d, but the newest report is of turn %d."),
                    name, other_turn, world->turn);
    else
        g_set_error(error, ORDER_FILE_ERROR, ORDER_FILE_ERROR_INVALID,
                    _("%s holds no order template of this faction. The server sends one after "
                      "OPTION ZUGVORLAGE."),
                    name);
    return NULL;
}

OrderFile *order_file_load(const char *path, const World *world, GError **error)
{
    g_autoptr(GFile) location = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(location, NULL, error);
    if (!stream)
        return NULL;
    /* One byte past the limit is enough to refuse it; untouched pages cost nothing. */
    g_autofree char *data = g_malloc(ORDER_FILE_MAX + 1);
    size_t size = 0;
    if (!g_input_stream_read_all(G_INPUT_STREAM(stream), data, ORDER_FILE_MAX + 1, &size, NULL,
                                 error))
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_take(g_realloc(g_steal_pointer(&data), size), size);
    if (size > ORDER_FILE_MAX || !template_is_packed(bytes))
        return order_file_parse(bytes, path, world, error);

    g_autoptr(GBytes) unpacked = template_unpack(bytes, path, world, error);
    OrderFile *file = unpacked ? order_file_parse(unpacked, path, world, error) : NULL;
    if (file)
        file->was_packed = true;
    return file;
}
