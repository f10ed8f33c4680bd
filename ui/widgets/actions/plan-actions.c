/* Keeping, repairing and exporting plans and fleets, and checking orders. */
#include "ui/widgets/actions/actions.h"

#include "ui/model/transport-edits.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/export-options.h"
#include "ui/widgets/dialogs/listings.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

/* The plans that the shown page has worked out but not saved; none if there are none. */
static GPtrArray *make_new_plans(LotseWindow *self)
{
    if (window_offers_fleet(self))
        return lotse_fleet_draft_make_plans(self->workspace->fleet_draft);
    GPtrArray *plans = plan_array_new();
    if (window_offers_transport(self))
        g_ptr_array_add(plans, lotse_transport_draft_make_plan(self->workspace->transport_draft));
    else if (window_offers_draft(self))
        g_ptr_array_add(plans, lotse_navigator_make_plan(self->workspace->navigator));
    return plans;
}

static void save_new_plans(LotseWindow *self, GPtrArray *plans)
{
    if (plans->len > 0)
        lotse_plan_book_save(self->workspace->book, plans);
}

/* The members of the offered fleet who get no plan; NULL if there are none. */
static char *name_left_out(LotseWindow *self)
{
    const GArray *members = self->workspace->fleet_draft->state.members;
    GString *names = g_string_new(NULL);
    for (guint i = 0; window_offers_fleet(self) && i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        if (member->route)
            continue;
        g_autofree char *name =
            roster_name(workspace_world(self->workspace), member->request->unit);
        g_string_append_printf(names, names->len > 0 ? ", %s" : "%s", name);
    }
    return g_string_free(names, names->len == 0);
}

static void tell_of_left_out(LotseWindow *self, guint n_kept)
{
    g_autofree char *names = name_left_out(self);
    /* What an export has just said, which may be a warning, matters more. */
    bool exported =
        self->toast && g_strcmp0(adw_toast_get_action_name(self->toast), "win.show-findings") == 0;
    if (!names || exported)
        return;
    g_autofree char *count =
        g_strdup_printf(ngettext("%u plan kept", "%u plans kept", n_kept), n_kept);
    /* Translators: "3 plans kept", and the names of ships or units. */
    g_autofree char *message = g_strdup_printf(_("%s; no route for %s"), count, names);
    window_tell(self, message);
}

static void keep(LotseWindow *self)
{
    g_autoptr(GPtrArray) plans = make_new_plans(self);
    g_autofree char *left_out = name_left_out(self);
    if (left_out)
        lotse_plan_book_save(self->workspace->book, plans); /* plans_saved() tells of both */
    else
        lotse_plan_book_keep(self->workspace->book, plans);
}

static bool is_on_show(LotseWindow *self, const Plan *plan)
{
    /* A transport that has replaced its own plan is being planned anew, and so is not on offer. */
    if (window_shows_page(self, "transport"))
        return plan->transport &&
               plan->transport == self->workspace->transport_draft->state.transport;
    g_autoptr(GPtrArray) shown = make_new_plans(self);
    return shown->len > 0 && ((const Plan *)shown->pdata[0])->route == plan->route;
}

/* The routes stay on show until the atlas has them, so a save that fails loses nothing. */
static void plans_saved(LotseWindow *self, const GPtrArray *plans)
{
    if (plans->len == 0 || !is_on_show(self, plans->pdata[0]))
        return;
    const Plan *first = plans->pdata[0];
    bool are_several = window_shows_page(self, "fleet") || first->transport;
    bool back_to_list = self->from_list || are_several;
    tell_of_left_out(self, plans->len);
    workspace_clear_draft(self->workspace);
    /* Their rows may leave the list now, and the map would go to whoever stays selected. */
    if (are_several)
        lotse_roster_page_select(self->roster, NULL);
    if (back_to_list)
        window_show_page(self, "travellers");
}

static void export_orders(LotseWindow *self)
{
    g_autoptr(GPtrArray) plans = make_new_plans(self);
    LotseExportOptions *options =
        lotse_export_options_present(GTK_WINDOW(self), self->workspace, plans);
    signal_listen(options, "exported", save_new_plans, self);
}

