/* Starting, opening and editing the transport draft. */
#include "ui/widgets/actions/actions.h"

#include "ui/model/transport-edits.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

static const TransportDraftState *state_of(LotseWindow *self)
{
    return &self->workspace->transport_draft->state;
}

static TransportRequest *begin(LotseWindow *self)
{
    return lotse_transport_draft_begin(self->workspace->transport_draft);
}

static void commit(LotseWindow *self)
{
    lotse_transport_draft_commit(self->workspace->transport_draft);
}

static void start(LotseWindow *self, TransportRequest *request, bool has_target)
{
    lotse_transport_draft_start(self->workspace->transport_draft, request, has_target);
    window_show_page(self, "transport");
    window_reveal_transport(self);
}

/* The row of a transport stands for all its passengers. */
static void transport_selected(LotseWindow *self)
{
    const GArray *rows = lotse_roster_page_get_selection(self->roster);
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < rows->len; i++) {
        Id unit = g_array_index(rows, Id, i);
        const PlanStatus *status = workspace_find_transport(self->workspace, unit);
        if (status && transport_carries_people(status->cargo))
            g_array_append_vals(units, status->cargo->units->data, status->cargo->units->len);
        else
            g_array_append_val(units, unit);
    }
    start(self,
          transport_request_for_units(workspace_world(self->workspace), units,
                                      workspace_request(self->workspace)),
          false);
}

static void transport_draft(LotseWindow *self)
{
    TransportRequest *request = transport_request_for_route(workspace_world(self->workspace),
                                                            workspace_request(self->workspace));
    if (request)
        start(self, request, true);
}

/* Its land units go to where the first of them was sent. Its ships are not named, since they may
 * have been selected only for lying in the same port. */
static void transport_fleet(LotseWindow *self)
{
    const World *world = workspace_world(self->workspace);
    const GArray *members = self->workspace->fleet_draft->state.members;
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    const Request *model = NULL;
    for (guint i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        if (!transport_can_take(world, member->request->unit))
            continue;
        g_array_append_val(units, member->request->unit);
        model = !model && member->has_target ? member->request : model;
    }
    if (!model)
        return;
    TransportRequest *request = transport_request_for_units(world, units, model);
    request->to = model->to;
    start(self, request, true);
}

static void start_goods(LotseWindow *self, Id giver)
{
    if (giver == ID_NONE)
        return;
    TransportRequest *request = transport_request_for_goods(workspace_world(self->workspace), giver,
                                                            workspace_request(self->workspace));
    start(self, request, false);
}

static void send_goods_from(LotseWindow *self, GVariant *place)
{
    start_goods(self, transport_likeliest_depot(workspace_world(self->workspace),
                                                place_from_variant(place), ID_NONE));
}

static void send_goods_of_selected(LotseWindow *self)
{
    const GArray *units = lotse_roster_page_get_selection(self->roster);
    start_goods(self, g_array_index(units, Id, 0));
}

static void show_transport(LotseWindow *self, GVariant *unit)
{
    PlanStatus *status = lotse_plan_book_find(self->workspace->book, g_variant_get_int32(unit));
    if (!status || !status->plan->transport)
        return;
    lotse_transport_draft_open(self->workspace->transport_draft, status);
    window_show_page(self, "transport");
    window_reveal_transport(self);
}

static void send_transport(LotseWindow *self, GVariant *place)
{
    if (!lotse_transport_draft_set_target(self->workspace->transport_draft,
                                          place_from_variant(place)))
        window_tell(self, _("You have no unit there to take the goods"));
}

static void choose_giver(LotseWindow *self, GVariant *unit)
{
    transport_change_giver(begin(self), workspace_world(self->workspace),
                           g_variant_get_int32(unit));
    commit(self);
}

static void choose_receiver(LotseWindow *self, GVariant *unit)
{
    begin(self)->receiver = g_variant_get_int32(unit);
    commit(self);
}

static void add_passenger(LotseWindow *self, GVariant *target)
{
    Id unit = g_variant_get_int32(target);
    if (ids_contain(state_of(self)->request->units, unit))
        return;
    g_array_append_val(begin(self)->units, unit);
    commit(self);
}

static void drop_passenger(LotseWindow *self, GVariant *unit)
{
    transport_drop_passenger(begin(self), g_variant_get_int32(unit));
    commit(self);
}

static void name_carrier(LotseWindow *self, GVariant *target)
{
    Id carrier = g_variant_get_int32(target);
    if (ids_contain(state_of(self)->request->carriers, carrier))
        return;
    g_array_append_val(begin(self)->carriers, carrier);
    commit(self);
}

static void toggle_carrier(LotseWindow *self, GVariant *target)
{
    Id carrier = g_variant_get_int32(target);
    TransportRequest *request = begin(self);
    if (transport_holds_on_to(request, carrier))
        transport_let_go_of(request, carrier);
    else if (state_of(self)->transport)
        transport_hold_on_to(request, state_of(self)->transport, carrier);
    commit(self);
}

static void pin_ship(LotseWindow *self, GVariant *target)
{
    Id unit = ID_NONE, carrier = ID_NONE;
    g_variant_get(target, "(ii)", &unit, &carrier);
    transport_pin_ship(begin(self), unit, carrier);
    commit(self);
}

static void toggle_pin(PlacePin *pin, GVariant *place)
{
    Coord at = place_from_variant(place);
    *pin = (PlacePin){!(pin->is_set && coord_equal(pin->at, at)), at};
}

static void toggle_port(LotseWindow *self, GVariant *place)
{
    toggle_pin(&begin(self)->port, place);
    commit(self);
}

static void toggle_landing(LotseWindow *self, GVariant *place)
{
    toggle_pin(&begin(self)->landing, place);
    commit(self);
}

static void toggle_avoid(LotseWindow *self, GVariant *place)
{
    places_toggle(begin(self)->conditions->avoid, place_from_variant(place));
    commit(self);
}

const WindowAction transport_actions[] = {
    {"transport-selected", NEEDS_SELECTED_PASSENGER, .run = transport_selected},
    {"transport-draft", NEEDS_TARGET, .run = transport_draft},
    {"transport-fleet", NEEDS_FACTION, .run = transport_fleet},
    {"send-goods-from", NEEDS_FACTION, .type = PLACE_TYPE, send_goods_from},
    {"send-goods-of-selected", NEEDS_SELECTION, .run = send_goods_of_selected},
    {"show-transport", NEEDS_FACTION, .type = "i", show_transport},
    {"send-transport", NEEDS_FACTION, .type = PLACE_TYPE, send_transport},
    {"choose-giver", NEEDS_FACTION, .type = "i", choose_giver},
    {"choose-receiver", NEEDS_FACTION, .type = "i", choose_receiver},
    {"add-passenger", NEEDS_FACTION, .type = "i", add_passenger},
    {"drop-passenger", NEEDS_FACTION, .type = "i", drop_passenger},
    {"name-carrier", NEEDS_FACTION, .type = "i", name_carrier},
    {"toggle-carrier", NEEDS_FACTION, .type = "i", toggle_carrier},
    {"pin-ship", NEEDS_FACTION, .type = "(ii)", pin_ship},
    {"toggle-port", NEEDS_FACTION, .type = PLACE_TYPE, toggle_port},
    {"toggle-landing", NEEDS_FACTION, .type = PLACE_TYPE, toggle_landing},
    {"toggle-transport-avoid", NEEDS_FACTION, .type = PLACE_TYPE, toggle_avoid},
    {0},
};
