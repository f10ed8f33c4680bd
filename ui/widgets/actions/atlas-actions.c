/* Bringing knowledge into the atlas, overruling it and taking it out. */
#include "ui/widgets/actions/actions.h"

#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/listings.h"
#include "ui/widgets/region-menu.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

static void choose_reports(LotseWindow *self)
{
    static const char *const suffixes[] = {"cr", "zip", "gz", "bz2", "xz", "db", "atlas", NULL};
    g_autofree char *folder = settings_folder(self->workspace->settings, FOLDER_REPORTS);
    dialog_choose_files(GTK_WIDGET(self),
                        &(FileQuestion){CHOOSE_FILES, _("Open Reports"), "win.open", folder,
                                        .filter = _("Reports and Atlases"), .suffixes = suffixes});
}

static void choose_folder(LotseWindow *self)
{
    dialog_choose_files(
        GTK_WIDGET(self),
        &(FileQuestion){CHOOSE_FOLDER, _("Open a Folder of Reports"), .action = "win.open"});
}

static void open_paths(LotseWindow *self, GVariant *target)
{
    g_autofree const char **paths = g_variant_get_bytestring_array(target, NULL);
    if (paths[0])
        lotse_importer_open(self->workspace->importer, paths, NULL);
}

static void open_apart(LotseWindow *self, GVariant *target)
{
    g_autofree const char **paths = g_variant_get_bytestring_array(target, NULL);
    if (paths[0])
        lotse_importer_open_apart(self->workspace->importer, paths);
}

static void open_at(LotseWindow *self, GVariant *target)
{
    g_autofree const char **paths = NULL;
    const char *text = NULL;
    Coord offset;
    g_variant_get(target, "(^a&ay&s)", &paths, &text);
    if (paths[0] && coord_parse(text, &offset))
        lotse_importer_open(self->workspace->importer, paths, &offset);
}

static void open_example(LotseWindow *self)
{
    lotse_importer_open_example(self->workspace->importer);
}

static void show_reports(LotseWindow *self)
{
    listing_show_reports(GTK_WINDOW(self), self->workspace);
}

static void show_rulings(LotseWindow *self)
{
    listing_show_rulings(GTK_WINDOW(self), self->workspace);
}

static void remove_report(LotseWindow *self, GVariant *number)
{
    lotse_session_remove_report(self->workspace->session, g_variant_get_int64(number));
}

static void rule(LotseWindow *self, GVariant *target)
{
    Ruling ruling = {0};
    guint32 kind = 0;
    gboolean holds = FALSE;
    g_variant_get(target, RULING_TYPE, &kind, &ruling.faction, &ruling.at.x, &ruling.at.y,
                  &ruling.at.plane, &holds);
    ruling.kind = kind;
    lotse_session_rule(self->workspace->session, &ruling, holds);
}

static void ask_bookmark(LotseWindow *self, GVariant *place)
{
    const World *world = workspace_world(self->workspace);
    RegionId region = world_find_region(world, place_from_variant(place));
    dialog_ask(
        GTK_WIDGET(self),
        &(Question){.heading = _("Add Bookmark"),
                    .field = _("Name"),
                    .text = region == REGION_NONE ? NULL : world_region(world, region)->name,
                    .replies = {{_("_Add"), "win.add-bookmark", place, .takes_text = true}}});
}

static void add_bookmark(LotseWindow *self, GVariant *target)
{
    g_autoptr(GVariant) place = NULL;
    const char *text = NULL;
    g_variant_get(target, "(@" PLACE_TYPE "&s)", &place, &text);
    lotse_session_bookmark(self->workspace->session, place_from_variant(place), text);
}

static void remove_bookmark(LotseWindow *self, GVariant *place)
{
    lotse_session_bookmark(self->workspace->session, place_from_variant(place), NULL);
}

const WindowAction atlas_actions[] = {
    {"choose-reports", NEEDS_NOTHING, .run = choose_reports},
    {"choose-folder", NEEDS_NOTHING, .run = choose_folder},
    {"open", NEEDS_NOTHING, .type = PATHS_TYPE, open_paths},
    {"open-apart", NEEDS_NOTHING, .type = PATHS_TYPE, open_apart},
    {"open-at", NEEDS_ATLAS, .type = "(" PATHS_TYPE "s)", open_at},
    {"open-example", NEEDS_NOTHING, .run = open_example},
    {"show-reports", NEEDS_WORLD, .run = show_reports},
    {"remove-report", NEEDS_WORLD, .type = "x", remove_report},
    {"show-rulings", NEEDS_WORLD, .run = show_rulings},
    {"rule", NEEDS_WORLD, .type = RULING_TYPE, rule},
    {"ask-bookmark", NEEDS_WORLD, .type = PLACE_TYPE, ask_bookmark},
    {"add-bookmark", NEEDS_WORLD, .type = "(" PLACE_TYPE "s)", add_bookmark},
    {"remove-bookmark", NEEDS_WORLD, .type = PLACE_TYPE, remove_bookmark},
    {0},
};
