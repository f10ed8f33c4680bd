/* How the window follows the atlas: its title, menus, view, progress and refusals. */
#include "ui/widgets/window-private.h"

#include "engine/world/shorten.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    ATLASES_OFFERED_MAX = 10,
    REFUSALS_SHOWN_MAX = 4,
};

static void list_atlases(LotseWindow *self)
{
    g_auto(GStrv) paths = settings_atlases(self->workspace->settings);
    g_menu_remove_all(self->atlases_menu);
    for (int i = 0; paths[i] && i < ATLASES_OFFERED_MAX; i++) {
        if (g_strcmp0(paths[i], self->shown_atlas) == 0)
            continue;
        g_autofree char *title = settings_atlas_title(self->workspace->settings, paths[i]);
        menu_add_name(self->atlases_menu, title, "win.open",
                      g_variant_new_bytestring_array((const char *const *)&paths[i], 1));
    }
}

static void list_factions(LotseWindow *self, const World *world)
{
    g_autoptr(GMenu) factions = g_menu_new();
    for (guint i = 0; world && i < world->factions->len; i++) {
        const Faction *faction = &g_array_index(world->factions, Faction, i);
        g_autofree char *name = name_with_id(faction->name, faction->id);
        if (faction->has_report)
            menu_add_name(factions, name, "win.faction", g_variant_new_int32(faction->id));
    }
    g_menu_remove_all(self->factions_menu);
    if (g_menu_model_get_n_items(G_MENU_MODEL(factions)) > 1)
        g_menu_append_submenu(self->factions_menu, _("Plan for _Faction"), G_MENU_MODEL(factions));
}

static void show_title(LotseWindow *self, const LoadedAtlas *loaded)
{
    const World *world = loaded->world;
    if (!world) {
        adw_window_title_set_title(self->title, "Lotse");
        adw_window_title_set_subtitle(self->title, "");
        return;
    }
    g_autofree char *faction = world->faction ? roster_faction_name(world, world->faction)
                                              : g_strdup(_("Map Without a Faction"));
    g_autofree char *turn = g_strdup_printf(_("Turn %d"), world->turn);
    g_autofree char *game =
        shorten(atlas_path(loaded->atlas) ? world->game : _("Example World"), SHOWN_NAME_MAX);
    g_autofree char *subtitle = g_strjoin(" · ", turn, game, NULL);
    adw_window_title_set_title(self->title, faction);
    adw_window_title_set_subtitle(self->title, subtitle);

    g_autofree char *title = g_strjoin(" · ", faction, subtitle, NULL);
    if (atlas_path(loaded->atlas))
        settings_remember_atlas(self->workspace->settings, atlas_path(loaded->atlas), title,
                                loaded->faction);
}

/* Another atlas returns to its last view. Another faction counts from elsewhere, so it cannot. */
static void restore_view(LotseWindow *self, const LoadedAtlas *loaded)
{
    GKeyFile *settings = self->workspace->settings;
    const char *path = atlas_path(loaded->atlas);
    Viewport viewport = *lotse_map_view_get_viewport(self->map);
    if (self->shown_atlas)
        settings_remember_view(settings, self->shown_atlas, &viewport);
    if (path && g_strcmp0(path, self->shown_atlas) != 0 &&
        settings_atlas_faction(settings, path) == loaded->faction &&
        settings_recall_view(settings, path, &viewport))
        lotse_map_view_set_viewport(self->map, &viewport);
    else if (loaded->world)
        lotse_map_view_show_home(self->map);
    g_free(self->shown_atlas);
    self->shown_atlas = loaded->world ? g_strdup(path) : NULL;
}

static void choose_content(LotseWindow *self)
{
    const Workspace *workspace = self->workspace;
    gtk_stack_set_visible_child_name(self->content, workspace->session->has_world ? "map"
                                                    : workspace->importer->busy   ? "busy"
                                                                                  : "welcome");
}

static void follow_world(LotseWindow *self, const WorldChange *change)
{
    const LoadedAtlas *loaded = self->workspace->session->loaded;
    if (*change == WORLD_REORDERED)
        return;
    self->has_news = true;
    if (*change == WORLD_REPLACED)
        restore_view(self, loaded);
    if (!world_change_keeps_turn(*change))
        window_show_page(self, "route");
    show_title(self, loaded);
    list_atlases(self);
    list_factions(self, loaded->world);
    actions_update(self);
    if (!world_change_keeps_turn(*change)) {
        window_save_settings(self);
        gtk_widget_grab_focus(GTK_WIDGET(self->map));
    }
}

