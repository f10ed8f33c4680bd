#include "engine/transport/shuttle-outfit.h"

#include "engine/planner/planner.h"
#include "engine/transport/commitments.h"
#include "engine/transport/wording.h"
#include "engine/travel/food.h"
#include "engine/turn/amounts.h"
#include "engine/world/unit.h"

#include <glib/gi18n.h>

enum {
    /* The giver or the receiver feeds the carrier if it can for so many laps. */
    RICH_LAPS = 10,
    /* Silver that a sailor may earn on a lap's calls, and carries until it is eaten. */
    WAGES_A_HEAD = 40,
};

typedef struct {
    Transport *transport;
    const World *world;
    const Carrier *carrier;
    const Route *route;
    const Shuttle *former;
} Outfitter;

/* In silver. */
typedef struct {
    const Unit *feeder;
    int64_t ration;  /* that the feeder gives on each call */
    int64_t reserve; /* that the carrier keeps in any case */
    int64_t most;    /* that is aboard at any time, besides the crew's own */
} Board;

static const char *silver(void)
{
    return g_intern_static_string(SILVER);
}

static bool is_gear(const World *world, const Carrier *carrier, const char *name)
{
    const Item *item = rules_item(world->rules, name);
    return !carrier->ship && item && (item->role == ITEM_ANIMAL || item->role == ITEM_VEHICLE);
}

/* How many a caravan needs for itself, of animals or carts that it also has as cargo. */
static int32_t gear_count(const Outfitter *outfitter, const char *item)
{
    const Shuttle *former = outfitter->former;
    if (!is_gear(outfitter->world, outfitter->carrier, item))
        return 0;
    for (guint i = 0; former && i < former->orders->len; i++)
        if (shuttle_order(former, i)->taker == ID_NONE &&
            shuttle_order(former, i)->lot.item == item)
            return shuttle_order(former, i)->lot.count;
    return former ? 0 : (int32_t)unit_holds(outfitter->world, outfitter->carrier->unit, item);
}

/* What the carrier holds and will hand over: its silver, and the goods. */
static int64_t weight_of_cargo(const World *world, const TransportRequest *request,
                               const Carrier *carrier, const Outfitter *outfitter)
{
    int64_t weight = unit_holds(world, carrier->unit, SILVER);
    const GArray *directions[] = {request->goods, request->return_goods};
    for (size_t k = 0; k < G_N_ELEMENTS(directions); k++) {
        for (guint i = 0; i < directions[k]->len; i++) {
            const char *item = g_array_index(directions[k], Lot, i).item;
            int64_t count = unit_holds(world, carrier->unit, item) -
                            (outfitter ? gear_count(outfitter, item) : 0);
            if (item != silver())
                weight += MAX(count, 0) * rules_item(world->rules, item)->weight;
        }
    }
    return weight;
}

int64_t outfit_most_room(const World *world, const TransportRequest *request,
                         const Carrier *carrier)
{
    return carrier_room(carrier, false).cargo + weight_of_cargo(world, request, carrier, NULL);
}

/* As many of each as fit: one first, then in the proportion of `wanted`, then whatever is left. */
static GArray *fit_lots(const RuleSet *rules, const GArray *wanted, int64_t room)
{
    GArray *lots = g_array_copy((GArray *)wanted);
    int64_t weight = lots_weight(rules, wanted);
    if (weight <= room)
        return lots;
    for (guint i = 0; i < lots->len; i++) {
        Lot *lot = &g_array_index(lots, Lot, i);
        int piece = rules_item(rules, lot->item)->weight;
        lot->count = piece == 0 ? lot->count : piece <= room;
        room -= (int64_t)lot->count * piece;
    }
    double share = (double)room / (double)weight;
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < lots->len && room > 0; i++) {
            Lot *lot = &g_array_index(lots, Lot, i);
            int piece = rules_item(rules, lot->item)->weight;
            int64_t more = g_array_index(wanted, Lot, i).count - lot->count;
            more = pass == 0 ? (int64_t)((double)more * share) : more;
            more = piece > 0 ? MIN(more, room / piece) : 0;
            lot->count += (int32_t)more;
            room -= more * piece;
        }
    }
    return lots;
}

