#include "app/cli/source.h"
#include "app/cli/values.h"

#include <glib/gi18n.h>

static char *output_path, *with;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path, N_("The report to write"),
     N_("FILE.cr")},
    {"with", 0, 0, G_OPTION_ARG_FILENAME, &with, N_("Add these to the map, with commas between"),
     "bookmarks|units|details|orders|all"},
    G_OPTION_ENTRY_NULL,
};

static bool read_contents(MapContents *contents, GError **error)
{
    static const char *const keys[] = {"bookmarks", "units", "details", "orders", "all", NULL};
    static const MapContents parts[] = {MAP_BOOKMARKS, MAP_UNITS, MAP_DETAILS, MAP_ORDERS, MAP_ALL};
    g_auto(GStrv) words = g_strsplit(with ? with : "", ",", -1);
    for (char **word = words; *word; word++) {
        int index = 0;
        if (!value_choice("with", g_strstrip(*word), keys, &index, error))
            return false;
        *contents |= parts[index];
    }
    return true;
}

/* The same for all names of one file; NULL if there is none. */
static char *identify(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

static bool check_output(const char *source_path, GError **error)
{
    g_autofree char *source = identify(source_path);
    g_autofree char *output = output_path ? identify(output_path) : NULL;
    if (output_path && (!output || g_strcmp0(source, output) != 0))
        return true;
    return usage_fail(error, _("Name a file to write, other than the source, with -o FILE.cr"));
}

static Status run(const Invocation *invocation, GError **error)
{
    MapContents contents = MAP_ALONE;
    if (!read_contents(&contents, error) || !check_output(invocation->arguments[0], error))
        return STATUS_BAD_INPUT;
    g_autoptr(Atlas) atlas = atlas_open_source(invocation->arguments[0], error);
    bool done = atlas && atlas_export(atlas, invocation->faction, contents, output_path, error);
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command export_command = {
    .name = "export",
    .usage = N_("SOURCE -o FILE.cr"),
    .summary = N_("Write the map as a report that Magellan and CsMap read"),
    .details = N_("It holds the map alone: terrain, names, roads, walls, buildings, islands and\n"
                  "signs. “units” adds units and ships, “details” their items and skills too."),
    .options = options,
    .run = run,
};
