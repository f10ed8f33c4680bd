#include "ui/widgets/sidebar/fleet-page.h"

#include "engine/travel/grammar.h"
#include "ui/model/transport-edits.h"
#include "ui/widgets/list-items.h"
#include "ui/widgets/sidebar/conditions-list.h"
#include "ui/widgets/sidebar/timeline-row.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    USUAL_ROW_HEIGHT = 70,
};

struct _LotseFleetPage {
    AdwBin parent;
    GtkSwitch *apart, *arrive, *sail;
    GtkSpinButton *most, *window, *turn;
    GtkCheckButton *has_window, *has_turn;
    LotseConditionsList *conditions;
    GtkLabel *title, *meeting, *summary, *reason, *week_text;
    GtkWidget *forget_meeting, *slider_box, *leave_hindered, *carry, *sail_box, *buttons;
    GtkListView *view;
    GtkAdjustment *week;
    GtkSpinner *spinner;

    Workspace *workspace;
    GListStore *list;
    bool refreshing;
};

G_DEFINE_FINAL_TYPE(LotseFleetPage, lotse_fleet_page, ADW_TYPE_BIN)

static GtkWidget *build_row(LotseFleetPage *self, const Id *unit)
{
    return lotse_timeline_row_new(self->workspace, *unit);
}

DEFINE_ITEM_TYPE(LotseMemberItem, member_item, Id, build_row)

static void show_members(LotseFleetPage *self, const GArray *members)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < members->len; i++)
        g_array_append_val(units, g_array_index(members, Member, i).request->unit);
    list_set_units(self->list, member_item_get_type(), units);
}

static int value_if(GtkSpinButton *spin, bool wanted)
{
    return wanted ? gtk_spin_button_get_value_as_int(spin) : 0;
}

static void terms_changed(LotseFleetPage *self)
{
    if (self->refreshing)
        return;
    FleetTerms terms = self->workspace->fleet_draft->state.terms;
    /* These two exclude each other, so the one that was on before gives way. */
    bool apart = gtk_switch_get_active(self->apart) &&
                 !(gtk_switch_get_active(self->sail) && !terms.sail_together);
    terms.max_per_region = value_if(self->most, apart);
    terms.window = value_if(self->window, apart && gtk_check_button_get_active(self->has_window));
    terms.arrive_together = gtk_switch_get_active(self->arrive);
    terms.arrival_turn =
        value_if(self->turn, terms.arrive_together && gtk_check_button_get_active(self->has_turn));
    terms.sail_together = gtk_switch_get_active(self->sail) && !apart;
    terms.has_meeting &= terms.sail_together;
    lotse_fleet_draft_set_terms(self->workspace->fleet_draft, &terms);
}

static void forget_meeting_clicked(LotseFleetPage *self)
{
    FleetTerms terms = self->workspace->fleet_draft->state.terms;
    terms.has_meeting = false;
    lotse_fleet_draft_set_terms(self->workspace->fleet_draft, &terms);
}

static void leave_hindered_clicked(LotseFleetPage *self)
{
    lotse_fleet_draft_dismiss_hindered(self->workspace->fleet_draft);
}

/* The member whose conditions the page shows: the first ship, or else the first of all. */
static const Request *leading_request(LotseFleetPage *self)
{
    const GArray *members = self->workspace->fleet_draft->state.members;
    for (guint i = 0; i < members->len; i++) {
        const Request *request = g_array_index(members, Member, i).request;
        const Unit *unit = world_find_unit(workspace_world(self->workspace), request->unit);
        if (unit && unit->ship)
            return request;
    }
    return members->len > 0 ? g_array_index(members, Member, 0).request
                            : workspace_request(self->workspace);
}

static void conditions_changed(LotseFleetPage *self)
{
    g_autoptr(Request) before = request_copy(leading_request(self));
    g_autoptr(Request) after = request_copy(before);
    lotse_conditions_list_read(self->conditions, after);
    lotse_fleet_draft_change_conditions(self->workspace->fleet_draft, before, after);
}

