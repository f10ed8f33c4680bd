/* Any bytes as a report: read, merged with a sound one, loaded, exported, read again, removed. */
#include "data/atlas/atlas.h"

#include <glib/gstdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char sound_report[] = "VERSION 69\n5;Runde\nPARTEI 1\n"
                                   "REGION 0 0\n1;id\n\"Home\";Name\n\"Ebene\";Terrain\n"
                                   "EINHEIT 1\n1;Partei\n1;Anzahl\n"
                                   "REGION 0 0 1\n\"Nebel\";Terrain\n";

static void write_file(const char *path, const void *data, size_t size)
{
    g_assert_true(
        g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

/* Whatever went in must come out as a report with the same regions. */
static void check_export(Atlas *atlas, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(World) world = atlas_load_world(atlas, ID_NONE, NULL, &error);
    g_assert_no_error(error);
    g_remove(path);
    g_assert_true(atlas_export(atlas, ID_NONE, MAP_ALL, path, NULL));
    if (world->regions->len == 0)
        return;
    g_autoptr(Atlas) copy = atlas_open_source(path, &error);
    g_assert_no_error(error);
    g_autoptr(World) copied = atlas_load_world(copy, ID_NONE, NULL, NULL);
    g_assert_cmpuint(copied->regions->len, ==, world->regions->len);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *folder = g_dir_make_tmp("lotse-fuzz-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "report.cr", NULL);
    write_file(path, data, size);
    g_autoptr(Atlas) atlas = atlas_open_source(path, NULL);
    if (atlas) {
        write_file(path, sound_report, strlen(sound_report));
        g_ptr_array_unref(atlas_import(atlas, (const char *[]){path, NULL}, NULL));
        check_export(atlas, path);
        g_assert_true(atlas_remove_report(atlas, 1, NULL));
    }
    g_remove(path);
    g_rmdir(folder);
    return 0;
}