static void plan_selected(LotseWindow *self)
{
    const GArray *units = lotse_roster_page_get_selection(self->roster);
    Id first = g_array_index(units, Id, 0);
    if (units->len == 1 && workspace_find_transport(self->workspace, first))
        g_action_group_activate_action(G_ACTION_GROUP(self), "show-transport",
                                       g_variant_new_int32(first));
    else if (units->len == 1)
        window_show_page(self, "route");
    else if (transport_can_take_all(workspace_world(self->workspace), units))
        g_action_group_activate_action(G_ACTION_GROUP(self), "transport-selected", NULL);
    else
        window_fleet_draft(self, units);
}

static void fleet_selected(LotseWindow *self)
{
    window_fleet_draft(self, lotse_roster_page_get_selection(self->roster));
}

/* The draft may show one of the plans that are about to change, so it goes. */
static GArray *take_selection(LotseWindow *self)
{
    GArray *units = g_array_copy(lotse_roster_page_get_selection(self->roster));
    workspace_clear_draft(self->workspace);
    return units;
}

static GArray *take_unit(LotseWindow *self, GVariant *target)
{
    Id unit = g_variant_get_int32(target);
    workspace_clear_draft(self->workspace);
    window_show_page(self, "travellers");
    return g_array_append_val(g_array_new(FALSE, FALSE, sizeof(Id)), unit);
}

static void repair_all(LotseWindow *self)
{
    if (lotse_plan_book_find(self->workspace->book, workspace_request(self->workspace)->unit))
        workspace_clear_draft(self->workspace);
    lotse_plan_book_replan(self->workspace->book, (Replan){.reason = REPLAN_REPAIR});
}

static void repair_selected(LotseWindow *self)
{
    g_autoptr(GArray) units = take_selection(self);
    lotse_plan_book_replan(self->workspace->book, (Replan){REPLAN_REPAIR, .units = units});
}

static void repair_unit(LotseWindow *self, GVariant *target)
{
    g_autoptr(GArray) units = take_unit(self, target);
    lotse_plan_book_replan(self->workspace->book, (Replan){REPLAN_REPAIR, .units = units});
}

static void set_condition(LotseWindow *self, GVariant *target)
{
    int condition = 0;
    guint32 mode = 0;
    g_variant_get(target, "(iu)", &condition, &mode);
    g_return_if_fail(condition >= 0 && condition < conditions_count() && mode <= MODE_STRICT);
    g_autoptr(GArray) units = take_selection(self);
    lotse_plan_book_replan(self->workspace->book,
                           (Replan){REPLAN_CONDITION, units, condition, .mode = mode});
}

static void adopt_selected(LotseWindow *self)
{
    LotsePlanBook *book = self->workspace->book;
    g_autoptr(GArray) units = take_selection(self);
    for (guint i = units->len; i-- > 0;)
        if (lotse_plan_book_find(book, g_array_index(units, Id, i)))
            g_array_remove_index_fast(units, i);
    lotse_plan_book_adopt(book, units);
}

static void adopt_unit(LotseWindow *self, GVariant *target)
{
    g_autoptr(GArray) units = take_unit(self, target);
    lotse_plan_book_adopt(self->workspace->book, units);
}

static void tell_of_damage(LotseWindow *self)
{
    const GPtrArray *damaged = self->workspace->book->review->damaged;
    if (damaged->len > 0)
        lotse_session_tell(self->workspace->session,
                           (Toast){((DamagedPlan *)damaged->pdata[0])->message, _("_Remove"),
                                   "win.remove-damaged-plan"});
}

static void plans_removed(LotseWindow *self, const GPtrArray *plans)
{
    guint n = plans->len;
    if (n == 0) {
        tell_of_damage(self); /* the next one, if a damaged plan went */
        return;
    }
    g_autofree char *message =
        g_strdup_printf(ngettext("%u plan removed", "%u plans removed", n), n);
    lotse_session_tell(self->workspace->session, (Toast){message, _("_Undo"), "win.restore-plans"});
}

static void remove_selected(LotseWindow *self)
{
    g_autoptr(GArray) units = take_selection(self);
    lotse_plan_book_remove(self->workspace->book, units);
}

static void remove_plan(LotseWindow *self, GVariant *target)
{
    g_autoptr(GArray) units = take_unit(self, target);
    lotse_plan_book_remove(self->workspace->book, units);
}

static void remove_damaged_plan(LotseWindow *self)
{
    const GPtrArray *damaged = self->workspace->book->review->damaged;
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    if (damaged->len > 0)
        lotse_plan_book_remove(self->workspace->book,
                               g_array_append_val(units, ((DamagedPlan *)damaged->pdata[0])->unit));
}

