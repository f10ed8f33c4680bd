#include "engine/transport/carrier.h"

#include "engine/transport/wording.h"
#include "engine/travel/pace.h"
#include "engine/world/unit.h"

#include <glib/gi18n.h>

/* How many idle carriers of one type are looked at. */
enum {
    CANDIDATES_LEAST = 20,
    CANDIDATES_MOST = 40,
    CHOICES_MAX = 1000, /* few units look at more: this many, divided by their number */
};

Traveller walker_of_unit(const World *world, const Unit *unit)
{
    Traveller walker = traveller_of_unit(world, unit, &(Adjustments){.leave_ship = true});
    if (walker.hindrance == HINDRANCE_AT_SEA)
        walker.hindrance = HINDRANCE_NONE;
    /* A transport does not count on the hungry to recover. */
    if (unit->hungry)
        walker.steady_week = 0;
    return walker;
}

Weight unit_weight_aboard(const World *world, const Unit *unit, const ShipType *type)
{
    bool sure = true;
    return weight_aboard(type, unit_weight(world, unit, &sure),
                         (int64_t)unit->people * unit_race(world, unit)->weight);
}

int64_t lots_weight(const RuleSet *rules, const GArray *lots)
{
    int64_t weight = 0;
    for (guint i = 0; i < lots->len; i++) {
        Lot lot = g_array_index(lots, Lot, i);
        weight += (int64_t)lot.count * rules_item(rules, lot.item)->weight;
    }
    return weight;
}

/* The Ids of the carriers that hold its goods, or are at sea with its people. */
static GArray *find_under_way(const World *world, const TransportRequest *request)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < request->consignments->len; i++)
        g_array_append_val(ids, g_array_index(request->consignments, Consignment, i).carrier);
    for (guint i = 0; i < request->units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(request->units, Id, i));
        const Ship *ship = world_find_ship(world, unit->ship);
        if (ship && world_region(world, unit->region)->terrain->kind == TERRAIN_SEA &&
            !ids_contain(ids, ship->captain))
            g_array_append_val(ids, ship->captain);
    }
    return ids;
}

/* A ship is busy if anyone aboard is, other than this transport's own passengers. */
static bool is_busy(const World *world, const TransportRequest *request, const Unit *unit,
                    GHashTable *busy)
{
    if (!busy || unit->ship == ID_NONE)
        return busy && g_hash_table_contains(busy, GINT_TO_POINTER(unit->id));
    const Ship *ship = world_find_ship(world, unit->ship);
    for (const Unit *other = ship_first_aboard(ship); other;
         other = ship_next_aboard(ship, other)) {
        if (g_hash_table_contains(busy, GINT_TO_POINTER(other->id)) &&
            !ids_contain(request->units, other->id))
            return true;
    }
    return false;
}

/* The giver and the receiver stay where they are, and only ships carry people. */
static bool can_carry(const World *world, const TransportRequest *request, const Unit *unit)
{
    if (transport_carries_people(request))
        return ship_commanded_by(world, unit);
    const Unit *giver = world_find_unit(world, request->giver);
    const Unit *receiver = world_find_unit(world, request->receiver);
    if (unit->ship == ID_NONE)
        return unit != giver && unit != receiver;
    return ship_commanded_by(world, unit) && (!giver || giver->ship != unit->ship) &&
           receiver->ship != unit->ship;
}

/* Unasked, a land unit serves only if it has animals and holds no post. */
static bool may_be_picked(const World *world, const TransportRequest *request, const Unit *unit)
{
    if (request->carriers->len > 0 || !world_is_ours(world, unit) ||
        !can_carry(world, request, unit))
        return false;
    return unit->ship != ID_NONE ||
           (unit_animals(world, unit) > 0 && !walker_of_unit(world, unit).holds_post);
}

