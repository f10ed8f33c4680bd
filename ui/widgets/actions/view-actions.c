/* Getting about the window and the map, and saving what the map shows. */
#include "ui/widgets/actions/actions.h"

#include "ui/map/picture.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/questions/question-menu.h"
#include "ui/widgets/shortcuts.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5

static void show_page(LotseWindow *self, GVariant *name)
{
    window_show_page(self, g_variant_get_string(name, NULL));
    if (window_shows_page(self, "travellers"))
        lotse_roster_page_focus_list(self->roster);
    else
        gtk_widget_child_focus(adw_view_stack_get_visible_child(self->pages), GTK_DIR_TAB_FORWARD);
}

static void back(LotseWindow *self)
{
    if (window_shows_page(self, "answer")) {
        window_show_page(self, adw_view_stack_get_visible_child_name(self->pages));
        return;
    }
    if (lotse_map_feed_get_subject(self->feed) != SUBJECT_DRAFT &&
        !window_shows_page(self, "travellers")) {
        window_show_page(self, "travellers");
        return;
    }
    workspace_clear_draft(self->workspace);
    lotse_roster_page_select(self->roster, NULL);
}

static void stop(LotseWindow *self)
{
    lotse_progress_stop(self->workspace->session->progress);
}

static void search(LotseWindow *self)
{
    gtk_menu_button_popup(self->search);
}

static void search_target(LotseWindow *self)
{
    search(self);
    self->seeks_target = true;
}

static void focus_map(LotseWindow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->map));
}

static void zoom_in(LotseWindow *self)
{
    lotse_map_view_zoom(self->map, ZOOM_STEP);
}

static void zoom_out(LotseWindow *self)
{
    lotse_map_view_zoom(self->map, 1 / ZOOM_STEP);
}

static void show_all(LotseWindow *self)
{
    lotse_map_view_show_plane(self->map, lotse_map_view_get_viewport(self->map)->plane);
}

static void show_home(LotseWindow *self)
{
    lotse_map_view_show_home(self->map);
}

static void show_place(LotseWindow *self, GVariant *place)
{
    lotse_map_view_show_place(self->map, place_from_variant(place));
    lotse_map_feed_ring_place(self->feed, place_from_variant(place));
}

static void inspect(LotseWindow *self, GVariant *place)
{
    lotse_region_page_show(self->region, place_from_variant(place));
    window_show_page(self, "region");
    lotse_map_feed_ring_place(self->feed, place_from_variant(place));
}

static void ask(LotseWindow *self, GVariant *question)
{
    const char *key = NULL;
    Coord at = {0};
    Id ship = ID_NONE;
    g_variant_get(question, "(&s(iii)i)", &key, &at.x, &at.y, &at.plane, &ship);
    g_return_if_fail(topic_find(key));
    window_show_page(self, "answer");
    lotse_answer_page_ask(self->answer, topic_find(key), at, ship);
}

static void show_draft(LotseWindow *self)
{
    window_show_page(self, "route");
    window_reveal_draft(self);
}

static void show_shortcuts(LotseWindow *self)
{
    shortcuts_show(GTK_WINDOW(self));
}

static void show_about(LotseWindow *self)
{
    dialog_show_about(GTK_WINDOW(self));
}

/* The map as a picture of `scene` or, without one, as a report. */
typedef struct {
    char *path;
    MapContents contents; /* of a report */
    Scene *scene;
    bool whole;
    Viewport viewport;
    double scale;
} Saving;

static void saving_free(gpointer data)
{
    Saving *saving = data;
    g_clear_pointer(&saving->scene, scene_free);
    g_free(saving->path);
    g_free(saving);
}

static void save(Job *job)
{
    Saving *saving = job->input;
    if (saving->whole)
        saving->viewport = picture_whole_map(saving->scene, saving->viewport.plane);
    if (saving->scene)
        picture_save(saving->scene, &saving->viewport, saving->scale, saving->path, &job->error);
    else
        atlas_export(job->shown->atlas, job->shown->faction, saving->contents, saving->path,
                     &job->error);
}

