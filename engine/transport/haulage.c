#include "engine/transport/haulage.h"

#include "engine/transport/deadline.h"
#include "engine/transport/provisions.h"
#include "engine/travel/food.h"

typedef struct {
    Gaits *gaits;
    const World *world;
    const TransportRequest *request;
    const GArray *carriers;
    RegionId source; /* REGION_NONE if nothing is left to fetch */
    Focus focus;
    GArray *best; /* Haul */
    int64_t most_room;
} Haulage;

/* What one carrier can do by a deadline. */
typedef struct {
    GArray *trips; /* Haul, without lots; NULL once it has been taken */
    int64_t room;
} Offer;

static void haul_clear(gpointer haul)
{
    g_clear_pointer(&((Haul *)haul)->lots, g_array_unref);
}

static GArray *hauls_new(void)
{
    GArray *hauls = g_array_new(FALSE, FALSE, sizeof(Haul));
    g_array_set_clear_func(hauls, haul_clear);
    return hauls;
}

/* The next trip of a carrier that is free after `before`. */
static Haul next_trip(const Haulage *haulage, const Haul *before, Cost deadline)
{
    Gait *gait = before->gait;
    Haul trip = {.carrier = before->carrier, .gait = gait, .fetches = true, .arrives = COST_NEVER};
    Flood *to_target = gait_flood_to_target(gait, haulage->focus);
    Flood *from_berth = gait_flood_from(gait, before->destination,
                                        before->arrives > 0 ? WEEK_FAR_AHEAD : 0, haulage->focus);
    for (Spot source = {haulage->source, 0}; source.shore <= DIRECTION_NONE; source.shore++) {
        if (!gait_may_get_to(gait, before->destination, source))
            continue;
        Cost time = MIN(deadline, trip.arrives - 1) - before->arrives;
        Reach loaded = flood_reach(to_target, source, time);
        Reach empty = flood_reach(from_berth, source, time - loaded.cost);
        if (empty.cost < COST_NEVER) {
            trip.arrives = before->arrives + empty.cost + loaded.cost;
            trip.source = source;
            trip.destination = loaded.goal;
        }
    }
    return trip;
}

/* The trip with what the carrier has already; without lots, and over at once, if it has nothing. */
static Haul first_haul(const Haulage *haulage, const Carrier *carrier, Cost deadline)
{
    Spot here = {carrier->unit->region, carrier->traveller.shore};
    Gait *gait = gait_of(haulage->gaits, &carrier->traveller, false);
    Haul haul = {.carrier = carrier, .gait = gait, .source = here, .destination = here};
    const GArray *consignments = haulage->request->consignments;
    for (guint i = 0; i < consignments->len; i++) {
        const Consignment *held = &g_array_index(consignments, Consignment, i);
        if (held->carrier != carrier->unit->id)
            continue;
        haul.lots = haul.lots ? haul.lots : g_array_new(FALSE, FALSE, sizeof(Lot));
        g_array_append_val(haul.lots, held->lot);
    }
    if (haul.lots && here.region != gait_query(gait)->target) {
        Reach reach = flood_reach(gait_flood_to_target(gait, haulage->focus), here, deadline);
        haul.destination = reach.goal;
        haul.arrives = reach.cost;
    }
    return haul;
}

static Offer offer_of(const Haulage *haulage, Haul before, bool sheltered, Cost deadline)
{
    const Carrier *carrier = before.carrier;
    int weeks = food_weeks_with_margin(deadline / COST_WEEK + 1);
    Offer offer = {
        .trips = hauls_new(),
        .room = carrier_room(carrier, !sheltered).cargo -
                provisions_lacking(haulage->world, haulage->request, carrier->unit, weeks),
    };
    before.gait = gait_of(haulage->gaits, &carrier->traveller, sheltered);
    while ((before = next_trip(haulage, &before, deadline)).arrives < COST_NEVER)
        g_array_append_val(offer.trips, before);
    return offer;
}

/* A ship that meets no open sea needs no margin for a storm. */
static Offer best_offer(const Haulage *haulage, Haul before, Cost deadline)
{
    Offer open = offer_of(haulage, before, false, deadline);
    if (!before.carrier->ship || open.trips->len == 0)
        return open;
    Offer sheltered = offer_of(haulage, before, true, deadline);
    bool is_as_good = sheltered.trips->len == open.trips->len;
    g_array_unref(is_as_good ? open.trips : sheltered.trips);
    return is_as_good ? sheltered : open;
}

static int compare_weights(gconstpointer a, gconstpointer b, gpointer rules)
{
    return rules_item(rules, ((const Lot *)b)->item)->weight -
           rules_item(rules, ((const Lot *)a)->item)->weight;
}

