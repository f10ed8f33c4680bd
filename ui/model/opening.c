#include "ui/model/opening.h"

#include "data/atlas/output.h"
#include "data/generator/generator.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

bool import_result_is_foreign(const ImportResult *result)
{
    return g_error_matches(result->error, ATLAS_ERROR, ATLAS_ERROR_OTHER_WORLD) ||
           g_error_matches(result->error, ATLAS_ERROR, ATLAS_ERROR_UNALIGNED);
}

static bool any_went_in(const GPtrArray *results)
{
    for (guint i = 0; i < results->len; i++)
        if (!((ImportResult *)results->pdata[i])->error)
            return true;
    return false;
}

static bool any_is_foreign(const GPtrArray *results)
{
    for (guint i = 0; i < results->len; i++)
        if (import_result_is_foreign(results->pdata[i]))
            return true;
    return false;
}

static void import_into(Opening *opening, Atlas *atlas)
{
    const char *const *paths = (const char *const *)opening->paths;
    g_clear_pointer(&opening->results, g_ptr_array_unref);
    opening->options.is_unordered = true; /* a file chooser sorts by name */
    if (!opening->has_offset) {
        opening->results = atlas_import(atlas, paths, &opening->options);
        return;
    }
    ImportOptions shifted = opening->options;
    shifted.offset = &opening->offset;
    opening->results = atlas_import(atlas, (const char *[]){paths[0], NULL}, &shifted);
    if (paths[1])
        g_ptr_array_extend_and_steal(opening->results,
                                     atlas_import(atlas, paths + 1, &opening->options));
}

static Atlas *start_atlas(GError **error)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "lotse", NULL);
    g_mkdir_with_parents(folder, 0700);
    for (guint number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("atlas-%u.db", number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return atlas_open_or_create(path, error);
    }
}

/* Imports the files, and returns the atlas that they were meant for. */
static Atlas *import_where_they_fit(Opening *opening, GError **error)
{
    if (opening->atlas) {
        import_into(opening, opening->atlas);
        return atlas_ref(opening->atlas);
    }
    for (char **path = opening->candidates; *path; path++) {
        g_autoptr(Atlas) atlas = atlas_open(*path, NULL);
        if (!atlas)
            continue;
        import_into(opening, atlas);
        if (any_went_in(opening->results) || !any_is_foreign(opening->results))
            return g_steal_pointer(&atlas);
    }
    Atlas *atlas = start_atlas(error);
    if (atlas)
        import_into(opening, atlas);
    return atlas;
}

static Atlas *open_example(GError **error)
{
    g_autofree char *folder = g_dir_make_tmp("lotse-XXXXXX", error);
    if (!folder)
        return NULL;
    g_autofree char *path = g_build_filename(folder, "example.cr", NULL);
    g_autoptr(GBytes) report = generator_write_report(&generator_example);
    Atlas *atlas = output_overwrite(path, report, error) ? atlas_open_source(path, error) : NULL;
    g_remove(path);
    g_rmdir(folder);
    return atlas;
}

static bool load_atlas(Opening *opening, Atlas *atlas, GError **error)
{
    opening->loaded =
        loaded_atlas_new(atlas, opening->faction, opening->options.rules, opening->earlier, error);
    return opening->loaded != NULL;
}

bool opening_run(Opening *opening, GError **error)
{
    char **paths = opening->paths;
    g_autoptr(Atlas) atlas = NULL;
    if (!paths || (!paths[1] && atlas_is_database(paths[0]))) {
        opening->results = g_ptr_array_new();
        atlas = paths ? atlas_open(paths[0], error) : open_example(error);
        return atlas && load_atlas(opening, atlas, error);
    }
    atlas = import_where_they_fit(opening, error);
    if (!atlas)
        return false;
    if (opening->results->len == 0) {
        g_autofree char *name = g_filename_display_name(paths[0]);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("There is no report in %s."), name);
        return false;
    }
    return !any_went_in(opening->results) || load_atlas(opening, atlas, error);
}

void opening_free(Opening *opening)
{
    g_strfreev(opening->paths);
    g_strfreev(opening->candidates);
    g_clear_pointer(&opening->atlas, atlas_unref);
    g_clear_pointer(&opening->results, g_ptr_array_unref);
    g_clear_pointer(&opening->loaded, loaded_atlas_unref);
    g_free(opening);
}
