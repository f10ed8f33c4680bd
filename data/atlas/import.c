#include "data/atlas/admit.h"
#include "data/atlas/atlas.h"

#include <glib/gi18n.h>

typedef struct {
    Atlas *atlas;
    const ImportOptions *options;
    GPtrArray *results;
    guint current;
    double done; /* never goes back, though files are tried again */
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
    if (!reports)
        return;

    g_autoptr(Transaction) transaction = transaction_begin(batch->atlas, TRANSACTION_WRITE);
    bool any_new = false;
    for (guint i = 0; i < reports->len && !transaction_failed(transaction); i++) {
        any_new |= admit_report(transaction, g_ptr_array_index(reports, i), result->path, offset);
        if (g_cancellable_set_error_if_cancelled(options->cancellable, &result->error))
            return;
    }
    if (transaction_commit(transaction, &result->error)) {
        result->known = !any_new;
        take_notices(result, reports);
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

/* Returns whether a file went in, which may link others to the map. */
static bool retry_unaligned(Batch *batch, const Coord *offset)
{
    bool any = false;
    for (batch->current = 0; batch->current < batch->results->len; batch->current++) {
        ImportResult *result = g_ptr_array_index(batch->results, batch->current);
        if (!is_unaligned(result))
            continue;
        import_file(batch, result, offset);
        any |= !result->error;
        if (was_cancelled(result))
            return false;
        if (any && offset)
            break;
    }
    return any;
}

GPtrArray *atlas_import(Atlas *atlas, const char *const *paths, const ImportOptions *options)
{
    static const ImportOptions defaults = {0};
    GPtrArray *results = g_ptr_array_new_with_free_func(result_free);
    Batch batch = {.atlas = atlas, .options = options ? options : &defaults, .results = results};
    for (; *paths; paths++) {
        if (g_file_test(*paths, G_FILE_TEST_IS_DIR))
            add_folder(results, *paths);
        else
            add_result(results, *paths);
    }

    /* Among several files, the offset is meant for those that nothing else can place. */
    const Coord *offset = batch.options->offset;
    bool is_single = results->len == 1;
    for (; batch.current < results->len; batch.current++) {
        ImportResult *result = g_ptr_array_index(results, batch.current);
        if (!result->error)
            import_file(&batch, result, is_single ? offset : NULL);
        if (was_cancelled(result)) {
            g_ptr_array_set_size(results, (int)batch.current + 1);
            return results;
        }
    }
    while (!is_single &&
           (retry_unaligned(&batch, NULL) || (offset && retry_unaligned(&batch, offset))))
        continue;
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
