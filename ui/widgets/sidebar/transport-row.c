#include "ui/widgets/sidebar/transport-row.h"

#include "engine/transport/wording.h"
#include "ui/model/transport-edits.h"
#include "ui/widgets/sidebar/figures.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/sidebar/transport-phrases.h"
#include "ui/widgets/sidebar/unit-picker.h"
#include "ui/widgets/sidebar/week-strip.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseTransportRow {
    GtkBox parent;
    GtkImage *icon;
    GtkLabel *title, *detail, *orders, *dangers, *cargo_text, *cabins_text;
    GtkWidget *strip, *cargo_box, *cabins_box, *hold, *pin, *drop;
    GtkProgressBar *cargo, *cabins;

    Workspace *workspace;
    Id unit;
};

G_DEFINE_FINAL_TYPE(LotseTransportRow, lotse_transport_row, GTK_TYPE_BOX)

static const TransportDraftState *state_of(LotseTransportRow *self)
{
    return &self->workspace->transport_draft->state;
}

static int week_of(LotseTransportRow *self)
{
    return self->workspace->transport_draft->week;
}

static const Timeline *timeline_of(LotseTransportRow *self)
{
    const Transport *transport = state_of(self)->transport;
    return transport ? transport_find_timeline(transport, self->unit) : NULL;
}

static void draw_strip(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                       G_GNUC_UNUSED int height, gpointer self)
{
    if (timeline_of(self))
        week_strip_draw(GTK_WIDGET(area), cr, state_of(self)->transport, timeline_of(self),
                        week_of(self));
}

