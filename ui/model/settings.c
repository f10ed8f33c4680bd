#include "ui/model/settings.h"

#include "data/atlas/output.h"

#include <math.h>

#define WINDOW_GROUP "window"

static char *settings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "lotse", "window.ini", NULL);
}

/* A path need not be text, so it is kept as a URI. That of an atlas names its group. */
static char *uri_of(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_filename_to_uri(absolute, NULL, NULL);
}

GKeyFile *settings_load(void)
{
    GKeyFile *settings = g_key_file_new();
    g_autofree char *path = settings_path();
    g_key_file_load_from_file(settings, path, G_KEY_FILE_NONE, NULL);
    return settings;
}

bool settings_save(GKeyFile *settings, GError **error)
{
    g_autofree char *path = settings_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    gsize length = 0;
    char *text = g_key_file_to_data(settings, &length, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, length);
    return output_overwrite(path, bytes, error);
}

int settings_number(GKeyFile *settings, const char *key, int least, int most, int fallback)
{
    g_autoptr(GError) error = NULL;
    int number = g_key_file_get_integer(settings, WINDOW_GROUP, key, &error);
    return error || number < least || number > most ? fallback : number;
}

void settings_set_number(GKeyFile *settings, const char *key, int number)
{
    g_key_file_set_integer(settings, WINDOW_GROUP, key, number);
}

static const char *const folder_keys[] = {"reports-folder", "orders-folder"};

char *settings_folder(GKeyFile *settings, Folder folder)
{
    g_autofree char *uri = g_key_file_get_string(settings, WINDOW_GROUP, folder_keys[folder], NULL);
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    return path && g_file_test(path, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&path) : NULL;
}

void settings_remember_folder_of(GKeyFile *settings, Folder folder, const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *uri = uri_of(parent);
    g_key_file_set_string(settings, WINDOW_GROUP, folder_keys[folder], uri);
}

static int compare_openings(gconstpointer a, gconstpointer b, gpointer settings)
{
    gint64 first = g_key_file_get_int64(settings, *(char *const *)a, "opened", NULL);
    gint64 second = g_key_file_get_int64(settings, *(char *const *)b, "opened", NULL);
    return (first < second) - (first > second);
}

GStrv settings_atlases(GKeyFile *settings)
{
    gsize n_groups = 0;
    char **names = g_key_file_get_groups(settings, &n_groups);
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(g_free);
    for (gsize i = 0; i < n_groups; i++)
        g_ptr_array_add(groups, names[i]);
    g_free(names);
    g_ptr_array_sort_with_data(groups, compare_openings, settings);

    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (guint i = 0; i < groups->len; i++) {
        g_autofree char *path = g_filename_from_uri(groups->pdata[i], NULL, NULL);
        if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void settings_remember_atlas(GKeyFile *settings, const char *path, const char *title, Id faction)
{
    g_autofree char *group = uri_of(path);
    g_key_file_set_int64(settings, group, "opened", g_get_real_time());
    g_key_file_set_string(settings, group, "title", title);
    g_key_file_set_integer(settings, group, "faction", faction);
}

char *settings_atlas_title(GKeyFile *settings, const char *path)
{
    g_autofree char *group = uri_of(path);
    char *title = g_key_file_get_string(settings, group, "title", NULL);
    return title ? title : g_filename_display_basename(path);
}

Id settings_atlas_faction(GKeyFile *settings, const char *path)
{
    g_autofree char *group = uri_of(path);
    return g_key_file_get_integer(settings, group, "faction", NULL);
}

static char *orders_key(const World *world)
{
    return g_strconcat("orders-", id_text(world->faction).text, NULL);
}

char *settings_orders(GKeyFile *settings, const char *path, const World *world)
{
    g_autofree char *group = uri_of(path);
    g_autofree char *key = orders_key(world);
    gsize length = 0;
    g_auto(GStrv) link = g_key_file_get_string_list(settings, group, key, &length, NULL);
    bool holds = length == 2 && g_ascii_strtoll(link[0], NULL, 10) == world->turn;
    return holds ? g_filename_from_uri(link[1], NULL, NULL) : NULL;
}

void settings_remember_orders(GKeyFile *settings, const char *path, const World *world,
                              const char *orders)
{
    g_autofree char *group = uri_of(path);
    g_autofree char *key = orders_key(world);
    if (!orders) {
        g_key_file_remove_key(settings, group, key, NULL);
        return;
    }
    g_autofree char *turn = g_strdup_printf("%d", world->turn);
    g_autofree char *uri = uri_of(orders);
    g_key_file_set_string_list(settings, group, key, (const char *[]){turn, uri}, 2);
}

void settings_remember_view(GKeyFile *settings, const char *path, const Viewport *viewport)
{
    g_autofree char *group = uri_of(path);
    double view[] = {viewport->centre.x, viewport->centre.y, viewport->hex_width};
    g_key_file_set_double_list(settings, group, "view", view, G_N_ELEMENTS(view));
    g_key_file_set_integer(settings, group, "plane", viewport->plane);
}

bool settings_recall_view(GKeyFile *settings, const char *path, Viewport *viewport)
{
    g_autofree char *group = uri_of(path);
    gsize length = 0;
    g_autofree double *view = g_key_file_get_double_list(settings, group, "view", &length, NULL);
    if (length != 3 || !(fabs(view[0]) + fabs(view[1]) < 3.0 * COORD_LIMIT) || !(view[2] > 0))
        return false;
    viewport->centre = (Point){view[0], view[1]};
    viewport->plane = g_key_file_get_integer(settings, group, "plane", NULL);
    viewport_set_hex_width(viewport, view[2]);
    return true;
}
