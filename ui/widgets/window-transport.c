/* How the window follows the transport draft. */
#include "ui/widgets/window-private.h"

#include "ui/map/ways.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/widget-helpers.h"

bool window_offers_transport(LotseWindow *self)
{
    return window_shows_page(self, "transport") &&
           lotse_transport_draft_has_new_plan(self->workspace->transport_draft);
}

void window_reveal_transport(LotseWindow *self)
{
    const TransportDraftState *state = &self->workspace->transport_draft->state;
    self->revealing_transport = self->workspace->transport_draft->busy;
    if (!state->transport || self->revealing_transport)
        return;
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    ways_add_transport(ways, state->transport);
    lotse_map_view_show_routes(self->map, ways);
}

static void follow_transport(LotseWindow *self)
{
    const TransportRequest *request = self->workspace->transport_draft->state.request;
    bool is_blank = !transport_carries_people(request) && request->giver == ID_NONE &&
                    !request->is_shuttle && request->receiver == ID_NONE;
    if (is_blank && window_shows_page(self, "transport")) /* as after a new report */
        window_show_page(self, "travellers");
    if (self->revealing_transport)
        window_reveal_transport(self);
    actions_update(self);
}

void window_send_transport(LotseWindow *self, const Find *find)
{
    const TransportDraftState *state = &self->workspace->transport_draft->state;
    if (state->has_target && !self->seeks_target)
        return;
    if (find->unit != ID_NONE && !transport_carries_people(state->request))
        g_action_group_activate_action(G_ACTION_GROUP(self), "choose-receiver",
                                       g_variant_new_int32(find->unit));
    else
        g_action_group_activate_action(G_ACTION_GROUP(self), "send-transport",
                                       place_to_variant(find->at));
    window_reveal_transport(self);
}

void window_connect_transport(LotseWindow *self)
{
    signal_listen(self->workspace->transport_draft, "changed", follow_transport, self);
}
