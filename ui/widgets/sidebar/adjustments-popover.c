#include "ui/widgets/sidebar/adjustments-popover.h"

#include "engine/travel/load.h"
#include "engine/world/unit.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    SHIPS_OFFERED_MAX = 100,
};

struct _LotseAdjustmentsPopover {
    GtkPopover parent;
    GtkCheckButton *ready, *leave_ship, *has_range, *has_load, *has_horses;
    GtkSpinButton *range, *load, *horses;
    GtkWidget *command;
    GtkBox *ships;

    Workspace *workspace;
    Id ship;
    bool filling;
};

G_DEFINE_FINAL_TYPE(LotseAdjustmentsPopover, lotse_adjustments_popover, GTK_TYPE_POPOVER)

static void adjusted(LotseAdjustmentsPopover *self)
{
    if (self->filling)
        return;
    bool has_range = gtk_check_button_get_active(self->has_range);
    lotse_draft_begin(self->workspace->draft)->request->adjustments = (Adjustments){
        .ready = gtk_check_button_get_active(self->ready),
        .leave_ship = gtk_check_button_get_active(self->leave_ship),
        .range = has_range ? gtk_spin_button_get_value_as_int(self->range) : 0,
        .has_load = gtk_check_button_get_active(self->has_load),
        .load = llround(gtk_spin_button_get_value(self->load) * WEIGHT_UNIT),
        .has_horses = gtk_check_button_get_active(self->has_horses),
        .horses = gtk_spin_button_get_value_as_int(self->horses),
        .ship = self->ship,
    };
    lotse_draft_commit(self->workspace->draft);
}

static void ship_toggled(LotseAdjustmentsPopover *self, GtkCheckButton *button)
{
    if (!gtk_check_button_get_active(button))
        return;
    self->ship = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "ship"));
    adjusted(self);
}

static void offer_ship(LotseAdjustmentsPopover *self, const char *name, Id ship)
{
    GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", name, "group",
                                     gtk_widget_get_first_child(GTK_WIDGET(self->ships)), "active",
                                     ship == self->ship, NULL);
    g_object_set_data(G_OBJECT(button), "ship", GINT_TO_POINTER(ship));
    signal_listen(button, "toggled", ship_toggled, self);
    gtk_box_append(self->ships, button);
}

static void offer_ships(LotseAdjustmentsPopover *self, const World *world, const Unit *unit)
{
    Span ships = world_ships_in(world, world_region(world, unit->region));
    guint n_offered = 0;
    box_clear(self->ships);
    offer_ship(self, _("No other ship"), ID_NONE);
    for (uint32_t i = 0; i < ships.count && n_offered < SHIPS_OFFERED_MAX; i++) {
        const Ship *ship = world_ship_at(world, ships.first + i);
        if (ship->captain == unit->id)
            continue;
        g_autofree char *name = name_with_id(ship->name, ship->id);
        offer_ship(self, name, ship->id);
        n_offered++;
    }
    gtk_widget_set_visible(self->command, n_offered > 0);
}

static void shown(LotseAdjustmentsPopover *self)
{
    const World *world = workspace_world(self->workspace);
    const Request *request = workspace_request(self->workspace);
    const Adjustments *now = &request->adjustments;
    const Unit *unit = world_find_unit(world, request->unit);
    const Ship *ship = ship_commanded_by(world, unit);
    const Traveller *traveller = self->workspace->navigator->traveller;
    int64_t reported_load = ship ? ship->cargo : unit->weight;

    self->filling = true;
    self->ship = now->ship;
    gtk_check_button_set_active(self->ready, now->ready);
    gtk_check_button_set_active(self->leave_ship, now->leave_ship);
    gtk_widget_set_visible(GTK_WIDGET(self->leave_ship), ship != NULL);
    gtk_check_button_set_label(self->has_range, traveller->mode == TRAVEL_SAILING
                                                    ? _("Regions a week")
                                                    : _("Movement points a week"));
    gtk_check_button_set_active(self->has_range, now->range > 0);
    gtk_spin_button_set_value(self->range,
                              now->range ? now->range : traveller_first_points(world, traveller));
    gtk_check_button_set_active(self->has_load, now->has_load);
    gtk_spin_button_set_value(self->load,
                              (double)(now->has_load ? now->load : reported_load) / WEIGHT_UNIT);
    gtk_check_button_set_active(self->has_horses, now->has_horses);
    gtk_spin_button_set_value(self->horses,
                              now->has_horses ? now->horses : (double)unit_animals(world, unit));
    gtk_widget_set_visible(GTK_WIDGET(self->has_horses), traveller->mode != TRAVEL_SAILING);
    offer_ships(self, world, unit);
    self->filling = false;
}

static void lotse_adjustments_popover_class_init(LotseAdjustmentsPopoverClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("sidebar/adjustments-popover.ui"));
    gtk_widget_class_bind_template_child(widget, LotseAdjustmentsPopover, ready);
    gtk_widget_class_bind_template_child(widget, LotseAdjustmentsPopover, leave_ship);
    gtk_widget_class_bind_template_child(widget, LotseAdjustmentsPopover, has_range);
    gtk_widget_class_bind_template_child(widget, LotseAdjustmentsPopover, has_load);
    gtk_widget_class_bind_template_child(widget, LotseAdjustmentsPopover, has_horses);
    gtk_widget_class_bind_template_child(widget, LotseAdjustmentsPopover, range);
    gtk_widget_class_bind_template_child(widget, LotseAdjustmentsPopover, load);
    gtk_widget_class_bind_template_child(widget, LotseAdjustmentsPopover, horses);
    gtk_widget_class_bind_template_child(widget, LotseAdjustmentsPopover, command);
    gtk_widget_class_bind_template_child(widget, LotseAdjustmentsPopover, ships);
    gtk_widget_class_bind_template_callback(widget, adjusted);
    gtk_widget_class_bind_template_callback(widget, shown);
}

static void lotse_adjustments_popover_init(LotseAdjustmentsPopover *self)
{
    self->filling = true; /* until it is first shown, no change is the player's */
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->range, 1, POINTS_MAX);
}

GtkWidget *lotse_adjustments_popover_new(Workspace *workspace)
{
    LotseAdjustmentsPopover *self = g_object_new(LOTSE_TYPE_ADJUSTMENTS_POPOVER, NULL);
    self->workspace = workspace;
    signal_listen(workspace->session, "world-changed", gtk_popover_popdown, self);
    return GTK_WIDGET(self);
}
