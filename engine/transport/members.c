#include "engine/transport/members.h"

#include "engine/world/events.h"

const Unit *member_find(const Transport *transport, const World *world, Id unit)
{
    const Timeline *timeline = transport_find_timeline(transport, unit);
    Id id =
        world_present_id(world, unit, transport->first_turn, timeline ? &timeline->start : NULL);
    if (timeline && timeline->role == ROLE_SHIP && !transport_is_passenger(transport, timeline)) {
        const Ship *ship = world_find_ship(world, timeline->ship);
        const Unit *captain = ship ? world_find_unit(world, ship->captain) : NULL;
        /* A ship without a captain may have been planned for one who is about to board. */
        bool is_promised = ship && world->turn == transport->first_turn;
        id = captain && captain->ship == ship->id ? captain->id : is_promised ? id : ID_NONE;
    }
    const Unit *found = world_find_unit(world, id);
    bool is_withdrawn = ids_contain(transport->request->withdrawn, id);
    return found && world_is_ours(world, found) && !is_withdrawn ? found : NULL;
}

bool member_is_in_place(const Transport *transport, const World *world, const Timeline *timeline)
{
    const Unit *unit = member_find(transport, world, timeline->unit);
    Coord planned = timeline_place(timeline, transport_weeks_done(transport, world));
    return unit && unit->region == world_find_region(world, planned);
}
