#include "ui/widgets/sidebar/route-page.h"

#include "engine/transport/wording.h"
#include "engine/travel/grammar.h"
#include "ui/widgets/sidebar/comparison-popover.h"
#include "ui/widgets/sidebar/conditions-list.h"
#include "ui/widgets/sidebar/itinerary.h"
#include "ui/widgets/sidebar/journey-list.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/sidebar/transport-offer.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseRoutePage {
    AdwBin parent;
    GtkStack *stack;
    GtkBox *sections, *advice;
    GtkListBox *remarks;
    GtkWidget *foot, *buttons;
    GtkLabel *headline, *summary, *reason, *dangers, *reserve;
    LotseConditionsList *conditions;
    GtkMenuButton *compare;
    GtkSpinner *spinner;

    Workspace *workspace;
};

G_DEFINE_FINAL_TYPE(LotseRoutePage, lotse_route_page, ADW_TYPE_BIN)

static GtkBox *add_remark(LotseRoutePage *self, const char *icon, const char *title,
                          const char *detail, GtkWidget *button)
{
    GtkBox *line = line_new(icon, title, detail);
    if (button)
        line_add_button(line, button);
    list_append_line(self->remarks, line);
    gtk_widget_set_visible(GTK_WIDGET(self->remarks), TRUE);
    return line;
}

static GtkBox *remark_on_plan(LotseRoutePage *self, const PlanStatus *status)
{
    LotsePlanBook *book = self->workspace->book;
    Id unit = status->unit;
    if (lotse_draft_get(self->workspace->draft)->repairs &&
        lotse_plan_book_can_repair(book, status))
        return add_remark(
            self, "dialog-warning-symbolic",
            status->cause ? status->cause : lotse_plan_book_find_faster(book, unit), NULL,
            text_button_new(_("Repair"), "win.repair-unit", g_variant_new_int32(unit)));
    if (status->state == PLAN_ARRIVED)
        return add_remark(self, "emblem-ok-symbolic", _("It has arrived as planned."), NULL, NULL);
    if (status->state == PLAN_LOST)
        return add_remark(self, "dialog-warning-symbolic", _("Its plan cannot go on."),
                          status->cause, NULL);
    if (status->plan->fleet)
        return add_remark(
            self, "system-users-symbolic", _("This plan is part of a fleet."), NULL,
            text_button_new(_("Show Fleet"), "win.show-fleet", g_variant_new_int32(unit)));
    if (lotse_draft_get(self->workspace->draft)->saved)
        return add_remark(self, "emblem-ok-symbolic", _("This route is kept as its plan."), NULL,
                          NULL);
    return add_remark(self, "dialog-information-symbolic",
                      _("A new route replaces its plan once you keep or export it."), NULL, NULL);
}

static void remark_on_standing_route(LotseRoutePage *self, const Route *standing)
{
    const World *world = workspace_world(self->workspace);
    g_autofree char *way = phrase_way(world, standing, NULL);
    GtkBox *line = add_remark(self, "dialog-information-symbolic", _("It already follows a ROUTE."),
                              way, NULL);
    /* Once there is a new target, the new weeks need the room. */
    if (lotse_draft_get(self->workspace->draft)->stage == DRAFT_COMPLETE)
        return;
    g_autofree char *summary = route_summary(standing);
    g_autofree char *dangers = phrase_dangers(world, standing);
    const TurnOrder *order =
        forecast_find_unit(workspace_supplies(self->workspace)->forecast, standing->unit)->move;
    if (standing->lap_start >= 0)
        line_add_text(line, summary, "detail");
    if (order)
        line_add_text(line, order->text, "order");
    if (dangers)
        line_add_text(line, dangers, "caution");
    line_add_button(line, text_button_new(_("Adopt as Plan"), "win.adopt-unit",
                                          g_variant_new_int32(standing->unit)));
}

/* Once there is a new target, the old order no longer matters. */
static void remark_on_finding(LotseRoutePage *self, Id unit)
{
    const Finding *finding = lotse_checker_find(self->workspace->checker, unit);
    const DraftState *state = lotse_draft_get(self->workspace->draft);
    if (!finding || (state->stage == DRAFT_COMPLETE && !state->saved))
        return;
    g_autofree char *text = phrase_finding(finding, state->saved);
    GtkBox *line = add_remark(self, severity_icon(finding->severity), text, NULL, NULL);
    line_tint_icon(line, severity_style(finding->severity));
}

