/* Editing the draft, and taking its orders. */
#include "ui/widgets/actions/actions.h"

#include "data/orders/export.h"
#include "data/orders/movement.h"
#include "data/orders/transport-orders.h"
#include "data/plans/store.h"
#include "ui/canvas/explain-window.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

static DraftState *begin(LotseWindow *self)
{
    return lotse_draft_begin(self->workspace->draft);
}

static void commit(LotseWindow *self)
{
    lotse_draft_commit(self->workspace->draft);
    window_show_page(self, "route");
}

static void start_at(LotseWindow *self, GVariant *place)
{
    workspace_draft_from(self->workspace, place_from_variant(place));
    window_show_page(self, "route");
}

static void plan_unit(LotseWindow *self, GVariant *unit)
{
    if (!world_find_unit(workspace_world(self->workspace), g_variant_get_int32(unit)))
        return;
    workspace_draft_unit(self->workspace, g_variant_get_int32(unit));
    window_show_page(self, "route");
    window_reveal_draft(self);
}

static void go_to(LotseWindow *self, GVariant *place)
{
    draft_state_set_target(begin(self), place_from_variant(place));
    commit(self);
}

static void seek(LotseWindow *self, GVariant *goal)
{
    DraftState *state = begin(self);
    draft_state_set_target(state, state->request->to);
    state->request->goal = (Goal)g_variant_get_int32(goal);
    commit(self);
    window_reveal_draft(self);
}

static void append_stop(LotseWindow *self, Stop stop)
{
    DraftState *state = begin(self);
    draft_state_insert_stop(state, state->request->stops->len, stop);
    commit(self);
}

static void add_stop(LotseWindow *self, GVariant *place)
{
    append_stop(self, (Stop){.at = place_from_variant(place)});
}

static void add_halt(LotseWindow *self, GVariant *place)
{
    append_stop(self, (Stop){.at = place_from_variant(place), .halts = true});
}

static void remove_stop(LotseWindow *self, GVariant *index)
{
    if (g_variant_get_uint32(index) >= workspace_request(self->workspace)->stops->len)
        return;
    draft_state_remove_stop(begin(self), g_variant_get_uint32(index));
    commit(self);
}

static void move_stop(LotseWindow *self, GVariant *target)
{
    guint32 from = 0, to = 0;
    g_variant_get(target, "(uu)", &from, &to);
    if (MAX(from, to) >= workspace_request(self->workspace)->stops->len)
        return;
    DraftState *state = begin(self);
    draft_state_insert_stop(state, to, draft_state_remove_stop(state, from));
    commit(self);
}

static void replace_stop(LotseWindow *self, GVariant *target)
{
    guint32 index = 0;
    g_autoptr(GVariant) place = NULL;
    g_variant_get(target, "(u@" PLACE_TYPE ")", &index, &place);
    if (index >= workspace_request(self->workspace)->stops->len)
        return;
    g_array_index(begin(self)->request->stops, Stop, index).at = place_from_variant(place);
    commit(self);
}

static void toggle_avoid(LotseWindow *self, GVariant *place)
{
    places_toggle(begin(self)->request->avoid, place_from_variant(place));
    commit(self);
}

static void toggle_marcher(LotseWindow *self, GVariant *target)
{
    Id unit = g_variant_get_int32(target);
    GArray *marchers = begin(self)->request->marchers;
    if (!ids_remove(marchers, unit))
        g_array_append_val(marchers, unit);
    commit(self);
}

static void march(LotseWindow *self)
{
    workspace_set_marching(self->workspace, true);
}

static void assume_ready(LotseWindow *self)
{
    begin(self)->request->adjustments.ready = true;
    commit(self);
}

static void gamble(LotseWindow *self)
{
    begin(self)->request->unknown_is_sea = true;
    commit(self);
}

static void relax(LotseWindow *self, GVariant *target)
{
    int condition = g_variant_get_int32(target);
    g_return_if_fail(condition >= 0 && condition < conditions_count());
    begin(self)->request->modes[condition] = MODE_PREFER;
    commit(self);
}

static void take_fastest(LotseWindow *self)
{
    DraftState *state = begin(self);
    draft_state_load(state, request_fastest(state->request), NULL);
    commit(self);
}

