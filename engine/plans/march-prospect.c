#include "engine/plans/march-prospect.h"

#include "engine/transport/commitments.h"
#include "engine/transport/hunger.h"
#include "engine/transport/march.h"
#include "engine/transport/provisions.h"

/* As far as they concern the places where the route's weeks begin. */
static Commitments *commitments_along(const Supplies *supplies, const Route *route)
{
    const World *world = supplies->forecast->start;
    Commitments *commitments = commitments_new();
    turn_orders_unref(commitments->dealings);
    commitments->dealings = turn_orders_ref(supplies->dealings);
    commitments->dealt = forecast_ref(supplies->forecast);
    for (guint week = 0; week < route->legs->len; week++) {
        RegionId region = world_find_region(world, route_place(route, week));
        Span units =
            region != REGION_NONE ? world_units_in(world, world_region(world, region)) : (Span){0};
        for (uint32_t i = 0; i < units.count; i++) {
            const Unit *unit = world_unit_at(world, units.first + i);
            if (supplies_purse(supplies, unit)->leaves)
                g_hash_table_add(commitments->leavers, GINT_TO_POINTER(unit->id));
        }
    }
    return commitments;
}

static void add_overload(Prospect *prospect, const Timeline *timeline)
{
    int week = timeline_overload_week(timeline);
    prospect->overload_week = week + 1;
    prospect->overload_at = timeline_place(timeline, week);
    prospect->load = timeline_week(timeline, week)->load.aboard.cargo;
    prospect->capacity = timeline_week(timeline, week)->load.limit.cargo;
}

Prospect prospect_of_march(const Supplies *supplies, const Route *route, const GArray *marchers)
{
    World *world = supplies->forecast->start;
    g_autoptr(GArray) units = g_array_append_val(g_array_copy((GArray *)marchers), route->unit);
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(units, Id, i));
        if (!unit || !world_is_ours(world, unit))
            return (Prospect){0};
    }
    g_autoptr(TransportRequest) cargo = transport_request_new();
    g_array_append_vals(cargo->units, marchers->data, marchers->len);
    cargo->to = route_end(route);
    cargo->commitments = commitments_along(supplies, route);
    g_autoptr(Transport) transport = march_outfit(cargo, route, world);
    g_autofree Eater *eaters = hunger_count(transport, world);

    Prospect prospect = {.unit = route->unit};
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        if (timeline->role == ROLE_DEPOT)
            prospect.reserve -= provisions_gained(transport, timeline->unit);
        else if (prospect_add_hunger(&prospect, &eaters[i]))
            prospect.hunger_at = timeline_place(timeline, prospect.hunger_week);
    }
    for (guint i = 0; i < transport->notes->len; i++) {
        const TransportNote *note = &g_array_index(transport->notes, TransportNote, i);
        if (note->kind == NOTE_OVERLOAD)
            add_overload(&prospect, transport_find_timeline(transport, note->unit));
    }
    return prospect;
}
