#include "ui/widgets/map-pane.h"

#include "engine/transport/wording.h"
#include "ui/canvas/legend-view.h"
#include "ui/canvas/minimap.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseMapPane {
    AdwBin parent;
    LotseMapView *view;
    GtkWidget *hint;
    GtkLabel *place, *sights, *outlook;
    GtkScrolledWindow *legend;
    GtkOverlay *minimap;
    GMenu *planes_menu;
    GtkPopoverMenu *menu;

    Workspace *workspace;
    GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE(LotseMapPane, lotse_map_pane, ADW_TYPE_BIN)

/* Each is an action, and a key in the settings. */
static const struct {
    const char *name;
    Overlay overlay; /* which it flips; 0 if it shows a widget instead */
    bool at_first;
} layers[] = {
    {"badges", OVERLAY_NO_BADGES, true},
    {"other-plans", OVERLAY_NO_OTHER_PLANS, true},
    {"danger", OVERLAY_DANGER, true},
    {"storms", OVERLAY_STORMS, false},
    {"lighthouses", OVERLAY_LIGHTHOUSES, false},
    {"age", OVERLAY_AGE, false},
    {"legend", 0, false},
    {"minimap", 0, true},
};

static bool layer_is_on(LotseMapPane *self, const char *name)
{
    g_autoptr(GVariant) on = g_action_group_get_action_state(G_ACTION_GROUP(self->actions), name);
    return g_variant_get_boolean(on);
}

static void apply_layers(LotseMapPane *self)
{
    unsigned overlays = OVERLAY_NO_BADGES | OVERLAY_NO_OTHER_PLANS;
    for (guint i = 0; i < G_N_ELEMENTS(layers); i++) {
        bool on = layer_is_on(self, layers[i].name);
        overlays ^= on ? layers[i].overlay : 0;
        settings_set_number(self->workspace->settings, layers[i].name, on);
    }
    scene_set_overlays(lotse_map_view_edit_scene(self->view), overlays);
    gtk_widget_set_visible(GTK_WIDGET(self->legend), layer_is_on(self, "legend"));
    gtk_widget_set_visible(GTK_WIDGET(self->minimap), layer_is_on(self, "minimap"));
}

static void show_plane(LotseMapPane *self, GVariant *plane)
{
    lotse_map_view_show_plane(self->view, g_variant_get_int32(plane));
}

static void follow_viewport(LotseMapPane *self)
{
    const Viewport *viewport = lotse_map_view_get_viewport(self->view);
    GAction *plane = g_action_map_lookup_action(G_ACTION_MAP(self->actions), "plane");
    g_simple_action_set_state(G_SIMPLE_ACTION(plane), g_variant_new_int32(viewport->plane));
}

static void add_actions(LotseMapPane *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(layers); i++) {
        bool on =
            settings_number(self->workspace->settings, layers[i].name, 0, 1, layers[i].at_first);
        g_autoptr(GSimpleAction) layer =
            g_simple_action_new_stateful(layers[i].name, NULL, g_variant_new_boolean(on));
        signal_listen(layer, "notify::state", apply_layers, self);
        g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(layer));
    }
    g_autoptr(GSimpleAction) plane =
        g_simple_action_new_stateful("plane", G_VARIANT_TYPE_INT32, g_variant_new_int32(0));
    signal_listen(plane, "activate", show_plane, self);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(plane));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "map", G_ACTION_GROUP(self->actions));
}

static void follow_world(LotseMapPane *self)
{
    const LoadedAtlas *loaded = self->workspace->session->loaded;
    g_menu_remove_all(self->planes_menu);
    for (guint i = 0; loaded->planes->len > 1 && i < loaded->planes->len; i++) {
        int32_t plane = g_array_index(loaded->planes, int32_t, i);
        g_autofree char *numbered = g_strdup_printf(_("Plane %d"), plane);
        const char *title = plane == 0                                    ? _("Ordinary World")
                            : plane == loaded->world->rules->astral_plane ? _("Astral Plane")
                                                                          : numbered;
        menu_add(self->planes_menu, title, "map.plane", g_variant_new_int32(plane));
    }
    gtk_popover_popdown(GTK_POPOVER(self->menu));
    lotse_map_pane_point_at(self, NULL, ID_NONE);
}

/* Either may be NULL, but `text` only if both are. */
static void show_outlook(LotseMapPane *self, const char *headline, const char *text)
{
    g_autofree char *both = headline ? g_strjoin("\n", headline, text, NULL) : NULL;
    label_show_text(self->outlook, both ? both : text);
}