static void show_conditions(LotseFleetPage *self, const World *world)
{
    const Request *request = leading_request(self);
    Traveller traveller;
    bool known = request->unit != ID_NONE && request_traveller(world, request, &traveller, NULL);
    lotse_conditions_list_show(self->conditions, request, known ? &traveller : NULL);
}

/* Names the target, if all who have one have the same. */
static char *name_fleet(const FleetDraftState *state, const World *world)
{
    const Request *first = NULL;
    for (guint i = 0; i < state->members->len; i++) {
        const Member *member = &g_array_index(state->members, Member, i);
        if (!member->has_target)
            continue;
        first = first ? first : member->request;
        if (member->request->goal != GOAL_REGION || !coord_equal(member->request->to, first->to))
            return g_strdup(_("Fleet"));
    }
    g_autofree char *place = first ? world_describe_place(world, first->to) : NULL;
    /* Translators: %s is a region. */
    return place ? g_strdup_printf(_("Fleet to %s"), place) : g_strdup(_("Fleet"));
}

static void show_terms(LotseFleetPage *self, const World *world, const FleetTerms *terms, int weeks)
{
    gtk_switch_set_active(self->apart, terms->max_per_region > 0);
    gtk_switch_set_active(self->arrive, terms->arrive_together);
    gtk_switch_set_active(self->sail, terms->sail_together);
    gtk_widget_set_visible(self->sail_box,
                           terms->sail_together ||
                               lotse_fleet_draft_sails(self->workspace->fleet_draft));
    gtk_check_button_set_active(self->has_window, terms->window > 0);
    gtk_check_button_set_active(self->has_turn, terms->arrival_turn > 0);
    if (terms->max_per_region > 0)
        gtk_spin_button_set_value(self->most, terms->max_per_region);
    if (terms->window > 0)
        gtk_spin_button_set_value(self->window, terms->window);
    gtk_spin_button_set_range(self->turn, world->turn + 1, world->turn + WAIT_WEEKS_MAX);
    gtk_spin_button_set_value(self->turn,
                              terms->arrival_turn > 0 ? terms->arrival_turn : world->turn + weeks);

    g_autofree char *place = terms->has_meeting ? grammar_in_place(world, terms->meeting) : NULL;
    /* Translators: %s is "in" and a region. */
    g_autofree char *meeting = place ? g_strdup_printf(_("They gather %s."), place) : NULL;
    label_show_text(self->meeting, meeting
                                       ? meeting
                                       : _("They gather as early as they can. To choose the place, "
                                           "right-click it."));
    gtk_widget_set_visible(self->forget_meeting, terms->has_meeting);
}

static char *summarise(const LotseFleetDraft *fleet, const World *world)
{
    const FleetDraftState *state = &fleet->state;
    int weeks = fleet->weeks;
    if (state->addressed != FLEET_DRAFT_EVERYONE) {
        g_autofree char *name = roster_name(
            world, g_array_index(state->members, Member, state->addressed).request->unit);
        /* Translators: %s is a ship or unit. */
        return g_strdup_printf(_("Click a target for %s"), name);
    }
    if (state->routes && state->routes->len < state->members->len)
        return g_strdup_printf(_("%u of %u there in turn %d"), state->routes->len,
                               state->members->len, world->turn + weeks);
    if (state->routes)
        return g_strdup_printf(ngettext("%d week, all there in turn %d",
                                        "%d weeks, all there in turn %d", (gulong)weeks),
                               weeks, world->turn + weeks);
    return g_strdup(fleet->busy     ? _("Searching…")
                    : state->reason ? _("No route")
                                    : _("Click a target on the map"));
}

static char *describe_replaced_plans(LotseFleetPage *self, const FleetDraftState *state)
{
    guint count = 0;
    for (guint i = 0; state->routes && !state->saved && i < state->members->len; i++) {
        const Member *member = &g_array_index(state->members, Member, i);
        const PlanStatus *status =
            lotse_plan_book_find(self->workspace->book, member->request->unit);
        count += member->route && status && status->state != PLAN_ARRIVED;
    }
    if (count == 0)
        return NULL;
    return g_strdup_printf(ngettext("These routes replace %u plan once you keep or export them.",
                                    "These routes replace %u plans once you keep or export them.",
                                    count),
                           count);
}