static Weight weight_carried(const World *world, const TransportRequest *request, const Unit *unit,
                             const Ship *ship)
{
    Weight weight = {0};
    for (guint i = 0; ship && i < request->units->len; i++) {
        const Unit *passenger = world_find_unit(world, g_array_index(request->units, Id, i));
        if (passenger->ship == ship->id)
            weight = weight_add(weight, unit_weight_aboard(world, passenger, ship->type));
    }
    for (guint i = 0; i < request->consignments->len; i++) {
        Consignment held = g_array_index(request->consignments, Consignment, i);
        if (held.carrier == unit->id)
            weight.cargo +=
                (int64_t)held.lot.count * rules_item(world->rules, held.lot.item)->weight;
    }
    return weight;
}

static bool is_beside(const World *world, const Unit *unit, Id other)
{
    const Unit *found = world_find_unit(world, other);
    return found && found->region == unit->region;
}

static int64_t weight_held(const World *world, const Unit *unit, const GArray *lots)
{
    int64_t weight = 0;
    for (guint i = 0; i < lots->len; i++) {
        const char *name = g_array_index(lots, Lot, i).item;
        const Item *item = rules_item(world->rules, name);
        weight += item ? unit_holds(world, unit, name) * item->weight : 0;
    }
    return weight;
}

Adjustments carrier_unloading(const World *world, const TransportRequest *request, const Unit *unit)
{
    const Ship *ship = ship_commanded_by(world, unit);
    if (!request->is_shuttle || !ship ||
        !(is_beside(world, unit, request->giver) || is_beside(world, unit, request->receiver)) ||
        traveller_of_unit(world, unit, NULL).hindrance != HINDRANCE_OVERLOADED)
        return (Adjustments){0};
    int64_t goods =
        weight_held(world, unit, request->goods) + weight_held(world, unit, request->return_goods);
    return (Adjustments){.has_load = true,
                         .load = ship_load(world, unit, ship).aboard.cargo - goods};
}

static Carrier carrier_of(const World *world, const TransportRequest *request, const Unit *unit)
{
    const Ship *ship = ship_commanded_by(world, unit);
    Adjustments unloading = carrier_unloading(world, request, unit);
    Carrier carrier = {unit,
                       ship,
                       ship ? traveller_of_unit(world, unit, &unloading)
                            : walker_of_unit(world, unit),
                       {{0}, {0}, {0}}};
    if (ship && !ship->type)
        return carrier;
    carrier.load = ship ? ship_load(world, unit, ship) : unit_load(world, unit);
    carrier.load.aboard =
        weight_subtract(carrier.load.aboard, weight_carried(world, request, unit, ship));
    /* In port, passengers who overload the ship can still get off. */
    g_autoptr(GArray) under_way = find_under_way(world, request);
    if (ship && transport_carries_people(request) && !ids_contain(under_way, unit->id))
        carrier.traveller = traveller_of_unit(
            world, unit, &(Adjustments){.has_load = true, .load = carrier.load.aboard.cargo});
    return carrier;
}

/* Appends the unit's Carrier unless it cannot move, and returns its room, or else -1. */
static int64_t add_carrier(GArray *carriers, const World *world, const TransportRequest *request,
                           const Unit *unit)
{
    Carrier carrier = carrier_of(world, request, unit);
    if (carrier.traveller.hindrance)
        return -1;
    g_array_append_val(carriers, carrier);
    return MAX(carrier_room(&carrier, true).cargo, 0);
}

/* Where the cargo waits. Returns its weight. */
static int64_t find_cargo(const World *world, const TransportRequest *request, GArray *places)
{
    g_autoptr(GArray) holders = g_array_copy(request->units);
    if (request->goods->len > 0)
        g_array_append_val(holders, request->giver);
    int64_t weight = lots_weight(world->rules, request->goods);
    for (guint i = 0; i < holders->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(holders, Id, i));
        bool sure = true;
        weight += transport_carries_people(request) ? unit_weight(world, unit, &sure) : 0;
        g_array_append_val(places, world_region(world, unit->region)->at);
    }
    return weight;
}

