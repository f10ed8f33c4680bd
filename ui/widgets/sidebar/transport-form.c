#include "ui/widgets/sidebar/transport-form.h"

#include "ui/model/transport-edits.h"
#include "ui/widgets/sidebar/conditions-list.h"
#include "ui/widgets/sidebar/lots-editor.h"
#include "ui/widgets/sidebar/unit-picker.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseTransportForm {
    GtkBox parent;
    GtkWidget *people_box, *goods_box, *hint;
    GtkMenuButton *passengers, *giver, *receiver, *carriers;
    GtkLabel *passengers_text, *target_text, *giver_text, *receiver_text, *carriers_text;
    AdwBin *goods, *return_goods;
    GtkSwitch *shuttle;
    GtkBox *pins;
    LotseConditionsList *conditions;

    Workspace *workspace;
    bool refreshing;
};

G_DEFINE_FINAL_TYPE(LotseTransportForm, lotse_transport_form, GTK_TYPE_BOX)

static void shuttle_switched(LotseTransportForm *self)
{
    if (self->refreshing)
        return;
    LotseTransportDraft *draft = self->workspace->transport_draft;
    transport_change_shuttle(lotse_transport_draft_begin(draft), workspace_world(self->workspace),
                             gtk_switch_get_active(self->shuttle));
    lotse_transport_draft_commit(draft);
}

static void conditions_changed(LotseTransportForm *self)
{
    LotseTransportDraft *draft = self->workspace->transport_draft;
    lotse_conditions_list_read(self->conditions, lotse_transport_draft_begin(draft)->conditions);
    lotse_transport_draft_commit(draft);
}

static void add_pin(LotseTransportForm *self, const char *icon, const char *text,
                    const char *action, GVariant *target)
{
    GtkBox *line = line_new(icon, text, NULL);
    gtk_box_append(line, icon_button_new("window-close-symbolic", _("Unpin"), action, target));
    gtk_box_append(self->pins, GTK_WIDGET(line));
}

static void add_place_pin(LotseTransportForm *self, const char *format, Coord at,
                          const char *action)
{
    g_autofree char *place = world_describe_place(workspace_world(self->workspace), at);
    g_autofree char *text = g_strdup_printf(format, place);
    add_pin(self, "view-pin-symbolic", text, action, place_to_variant(at));
}

static void add_carrier_pin(LotseTransportForm *self, const TransportRequest *request, Id carrier)
{
    const World *world = workspace_world(self->workspace);
    guint count = 0;
    Id passenger = ID_NONE;
    for (guint i = 0; i < request->ship_pins->len; i++) {
        ShipPin pin = g_array_index(request->ship_pins, ShipPin, i);
        count += pin.carrier == carrier;
        passenger = pin.carrier == carrier ? pin.unit : passenger;
    }
    g_autofree char *name = roster_name(world, carrier);
    g_autofree char *who = count == 1
                               ? roster_name(world, passenger)
                               : g_strdup_printf(ngettext("%u unit", "%u units", count), count);
    /* Translators: a ship, and a unit or a number of units. */
    g_autofree char *text = count > 0 ? g_strdup_printf(_("%s takes %s"), name, who) : NULL;
    add_pin(self, "view-pin-symbolic", text ? text : name, "win.toggle-carrier",
            g_variant_new_int32(carrier));
}

static void show_pins(LotseTransportForm *self, const TransportRequest *request)
{
    g_autoptr(GArray) carriers = g_array_copy(request->carriers);
    for (guint i = 0; i < request->ship_pins->len; i++) {
        Id carrier = g_array_index(request->ship_pins, ShipPin, i).carrier;
        if (!ids_contain(carriers, carrier))
            g_array_append_val(carriers, carrier);
    }
    box_clear(self->pins);
    for (guint i = 0; i < carriers->len; i++)
        add_carrier_pin(self, request, g_array_index(carriers, Id, i));
    if (request->port.is_set) /* Translators: %s is a region. */
        add_place_pin(self, _("Board in %s"), request->port.at, "win.toggle-port");
    if (request->landing.is_set) /* Translators: %s is a region. */
        add_place_pin(self, _("Go ashore in %s"), request->landing.at, "win.toggle-landing");
    const GArray *avoid = request->conditions->avoid;
    for (guint i = 0; i < avoid->len; i++) /* Translators: %s is a region. */
        add_place_pin(self, _("Avoid %s"), g_array_index(avoid, Coord, i),
                      "win.toggle-transport-avoid");
}

