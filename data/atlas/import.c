#include "data/atlas/admit.h"
#include "data/atlas/atlas.h"
#include "data/atlas/owner.h"
#include "data/report/report-file.h"

#include <glib/gi18n.h>

enum {
    /* Files are read until their snapshots reach this size, and then go in together. */
    GROUP_SIZE = 32 << 20
};

/* A file that has been read. */
typedef struct {
    ImportResult *result;
    GPtrArray *reports;
} Arrival;

typedef struct {
    Atlas *atlas;
    const ImportOptions *options;
    GPtrArray *results;
    guint current;
    double done;   /* never goes back, though files are tried again */
    GArray *group; /* Arrival */
    size_t group_size;
    guint n_admitted;
} Batch;

static bool has_report_suffix(const char *name)
{
    return g_regex_match_simple("\\.(cr|zip|gz|bz2|xz)$", name, G_REGEX_CASELESS, 0);
}

static bool collect_reports(const char *folder, GPtrArray *paths, GError **error)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, error);
    if (!entries)
        return false;
    for (const char *name = NULL; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *readable = g_filename_display_name(name);
        if (*name == '.')
            continue;
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && has_report_suffix(readable))
            g_ptr_array_add(paths, g_steal_pointer(&path));
        else if (g_file_test(path, G_FILE_TEST_IS_DIR) &&
                 !g_file_test(path, G_FILE_TEST_IS_SYMLINK) && !collect_reports(path, paths, error))
            return false;
    }
    return true;
}

/* Turn 999 comes before turn 1000. */
static int compare_paths(gconstpointer a, gconstpointer b)
{
    g_autofree char *first = g_filename_display_name(*(char *const *)a);
    g_autofree char *second = g_filename_display_name(*(char *const *)b);
    g_autofree char *first_key = g_utf8_collate_key_for_filename(first, -1);
    g_autofree char *second_key = g_utf8_collate_key_for_filename(second, -1);
    return strcmp(first_key, second_key);
}

GStrv atlas_find_reports(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (!collect_reports(folder, paths, error))
        return NULL;
    g_ptr_array_sort(paths, compare_paths);
    g_ptr_array_add(paths, NULL);
    return (GStrv)g_ptr_array_steal(paths, NULL);
}

static void result_free(gpointer data)
{
    ImportResult *result = data;
    g_free(result->path);
    g_clear_error(&result->error);
    g_ptr_array_unref(result->notices);
    g_free(result);
}

static ImportResult *add_result(GPtrArray *results, const char *path)
{
    ImportResult *result = g_new(ImportResult, 1);
    *result =
        (ImportResult){.path = g_strdup(path), .notices = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(results, result);
    return result;
}

static void add_folder(GPtrArray *results, const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) paths = atlas_find_reports(folder, &error);
    for (char **path = paths; path && *path; path++)
        add_result(results, *path);
    if (paths && *paths)
        return;
    g_autofree char *title = g_filename_display_name(folder);
    add_result(results, folder)->error =
        error ? g_error_new_literal(REPORT_ERROR, REPORT_ERROR_UNREADABLE, error->message)
              : g_error_new(REPORT_ERROR, REPORT_ERROR_NO_REPORT, "%s: %s", title,
                            _("The folder holds no report."));
}

static void pass_on_progress(double fraction, gpointer data)
{
    Batch *batch = data;
    const ImportResult *result = g_ptr_array_index(batch->results, batch->current);
    batch->done = MAX(batch->done, (batch->current + fraction) / batch->results->len);
    batch->options->progress(result->path, batch->done, batch->options->progress_data);
}

static void take_notices(ImportResult *result, const GPtrArray *reports)
{
    for (guint i = 0; i < reports->len; i++) {
        const GPtrArray *notices = ((const Report *)g_ptr_array_index(reports, i))->notices;
        for (guint n = 0; n < notices->len; n++)
            if (!g_ptr_array_find_with_equal_func(result->notices, notices->pdata[n], g_str_equal,
                                                  NULL))
                g_ptr_array_add(result->notices, g_strdup(notices->pdata[n]));
    }
}