int64_t outfit_lap_weight(const RuleSet *rules, const TransportRequest *request, int64_t room)
{
    g_autoptr(GArray) out = fit_lots(rules, request->goods, room);
    g_autoptr(GArray) back = fit_lots(rules, request->return_goods, room);
    return lots_weight(rules, out) + lots_weight(rules, back);
}

/* The weight that the player's standing orders of a unit aboard may bring onto the carrier within
 * two laps. What the carrier itself holds of silver and goods is not counted anywhere else. */
static int64_t weight_claimed_by(const Outfitter *outfitter, const Unit *unit)
{
    const World *world = outfitter->world;
    const TransportRequest *request = outfitter->transport->request;
    OrderList orders = commitments_dealings(request->commitments, unit->id);
    int64_t weight = 0;
    for (guint i = 0; i < orders.count; i++) {
        const TurnOrder *order = &orders.orders[i];
        const Item *item = order->name ? rules_item(world->rules, order->name) : NULL;
        if (!item || order->quantity == QUANTITY_ALL)
            continue;
        const char *name = g_intern_string(order->name);
        const Unit *taker = world_find_unit(world, order->target);
        bool hands_over = unit == outfitter->carrier->unit &&
                          (name == silver() || transport_request_names(request, name));
        int64_t count = 0;
        if (order->kind == ORDER_RESERVE)
            count = turn_order_count(order, unit->people) -
                    (hands_over ? 0 : unit_holds(world, unit, name));
        else if (order->kind == ORDER_GIVE && taker &&
                 shuttle_takes_along(outfitter->carrier->unit, taker))
            count = MIN(turn_order_count(order, taker->people), LOT_MAX) *
                    (route_weeks(outfitter->route) + loop_lap_weeks(outfitter->route));
        weight += CLAMP(count, 0, LOT_MAX) * item->weight;
    }
    return weight;
}

static int64_t weight_claimed(const Outfitter *outfitter)
{
    g_autoptr(GPtrArray) company = shuttle_company(outfitter->world, outfitter->carrier->unit);
    int64_t weight = 0;
    for (guint i = 0; i < company->len; i++)
        weight += weight_claimed_by(outfitter, company->pdata[i]);
    return weight;
}

/* Food */

/* The carrier with all of ours aboard. */
typedef struct {
    int64_t heads;
    int64_t food, silver; /* what they eat in a week, and what they have */
    int64_t at_hand;      /* what our other units in the region can spare */
} Company;

static Company company_in(const World *world, const Unit *carrier, RegionId region)
{
    Company company = {0};
    Span units = world_units_in(world, world_region(world, region));
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        if (!world_is_ours(world, unit))
            continue;
        if (!shuttle_takes_along(carrier, unit)) {
            company.at_hand += food_spare(world, unit);
            continue;
        }
        company.heads += unit->people;
        company.food += food_of_unit(world, unit);
        company.silver += unit_holds(world, unit, SILVER);
    }
    return company;
}

/* The weeks from the start of week `first` until the carrier is with the unit. */
static int weeks_until(const Outfitter *outfitter, int first, const Unit *unit)
{
    const Route *route = outfitter->route;
    Coord there = world_region(outfitter->world, unit->region)->at;
    Coord at = first == 0 ? route->start : loop_leg(route, first - 1)->end;
    int weeks = 0;
    while (!coord_equal(at, there) && weeks < 2 * route_weeks(route))
        at = loop_leg(route, first + weeks++)->end;
    return weeks;
}

static const Unit *richest_beside(const Outfitter *outfitter, const Unit *depot,
                                  const Unit *richest, GHashTable *busy)
{
    const World *world = outfitter->world;
    Span units = world_units_in(world, world_region(world, depot->region));
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        bool stays = unit->ship == ID_NONE && unit != outfitter->carrier->unit &&
                     !(busy && g_hash_table_contains(busy, GINT_TO_POINTER(unit->id)));
        if (stays && world_is_ours(world, unit) &&
            food_spare(world, unit) > food_spare(world, richest))
            richest = unit;
    }
    return richest;
}