static void show_people(LotseTransportForm *self, const World *world,
                        const TransportDraftState *state)
{
    const GArray *units = state->request->units;
    int64_t people = 0;
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(units, Id, i));
        people += unit ? unit->people : 0;
    }
    g_autofree char *count =
        g_strdup_printf(ngettext("%u unit", "%u units", units->len), units->len);
    g_autofree char *heads = roster_count_heads(people);
    g_autofree char *who = g_strjoin(" · ", count, heads, NULL);
    g_autofree char *place =
        state->has_target ? world_describe_place(world, state->request->to) : NULL;
    label_show_text(self->passengers_text, who);
    label_show_text(self->target_text, place ? place : _("Click a target on the map"));
}

static void show_depot(GtkLabel *label, const World *world, Id id, const char *lack)
{
    const Unit *unit = world_find_unit(world, id);
    g_autofree char *name = unit ? roster_name(world, id) : NULL;
    g_autofree char *place =
        unit ? world_describe_place(world, world_region(world, unit->region)->at) : NULL;
    g_autofree char *both = unit ? g_strjoin(" · ", name, place, NULL) : NULL;
    label_show_text(label, both ? both : lack);
}

static void attach_pickers(LotseTransportForm *self, const TransportRequest *request)
{
    bool people = transport_carries_people(request);
    Id first = people ? g_array_index(request->units, Id, 0) : request->giver;
    Id last = request->receiver != ID_NONE ? request->receiver : first;
    Workspace *workspace = self->workspace;
    unit_picker_attach(self->passengers, workspace,
                       (Pick){PICK_LAND_UNIT, first, .action = "win.add-passenger"});
    unit_picker_attach(self->giver, workspace,
                       (Pick){PICK_ANYBODY, first, .action = "win.choose-giver"});
    unit_picker_attach(self->receiver, workspace,
                       (Pick){PICK_ANYBODY, last, .action = "win.choose-receiver"});
    unit_picker_attach(
        self->carriers, workspace,
        (Pick){people ? PICK_SHIP : PICK_CARRIER, first, .action = "win.name-carrier"});
}

static void refresh(LotseTransportForm *self)
{
    const TransportDraftState *state = &self->workspace->transport_draft->state;
    const TransportRequest *request = state->request;
    const World *world = workspace_world(self->workspace);
    if (!world)
        return;
    bool people = transport_carries_people(request);
    self->refreshing = true;
    gtk_widget_set_visible(self->people_box, people);
    gtk_widget_set_visible(self->goods_box, !people);
    gtk_widget_set_visible(GTK_WIDGET(self->return_goods), request->is_shuttle);
    gtk_widget_set_visible(self->hint, people && state->transport && !request->port.is_set &&
                                           !request->landing.is_set);
    gtk_switch_set_active(self->shuttle, request->is_shuttle);
    show_people(self, world, state);
    show_depot(self->giver_text, world, request->giver, _("Choose a unit"));
    show_depot(self->receiver_text, world, request->receiver,
               _("Click a region, or choose a unit"));
    label_show_text(self->carriers_text, request->carriers->len > 0 ? _("Only those below")
                                         : people                   ? _("Any idle ship")
                                                  : _("Any idle ship or caravan"));
    attach_pickers(self, request);
    show_pins(self, request);
    lotse_conditions_list_show_for_transport(self->conditions, request->conditions);
    self->refreshing = false;
}

static void lotse_transport_form_class_init(LotseTransportFormClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    g_type_ensure(LOTSE_TYPE_CONDITIONS_LIST);
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("sidebar/transport-form.ui"));
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, people_box);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, goods_box);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, hint);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, passengers);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, giver);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, receiver);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, carriers);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, passengers_text);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, target_text);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, giver_text);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, receiver_text);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, carriers_text);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, goods);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, return_goods);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, shuttle);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, pins);
    gtk_widget_class_bind_template_child(widget, LotseTransportForm, conditions);
    gtk_widget_class_bind_template_callback(widget, shuttle_switched);
    gtk_widget_class_bind_template_callback(widget, conditions_changed);
}

static void lotse_transport_form_init(LotseTransportForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* A menu button would centre what it holds. */
    GtkMenuButton *fields[] = {self->passengers, self->giver, self->receiver, self->carriers};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        gtk_widget_set_halign(gtk_widget_get_parent(gtk_menu_button_get_child(fields[i])),
                              GTK_ALIGN_FILL);
}

GtkWidget *lotse_transport_form_new(Workspace *workspace)
{
    LotseTransportForm *self = g_object_new(LOTSE_TYPE_TRANSPORT_FORM, NULL);
    self->workspace = workspace;
    adw_bin_set_child(self->goods, lotse_lots_editor_new(workspace, false));
    adw_bin_set_child(self->return_goods, lotse_lots_editor_new(workspace, true));
    signal_listen(workspace->transport_draft, "changed", refresh, self);
    return GTK_WIDGET(self);
}