static bool is_unaligned(const ImportResult *result)
{
    return g_error_matches(result->error, ATLAS_ERROR, ATLAS_ERROR_UNALIGNED);
}

static bool was_cancelled(const ImportResult *result)
{
    return g_error_matches(result->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void arrival_clear(gpointer arrival)
{
    g_ptr_array_unref(((Arrival *)arrival)->reports);
}

static bool admit_file(Intake *intake, const Arrival *arrival, const Coord *offset)
{
    ImportResult *result = arrival->result;
    g_clear_error(&result->error);
    bool any_new = false;
    for (guint i = 0; i < arrival->reports->len && !result->error; i++)
        any_new |=
            intake_admit(intake, arrival->reports->pdata[i], result->path, offset, &result->error);
    result->known = !any_new && !result->error;
    return !result->error;
}

/* A file that goes in may link others to the map. Those are tried backwards and forwards in turn,
 * so that a chain of them takes two rounds in either order. Returns whether any went in. */
static bool admit_files(Intake *intake, const GArray *group, const Coord *offset)
{
    bool any = false;
    bool progress = true;
    for (guint round = 0; progress; round++) {
        progress = false;
        for (guint i = 0; i < group->len; i++) {
            const Arrival *arrival =
                &g_array_index(group, Arrival, round % 2 ? group->len - 1 - i : i);
            if (round == 0 || is_unaligned(arrival->result))
                progress |= admit_file(intake, arrival, offset);
        }
        any |= progress;
    }
    return any;
}

static void commit_group(Batch *batch, const Coord *offset)
{
    if (batch->group->len == 0)
        return;
    g_autoptr(Transaction) transaction = transaction_begin(batch->atlas, TRANSACTION_WRITE);
    g_autoptr(Intake) intake = intake_new(transaction);
    g_autoptr(GError) error = NULL;
    if (admit_files(intake, batch->group, offset) || transaction_failed(transaction)) {
        intake_finish(intake);
        transaction_commit(transaction, &error);
    }
    for (guint i = 0; i < batch->group->len; i++) {
        const Arrival *arrival = &g_array_index(batch->group, Arrival, i);
        if (error) {
            g_clear_error(&arrival->result->error);
            arrival->result->error = g_error_copy(error);
        } else if (!arrival->result->error) {
            take_notices(arrival->result, arrival->reports);
            batch->n_admitted++;
        }
    }
    g_array_set_size(batch->group, 0);
    batch->group_size = 0;
}

static void import_file(Batch *batch, ImportResult *result, const Coord *offset)
{
    const ImportOptions *options = batch->options;
    ReadOptions reading = {options->rules, options->cancellable,
                           options->progress ? pass_on_progress : NULL, batch};
    g_clear_error(&result->error);
    if (atlas_is_database(result->path)) {
        g_autofree char *title = g_filename_display_name(result->path);
        g_set_error(&result->error, REPORT_ERROR, REPORT_ERROR_NO_REPORT, "%s: %s", title,
                    _("This is a database, not a report. Export an atlas to merge it."));
        return;
    }
    g_autoptr(GPtrArray) reports = report_read_file(result->path, &reading, &result->error);
    if (!reports || g_cancellable_set_error_if_cancelled(options->cancellable, &result->error))
        return;

    /* A file of several reports may be refused halfway, so it needs a transaction of its own. */
    bool goes_alone = reports->len > 1 || offset;
    if (goes_alone)
        commit_group(batch, NULL);
    batch->group_size += g_bytes_get_size(((Report *)reports->pdata[0])->snapshot);
    g_array_append_vals(batch->group, &(Arrival){result, g_steal_pointer(&reports)}, 1);
    if (goes_alone || batch->group_size >= GROUP_SIZE)
        commit_group(batch, offset);
}

/* Imports the files that have not been tried, or else those that could not be aligned; with an
 * offset, only up to the first that goes in. Returns whether trying again may be of use. */
static bool import_pass(Batch *batch, bool again, const Coord *offset)
{
    guint before = batch->n_admitted;
    bool cancelled = false;
    for (batch->current = 0; batch->current < batch->results->len && !cancelled; batch->current++) {
        ImportResult *result = g_ptr_array_index(batch->results, batch->current);
        if (again ? is_unaligned(result) : !result->error)
            import_file(batch, result, offset);
        cancelled = was_cancelled(result);
        if (offset && batch->n_admitted > before)
            break;
    }
    commit_group(batch, NULL);
    if (cancelled && !again)
        g_ptr_array_set_size(batch->results, (int)batch->current);
    return !cancelled && batch->n_admitted > before;
}

static bool has_own_faction(Atlas *atlas)
{
    if (atlas_path(atlas) && !g_file_test(atlas_path(atlas), G_FILE_TEST_EXISTS))
        return false;
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_READ);
    return transaction_run(transaction, "SELECT 1 FROM report WHERE faction != 0 LIMIT 1", "");
}

/* Moves the player's reports to the front, or leaves only the reason why there are none. */
static void put_player_first(GPtrArray *results, Id faction)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < results->len; i++)
        g_ptr_array_add(paths, ((ImportResult *)results->pdata[i])->path);
    GError *error = NULL;
    g_autoptr(GArray) own = owner_find_reports(paths, faction, &error);
    for (guint i = 0; own && i < own->len; i++)
        g_ptr_array_insert(results, (int)i,
                           g_ptr_array_steal_index(results, g_array_index(own, guint, i)));
    if (own)
        return;
    g_ptr_array_set_size(results, 1);
    g_clear_error(&((ImportResult *)results->pdata[0])->error);
    ((ImportResult *)results->pdata[0])->error = error;
}

