#include "ui/widgets/sidebar/roster-row.h"

#include "data/orders/words.h"
#include "engine/transport/wording.h"
#include "engine/travel/pace.h"
#include "ui/widgets/sidebar/figures.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/sidebar/transport-phrases.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseRosterRow {
    GtkBox parent;
    GtkImage *icon;
    GtkLabel *title, *state, *detail, *load, *remark;

    Workspace *workspace;
    Id unit;
};

G_DEFINE_FINAL_TYPE(LotseRosterRow, lotse_roster_row, GTK_TYPE_BOX)

static void show_state(LotseRosterRow *self, const char *text, const char *style)
{
    label_show_text(self->state, text);
    if (!gtk_widget_has_css_class(GTK_WIDGET(self->state), style))
        gtk_widget_set_css_classes(GTK_WIDGET(self->state), (const char *[]){"state", style, NULL});
}

static void show_plan(LotseRosterRow *self, const World *world, const PlanStatus *status)
{
    static const char *const styles[] = {
        [PLAN_ON_COURSE] = "success", [PLAN_OFF_COURSE] = "warning", [PLAN_BLOCKED] = "error",
        [PLAN_ARRIVED] = "accent",    [PLAN_LOST] = "error",
    };
    LotsePlanBook *book = self->workspace->book;
    if (lotse_plan_book_is_stale(book, self->unit))
        show_state(self, _("replanning"), "dim-label");
    else if (status->state == PLAN_ON_COURSE &&
             (plan_transport_hunger(status) ||
              prospect_needs_attention(lotse_plan_book_find_prospect(book, self->unit))))
        show_state(self, _("needs attention"), "error");
    else if (status->state == PLAN_LOST && status->plan->transport) /* and not this traveller */
        show_state(self, _("transport failed"), "error");
    else
        show_state(self, plan_state_title(status->state), styles[status->state]);
    g_autofree char *way =
        status->plan->transport
            ? phrase_transport(world, status)
            : phrase_way(world, status->remaining ? status->remaining : status->plan->route,
                         status->request ? status->request : status->plan->request);
    label_show_text(self->detail, way);
}

/* What most needs saying, or NULL. */
static char *find_remark(LotseRosterRow *self, const World *world, const PlanStatus *status)
{
    LotsePlanBook *book = self->workspace->book;
    const Prospect *prospect = lotse_plan_book_find_prospect(book, self->unit);
    const Finding *finding = lotse_checker_find(self->workspace->checker, self->unit);
    const char *faster = lotse_plan_book_find_faster(book, self->unit);
    if (status && status->cause)
        return g_strdup(status->cause);
    if (status && plan_transport_hunger(status))
        return g_strdup(plan_transport_hunger(status));
    if (prospect_needs_attention(prospect))
        return prospect_headline(world, prospect);
    if (finding || faster)
        return finding ? phrase_finding(finding, status) : g_strdup(faster);
    return status && status->as_if ? g_strdup(plan_as_if_text()) : NULL;
}

static void show_unplanned(LotseRosterRow *self, const World *world, const Unit *unit)
{
    const Route *standing = lotse_plan_book_find_standing(self->workspace->book, self->unit);
    const Finding *finding = lotse_checker_find(self->workspace->checker, self->unit);
    const char *order = standing ? keyword_spelling(KEYWORD_ROUTE, world->locale) : NULL;
    if (finding)
        show_state(self, severity_title(finding->severity), severity_style(finding->severity));
    else
        show_state(self, order, "dim-label");
    g_autofree char *detail =
        standing ? phrase_way(world, standing, NULL)
        : unit   ? world_describe_place(world, world_region(world, unit->region)->at)
                 : NULL;
    label_show_text(self->detail, detail);
}

static void show_transport(LotseRosterRow *self, const World *world, const PlanStatus *status)
{
    const Transport *transport = status->transport ? status->transport : status->plan->transport;
    g_autofree char *name = transport_describe(transport, world);
    g_autofree char *carriers = phrase_carriers(transport, world);
    g_autofree char *remark = find_remark(self, world, status);
    label_show_text(self->title, name);
    label_show_text(self->load, carriers);
    label_show_text(self->remark, remark);
    gtk_image_set_from_icon_name(self->icon, "lotse-cargo-symbolic");
    show_plan(self, world, status);
}

static void refresh(LotseRosterRow *self)
{
    const World *world = workspace_world(self->workspace);
    if (!world)
        return;
    const Unit *unit = world_find_unit(world, self->unit);
    const PlanStatus *status = lotse_plan_book_find(self->workspace->book, self->unit);
    if (status && status->unit != self->unit) /* its transport is over, and has another's row */
        status = NULL;
    if (status && workspace_find_transport(self->workspace, self->unit)) {
        show_transport(self, world, status);
        return;
    }
    Traveller traveller = {.mode = status && status->plan->ship ? TRAVEL_SAILING : TRAVEL_WALKING};
    if (unit)
        traveller = traveller_of_unit(world, unit, NULL);
    /* Its orders may leave nothing of the unit but the report's name. */
    const World *reported = self->workspace->session->loaded->book->reported;
    g_autofree char *name = roster_name(unit ? world : reported, self->unit);
    g_autofree char *load =
        unit ? figures_in_brief(world, workspace_supplies(self->workspace), unit) : NULL;
    label_show_text(self->title, name);
    label_show_text(self->load, load);
    if (g_strcmp0(traveller_icon(traveller.mode), gtk_image_get_icon_name(self->icon)) != 0)
        gtk_image_set_from_icon_name(self->icon, traveller_icon(traveller.mode));
    if (status)
        show_plan(self, world, status);
    else
        show_unplanned(self, world, unit);
    g_autofree char *remark = find_remark(self, world, status);
    label_show_text(self->remark, remark);
}

static void lotse_roster_row_class_init(LotseRosterRowClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/roster-row.ui"));
    gtk_widget_class_bind_template_child(widget, LotseRosterRow, icon);
    gtk_widget_class_bind_template_child(widget, LotseRosterRow, title);
    gtk_widget_class_bind_template_child(widget, LotseRosterRow, state);
    gtk_widget_class_bind_template_child(widget, LotseRosterRow, detail);
    gtk_widget_class_bind_template_child(widget, LotseRosterRow, load);
    gtk_widget_class_bind_template_child(widget, LotseRosterRow, remark);
}

static void lotse_roster_row_init(LotseRosterRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lotse_roster_row_new(Workspace *workspace, Id unit)
{
    LotseRosterRow *self = g_object_new(LOTSE_TYPE_ROSTER_ROW, NULL);
    self->workspace = workspace;
    self->unit = unit;
    signal_listen(workspace->book, "changed", refresh, self);
    refresh(self);
    return GTK_WIDGET(self);
}
