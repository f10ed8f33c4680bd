#include "ui/widgets/sidebar/region-page.h"

#include "engine/travel/pace.h"
#include "engine/travel/step.h"
#include "engine/world/shorten.h"
#include "ui/widgets/questions/question-menu.h"
#include "ui/widgets/region-menu.h"
#include "ui/widgets/sidebar/unit-group-row.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    GROUPS_AT_ONCE = 20,
};

struct _LotseRegionPage {
    AdwBin parent;
    GtkStack *stack;
    GtkLabel *title, *detail;
    GtkMenuButton *menu, *questions;
    GtkListBox *facts, *units;
    GtkWidget *units_section, *more;

    Workspace *workspace;
    bool has_place;
    Coord at;
    GArray *groups; /* UnitGroup; NULL if no region is shown */
    guint n_shown;
};

G_DEFINE_FINAL_TYPE(LotseRegionPage, lotse_region_page, ADW_TYPE_BIN)

static void add_fact(LotseRegionPage *self, const char *title, const char *detail)
{
    list_append_line(self->facts, line_new(NULL, title, detail));
}

static void add_age(LotseRegionPage *self, const World *world, const Region *region)
{
    int weeks = world->turn - region->turn;
    g_autofree char *age = weeks <= 0
                               ? g_strdup(_("This week"))
                               : g_strdup_printf(ngettext("Turn %d, %d week ago",
                                                          "Turn %d, %d weeks ago", (gulong)weeks),
                                                 region->turn, weeks);
    add_fact(self, _("Last seen"), age);
}

static void add_landers(LotseRegionPage *self, const World *world, RegionId region)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    if (!world_is_coast(world, region))
        return;
    for (guint i = 0; i < world->rules->ship_types->len; i++) {
        const Names *type = world->rules->ship_types->pdata[i];
        Traveller ship;
        if (traveller_of_kind(world, type->key, self->at, &ship) &&
            step_can_enter(world, &ship, region))
            g_ptr_array_add(titles, (gpointer)type->title);
    }
    g_autofree char *list = g_strjoinv(", ", (char **)titles->pdata);
    add_fact(self, _("Who can land"),
             titles->len == world->rules->ship_types->len ? _("Every ship")
             : titles->len == 0                           ? _("No ship")
                                                          : list);
}

static void add_building(LotseRegionPage *self, const World *world, const Building *building)
{
    g_autofree char *faction = roster_faction_name(world, building->faction);
    g_autofree char *owner = building->faction ? g_strdup_printf(_("Owned by %s"), faction)
                                               : g_strdup(_("No known owner"));
    bool harbour = building->role == TERM_HARBOUR;
    GtkBox *line = line_new(NULL, harbour ? _("Harbour") : _("Lighthouse"), owner);
    if (harbour && world_chart(world)->tiles[building->region].traits & TRAIT_HARBOUR)
        line_add_text(line, _("Your ships can use it."), "detail");
    else if (harbour)
        line_add_text(line, _("Your ships cannot use it."), "caution");
    list_append_line(self->facts, line);
}

static void add_facts(LotseRegionPage *self, const World *world, RegionId id)
{
    const Region *region = world_region(world, id);
    add_age(self, world, region);
    add_landers(self, world, id);
    for (uint32_t i = 0; i < region->buildings.count; i++) {
        const Building *building = world_building_at(world, region->buildings.first + i);
        if (building->role != TERM_NONE)
            add_building(self, world, building);
    }
    for (guint i = 0; i < world->marks->len; i++) {
        const Mark *mark = &g_array_index(world->marks, Mark, i);
        if (coord_equal(mark->at, region->at))
            add_fact(self, mark->kind == MARK_SIGN ? _("Sign") : _("Bookmark"), mark->text);
    }
}

static void show_more_units(LotseRegionPage *self)
{
    World *world = workspace_world(self->workspace);
    guint n_groups = self->groups ? self->groups->len : 0;
    for (guint end = MIN(self->n_shown + GROUPS_AT_ONCE, n_groups); self->n_shown < end;
         self->n_shown++)
        gtk_list_box_append(
            self->units,
            unit_group_row_new(world, workspace_supplies(self->workspace),
                               &g_array_index(self->groups, UnitGroup, self->n_shown)));
    gtk_widget_set_visible(self->units_section, n_groups > 0);
    gtk_widget_set_visible(self->more, self->n_shown < n_groups);
}