static gboolean describe_week(LotseTransportRow *self, int x, G_GNUC_UNUSED int y,
                              G_GNUC_UNUSED gboolean by_keyboard, GtkTooltip *tooltip)
{
    const Timeline *timeline = timeline_of(self);
    if (!timeline)
        return FALSE;
    g_autofree char *text =
        phrase_timeline_week(state_of(self)->transport, workspace_world(self->workspace), timeline,
                             week_strip_find(self->strip, timeline, x));
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void strip_clicked(LotseTransportRow *self, G_GNUC_UNUSED int n_presses, double x)
{
    if (!timeline_of(self))
        return;
    int week = week_strip_find(self->strip, timeline_of(self), x) + 1;
    g_object_set(self->workspace->transport_draft, "week", week == week_of(self) ? 0 : week, NULL);
}

static void show_bar(GtkProgressBar *bar, GtkLabel *label, const char *format, int64_t aboard,
                     int64_t limit)
{
    g_autofree char *text = weights_describe(format, aboard, limit);
    gtk_progress_bar_set_fraction(bar, MIN((double)aboard / (double)limit, 1));
    widget_set_name(GTK_WIDGET(bar), text);
    label_show_text(label, text);
}

/* For the whole transport, the most that it ever has aboard. */
static Load load_shown(const Timeline *timeline, int shown_week)
{
    Load load = timeline_week(timeline, MAX(shown_week - 1, 0))->load;
    for (int week = 1; shown_week == 0 && week < (int)timeline->weeks->len; week++) {
        const TimelineWeek *other = timeline_week(timeline, week);
        if (other->leg && other->load.aboard.cargo + other->load.aboard.bodies >
                              load.aboard.cargo + load.aboard.bodies)
            load = other->load;
    }
    return load;
}

static bool fears_storm(LotseTransportRow *self)
{
    const GArray *notes = state_of(self)->transport->notes;
    for (guint i = 0; i < notes->len; i++) {
        const TransportNote *note = &g_array_index(notes, TransportNote, i);
        if (note->kind == NOTE_STORM && note->unit == self->unit)
            return true;
    }
    return false;
}

static void show_load(LotseTransportRow *self, const Timeline *timeline)
{
    bool carries = timeline && role_carries(timeline->role);
    Load load = carries ? load_shown(timeline, week_of(self)) : (Load){0};
    gtk_widget_set_visible(self->cargo_box, load.limit.cargo > 0);
    gtk_widget_set_visible(self->cabins_box, load.limit.bodies > 0);
    if (load.limit.cargo > 0)
        show_bar(self->cargo, self->cargo_text, _("load %s of %s WU"), load.aboard.cargo,
                 load.limit.cargo);
    if (load.limit.bodies > 0) /* Translators: weights of people, such as "cabins 120 of 500". */
        show_bar(self->cabins, self->cabins_text, _("cabins %s of %s WU"), load.aboard.bodies,
                 load.limit.bodies);
    widget_set_style(GTK_WIDGET(self->cargo), "tight", carries && fears_storm(self));
}

static void show_buttons(LotseTransportRow *self, const Timeline *timeline)
{
    const TransportRequest *request = state_of(self)->request;
    bool travels = ids_contain(request->units, self->unit);
    bool is_held = transport_holds_on_to(request, self->unit);
    gtk_widget_set_visible(self->hold, timeline && role_carries(timeline->role));
    gtk_widget_set_visible(self->pin, travels);
    gtk_widget_set_visible(self->drop, travels && request->units->len > 1);
    widget_set_title(self->hold, is_held ? _("Unpin") : _("Pin This Carrier"));
    widget_set_style(self->hold, "pinned", is_held);
    widget_set_style(self->pin, "pinned", transport_pinned_ship(request, self->unit) != ID_NONE);
}

/* `unit` is NULL for one that is yet to be split off. */
static const char *icon_of(const World *world, const Unit *unit, const Timeline *timeline)
{
    Role role = timeline ? timeline->role : ROLE_PASSENGER;
    if (role == ROLE_DEPOT)
        return "go-home-symbolic";
    if (role == ROLE_SHIP)
        return traveller_icon(TRAVEL_SAILING);
    bool rides = unit && traveller_of_unit(world, unit, NULL).mode == TRAVEL_RIDING;
    return traveller_icon(rides ? TRAVEL_RIDING : TRAVEL_WALKING);
}

static void refresh(LotseTransportRow *self)
{
    const World *world = workspace_world(self->workspace);
    const TransportDraftState *state = state_of(self);
    const Timeline *timeline = timeline_of(self);
    if (!world)
        return;
    const Unit *unit = world_find_unit(world, self->unit);
    g_autofree char *title = timeline ? timeline_label(state->transport, world, timeline)
                                      : unit_label(world, self->unit);
    g_autofree char *detail = NULL;
    if (timeline && week_of(self) > 0)
        detail = phrase_timeline_week(state->transport, world, timeline, week_of(self) - 1);
    else if (timeline)
        detail = phrase_timeline(state->transport, world, timeline);
    else if (unit)
        detail = figures_in_brief(world, workspace_supplies(self->workspace), unit);
    g_autofree char *dangers = timeline ? phrase_timeline_dangers(world, timeline) : NULL;
    g_autofree char *orders =
        timeline ? phrase_standing_orders(state->transport, world, timeline) : NULL;
    label_show_text(self->title, title);
    label_show_text(self->orders, orders);
    label_show_text(self->detail, detail);
    label_show_text(self->dangers, dangers);
    const char *icon = icon_of(world, unit, timeline);
    if (g_strcmp0(icon, gtk_image_get_icon_name(self->icon)) != 0)
        gtk_image_set_from_icon_name(self->icon, icon);
    show_load(self, timeline);
    show_buttons(self, timeline);
    gtk_widget_set_visible(self->strip, timeline != NULL);
    gtk_widget_queue_draw(self->strip);
}

static void lotse_transport_row_class_init(LotseTransportRowClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("sidebar/transport-row.ui"));
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, icon);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, title);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, detail);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, orders);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, dangers);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, strip);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, cargo_box);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, cargo);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, cargo_text);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, cabins_box);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, cabins);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, cabins_text);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, hold);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, pin);
    gtk_widget_class_bind_template_child(widget, LotseTransportRow, drop);
    gtk_widget_class_bind_template_callback(widget, describe_week);
    gtk_widget_class_bind_template_callback(widget, strip_clicked);
}

static void lotse_transport_row_init(LotseTransportRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_name_controls(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->strip), draw_strip, self, NULL);
}

GtkWidget *lotse_transport_row_new(Workspace *workspace, Id unit)
{
    LotseTransportRow *self = g_object_new(LOTSE_TYPE_TRANSPORT_ROW, NULL);
    self->workspace = workspace;
    self->unit = unit;
    button_set_action(self->hold, "win.toggle-carrier", g_variant_new_int32(unit));
    button_set_action(self->drop, "win.drop-passenger", g_variant_new_int32(unit));
    unit_picker_attach(GTK_MENU_BUTTON(self->pin), workspace,
                       (Pick){PICK_SHIP, unit, "win.pin-ship", unit});
    signal_listen(workspace->transport_draft, "changed", refresh, self);
    refresh(self);
    return GTK_WIDGET(self);
}