static void restore_plans(LotseWindow *self)
{
    lotse_plan_book_restore(self->workspace->book);
}

static void show_fleet(LotseWindow *self, GVariant *unit)
{
    const PlanStatus *status =
        lotse_plan_book_find(self->workspace->book, g_variant_get_int32(unit));
    if (!status || !status->plan->fleet)
        return;
    lotse_fleet_draft_load(self->workspace->fleet_draft, status->plan);
    window_show_page(self, "fleet");
}

static void send_fleet(LotseWindow *self, GVariant *place)
{
    lotse_fleet_draft_set_target(self->workspace->fleet_draft, place_from_variant(place));
}

static void gather_at(LotseWindow *self, GVariant *place)
{
    FleetTerms terms = self->workspace->fleet_draft->state.terms;
    terms.sail_together = terms.has_meeting = true;
    terms.max_per_region = terms.window = 0; /* keeping apart gives way */
    terms.meeting = place_from_variant(place);
    lotse_fleet_draft_set_terms(self->workspace->fleet_draft, &terms);
}

static void show_findings(LotseWindow *self)
{
    window_show_page(self, "check");
}

static void choose_order_file(LotseWindow *self)
{
    g_autofree char *folder = settings_folder(self->workspace->settings, FOLDER_ORDERS);
    dialog_choose_files(GTK_WIDGET(self), &(FileQuestion){CHOOSE_FILE, _("Choose the Order File"),
                                                          "win.link-orders", .folder = folder});
}

static void link_orders(LotseWindow *self, GVariant *target)
{
    g_autofree const char **paths = g_variant_get_bytestring_array(target, NULL);
    lotse_order_link_set(self->workspace->link, paths[0]);
    show_findings(self);
}

static void unlink_orders(LotseWindow *self)
{
    lotse_order_link_set(self->workspace->link, NULL);
}

static void show_revisions(LotseWindow *self, GPtrArray *revisions)
{
    listing_show_revisions(GTK_WINDOW(self), self->workspace, revisions);
}

void plan_actions_connect(LotseWindow *self)
{
    LotsePlanBook *book = self->workspace->book;
    signal_listen(book, "loaded", tell_of_damage, self);
    signal_listen(book, "saved", plans_saved, self);
    signal_listen(book, "removed", plans_removed, self);
    signal_listen(book, "replanned", show_revisions, self);
}

const WindowAction plan_actions[] = {
    {"keep", NEEDS_NEW_PLANS, .run = keep},
    {"export-orders", NEEDS_ANY_PLAN, .run = export_orders},
    {"plan-selected", NEEDS_SELECTION, .run = plan_selected},
    {"fleet-selected", NEEDS_SELECTION, .run = fleet_selected},
    {"repair-all", NEEDS_REPAIRABLE, .run = repair_all},
    {"repair-selected", NEEDS_SELECTED_PLAN, .run = repair_selected},
    {"repair-unit", NEEDS_REPAIRABLE, .type = "i", repair_unit},
    {"set-condition", NEEDS_SELECTED_PLAN, .type = "(iu)", set_condition},
    {"adopt-selected", NEEDS_SELECTED_ROUTE, .run = adopt_selected},
    {"adopt-unit", NEEDS_WORLD, .type = "i", adopt_unit},
    {"remove-selected", NEEDS_SELECTED_PLAN, .run = remove_selected},
    {"remove-plan", NEEDS_WORLD, .type = "i", remove_plan},
    {"remove-damaged-plan", NEEDS_WORLD, .run = remove_damaged_plan},
    {"restore-plans", NEEDS_WORLD, .run = restore_plans},
    {"show-fleet", NEEDS_WORLD, .type = "i", show_fleet},
    {"send-fleet", NEEDS_WORLD, .type = PLACE_TYPE, send_fleet},
    {"gather-at", NEEDS_WORLD, .type = PLACE_TYPE, gather_at},
    {"show-findings", NEEDS_FACTION, .run = show_findings},
    {"choose-order-file", NEEDS_FACTION, .run = choose_order_file},
    {"link-orders", NEEDS_FACTION, .type = PATHS_TYPE, link_orders},
    {"unlink-orders", NEEDS_FACTION, .run = unlink_orders},
    {0},
};