static void take_safest(LotseWindow *self)
{
    DraftState *state = begin(self);
    draft_state_load(state, request_safest(state->request), NULL);
    commit(self);
}

static void undo(LotseWindow *self)
{
    undo_move(actions_undo_stack(self), UNDO);
}

static void redo(LotseWindow *self)
{
    undo_move(actions_undo_stack(self), REDO);
}

static void clear(LotseWindow *self)
{
    workspace_clear_draft(self->workspace);
}

/* For how long one ROUTE lasts; G_MAXUINT if to the end. */
static guint weeks_covered(const World *world, const Route *route)
{
    RouteReach reach = {.complete = true};
    g_free(movement_route_order(route, 0, world->locale, &reach));
    return reach.complete ? G_MAXUINT : MAX(reach.weeks, 1);
}

static void tell_of_copy(LotseWindow *self, guint weeks)
{
    g_autofree char *partial = g_strdup_printf(
        ngettext("Orders copied; they last %u week, and new ones must follow",
                 "Orders copied; they last %u weeks, and new ones must follow", weeks),
        weeks);
    window_tell(self, weeks == G_MAXUINT ? _("Orders copied") : partial);
}

static void copy(LotseWindow *self, ExportStyle style)
{
    const Route *route = lotse_navigator_get_route(self->workspace->navigator);
    const World *world = workspace_world(self->workspace);
    g_autofree char *orders = g_strchomp(export_bare_orders(world, route, style));
    if (!*orders) {
        window_tell(self, _("A week of waiting: remove any NACH or ROUTE that the unit has"));
        return;
    }
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), orders);
    tell_of_copy(self, style == EXPORT_ROUTE ? weeks_covered(world, route) : G_MAXUINT);
}

/* Each member's orders under its UNIT line, as order files have them. */
static void copy_fleet(LotseWindow *self)
{
    const GPtrArray *routes = self->workspace->fleet_draft->state.routes;
    const World *world = workspace_world(self->workspace);
    g_autoptr(GString) text = g_string_new(NULL);
    guint weeks = G_MAXUINT;
    for (guint i = 0; i < routes->len; i++) {
        const Route *route = routes->pdata[i];
        g_autofree char *orders = g_strchomp(export_bare_orders(world, route, EXPORT_ROUTE));
        g_string_append_printf(text, "%s %s\n", keyword_spelling(KEYWORD_UNIT, world->locale),
                               id_text(route->unit).text);
        if (*orders)
            g_string_append_printf(text, "%s\n", orders);
        else
            g_string_append_printf(
                text, "; %s\n", _("A week of waiting: remove any NACH or ROUTE that the unit has"));
        weeks = MIN(weeks, *orders ? weeks_covered(world, route) : 1);
    }
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text->str);
    tell_of_copy(self, weeks);
}

static PlanStatus *assess_new_transport(LotseWindow *self)
{
    g_autoptr(Planner) planner = planner_new(workspace_world(self->workspace));
    g_autoptr(Plan) plan = lotse_transport_draft_make_plan(self->workspace->transport_draft);
    return plan_assess(planner, plan);
}

static void copy_transport(LotseWindow *self)
{
    const TransportDraftState *state = &self->workspace->transport_draft->state;
    const World *world = workspace_world(self->workspace);
    g_autoptr(PlanStatus) status =
        state->edited ? assess_new_transport(self) : plan_status_ref(state->status);
    g_autofree char *orders = export_bare_plan(world, status);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), orders);
    int32_t next = transport_next_export(state->transport, EXPORT_ROUTE, world->locale);
    tell_of_copy(self, next < transport_arrival_turn(state->transport) ? (guint)(next - world->turn)
                                                                       : G_MAXUINT);
}

static void copy_orders(LotseWindow *self)
{
    if (window_shows_page(self, "fleet"))
        copy_fleet(self);
    else if (window_shows_page(self, "transport"))
        copy_transport(self);
    else
        copy(self, EXPORT_ROUTE);
}

static void copy_week(LotseWindow *self)
{
    copy(self, EXPORT_WEEKLY);
}

static void explain(LotseWindow *self)
{
    Overview *overview = self->workspace->session->loaded->overview;
    GtkWindow *window =
        lotse_explain_window_new(GTK_WINDOW(self), overview, workspace_request(self->workspace));
    gtk_window_set_destroy_with_parent(window, TRUE);
    gtk_window_present(window);
}

