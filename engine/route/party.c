#include "engine/route/party.h"

#include "engine/route/error.h"
#include "engine/travel/pace.h"

#include <glib/gi18n.h>

static const Unit *find_unit(const World *world, Id id, GError **error)
{
    const Unit *unit = world_find_unit(world, id);
    const Ship *ship = unit ? NULL : world_find_ship(world, id);
    if (ship && ship->captain != ID_NONE)
        fail_bad_request(error,
                         _("%s is a ship. Its captain, who gives the orders, is the unit %s."),
                         id_text(id).text, id_text(ship->captain).text);
    else if (!unit)
        fail_bad_request(error, _("There is no unit %s."), id_text(id).text);
    return unit;
}

static bool find_kind(const World *world, const char *kind, Coord at, Traveller *traveller,
                      GError **error)
{
    if (kind && traveller_of_kind(world, kind, at, traveller))
        return true;
    g_autoptr(GArray) kinds = traveller_kinds(world->rules);
    g_autoptr(GString) keys = g_string_new(NULL);
    for (guint i = 0; i < kinds->len; i++)
        g_string_append_printf(keys, "%s%s", i > 0 ? ", " : "", g_array_index(kinds, Names, i).key);
    return fail_bad_request(error, _("“%s” is not a kind of traveller. This game has: %s."),
                            kind ? kind : "", keys->str);
}

bool request_traveller(const World *world, const Request *request, Traveller *traveller,
                       GError **error)
{
    if (request->unit == ID_NONE) {
        if (!find_kind(world, request->kind, request->from, traveller, error))
            return false;
        if (request->adjustments.range > 0)
            traveller_set_points(traveller, request->adjustments.range);
        return true;
    }
    const Unit *unit = find_unit(world, request->unit, error);
    if (!unit)
        return false;

    const Ship *ship = world_find_ship(world, request->adjustments.ship);
    if (request->adjustments.ship != ID_NONE && (!ship || ship->region != unit->region))
        return fail_bad_request(error, _("There is no ship %s where the unit %s is."),
                                id_text(request->adjustments.ship).text, id_text(unit->id).text);
    /* Asked to sail and march, a passenger stands for its ship. */
    const Ship *own = ship ? NULL : world_find_ship(world, unit->ship);
    if (request_marches(request) && own && world_find_unit(world, own->captain))
        unit = world_find_unit(world, own->captain);
    *traveller = traveller_of_unit(world, unit, &request->adjustments);
    return true;
}

static bool gather_marchers(const World *world, const Request *request, Party *party, Id *ship,
                            GError **error)
{
    for (guint i = 0; i < request->marchers->len; i++) {
        const Unit *unit = find_unit(world, g_array_index(request->marchers, Id, i), error);
        if (!unit)
            return false;
        Traveller marcher = traveller_of_unit(world, unit, &(Adjustments){.leave_ship = true});
        if (marcher.hindrance == HINDRANCE_AT_SEA || marcher.recovers)
            marcher.hindrance = HINDRANCE_NONE;
        if (i == 0) {
            party->marchers = marcher;
            *ship = unit->ship;
        } else if (!coord_equal(marcher.at, party->marchers.at) || unit->ship != *ship) {
            return fail_bad_request(error, _("The unit %s is not with the others who march."),
                                    id_text(unit->id).text);
        }
        traveller_join(&party->marchers, &marcher);
    }
    return true;
}

bool party_of_request(const World *world, const Request *request, Party *party, GError **error)
{
    *party = (Party){0};
    Id ship = ID_NONE;
    if (!gather_marchers(world, request, party, &ship, error))
        return false;
    party->ashore = request->marchers->len > 0 && ship == ID_NONE;
    if (party->ashore) {
        party->first = party->marchers;
        party->first.unit = request->unit;
        return true;
    }

    if (!request_traveller(world, request, &party->first, error))
        return false;
    /* It has no points in the coming week, so its route starts with waiting. */
    if (party->first.recovers)
        party->first.hindrance = HINDRANCE_NONE;
    if (!request_marches(request)) {
        party->marchers = party->first;
        return true;
    }
    if (request->marchers->len == 0) {
        if (!find_kind(world, request->march_kind, party->first.at, &party->marchers, error))
            return false;
        party->marchers.aboard = true;
    } else if (ship != party->first.ship) {
        return fail_bad_request(error, _("The unit %s is not aboard this ship."),
                                id_text(party->marchers.unit).text);
    }
    if (party->first.mode != TRAVEL_SAILING || party->marchers.mode == TRAVEL_SAILING)
        return fail_bad_request(error, "%s",
                                _("A march needs a ship, and passengers who go on by land."));
    return true;
}