static Board board_of(const Outfitter *outfitter, GHashTable *busy)
{
    const World *world = outfitter->world;
    const TransportRequest *request = outfitter->transport->request;
    const Unit *giver = world_find_unit(world, request->giver);
    const Unit *receiver = world_find_unit(world, request->receiver);
    Company company = company_in(world, outfitter->carrier->unit, outfitter->carrier->unit->region);
    int lap = loop_lap_weeks(outfitter->route);
    int margin = food_weeks_with_margin(lap) - lap;
    Board board = {.ration = company.food * lap};
    if (transport_request_names(request, silver())) {
        /* All but the reserve stays at the other end, so the way back is eaten from that. */
        board.feeder = lots_count(request->goods, silver()) > 0 ? giver : receiver;
        int first = outfitter->route->lap_start;
        first += weeks_until(outfitter, first, board.feeder);
        int out = weeks_until(outfitter, first, board.feeder == giver ? receiver : giver);
        board.ration = company.food * out;
        margin += lap - out;
    } else {
        board.feeder = food_spare(world, receiver) > food_spare(world, giver) ? receiver : giver;
        if (food_spare(world, board.feeder) < RICH_LAPS * board.ration)
            board.feeder = richest_beside(
                outfitter, receiver, richest_beside(outfitter, giver, board.feeder, busy), busy);
    }
    int first_call = weeks_until(outfitter, 0, board.feeder);
    board.reserve = company.food * MAX(margin, first_call);
    board.most = board.reserve + board.ration;
    /* Until its first call it may have more of its own, and goods too. */
    bool loads_before =
        weeks_until(outfitter, 0, giver) < first_call ||
        (request->return_goods->len > 0 && weeks_until(outfitter, 0, receiver) < first_call);
    if (loads_before && !transport_request_names(request, silver()))
        board.most = MAX(board.most, unit_holds(world, outfitter->carrier->unit, SILVER));
    board.most += outfitter->carrier->ship ? company.heads * WAGES_A_HEAD : 0;
    return board;
}

/* Once the orders stand, the plan's lookahead counts the silver week by week, with all income. */
static void note_food(const Outfitter *outfitter, const Board *board)
{
    const World *world = outfitter->world;
    const Unit *unit = outfitter->carrier->unit;
    Company company = company_in(world, unit, unit->region);
    int64_t at_start = company.silver + company.at_hand;
    int64_t lack = company.food * weeks_until(outfitter, 0, board->feeder) - at_start;
    int64_t fund = company.silver + company_in(world, unit, board->feeder->region).at_hand;
    int64_t lap_food = company.food * loop_lap_weeks(outfitter->route);
    g_autofree char *label = unit_label(world, unit->id);
    g_autofree char *feeder = unit_label(world, board->feeder->id);
    if (company.food > 0 && lack > 0)
        transport_add_note(
            outfitter->transport, NOTE_HUNGER, unit->id,
            g_strdup_printf(_("%s lacks %d silver for food, and goes hungry from week %d on."),
                            label, (int)MIN(lack, G_MAXINT), (int)(at_start / company.food) + 1));
    if (lap_food > 0 && fund < RICH_LAPS * lap_food)
        transport_add_note(
            outfitter->transport, fund < 2 * lap_food ? NOTE_HUNGER : NOTE_STOCK, unit->id,
            g_strdup_printf(
                ngettext(
                    "%s eats %d silver a lap. What is to spare where %s feeds it lasts for %d lap.",
                    "%s eats %d silver a lap. What is to spare where %s feeds it lasts for %d "
                    "laps.",
                    (gulong)(fund / lap_food)),
                label, (int)MIN(lap_food, G_MAXINT), feeder, (int)(fund / lap_food)));
}

/* Orders */

static void add_order(const Outfitter *outfitter, Id unit, Id taker, const char *item,
                      int64_t count)
{
    StandingOrder order = {unit,
                           taker,
                           count > 0 ? QUANTITY_COUNT : QUANTITY_ALL,
                           {item, (int32_t)MIN(count, LOT_MAX)}};
    g_array_append_val(outfitter->transport->shuttle->orders, order);
}