static void ask_route_name(LotseWindow *self)
{
    dialog_ask(GTK_WIDGET(self),
               &(Question){.heading = _("Name This Route"),
                           .body = _("Any traveller can then be sent by the same stops and "
                                     "conditions."),
                           .field = _("Name"),
                           .replies = {{_("_Save"), "win.name-route", .takes_text = true}}});
}

static void name_route(LotseWindow *self, GVariant *name)
{
    lotse_plan_book_name_route(self->workspace->book, g_variant_get_string(name, NULL),
                               workspace_request(self->workspace),
                               lotse_navigator_get_route(self->workspace->navigator));
}

static void forget_named_route(LotseWindow *self, GVariant *name)
{
    lotse_plan_book_forget_route(self->workspace->book, g_variant_get_string(name, NULL));
}

static void load_named_route(Job *job)
{
    const char *name = NULL;
    Id unit = ID_NONE;
    g_variant_get(job->input, "(&si)", &name, &unit);
    job->result = named_route_load(job->shown->atlas, job->world, name, unit, &job->error);
}

static void take_named_route(gpointer owner, Job *job)
{
    LotseWindow *self = owner;
    if (lotse_session_report_failure(self->workspace->session, job->error) ||
        job->world != workspace_world(self->workspace))
        return;
    draft_state_load(begin(self), g_steal_pointer(&job->result), NULL);
    commit(self);
    window_reveal_draft(self);
}

static void use_named_route(LotseWindow *self, GVariant *name)
{
    static const JobKind kind = {load_named_route, take_named_route,
                                 (GDestroyNotify)g_variant_unref,
                                 .free_result = (GDestroyNotify)request_free};
    GVariant *input = g_variant_new("(@si)", name, workspace_request(self->workspace)->unit);
    lotse_session_store(self->workspace->session, &kind, self, NULL, g_variant_ref_sink(input));
}

const WindowAction route_actions[] = {
    {"start-at", NEEDS_WORLD, .type = PLACE_TYPE, start_at},
    {"plan-unit", NEEDS_WORLD, .type = "i", plan_unit},
    {"go-to", NEEDS_TRAVELLER, .type = PLACE_TYPE, go_to},
    {"seek", NEEDS_TRAVELLER, .type = "i", seek},
    {"add-stop", NEEDS_TRAVELLER, .type = PLACE_TYPE, add_stop},
    {"add-halt", NEEDS_TRAVELLER, .type = PLACE_TYPE, add_halt},
    {"remove-stop", NEEDS_TRAVELLER, .type = "u", remove_stop},
    {"move-stop", NEEDS_TRAVELLER, .type = "(uu)", move_stop},
    {"replace-stop", NEEDS_TRAVELLER, .type = "(u" PLACE_TYPE ")", replace_stop},
    {"toggle-avoid", NEEDS_TRAVELLER, .type = PLACE_TYPE, toggle_avoid},
    {"toggle-marcher", NEEDS_UNIT, .type = "i", toggle_marcher},
    {"march", NEEDS_TARGET, .run = march},
    {"assume-ready", NEEDS_UNIT, .run = assume_ready},
    {"gamble", NEEDS_TRAVELLER, .run = gamble},
    {"relax", NEEDS_TARGET, .type = "i", relax},
    {"take-fastest", NEEDS_TARGET, .run = take_fastest},
    {"take-safest", NEEDS_TARGET, .run = take_safest},
    {"undo", NEEDS_UNDO, .run = undo},
    {"redo", NEEDS_REDO, .run = redo},
    {"clear", NEEDS_WORLD, .run = clear},
    {"copy-orders", NEEDS_ORDERS, .run = copy_orders},
    {"copy-week", NEEDS_ROUTE, .run = copy_week},
    {"explain", NEEDS_TARGET, .run = explain},
    {"ask-route-name", NEEDS_ROUTE, .run = ask_route_name},
    {"name-route", NEEDS_ROUTE, .type = "s", name_route},
    {"use-named-route", NEEDS_UNIT, .type = "s", use_named_route},
    {"forget-named-route", NEEDS_WORLD, .type = "s", forget_named_route},
    {0},
};