GPtrArray *atlas_import(Atlas *atlas, const char *const *paths, const ImportOptions *options)
{
    static const ImportOptions defaults = {0};
    options = options ? options : &defaults;
    GPtrArray *results = g_ptr_array_new_with_free_func(result_free);
    bool is_unordered =
        options->is_unordered || (*paths && g_file_test(*paths, G_FILE_TEST_IS_DIR));
    for (; *paths; paths++) {
        if (g_file_test(*paths, G_FILE_TEST_IS_DIR))
            add_folder(results, *paths);
        else
            add_result(results, *paths);
    }
    if (results->len > 1 && (is_unordered || options->faction != ID_NONE) &&
        !has_own_faction(atlas))
        put_player_first(results, options->faction);

    g_autoptr(GArray) group = g_array_new(FALSE, FALSE, sizeof(Arrival));
    g_array_set_clear_func(group, arrival_clear);
    Batch batch = {.atlas = atlas, .options = options, .results = results, .group = group};
    /* Among several files, the offset is meant for those that nothing else can place. */
    bool is_single = results->len == 1;
    bool progress =
        import_pass(&batch, false, is_single ? options->offset : NULL) || options->offset;
    while (!is_single && progress && !g_cancellable_is_cancelled(options->cancellable))
        progress = import_pass(&batch, true, NULL) ||
                   (options->offset && import_pass(&batch, true, options->offset));
    atlas_discard_if_unused(atlas);
    return results;
}

Atlas *atlas_open_source(const char *path, GError **error)
{
    if (atlas_is_database(path))
        return atlas_open(path, error);
    g_autoptr(Atlas) atlas = atlas_new_temporary(path);
    g_autoptr(GPtrArray) results = atlas_import(atlas, (const char *[]){path, NULL}, NULL);
    for (guint i = 0; i < results->len; i++) {
        ImportResult *result = g_ptr_array_index(results, i);
        if (result->error) {
            g_propagate_error(error, g_steal_pointer(&result->error));
            return NULL;
        }
    }
    return g_steal_pointer(&atlas);
}