/* Moves from `goods`, which has the heaviest first, what fits the room. */
static GArray *take_lots(const RuleSet *rules, GArray *goods, int64_t room)
{
    GArray *lots = g_array_new(FALSE, FALSE, sizeof(Lot));
    for (guint i = 0; i < goods->len && room >= 0;) {
        Lot *rest = &g_array_index(goods, Lot, i);
        int weight = rules_item(rules, rest->item)->weight;
        Lot lot = {rest->item, weight > 0 ? (int32_t)MIN(rest->count, room / weight) : rest->count};
        if (lot.count > 0)
            g_array_append_val(lots, lot);
        room -= (int64_t)lot.count * weight;
        rest->count -= lot.count;
        if (rest->count == 0)
            g_array_remove_index(goods, i);
        else
            i++;
    }
    return lots;
}

/* The carrier that can take the most of that weight; of several, the one that is done first. */
static Offer *choose_offer(Offer *offers, guint n_offers, int64_t weight)
{
    Offer *best = NULL;
    int64_t most = 0;
    Cost earliest = COST_NEVER;
    for (Offer *offer = offers; offer < offers + n_offers; offer++) {
        if (!offer->trips || offer->trips->len == 0 || offer->room <= 0)
            continue;
        int64_t trips = CLAMP((weight + offer->room - 1) / offer->room, 1, offer->trips->len);
        int64_t takes = MIN(trips * offer->room, weight);
        Cost done = g_array_index(offer->trips, Haul, trips - 1).arrives;
        if (!best || takes > most || (takes == most && done < earliest) ||
            (takes == most && done == earliest && offer->room < best->room)) {
            best = offer;
            most = takes;
            earliest = done;
        }
    }
    return best;
}

static bool deal_out(const Haulage *haulage, Offer *offers, GArray *hauls)
{
    const RuleSet *rules = haulage->world->rules;
    g_autoptr(GArray) goods = g_array_copy(haulage->request->goods);
    g_array_sort_with_data(goods, compare_weights, (gpointer)rules);
    while (goods->len > 0) {
        Offer *offer = choose_offer(offers, haulage->carriers->len, lots_weight(rules, goods));
        if (!offer)
            return false;
        g_autoptr(GArray) trips = g_steal_pointer(&offer->trips);
        for (guint i = 0; i < trips->len; i++) {
            Haul haul = g_array_index(trips, Haul, i);
            haul.lots = take_lots(rules, goods, offer->room);
            if (haul.lots->len > 0)
                g_array_append_val(hauls, haul);
            else
                haul_clear(&haul);
        }
    }
    return true;
}

static bool meets(Cost deadline, void *data)
{
    Haulage *haulage = data;
    guint n_carriers = haulage->carriers->len;
    g_autoptr(GArray) hauls = hauls_new();
    g_autofree Offer *offers = g_new0(Offer, n_carriers + 1);
    guint n_carried = 0;
    for (guint i = 0; i < n_carriers; i++) {
        Haul first = first_haul(haulage, &g_array_index(haulage->carriers, Carrier, i), deadline);
        if (first.lots)
            g_array_append_val(hauls, first);
        if (first.arrives > deadline)
            continue;
        n_carried += first.lots ? first.lots->len : 0;
        if (haulage->source != REGION_NONE)
            offers[i] = best_offer(haulage, first, deadline);
        if (offers[i].trips && offers[i].trips->len > 0)
            haulage->most_room = MAX(haulage->most_room, MAX(offers[i].room, 0));
    }
    bool is_met =
        n_carried == haulage->request->consignments->len && deal_out(haulage, offers, hauls);
    for (guint i = 0; i < n_carriers; i++)
        g_clear_pointer(&offers[i].trips, g_array_unref);
    if (is_met) {
        g_clear_pointer(&haulage->best, g_array_unref);
        haulage->best = g_steal_pointer(&hauls);
    }
    return is_met;
}

GArray *haulage_find(Gaits *gaits, const World *world, const TransportRequest *request,
                     const GArray *carriers, int64_t *most_room)
{
    bool fetches = request->goods->len > 0;
    RegionId near = world_find_unit(world, fetches ? request->giver : request->receiver)->region;
    Haulage haulage = {
        .gaits = gaits,
        .world = world,
        .request = request,
        .carriers = carriers,
        .source = fetches ? near : REGION_NONE,
        .focus = {world_region(world, near)->at, 1},
        .most_room = -1,
    };
    deadline_find(0, meets, &haulage);
    *most_room = haulage.most_room;
    return haulage.best;
}