/* The terrain and the island. */
static char *describe_land(const World *world, RegionId id)
{
    if (id == REGION_NONE)
        return g_strdup(_("No report shows this region."));
    const Region *region = world_region(world, id);
    const char *island =
        region->island == UNREPORTED ? NULL : world->islands->pdata[region->island];
    g_autofree char *terrain = shorten(region->terrain->names.title, SHOWN_NAME_MAX);
    g_autofree char *shown = shorten(island, SHOWN_NAME_MAX);
    /* Without a name, the terrain is the title. */
    return region->name ? g_strjoin(" · ", terrain, shown, NULL) : g_steal_pointer(&shown);
}

static void refresh(LotseRegionPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    gtk_stack_set_visible_child_name(self->stack, self->has_place ? "region" : "empty");
    if (!self->has_place)
        return;
    const World *world = workspace_world(self->workspace);
    RegionId region = world_find_region(world, self->at);
    g_autofree char *place = world_describe_place(world, self->at);
    label_show_text(self->title, place);
    g_autofree char *detail = describe_land(world, region);
    label_show_text(self->detail, detail);
    list_clear(self->facts);
    list_clear(self->units);
    gtk_widget_set_visible(GTK_WIDGET(self->facts), region != REGION_NONE);
    gtk_widget_set_visible(GTK_WIDGET(self->questions), region != REGION_NONE);
    g_clear_pointer(&self->groups, g_array_unref);
    if (region != REGION_NONE) {
        add_facts(self, world, region);
        self->groups = roster_groups(world, region);
    }
    self->n_shown = 0;
    show_more_units(self);
}

void lotse_region_page_show(LotseRegionPage *self, Coord at)
{
    self->has_place = true;
    self->at = at;
    refresh(self);
}

static void follow_world(LotseRegionPage *self, const WorldChange *change)
{
    if (*change == WORLD_REPLACED)
        self->has_place = false;
    refresh(self);
}

static void build_menu(GtkMenuButton *button, gpointer data)
{
    LotseRegionPage *self = data;
    g_autoptr(GMenuModel) menu = region_menu_new(self->workspace, self->at, false);
    gtk_menu_button_set_menu_model(button, menu);
}

static void build_questions(GtkMenuButton *button, gpointer data)
{
    LotseRegionPage *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    question_menu_fill(menu, workspace_world(self->workspace), self->at, ID_NONE);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void lotse_region_page_finalize(GObject *object)
{
    g_clear_pointer(&LOTSE_REGION_PAGE(object)->groups, g_array_unref);
    G_OBJECT_CLASS(lotse_region_page_parent_class)->finalize(object);
}

static void lotse_region_page_class_init(LotseRegionPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_region_page_finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/region-page.ui"));
    gtk_widget_class_bind_template_child(widget, LotseRegionPage, stack);
    gtk_widget_class_bind_template_child(widget, LotseRegionPage, title);
    gtk_widget_class_bind_template_child(widget, LotseRegionPage, detail);
    gtk_widget_class_bind_template_child(widget, LotseRegionPage, menu);
    gtk_widget_class_bind_template_child(widget, LotseRegionPage, questions);
    gtk_widget_class_bind_template_child(widget, LotseRegionPage, facts);
    gtk_widget_class_bind_template_child(widget, LotseRegionPage, units_section);
    gtk_widget_class_bind_template_child(widget, LotseRegionPage, units);
    gtk_widget_class_bind_template_child(widget, LotseRegionPage, more);
    gtk_widget_class_bind_template_callback(widget, show_more_units);
}

static void lotse_region_page_init(LotseRegionPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu, build_menu, self, NULL);
    gtk_menu_button_set_create_popup_func(self->questions, build_questions, self, NULL);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *lotse_region_page_new(Workspace *workspace)
{
    LotseRegionPage *self = g_object_new(LOTSE_TYPE_REGION_PAGE, NULL);
    self->workspace = workspace;
    signal_listen(workspace->session, "world-changed", follow_world, self);
    return GTK_WIDGET(self);
}