static bool has_sure_trouble(const Workspace *workspace)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, workspace->book->troubled);
    for (gpointer severity; g_hash_table_iter_next(&iter, NULL, &severity);)
        if (GPOINTER_TO_INT(severity) == SEVERITY_ERROR)
            return true;
    return workspace->book->n_repairable > 0;
}

/* The week begins with those who need attention, but no save of the order file turns the page. */
static void show_troubles(LotseWindow *self)
{
    const Workspace *workspace = self->workspace;
    if (!self->has_news || !workspace->book->is_loaded || workspace->checker->checking)
        return;
    self->has_news = false;
    if (lotse_draft_get(workspace->draft)->stage == DRAFT_EMPTY &&
        window_shows_page(self, "route") && has_sure_trouble(workspace)) {
        lotse_roster_page_lift_filter(self->roster);
        window_show_page(self, "travellers");
    }
}

static bool is_offset(const char *text)
{
    Coord offset;
    return coord_parse(text, &offset) && offset.plane == 0;
}

static char *describe_refusals(const GPtrArray *results)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(results->len, REFUSALS_SHOWN_MAX); i++)
        g_string_append_printf(text, "%s\n\n", ((ImportResult *)results->pdata[i])->error->message);
    if (results->len > REFUSALS_SHOWN_MAX) {
        guint more = results->len - REFUSALS_SHOWN_MAX;
        g_string_append_printf(
            text, ngettext("%u more file was refused.", "%u more files were refused.", more), more);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

/* An offset is for the first of the paths, so a report that needs one comes first. */
static void offer_remedies(LotseWindow *self, const GPtrArray *results)
{
    g_autoptr(GPtrArray) foreign = g_ptr_array_new();
    int n_unaligned = 0;
    for (guint i = 0; i < results->len; i++) {
        const ImportResult *result = results->pdata[i];
        if (g_error_matches(result->error, ATLAS_ERROR, ATLAS_ERROR_UNALIGNED))
            g_ptr_array_insert(foreign, n_unaligned++, result->path);
        else if (import_result_is_foreign(result))
            g_ptr_array_add(foreign, result->path);
    }
    g_autofree char *body = describe_refusals(results);
    g_autoptr(GVariant) paths = g_variant_ref_sink(
        g_variant_new_bytestring_array((const char *const *)foreign->pdata, foreign->len));
    g_autofree char *request =
        g_strjoin("\n\n", body, _("Where does its 0,0 lie on your map?"), NULL);
    Question question = {.heading = ngettext("Report Not Added", "Reports Not Added", results->len),
                         .body = body};
    if (foreign->len > 0)
        question.replies[0] = (Reply){
            .label = _("Open in _Another Atlas"), .action = "win.open-apart", .target = paths};
    if (n_unaligned > 0) {
        question.body = request;
        question.field = _("X,Y");
        question.accepts = is_offset;
        question.replies[1] =
            (Reply){_("Add with _Offset"), "win.open-at", paths, .takes_text = true};
    }
    dialog_ask(GTK_WIDGET(self), &question);
}

void window_connect_atlas(LotseWindow *self)
{
    Workspace *workspace = self->workspace;
    signal_listen(workspace->session, "world-changed", follow_world, self);
    signal_listen(workspace->session, "notify::has-world", choose_content, self);
    signal_listen(workspace->importer, "notify::busy", choose_content, self);
    signal_listen(workspace->importer, "refused", offer_remedies, self);
    signal_listen(workspace->book, "loaded", show_troubles, self);
    signal_listen(workspace->checker, "changed", show_troubles, self);
    property_follow(workspace->session, "has-world", self->editing_buttons, "visible");
    LotseProgress *progress = workspace->session->progress;
    property_follow(progress, "shown", self->progress_box, "reveal-child");
    property_follow(progress, "text", self->progress_text, "label");
    property_follow(progress, "fraction", self->progress, "fraction");
    property_follow(progress, "has-fraction", self->progress, "visible");
    property_follow(progress, "can-stop", self->progress_stop, "sensitive");
    list_atlases(self);
}
