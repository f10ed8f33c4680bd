#include "engine/transport/hunger.h"

#include "engine/transport/commitments.h"
#include "engine/transport/provisions.h"
#include "engine/travel/food.h"

typedef struct {
    const Timeline *timeline;
    Eater *eater;
    int64_t reserved; /* by its standing orders, every week */
} Diner;

typedef struct {
    const Transport *transport;
    const World *world;
    GHashTable *eaters; /* by Id */
    GHashTable *pools;  /* by RegionId: the Provisions that those who stay there can spare */
    GArray *diners;     /* Diner: the travellers */
    int week;
} Count;

static Eater *eater_of(const Count *count, Id unit)
{
    return g_hash_table_lookup(count->eaters, GINT_TO_POINTER(unit));
}

static int64_t spare_of_resident(const Count *count, const Unit *unit)
{
    const Timeline *timeline = transport_find_timeline(count->transport, unit->id);
    if (!world_is_ours(count->world, unit) || unit->ship != ID_NONE ||
        (timeline && timeline->role != ROLE_DEPOT))
        return 0;
    int64_t gain = timeline ? provisions_gained(count->transport, unit->id) : 0;
    return food_spare(count->world, unit) + MIN(gain, 0) -
           commitments_pledged(count->transport->request->commitments, unit->id, SILVER);
}

static Provisions *pool_at(const Count *count, Coord at)
{
    const World *world = count->world;
    RegionId region = world_find_region(world, at);
    Provisions *pool = g_hash_table_lookup(count->pools, GINT_TO_POINTER(region));
    if (pool)
        return pool;
    pool = g_new0(Provisions, 1);
    g_hash_table_insert(count->pools, GINT_TO_POINTER(region), pool);
    Span units =
        region != REGION_NONE ? world_units_in(world, world_region(world, region)) : (Span){0};
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        int64_t spare = MAX(spare_of_resident(count, unit), 0);
        int64_t open =
            commitments_spare_silver(count->transport->request->commitments, world, unit, 1);
        pool->silver += spare;
        pool->reserved += MAX(spare - open, 0);
    }
    return pool;
}

static void top_up(const Diner *diner, int64_t *silver, int64_t reserved)
{
    int64_t taken = MAX(MIN(diner->reserved - diner->eater->silver, *silver - reserved), 0);
    *silver -= taken;
    diner->eater->silver += taken;
}

/* A standing reservation makes good what has been eaten, which no rehearsal shows. Where those who
 * stay have too little, that is at the cost of the other travellers. */
static void refill(const Count *count, const Diner *diner)
{
    if (diner->reserved <= MAX(diner->eater->silver, 0))
        return;
    Coord at = timeline_place(diner->timeline, count->week);
    Provisions *pool = pool_at(count, at);
    top_up(diner, &pool->silver, pool->reserved);
    for (guint i = 0; i < count->diners->len && diner->eater->silver < diner->reserved; i++) {
        const Diner *other = &g_array_index(count->diners, Diner, i);
        if (other != diner && coord_equal(timeline_place(other->timeline, count->week), at))
            top_up(diner, &other->eater->silver, other->reserved);
    }
}

static void hand_over(const Count *count, const Timeline *giver)
{
    for (guint i = 0; i < giver->actions->len; i++) {
        const Action *action = timeline_action(giver, i);
        if (action->week != count->week || !action_gives_silver(action))
            continue;
        eater_of(count, giver->unit)->silver -= action->lot.count;
        if (eater_of(count, action->other))
            eater_of(count, action->other)->silver += action->lot.count;
    }
}

/* By where they end the week. The server lists those on land before those aboard. */
static int compare_diners(gconstpointer first, gconstpointer second, gpointer data)
{
    const Count *count = data;
    const Timeline *a = ((const Diner *)first)->timeline, *b = ((const Diner *)second)->timeline;
    const TimelineWeek *one = timeline_week(a, count->week), *other = timeline_week(b, count->week);
    int order = coord_compare(one->end, other->end);
    return order != 0 ? order : (one->ship != ID_NONE) - (other->ship != ID_NONE);
}

static void eat(Count *count)
{
    g_autoptr(GArray) diners = g_array_copy(count->diners);
    g_array_sort_with_data(diners, compare_diners, count);
    g_autoptr(GPtrArray) table = g_ptr_array_new();
    bool begs = false;
    for (guint i = 0; i < diners->len; i++) {
        const Diner *diner = &g_array_index(diners, Diner, i);
        Coord at = timeline_place(diner->timeline, count->week + 1);
        g_ptr_array_add(table, diner->eater);
        begs |= diner->eater->silver < diner->eater->food;
        if (i + 1 < diners->len &&
            coord_equal(at, timeline_place(diner[1].timeline, count->week + 1)))
            continue;
        Provisions *pool = begs ? pool_at(count, at) : &(Provisions){0};
        pool->silver = meal_share(table, pool->silver, count->week + 1);
        g_ptr_array_set_size(table, 0);
        begs = false;
    }
}

Eater *hunger_count(const Transport *transport, const World *world)
{
    Eater *result = g_new0(Eater, transport->timelines->len);
    g_autoptr(GHashTable) eaters = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) pools = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GArray) diners = g_array_new(FALSE, FALSE, sizeof(Diner));
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        g_hash_table_insert(eaters, GINT_TO_POINTER(timeline->unit), &result[i]);
        if (timeline->role == ROLE_DEPOT)
            continue;
        Provisions own = provisions_of(transport, world, timeline);
        result[i] = (Eater){.silver = own.silver, .food = own.food};
        g_array_append_vals(diners, &(Diner){timeline, &result[i], own.reserved}, 1);
    }

    for (Count count = {transport, world, eaters, pools, diners, 0}; count.week < transport->weeks;
         count.week++) {
        for (guint i = 0; i < diners->len; i++)
            result[i].silver +=
                timeline_week(transport_timeline(transport, i), count.week)->silver_dealt;
        for (guint i = 0; i < diners->len; i++)
            refill(&count, &g_array_index(diners, Diner, i));
        for (guint i = 0; i < transport->timelines->len; i++)
            hand_over(&count, transport_timeline(transport, i));
        eat(&count);
    }
    return result;
}
