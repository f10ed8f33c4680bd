/* The orders that get in the way of a movement order. */
#include "data/orders/inspection.h"
#include "data/orders/movement.h"
#include "data/orders/standing.h"
#include "engine/plans/crew.h"

#include <glib/gi18n.h>

static const Order *find_order(const Inspection *inspection, Id unit, Keyword keyword)
{
    const UnitOrders *orders = order_file_find_unit(inspection->file, unit);
    return orders ? order_file_find_order(inspection->file, orders, keyword) : NULL;
}

static void offer_addition(const Inspection *inspection, Finding *finding, const Order *after,
                           char *text)
{
    inspection_offer(inspection, finding, g_strdup_printf(_("Add “%s”"), text), after, text);
    finding->inserts = true;
}

/* A ship can follow only a ship, and a unit only a unit in its region. */
static const Unit *followed_unit(const Inspection *inspection, const Order *follow, bool sails)
{
    const World *world = inspection->world;
    const char *cursor = follow->rest;
    Word word;
    Id id = ID_NONE;
    if (!order_next_word(&cursor, &word) || !order_next_id(&cursor, &id) ||
        word_parameter(&word, world->locale) != (sails ? PARAMETER_SHIP : PARAMETER_UNIT))
        return NULL;
    const Ship *ship = sails ? world_find_ship(world, id) : NULL;
    const Unit *target = world_find_unit(world, sails ? (ship ? ship->captain : ID_NONE) : id);
    bool near = target && (sails || target->region == inspection->unit->region);
    return near && target != inspection->unit ? target : NULL;
}

static bool sets_out(const Inspection *inspection, const Unit *unit)
{
    const char *order = standing_long_order(inspection->world, inspection->file, unit);
    Keyword keyword = order ? order_keyword(order, inspection->world->locale, NULL) : KEYWORD_NONE;
    return keyword_is_movement(keyword) || keyword == KEYWORD_RIDE ||
           find_order(inspection, unit->id, KEYWORD_FOLLOW);
}

static bool inspect_following(const Inspection *inspection, bool sails)
{
    const Order *follow = find_order(inspection, inspection->unit->id, KEYWORD_FOLLOW);
    const Unit *target = follow ? followed_unit(inspection, follow, sails) : NULL;
    bool ours = target && world_is_ours(inspection->world, target);
    if (!target || (ours && !sets_out(inspection, target)))
        return true;
    const char *format =
        ours ? _("“%s” cancels the move, because its target moves.")
             : _("“%s” cancels the move if its target moves, which cannot be told.");
    Finding *finding =
        inspection_report(inspection, follow, ours ? SEVERITY_ERROR : SEVERITY_UNCERTAIN, "follow",
                          g_strdup_printf(format, follow->text));
    inspection_offer_removal(inspection, finding, follow);
    return !ours;
}

/* Whether the unit's ship has an order to sail, from a captain who stays aboard. */
static bool ship_sails(const Inspection *inspection, const Ship *ship)
{
    const Unit *captain = world_find_unit(inspection->world, ship->captain);
    return captain && world_is_ours(inspection->world, captain) &&
           !find_order(inspection, captain->id, KEYWORD_LEAVE) &&
           standing_order_moves(inspection->world, inspection->file, captain);
}

static bool goes_ashore(const Unit *unit, gconstpointer data)
{
    const Inspection *inspection = data;
    const Ship *ship = world_find_ship(inspection->world, unit->ship);
    return unit->id != ship->captain && world_is_ours(inspection->world, unit) &&
           (find_order(inspection, unit->id, KEYWORD_LEAVE) ||
            standing_order_moves(inspection->world, inspection->file, unit));
}

/* A sailor who gives LEAVE too means to go, and so does any passenger. */
static void inspect_sailor(const Inspection *inspection, const Order *order, const Ship *ship)
{
    const Unit *unit = inspection->unit;
    if (crew_levels_of(inspection->world, ship, unit) == 0 || !ship_sails(inspection, ship) ||
        find_order(inspection, unit->id, KEYWORD_LEAVE))
        return;
    Finding *finding = inspection_report(
        inspection, order, SEVERITY_WARNING, "crew-walks-off",
        g_strdup_printf(_("This crew walks off before its ship sails under unit %s."),
                        id_text(ship->captain).text));
    inspection_offer_removal(inspection, finding, order);
}

static void inspect_crew(const Inspection *inspection, const Order *order, const Ship *ship)
{
    if (!crew_falls_short(inspection->world, ship, goes_ashore, inspection))
        return;
    Influence influence = influence_on(inspection->influences, inspection->unit, true);
    inspection_report(
        inspection, order, influence.kind >= INFLUENCE_LOAD ? SEVERITY_UNCERTAIN : SEVERITY_ERROR,
        "crew-walks-off",
        g_strdup(_("Crew goes ashore first, and those who stay are too few to sail.")));
}

static void inspect_old_route(const Inspection *inspection, const Order *order)
{
    const World *world = inspection->world;
    const Order *next = find_order(inspection, inspection->unit->id, KEYWORD_DEFAULT);
    if (!standing_order_moves(world, NULL, inspection->unit) ||
        !standing_has_route(world, inspection->unit) ||
        (next && keyword_is_long(order_default_keyword(next->text, world->locale))))
        return;
    Finding *finding = inspection_report(
        inspection, order, SEVERITY_WARNING, "old-route",
        g_strdup(_("After this move the unit’s old ROUTE comes back, and goes on from there.")));
    finding->week = 2;
    offer_addition(inspection, finding, order, movement_displace_route(world->locale));
}

bool inspect_rivals(const Inspection *inspection, const Order *order, const Traveller *traveller)
{
    const World *world = inspection->world;
    const Unit *unit = inspection->unit;
    bool sails = traveller->mode == TRAVEL_SAILING;
    if (!inspect_following(inspection, sails))
        return false;

    const Ship *ship = world_find_ship(world, unit->ship);
    bool ashore = world_region(world, unit->region)->terrain->kind == TERRAIN_LAND;
    if (ship && ashore && sails)
        inspect_crew(inspection, order, ship);
    else if (ship && ashore)
        inspect_sailor(inspection, order, ship);
    if (traveller->must_leave && !find_order(inspection, unit->id, KEYWORD_LEAVE) &&
        influence_on(inspection->influences, unit, sails).kind != INFLUENCE_ROLE) {
        Finding *finding = inspection_report(
            inspection, order, SEVERITY_ERROR, "must-leave",
            g_strdup(_("The unit must leave its building or ship before it can move.")));
        offer_addition(inspection, finding, order,
                       g_strdup(keyword_spelling(KEYWORD_LEAVE, world->locale)));
    }
    if (order->keyword == KEYWORD_MOVE)
        inspect_old_route(inspection, order);
    return true;
}