typedef struct {
    const Unit *unit;
    const ShipType *type; /* NULL for a caravan */
    int32_t distance;     /* from the nearest cargo */
} Candidate;

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    const Candidate *one = a;
    const Candidate *other = b;
    int by_type = g_strcmp0(one->type ? one->type->names.key : NULL,
                            other->type ? other->type->names.key : NULL);
    return by_type != 0 ? by_type : one->distance - other->distance;
}

/* Of each type, the nearest few, and more until they could take the cargo twice over. */
static void add_nearest(GArray *carriers, const World *world, const TransportRequest *request,
                        GArray *candidates)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Coord));
    int64_t weight = find_cargo(world, request, places);
    for (guint i = 0; i < candidates->len; i++) {
        Candidate *candidate = &g_array_index(candidates, Candidate, i);
        Coord at = world_region(world, candidate->unit->region)->at;
        for (guint k = 0; k < places->len; k++)
            if (g_array_index(places, Coord, k).plane == at.plane)
                candidate->distance =
                    MIN(candidate->distance,
                        world_distance(world, at, g_array_index(places, Coord, k)));
    }
    g_array_sort(candidates, compare_candidates);
    int affordable = transport_carries_people(request) ? CHOICES_MAX / (int)request->units->len : 0;
    int count = 0;
    int64_t total_room = 0;
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        if (i > 0 && candidate->type != candidate[-1].type)
            total_room = count = 0;
        if (count >= MAX(affordable, total_room >= 2 * weight ? CANDIDATES_LEAST : CANDIDATES_MOST))
            continue;
        int64_t room = add_carrier(carriers, world, request, candidate->unit);
        count += room >= 0;
        total_room += MAX(room, 0);
    }
}

GArray *carriers_find(const World *world, const TransportRequest *request, GHashTable *busy)
{
    GArray *carriers = g_array_new(FALSE, FALSE, sizeof(Carrier));
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    g_autoptr(GArray) under_way = find_under_way(world, request);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (!world_is_ours(world, unit))
            continue;
        const Ship *ship = ship_commanded_by(world, unit);
        if (transport_holds_on_to(request, unit->id) || ids_contain(under_way, unit->id)) {
            if (can_carry(world, request, unit))
                add_carrier(carriers, world, request, unit);
        } else if (may_be_picked(world, request, unit) && !is_busy(world, request, unit, busy)) {
            g_array_append_vals(candidates,
                                &(Candidate){unit, ship ? ship->type : NULL, G_MAXINT32}, 1);
        }
    }
    add_nearest(carriers, world, request, candidates);
    return carriers;
}

char *carriers_explain(const World *world, const TransportRequest *request, GHashTable *busy)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) under_way = find_under_way(world, request);
    int n_busy = 0;
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (!world_is_ours(world, unit))
            continue;
        if (!transport_holds_on_to(request, unit->id) && !ids_contain(under_way, unit->id)) {
            n_busy += may_be_picked(world, request, unit) && is_busy(world, request, unit, busy);
            continue;
        }
        g_autofree char *label = unit_label(world, unit->id);
        g_autofree char *sentence = NULL;
        Hindrance hindrance = carrier_of(world, request, unit).traveller.hindrance;
        if (!can_carry(world, request, unit))
            sentence = g_strdup_printf(transport_carries_people(request)
                                           ? _("%s commands no ship.")
                                           : _("%s cannot carry, since it has to stay or is crew."),
                                       label);
        else if (hindrance)
            sentence = g_strdup_printf("%s: %s", label, hindrance_text(hindrance));
        if (sentence)
            g_string_append_printf(text, " %s", sentence);
    }
    if (n_busy > 0) {
        g_string_append_c(text, ' ');
        g_string_append_printf(
            text,
            ngettext("%d carrier has a plan or a ROUTE, and serves only if you name it.",
                     "%d carriers have a plan or a ROUTE, and serve only if you name them.",
                     (gulong)n_busy),
            n_busy);
    }
    return g_string_free(text, FALSE);
}