static void remark_on_transport(LotseRoutePage *self, const PlanStatus *status, bool leaves)
{
    g_autofree char *what =
        transport_describe(status->plan->transport, workspace_world(self->workspace));
    add_remark(self, "lotse-cargo-symbolic",
               leaves ? _("A new route takes it out of its transport once you keep or export it.")
                      : _("It takes part in a transport."),
               what,
               text_button_new(_("Show Transport"), "win.show-transport",
                               g_variant_new_int32(status->unit)));
}

static void remark_on_unit(LotseRoutePage *self, Id unit)
{
    const PlanStatus *status = lotse_plan_book_find(self->workspace->book, unit);
    const Route *standing = lotse_plan_book_find_standing(self->workspace->book, unit);
    bool is_drafted = lotse_draft_get(self->workspace->draft)->stage == DRAFT_COMPLETE;
    /* The route of a sail and march is changed here, as that of whoever leads it. */
    bool leads = status && plan_is_routed(status) && status->unit == unit;
    bool takes_part = status && workspace_find_transport(self->workspace, unit) != NULL;
    if (takes_part)
        remark_on_transport(self, status, is_drafted && !leads);
    if (status && (leads || !takes_part)) {
        gtk_box_append(remark_on_plan(self, status),
                       icon_button_new("user-trash-symbolic", _("Remove Plan"), "win.remove-plan",
                                       g_variant_new_int32(unit)));
    } else if (!status && standing) {
        remark_on_standing_route(self, standing);
    }
}

static void refresh_remarks(LotseRoutePage *self)
{
    const DraftState *state = lotse_draft_get(self->workspace->draft);
    const Traveller *traveller = self->workspace->navigator->traveller;
    list_clear(self->remarks);
    gtk_widget_set_visible(GTK_WIDGET(self->remarks), FALSE);
    if (!traveller)
        return;
    /* With a target, the foot says the same. */
    if (traveller->hindrance != HINDRANCE_NONE && state->stage == DRAFT_STARTED)
        add_remark(self, "dialog-warning-symbolic", hindrance_text(traveller->hindrance), NULL,
                   state->request->adjustments.ready
                       ? NULL
                       : text_button_new(_("Plan as if Ready"), "win.assume-ready", NULL));
    if (adjustments_any(&state->request->adjustments))
        add_remark(self, "document-edit-symbolic", plan_as_if_text(), NULL, NULL);
    remark_on_finding(self, traveller->unit);
    remark_on_unit(self, traveller->unit);
}

static void advise(LotseRoutePage *self, const char *label, const char *action, GVariant *target)
{
    gtk_box_append(self->advice, text_button_new(label, action, target));
}

static void show_advice(LotseRoutePage *self, const Advice *advice)
{
    if (advice->hindered)
        advise(self, _("Plan as if Ready"), "win.assume-ready", NULL);
    if (advice->condition >= 0) {
        /* Translators: %s is a condition, such as "Keep to the coast". */
        g_autofree char *label =
            g_strdup_printf(_("Only Prefer “%s”"), _(condition_at(advice->condition)->title));
        advise(self, label, "win.relax", g_variant_new_int32(advice->condition));
    }
    if (advice->has_landing) {
        g_autofree char *place =
            grammar_to_place(workspace_world(self->workspace), advice->landing);
        /* Translators: %s is "to" and a region. */
        g_autofree char *label = g_strdup_printf(_("Go %s Instead"), place);
        GVariant *landing = place_to_variant(advice->landing);
        if (advice->stop < 0)
            advise(self, label, "win.go-to", landing);
        else
            advise(self, label, "win.replace-stop",
                   g_variant_new("(u@" PLACE_TYPE ")", (guint32)advice->stop, landing));
    }
    if (advice->march)
        advise(self, _("Sail, Then March"), "win.march", NULL);
    if (advice->unknown)
        advise(self, _("Take the Unknown for Sea"), "win.gamble", NULL);
}

/* Returns whether there is any. */
static bool show_dangers(LotseRoutePage *self, const Route *route)
{
    g_autofree char *dangers =
        route ? phrase_dangers(workspace_world(self->workspace), route) : NULL;
    g_autofree char *side =
        route ? phrase_missed_side(route, workspace_request(self->workspace)) : NULL;
    g_autofree char *both = dangers ? g_strjoin("\n", dangers, side, NULL) : NULL;
    label_show_text(self->dangers, both ? both : side);
    return dangers != NULL;
}

