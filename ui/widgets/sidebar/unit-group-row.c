#include "ui/widgets/sidebar/unit-group-row.h"

#include "engine/travel/pace.h"
#include "engine/world/chart.h"
#include "engine/world/shorten.h"
#include "ui/widgets/questions/question-menu.h"
#include "ui/widgets/sidebar/figures.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    UNITS_AT_ONCE = 25,
    /* A larger group stays folded, so that the headings after it are in view. */
    UNFOLDED_MAX = 5,
};

typedef struct {
    AdwExpanderRow *row;
    World *world;
    Supplies *supplies;
    GPtrArray *units;
    guint n_shown;
    GtkWidget *more; /* NULL unless it is shown */
} Unfolding;

static void unfolding_free(gpointer data)
{
    Unfolding *self = data;
    supplies_unref(self->supplies);
    world_unref(self->world);
    g_ptr_array_unref(self->units);
    g_free(self);
}

static GtkWidget *plan_button_new(Id unit)
{
    return icon_button_new("lotse-route-symbolic", _("Plan Route"), "win.plan-unit",
                           g_variant_new_int32(unit));
}

static GtkWidget *unit_line_new(const World *world, const Supplies *supplies, const Unit *unit)
{
    bool ours = world_is_ours(world, unit);
    g_autofree char *name = name_with_id(unit->name, unit->id);
    g_autofree char *heads = roster_count_heads(unit->people);
    g_autofree char *race = shorten(roster_race(unit), SHOWN_NAME_MAX);
    g_autofree char *detail =
        unit->ship ? g_strjoin(" · ", race, heads, NULL) : figures_in_brief(world, supplies, unit);
    TravelMode mode =
        ours && !unit->ship ? traveller_of_unit(world, unit, NULL).mode : TRAVEL_WALKING;
    GtkBox *line = line_new(traveller_icon(mode), name, detail);
    if (unit_is_danger(world, unit))
        line_add_text(line, unit->guards ? _("Guards the region") : _("Dangerous"), "caution");
    if (unit->turn < world->turn) {
        g_autofree char *seen = g_strdup_printf(_("Seen in turn %d"), unit->turn);
        line_add_text(line, seen, "detail");
    }
    if (ours && !ship_commanded_by(world, unit))
        gtk_box_append(line, plan_button_new(unit->id));
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, "focusable",
                        FALSE, NULL);
}

static void show_more(Unfolding *self)
{
    if (self->more)
        adw_expander_row_remove(self->row, g_steal_pointer(&self->more));
    for (guint end = MIN(self->n_shown + UNITS_AT_ONCE, self->units->len); self->n_shown < end;)
        adw_expander_row_add_row(self->row, unit_line_new(self->world, self->supplies,
                                                          self->units->pdata[self->n_shown++]));
    if (self->n_shown == self->units->len)
        return;
    GtkWidget *button = gtk_button_new_with_label(_("Show More"));
    gtk_widget_add_css_class(button, "flat");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_more), self);
    self->more = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", button, "activatable", FALSE, NULL);
    adw_expander_row_add_row(self->row, self->more);
}

static void unfolded(Unfolding *self)
{
    if (self->n_shown == 0)
        show_more(self);
}

static char *name_group(const World *world, const UnitGroup *group)
{
    if (group->ship)
        return name_with_id(group->ship->name, group->ship->id);
    if (group->building)
        return name_with_id(group->building->name, group->building->id);
    return group->ours ? g_strdup(_("Our units")) : roster_faction_name(world, group->faction);
}

static char *describe_group(const World *world, const Supplies *supplies, const UnitGroup *group,
                            const Unit *captain)
{
    int64_t people = 0;
    for (guint i = 0; i < group->units->len; i++)
        people += ((const Unit *)group->units->pdata[i])->people;
    guint n = group->units->len;
    g_autofree char *heads = roster_count_heads(people);
    g_autofree char *units = g_strdup_printf(ngettext("%u unit", "%u units", n), n);
    g_autofree char *kind = shorten(group->ship       ? roster_ship_type(group->ship)
                                    : group->building ? group->building->type_name
                                                      : NULL,
                                    SHOWN_NAME_MAX);
    g_autofree char *size = captain ? figures_in_brief(world, supplies, captain)
                                    : g_strjoin(" · ", kind ? kind : units, heads, NULL);
    bool names_owner = (group->ship || group->building) && !group->ours && n > 0;
    g_autofree char *owner = names_owner ? roster_faction_name(world, group->faction) : NULL;
    return g_strjoin("\n", size, owner, NULL);
}

static GtkWidget *group_icon_new(const UnitGroup *group)
{
    GtkWidget *icon = gtk_image_new_from_icon_name(group->dangerous  ? "dialog-warning-symbolic"
                                                   : group->ship     ? "lotse-ship-symbolic"
                                                   : group->building ? "user-home-symbolic"
                                                                     : "system-users-symbolic");
    gtk_widget_add_css_class(icon, group->dangerous ? "error"
                                   : group->ours    ? "accent"
                                                    : "dim-label");
    return icon;
}

/* One above the other, which leaves the text its width. */
static GtkWidget *ship_buttons_new(const World *world, const UnitGroup *group, const Unit *captain)
{
    GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
    if (captain && group->ours)
        gtk_box_append(buttons, plan_button_new(captain->id));
    gtk_box_append(buttons, question_button_new(world, group->ship));
    return GTK_WIDGET(buttons);
}

GtkWidget *unit_group_row_new(World *world, Supplies *supplies, const UnitGroup *group)
{
    const Unit *captain = group->ship ? world_find_unit(world, group->ship->captain) : NULL;
    g_autofree char *name = name_group(world, group);
    g_autofree char *detail = describe_group(world, supplies, group, captain);
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *subtitle = g_markup_escape_text(detail, -1);
    AdwExpanderRow *row = g_object_new(ADW_TYPE_EXPANDER_ROW, "title", title, "subtitle", subtitle,
                                       "enable-expansion", group->units->len > 0, NULL);
    adw_expander_row_add_prefix(row, group_icon_new(group));
    if (group->ship)
        adw_expander_row_add_action(row, ship_buttons_new(world, group, captain));

    Unfolding *self = g_memdup2(&(Unfolding){row, world_ref(world), supplies_ref(supplies),
                                             g_ptr_array_ref(group->units), 0, NULL},
                                sizeof *self);
    g_object_set_data_full(G_OBJECT(row), "unfolding", self, unfolding_free);
    g_signal_connect_swapped(row, "notify::expanded", G_CALLBACK(unfolded), self);
    adw_expander_row_set_expanded(
        row, (group->dangerous || (group->ours && !group->ship && !group->building)) &&
                 group->units->len <= UNFOLDED_MAX);
    return GTK_WIDGET(row);
}
