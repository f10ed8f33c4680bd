#include "ui/widgets/sidebar/timeline-row.h"

#include "engine/travel/grammar.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

#define WEEK_GAP 2.0

struct _LotseTimelineRow {
    GtkBox parent;
    GtkLabel *title, *arrival, *detail, *obstacle;
    GtkDrawingArea *bar;
    GtkToggleButton *aim;

    Workspace *workspace;
    Id unit;
    guint member; /* its index, or the number of members once it has left */
};

G_DEFINE_FINAL_TYPE(LotseTimelineRow, lotse_timeline_row, GTK_TYPE_BOX)

static const Route *own_route(LotseTimelineRow *self)
{
    const GArray *members = self->workspace->fleet_draft->state.members;
    return self->member < members->len ? g_array_index(members, Member, self->member).route : NULL;
}

/* A week of travel is a block, a week of waiting a dash, and weeks still to come are pale. */
static void draw_bar(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                     gpointer data)
{
    static const GdkRGBA calm = {0.21F, 0.52F, 0.89F, 1}, risky = {0.90F, 0.38F, 0, 1};
    LotseTimelineRow *self = data;
    const Route *route = own_route(self);
    if (!route)
        return;
    int now = self->workspace->fleet_draft->week;
    double pitch = (double)width / self->workspace->fleet_draft->weeks;
    for (int week = 0; week < route_weeks(route); week++) {
        const Leg *leg = route_leg(route, (guint)week);
        GdkRGBA colour = leg->warnings & WARNINGS_OF_DANGER ? risky : calm;
        double thickness = leg->n_steps > 0 ? height : 2;
        colour.alpha = week < now ? 1 : 0.35F;
        gdk_cairo_set_source_rgba(cr, &colour);
        cairo_rectangle(cr, week * pitch, (height - thickness) / 2,
                        pitch - MIN(WEEK_GAP, pitch / 4), thickness);
        cairo_fill(cr);
    }
}

static char *describe_whereabouts(LotseTimelineRow *self, const Member *member, int week)
{
    const World *world = workspace_world(self->workspace);
    const Route *route = own_route(self);
    if (!route && !member->has_target)
        return g_strdup(_("No target yet"));
    if (!route) {
        g_autofree char *target = world_describe_place(world, member->request->to);
        /* Translators: %s is a region. */
        return g_strdup_printf(_("To %s"), target);
    }
    if (week == 0) {
        g_autofree char *start = world_describe_place(world, route->start);
        g_autofree char *end = world_describe_place(world, route_end(route));
        return route->lap_start < 0 ? g_strjoin(" → ", start, end, NULL)
                                    : phrase_way(world, route, member->request);
    }
    const Leg *leg = route_leg(route, (guint)MIN(week, route_weeks(route)) - 1);
    g_autofree char *place = grammar_in_place(world, leg->end);
    /* Translators: %s is "in" and a region. */
    const char *format = week >= route_weeks(route) ? _("Arrived %s")
                         : leg->n_steps == 0        ? _("Waits %s")
                                                    : _("Under way %s");
    return g_strdup_printf(format, place);
}

static void refresh(LotseTimelineRow *self)
{
    const FleetDraftState *state = &self->workspace->fleet_draft->state;
    self->member = 0;
    while (self->member < state->members->len &&
           g_array_index(state->members, Member, self->member).request->unit != self->unit)
        self->member++;
    if (self->member == state->members->len)
        return;
    const Member *member = &g_array_index(state->members, Member, self->member);
    g_autofree char *name = roster_name(workspace_world(self->workspace), member->request->unit);
    g_autofree char *whereabouts =
        describe_whereabouts(self, member, self->workspace->fleet_draft->week);
    g_autofree char *arrival =
        member->route ? g_strdup_printf(_("Turn %d"), route_arrival_turn(member->route)) : NULL;
    label_show_text(self->arrival, arrival);
    label_show_text(self->title, name);
    label_show_text(self->detail, whereabouts);
    g_autofree char *dangers =
        member->route ? phrase_dangers(workspace_world(self->workspace), member->route) : NULL;
    const Prospect *prospect =
        state->saved ? lotse_plan_book_find_prospect(self->workspace->book, member->request->unit)
                     : &member->prospect;
    g_autofree char *headline = member->route && prospect
                                    ? prospect_headline(workspace_world(self->workspace), prospect)
                                    : NULL;
    g_autofree char *troubles =
        headline ? g_strjoin("\n", headline, dangers, NULL) : g_steal_pointer(&dangers);
    label_show_text(self->obstacle, troubles ? troubles : member->obstacle);
    gtk_toggle_button_set_active(self->aim, state->addressed == (int)self->member);
    gtk_widget_queue_draw(GTK_WIDGET(self->bar));
}

static void aim_clicked(LotseTimelineRow *self)
{
    bool addressed = self->workspace->fleet_draft->state.addressed == (int)self->member;
    lotse_fleet_draft_address(self->workspace->fleet_draft,
                              addressed ? FLEET_DRAFT_EVERYONE : (int)self->member);
}

static void dismiss_clicked(LotseTimelineRow *self)
{
    lotse_fleet_draft_dismiss(self->workspace->fleet_draft, self->member);
}

static void lotse_timeline_row_class_init(LotseTimelineRowClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("sidebar/timeline-row.ui"));
    gtk_widget_class_bind_template_child(widget, LotseTimelineRow, title);
    gtk_widget_class_bind_template_child(widget, LotseTimelineRow, arrival);
    gtk_widget_class_bind_template_child(widget, LotseTimelineRow, detail);
    gtk_widget_class_bind_template_child(widget, LotseTimelineRow, obstacle);
    gtk_widget_class_bind_template_child(widget, LotseTimelineRow, bar);
    gtk_widget_class_bind_template_child(widget, LotseTimelineRow, aim);
    gtk_widget_class_bind_template_callback(widget, aim_clicked);
    gtk_widget_class_bind_template_callback(widget, dismiss_clicked);
}

static void lotse_timeline_row_init(LotseTimelineRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_name_controls(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->bar, draw_bar, self, NULL);
}

GtkWidget *lotse_timeline_row_new(Workspace *workspace, Id unit)
{
    LotseTimelineRow *self = g_object_new(LOTSE_TYPE_TIMELINE_ROW, NULL);
    self->workspace = workspace;
    self->unit = unit;
    signal_listen(workspace->fleet_draft, "changed", refresh, self);
    refresh(self);
    return GTK_WIDGET(self);
}