static void saved(gpointer owner, Job *job)
{
    LotseWindow *self = owner;
    g_autofree char *name = g_filename_display_basename(((Saving *)job->input)->path);
    /* Translators: %s is a file. */
    g_autofree char *message = g_strdup_printf(_("Map written to %s"), name);
    if (!lotse_session_report_failure(self->workspace->session, job->error))
        window_tell(self, message);
}

static void start_saving(LotseWindow *self, GVariant *target, Saving saving)
{
    static const JobKind kind = {save, saved, saving_free, .title = N_("Saving…")};
    g_variant_get_child(target, 0, "^ay", &saving.path);
    saving.viewport = *lotse_map_view_get_viewport(self->map);
    lotse_session_store(self->workspace->session, &kind, self, NULL,
                        g_memdup2(&saving, sizeof saving));
}

static Scene *copy_scene(LotseWindow *self)
{
    Scene *scene = scene_copy(lotse_map_view_get_scene(self->map));
    scene_set_route(scene, ROUTE_STYLE_HOVER, NULL);
    return scene;
}

static void save_view(LotseWindow *self, GVariant *paths)
{
    start_saving(self, paths,
                 (Saving){.scene = copy_scene(self),
                          .scale = gtk_widget_get_scale_factor(GTK_WIDGET(self))});
}

static void save_whole_map(LotseWindow *self, GVariant *paths)
{
    start_saving(self, paths, (Saving){.scene = copy_scene(self), .whole = true, .scale = 1});
}

static void save_report(LotseWindow *self, GVariant *paths)
{
    start_saving(self, paths, (Saving){.contents = MAP_ALONE});
}

static void save_report_with_units(LotseWindow *self, GVariant *paths)
{
    start_saving(self, paths, (Saving){.contents = MAP_UNITS});
}

static void save_full_report(LotseWindow *self, GVariant *paths)
{
    start_saving(self, paths, (Saving){.contents = MAP_ALL});
}

/* The target names the action that saves, and the suffix of the file. */
static void choose_map_file(LotseWindow *self, GVariant *target)
{
    const char *action = NULL, *suffix = NULL;
    g_variant_get(target, "(&s&s)", &action, &suffix);
    /* Translators: a file name; %d is the turn, and %s a suffix such as png. */
    g_autofree char *name =
        g_strdup_printf(_("map-%d.%s"), workspace_world(self->workspace)->turn, suffix);
    dialog_choose_files(GTK_WIDGET(self),
                        &(FileQuestion){CHOOSE_NEW_FILE, _("Export Map"), action, .name = name});
}

const WindowAction view_actions[] = {
    {"show-page", NEEDS_WORLD, .type = "s", show_page},
    {"back", NEEDS_WORLD, .run = back},
    {"stop", NEEDS_NOTHING, .run = stop},
    {"search", NEEDS_WORLD, .run = search},
    {"search-target", NEEDS_JOURNEY, .run = search_target},
    {"focus-map", NEEDS_WORLD, .run = focus_map},
    {"zoom-in", NEEDS_WORLD, .run = zoom_in},
    {"zoom-out", NEEDS_WORLD, .run = zoom_out},
    {"show-all", NEEDS_WORLD, .run = show_all},
    {"show-home", NEEDS_WORLD, .run = show_home},
    {"show-place", NEEDS_WORLD, .type = PLACE_TYPE, show_place},
    {"inspect", NEEDS_WORLD, .type = PLACE_TYPE, inspect},
    {"ask", NEEDS_WORLD, .type = QUESTION_TYPE, ask},
    {"show-draft", NEEDS_WORLD, .run = show_draft},
    {"show-shortcuts", NEEDS_NOTHING, .run = show_shortcuts},
    {"show-about", NEEDS_NOTHING, .run = show_about},
    {"choose-map-file", NEEDS_WORLD, .type = "(ss)", choose_map_file},
    {"save-view", NEEDS_WORLD, .type = PATHS_TYPE, save_view},
    {"save-whole-map", NEEDS_WORLD, .type = PATHS_TYPE, save_whole_map},
    {"save-report", NEEDS_WORLD, .type = PATHS_TYPE, save_report},
    {"save-report-with-units", NEEDS_WORLD, .type = PATHS_TYPE, save_report_with_units},
    {"save-full-report", NEEDS_WORLD, .type = PATHS_TYPE, save_full_report},
    {0},
};