static void add_direction(const Outfitter *outfitter, const GArray *lots, Id from, Id to,
                          const Board *board)
{
    Id carrier = outfitter->carrier->unit->id;
    for (guint i = 0; i < lots->len; i++) {
        Lot lot = g_array_index(lots, Lot, i);
        add_order(outfitter, from, carrier, lot.item,
                  lot.count + (lot.item == silver() ? board->ration : 0));
        add_order(outfitter, carrier, to, lot.item, 0);
        add_order(outfitter, carrier, from, lot.item, 0);
    }
}

/* Without its animals and carts, a caravan would slow down. */
static void reserve_gear(const Outfitter *outfitter)
{
    const Unit *unit = outfitter->carrier->unit;
    for (uint32_t i = 0; i < unit->items.count; i++) {
        const char *item = g_intern_string(
            g_array_index(outfitter->world->amounts, Amount, unit->items.first + i).name);
        bool carries = transport_request_names(outfitter->transport->request, item);
        if (gear_count(outfitter, item) > 0 ||
            (!carries && is_gear(outfitter->world, outfitter->carrier, item)))
            add_order(outfitter, unit->id, ID_NONE, item,
                      carries ? gear_count(outfitter, item) : 0);
    }
}

static bool check_fit(const Outfitter *outfitter, const GArray *wanted, const GArray *lots,
                      int64_t room, GError **error)
{
    const RuleSet *rules = outfitter->world->rules;
    int64_t least = 0;
    bool fits = room >= 0;
    for (guint i = 0; i < lots->len; i++) {
        least += rules_item(rules, g_array_index(lots, Lot, i).item)->weight;
        fits &= g_array_index(lots, Lot, i).count > 0;
    }
    g_autofree char *label = unit_label(outfitter->world, outfitter->carrier->unit->id);
    g_autofree char *has = weight_to_string(MAX(room, 0));
    if (!fits) {
        g_autofree char *needs = weight_to_string(least);
        fail_no_route(
            error, _("One of each of the goods weighs %s, and %s has room for %s beside its food."),
            needs, label, has);
    } else if (lots_weight(rules, lots) < lots_weight(rules, wanted) &&
               g_array_index(wanted, Lot, 0).count < LOT_MAX) {
        g_autofree char *taken = lots_describe(lots);
        g_autofree char *asked = lots_describe(wanted);
        transport_add_note(
            outfitter->transport, NOTE_ROOM, outfitter->carrier->unit->id,
            g_strdup_printf(_("%s has room for %s, so a lap takes %s instead of %s."), label, has,
                            taken, asked));
    }
    return fits;
}

bool shuttle_outfit(Transport *transport, const World *world, const Carrier *carrier, Route *route,
                    const Shuttle *former, GHashTable *busy, GError **error)
{
    const TransportRequest *request = transport->request;
    Outfitter outfitter = {transport, world, carrier, route, former};
    Board board = board_of(&outfitter, busy);
    int64_t room = carrier_room(carrier, loop_meets_open_sea(route)).cargo +
                   weight_of_cargo(world, request, carrier, &outfitter) - board.most -
                   weight_claimed(&outfitter);
    g_autoptr(GArray) out = fit_lots(world->rules, request->goods, room);
    g_autoptr(GArray) back = fit_lots(world->rules, request->return_goods, room);
    if (!check_fit(&outfitter, request->goods, out, room, error) ||
        !check_fit(&outfitter, request->return_goods, back, room, error))
        return false;

    Id unit = carrier->unit->id;
    note_food(&outfitter, &board);
    add_order(&outfitter, unit, ID_NONE, silver(), board.reserve);
    reserve_gear(&outfitter);
    add_direction(&outfitter, out, request->giver, request->receiver, &board);
    add_direction(&outfitter, back, request->receiver, request->giver, &board);
    if (!transport_request_names(request, silver()) && board.ration > 0) {
        add_order(&outfitter, board.feeder->id, unit, silver(), board.ration);
        add_order(&outfitter, unit, board.feeder->id, silver(), 0);
    }
    g_array_append_vals(transport->shuttle->delivers, out->data, out->len);
    g_array_append_vals(transport->shuttle->brings_back, back->data, back->len);
    shuttle_enlist(transport, world, carrier->unit, route);
    return true;
}