static void show_prospect(LotseRoutePage *self)
{
    const Prospect *prospect = lotse_navigator_get_prospect(self->workspace->navigator);
    g_autofree char *headline =
        prospect ? prospect_headline(workspace_world(self->workspace), prospect) : NULL;
    g_autofree char *reserve = prospect ? prospect_describe_reserve(prospect) : NULL;
    label_show_text(self->headline, headline);
    label_show_text(self->reserve, reserve);
}

static void refresh_foot(LotseRoutePage *self)
{
    const Answer *answer = self->workspace->navigator->answer;
    bool busy = self->workspace->navigator->busy;
    const Appraisal *appraisal = self->workspace->navigator->appraisal;
    gtk_widget_set_visible(self->foot, answer || busy);
    gtk_widget_set_visible(GTK_WIDGET(self->compare), !busy && appraisal && appraisal->fastest);
    if (busy && answer)
        return;

    const Route *route = answer ? answer->route : NULL;
    g_autofree char *summary = route ? route_summary(route) : NULL;
    show_prospect(self);
    bool dangerous =
        show_dangers(self, route) || gtk_widget_get_visible(GTK_WIDGET(self->headline));
    g_autofree char *risks = NULL;
    if (route && route->storm_chance > 0)
        risks = phrase_storms(route->storm_chance);
    else if (route && !dangerous)
        risks = g_strdup(_("No known danger"));
    gtk_label_set_text(self->summary, route ? summary : busy ? _("Searching…") : _("No route"));
    label_show_text(self->reason, answer && !route ? answer->reason : risks);
    gtk_widget_set_visible(self->buttons, route != NULL);
    box_clear(self->advice);
    if (answer && !route)
        show_advice(self, &answer->advice);
    gtk_widget_set_visible(GTK_WIDGET(self->advice),
                           gtk_widget_get_first_child(GTK_WIDGET(self->advice)) != NULL);
}

static void follow_draft(LotseRoutePage *self)
{
    bool empty = lotse_draft_get(self->workspace->draft)->stage == DRAFT_EMPTY;
    gtk_stack_set_visible_child_name(self->stack, empty ? "empty" : "draft");
    refresh_remarks(self);
    lotse_conditions_list_show(self->conditions, workspace_request(self->workspace),
                               self->workspace->navigator->traveller);
}

static void conditions_changed(LotseRoutePage *self)
{
    lotse_conditions_list_read(self->conditions,
                               lotse_draft_begin(self->workspace->draft)->request);
    lotse_draft_commit(self->workspace->draft);
}

static void lotse_route_page_class_init(LotseRoutePageClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    g_type_ensure(LOTSE_TYPE_CONDITIONS_LIST);
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/route-page.ui"));
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, stack);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, sections);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, remarks);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, foot);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, summary);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, headline);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, spinner);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, reason);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, compare);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, advice);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, buttons);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, dangers);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, reserve);
    gtk_widget_class_bind_template_child(widget, LotseRoutePage, conditions);
    gtk_widget_class_bind_template_callback(widget, conditions_changed);
}

static void lotse_route_page_init(LotseRoutePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_wrap_buttons(self->buttons);
}

GtkWidget *lotse_route_page_new(Workspace *workspace)
{
    LotseRoutePage *self = g_object_new(LOTSE_TYPE_ROUTE_PAGE, NULL);
    self->workspace = workspace;
    gtk_box_prepend(self->sections, lotse_journey_list_new(workspace));
    gtk_box_append(self->sections, lotse_itinerary_new(workspace));
    gtk_box_insert_child_after(GTK_BOX(self->foot), lotse_transport_offer_new(workspace),
                               gtk_widget_get_prev_sibling(GTK_WIDGET(self->advice)));
    gtk_menu_button_set_popover(self->compare, comparison_popover_new(workspace));
    signal_listen(workspace->draft, "changed", follow_draft, self);
    signal_listen(workspace->book, "changed", refresh_remarks, self);
    signal_listen(workspace->book, "changed", show_prospect, self);
    property_follow(workspace->navigator, "busy", self->spinner, "spinning");
    signal_listen(workspace->navigator, "answered", refresh_foot, self);
    return GTK_WIDGET(self);
}