static bool strands_land_units(const FleetDraftState *state, const World *world)
{
    for (guint i = 0; i < state->members->len; i++) {
        const Member *member = &g_array_index(state->members, Member, i);
        if (member->obstacle && transport_can_take(world, member->request->unit))
            return true;
    }
    return false;
}

static void refresh(LotseFleetPage *self)
{
    const FleetDraftState *state = &self->workspace->fleet_draft->state;
    const World *world = workspace_world(self->workspace);
    int weeks = self->workspace->fleet_draft->weeks;
    show_members(self, state->members);
    if (!world)
        return;

    g_autofree char *summary = summarise(self->workspace->fleet_draft, world);
    g_autofree char *turn =
        g_strdup_printf(_("Turn %d"), world->turn + self->workspace->fleet_draft->week);
    guint hindered = lotse_fleet_draft_count_hindered(self->workspace->fleet_draft);
    g_autofree char *hindrance = g_strdup_printf(
        ngettext("%u of them cannot get there.", "%u of them cannot get there.", hindered),
        hindered);
    g_autofree char *replaced = describe_replaced_plans(self, state);
    const char *other = replaced ? replaced : state->reason;
    g_autofree char *reason =
        hindered == 0
            ? g_strdup(other)
            : g_strjoin(" ", hindrance, hindered < state->members->len ? other : NULL, NULL);
    g_autofree char *title = name_fleet(state, world);
    label_show_text(self->title, title);
    show_conditions(self, world);
    self->refreshing = true;
    show_terms(self, world, &state->terms, weeks);
    label_show_text(self->summary, summary);
    label_show_text(self->reason, reason);
    gtk_widget_set_visible(self->leave_hindered, hindered > 0 && hindered < state->members->len);
    gtk_widget_set_visible(self->carry, strands_land_units(state, world));
    label_show_text(self->week_text, turn);
    self->refreshing = false;
}

static void lotse_fleet_page_class_init(LotseFleetPageClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    g_type_ensure(LOTSE_TYPE_CONDITIONS_LIST);
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/fleet-page.ui"));
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, apart);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, most);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, has_window);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, window);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, arrive);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, has_turn);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, turn);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, sail);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, meeting);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, forget_meeting);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, view);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, slider_box);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, week);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, week_text);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, summary);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, spinner);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, reason);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, leave_hindered);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, carry);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, title);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, conditions);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, sail_box);
    gtk_widget_class_bind_template_child(widget, LotseFleetPage, buttons);
    gtk_widget_class_bind_template_callback(widget, conditions_changed);
    gtk_widget_class_bind_template_callback(widget, leave_hindered_clicked);
    gtk_widget_class_bind_template_callback(widget, terms_changed);
    gtk_widget_class_bind_template_callback(widget, forget_meeting_clicked);
}

static void lotse_fleet_page_init(LotseFleetPage *self)
{
    self->refreshing = true;
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_wrap_buttons(self->leave_hindered);
    widget_wrap_buttons(self->carry);
    widget_wrap_buttons(self->buttons);
    gtk_spin_button_set_range(self->most, 1, FLEET_MAX);
    self->list = list_view_attach(self->view, GTK_TYPE_NO_SELECTION, USUAL_ROW_HEIGHT, self);
}

GtkWidget *lotse_fleet_page_new(Workspace *workspace)
{
    LotseFleetPage *self = g_object_new(LOTSE_TYPE_FLEET_PAGE, NULL);
    self->workspace = workspace;
    signal_listen(workspace->fleet_draft, "changed", refresh, self);
    property_follow(workspace->fleet_draft, "busy", self->spinner, "spinning");
    property_follow(workspace->fleet_draft, "weeks", self->slider_box, "sensitive");
    property_follow(workspace->fleet_draft, "weeks", self->week, "upper");
    property_share(workspace->fleet_draft, "week", self->week, "value");
    return GTK_WIDGET(self);
}