static void follow_preview(LotseMapPane *self)
{
    const Answer *preview = self->workspace->navigator->preview;
    g_autofree char *summary = preview && preview->route ? route_summary(preview->route) : NULL;
    g_autofree char *headline =
        summary ? prospect_headline(workspace_world(self->workspace), &preview->prospect) : NULL;
    show_outlook(self, headline, summary ? summary : preview ? preview->reason : NULL);
}

static void follow_transport_preview(LotseMapPane *self)
{
    const LotseTransportDraft *draft = self->workspace->transport_draft;
    g_autofree char *summary = draft->preview ? transport_summary(draft->preview) : NULL;
    const char *hunger = draft->preview ? transport_hunger(draft->preview) : NULL;
    show_outlook(self, hunger, summary ? summary : draft->preview_reason);
}

/* The terrain, unless it stands in for the name, and whom a click would pick. NULL for neither. */
static char *describe_sights(const World *world, Coord at, Id picked)
{
    RegionId id = world_find_region(world, at);
    if (id == REGION_NONE)
        return NULL;
    const Region *region = world_region(world, id);
    g_autofree char *name = picked == ID_NONE ? NULL : roster_name(world, picked);
    return region->name ? g_strjoin(" · ", region->terrain->names.title, name, NULL)
                        : g_steal_pointer(&name);
}

void lotse_map_pane_point_at(LotseMapPane *self, const Coord *at, Id picked)
{
    const World *world = workspace_world(self->workspace);
    gtk_widget_set_visible(self->hint, at && world);
    if (!at || !world)
        return;
    g_autofree char *place = world_describe_place(world, *at);
    g_autofree char *sights = describe_sights(world, *at, picked);
    label_show_text(self->place, place);
    label_show_text(self->sights, sights);
}

void lotse_map_pane_show_menu(LotseMapPane *self, GMenuModel *menu, double x, double y)
{
    gtk_popover_menu_set_menu_model(self->menu, menu);
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

LotseMapView *lotse_map_pane_get_view(LotseMapPane *self)
{
    return self->view;
}

static void lotse_map_pane_dispose(GObject *object)
{
    LotseMapPane *self = LOTSE_MAP_PANE(object);
    if (self->menu)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->menu)));
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(lotse_map_pane_parent_class)->dispose(object);
}

static void lotse_map_pane_class_init(LotseMapPaneClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_map_pane_dispose;
    g_type_ensure(LOTSE_TYPE_MAP_VIEW);
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("map-pane.ui"));
    gtk_widget_class_bind_template_child(widget, LotseMapPane, view);
    gtk_widget_class_bind_template_child(widget, LotseMapPane, hint);
    gtk_widget_class_bind_template_child(widget, LotseMapPane, place);
    gtk_widget_class_bind_template_child(widget, LotseMapPane, sights);
    gtk_widget_class_bind_template_child(widget, LotseMapPane, outlook);
    gtk_widget_class_bind_template_child(widget, LotseMapPane, legend);
    gtk_widget_class_bind_template_child(widget, LotseMapPane, minimap);
    gtk_widget_class_bind_template_child(widget, LotseMapPane, planes_menu);
}

static void lotse_map_pane_init(LotseMapPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
    gtk_scrolled_window_set_child(self->legend, lotse_legend_view_new(self->view));
    gtk_overlay_set_child(self->minimap, lotse_minimap_new(self->view));

    GtkWidget *menu = gtk_popover_menu_new_from_model(NULL);
    /* Beside the pointer it can slide up, where below or above it a low screen would cut it. */
    g_object_set(menu, "has-arrow", FALSE, "position", GTK_POS_RIGHT, NULL);
    gtk_widget_set_parent(menu, GTK_WIDGET(self));
    self->menu = GTK_POPOVER_MENU(menu);
    /* The keyboard would fall to the divider of the sidebar, which the arrows then move. */
    signal_listen(menu, "closed", gtk_widget_grab_focus, self->view);
}

LotseMapPane *lotse_map_pane_new(Workspace *workspace)
{
    LotseMapPane *self = g_object_new(LOTSE_TYPE_MAP_PANE, NULL);
    self->workspace = workspace;
    add_actions(self);
    apply_layers(self);
    signal_listen(self->view, "viewport-changed", follow_viewport, self);
    signal_listen(workspace->session, "world-changed", follow_world, self);
    signal_listen(workspace->navigator, "previewed", follow_preview, self);
    signal_listen(workspace->transport_draft, "previewed", follow_transport_preview, self);
    return self;
}
