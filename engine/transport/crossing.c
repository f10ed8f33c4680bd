#include "engine/transport/crossing.h"

enum {
    /* For a short crossing, a week under sail counts as much as so many on foot after it. */
    SHORT_CROSSING_FACTOR = 4,
};

struct Crossings {
    const World *world;
    const TransportRequest *request;
    RegionId port, landing; /* as pinned, or REGION_NONE */
    Focus army, target;
    GHashTable *approaches; /* Flood to Approach */
    GHashTable *passages;   /* to the backward Flood of a loaded ship */
    GHashTable *coasts;     /* a Flood of walkers to its Coast */
    GHashTable *answers;    /* to Answer */
};

/* The regions of a flood that lie by the sea, as far as it has been looked through. */
typedef struct {
    GArray *regions; /* RegionId */
    guint n_seen;
    guint n_measured;  /* of `regions`, */
    int32_t narrowest; /* for crossings_narrowest() */
} Coast;

typedef struct {
    Crossing best;
    Cost score; /* of the best; what `arrives` is, but for a short crossing */
    Cost tried; /* while there is no best: none has a score within this */
} Answer;

/* One look at all ports. */
typedef struct {
    Crossings *crossings;
    const CrossingTask *task;
    Flood *passage, *ship;
    Answer *answer;
    Cost limit;
    int32_t speed; /* of the ship */
} Look;

static void coast_free(gpointer coast)
{
    g_array_unref(((Coast *)coast)->regions);
    g_free(coast);
}

static GHashTable *table_by_bytes(GDestroyNotify free_value)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                 free_value);
}

static RegionId region_of_pin(const World *world, PlacePin pin)
{
    return pin.is_set ? world_find_region(world, pin.at) : REGION_NONE;
}

Crossings *crossings_new(const World *world, const TransportRequest *request, Coord army,
                         int32_t top_speed)
{
    Crossings *crossings = g_new(Crossings, 1);
    *crossings = (Crossings){
        .world = world,
        .request = request,
        .port = region_of_pin(world, request->port),
        .landing = region_of_pin(world, request->landing),
        .army = {army, 1},
        .target = {request->to, top_speed},
        .approaches = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .passages = table_by_bytes((GDestroyNotify)flood_free),
        .coasts = g_hash_table_new_full(NULL, NULL, NULL, coast_free),
        .answers = table_by_bytes(g_free),
    };
    return crossings;
}

void crossings_free(Crossings *crossings)
{
    g_hash_table_unref(crossings->approaches);
    g_hash_table_unref(crossings->passages);
    g_hash_table_unref(crossings->coasts);
    g_hash_table_unref(crossings->answers);
    g_free(crossings);
}

bool gait_is_held_aboard(const Gait *gait, RegionId region)
{
    Traveller aboard = *gait_traveller(gait);
    aboard.aboard = true;
    return step_held_aboard(&aboard, &gait_query(gait)->chart->tiles[region]);
}

const Approach *crossings_approach(Crossings *crossings, Gait *gait, RegionId start, bool is_held)
{
    Flood *flood = gait_flood_from(gait, (Spot){start, DIRECTION_NONE}, is_held, crossings->target);
    /* Those who are held and those who are not may share the flood. */
    Approach *pair = g_hash_table_lookup(crossings->approaches, flood);
    if (!pair) {
        Approach both[] = {{flood, gait, 0}, {flood, gait, COST_WEEK}};
        pair = g_memdup2(both, sizeof both);
        g_hash_table_insert(crossings->approaches, flood, pair);
    }
    return &pair[is_held];
}

Cost approach_cost(const Approach *approach, RegionId region, Cost limit)
{
    Cost cost = flood_reach_spot(approach->flood, (Spot){region, DIRECTION_NONE}, limit).cost;
    cost += cost > 0 ? approach->delay : 0;
    return cost <= limit ? cost : COST_NEVER;
}

static bool touches_sea(const Chart *chart, RegionId region)
{
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        RegionId beside = chart->neighbours[region][side];
        if (beside != REGION_NONE && chart->tiles[beside].traits & TRAIT_SEA)
            return true;
    }
    return false;
}

static Coast *coast_of(Crossings *crossings, const Chart *chart, Flood *flood, Cost limit)
{
    Coast *coast = g_hash_table_lookup(crossings->coasts, flood);
    if (!coast) {
        coast = g_new(Coast, 1);
        *coast = (Coast){g_array_new(FALSE, FALSE, sizeof(RegionId)), .narrowest = G_MAXINT32};
        g_hash_table_insert(crossings->coasts, flood, coast);
    }
    for (const GArray *all = flood_regions(flood, limit); coast->n_seen < all->len; coast->n_seen++)
        if (touches_sea(chart, g_array_index(all, RegionId, coast->n_seen)))
            g_array_append_val(coast->regions, g_array_index(all, RegionId, coast->n_seen));
    return coast;
}

/* The RegionIds of a flood of walkers that the ship might get to. */
static const GArray *regions_for_ship(Crossings *crossings, const Gait *ship, Flood *flood,
                                      Cost limit)
{
    return gait_traveller(ship)->flies
               ? flood_regions(flood, limit)
               : coast_of(crossings, gait_query(ship)->chart, flood, limit)->regions;
}

static Flood *march_flood(const Crossings *crossings, Gait *onward)
{
    return gait_flood_to_target(onward, crossings->army);
}

/* What remains for passengers whose ship has ended a week there. */
static Cost march_cost(const Crossings *crossings, const CrossingTask *task, RegionId landing)
{
    Gait *onward = task->onward;
    if (landing == gait_query(onward)->target)
        return 0;
    Price rest = gait_rest_price(onward, landing);
    Price mooring = gait_rest_price(task->ship, landing);
    if (rest < 0 || mooring < 0)
        return COST_NEVER;
    Spot spot = {landing, DIRECTION_NONE};
    return flood_reach_spot(march_flood(crossings, onward), spot, COST_NEVER).cost +
           MAX(rest, mooring) + (gait_is_held_aboard(onward, landing) ? COST_WEEK + rest : 0);
}

static Cost march_score(const CrossingTask *task, Cost march)
{
    return task->is_short ? march / SHORT_CROSSING_FACTOR : march;
}

static Flood *passage_flood(Crossings *crossings, const CrossingTask *task)
{
    RegionId pinned = task->is_pinned ? crossings->landing : REGION_NONE;
    gintptr words[] = {(gintptr)task->ship, (gintptr)task->onward, task->is_short, pinned};
    g_autoptr(GBytes) key = g_bytes_new(words, sizeof words);
    Flood *passage = g_hash_table_lookup(crossings->passages, key);
    if (passage)
        return passage;

    const Query *query = gait_query(task->ship);
    passage = flood_new_backward(query, crossings->army);
    const GArray *regions =
        regions_for_ship(crossings, task->ship, march_flood(crossings, task->onward), COST_NEVER);
    for (guint i = 0; i < regions->len; i++) {
        RegionId landing = g_array_index(regions, RegionId, i);
        if (pinned != REGION_NONE && landing != pinned)
            continue;
        Cost march = march_cost(crossings, task, landing);
        if (march < COST_NEVER)
            flood_add_goal(passage, landing, march_score(task, march));
    }
    g_hash_table_insert(crossings->passages, g_bytes_ref(key), passage);
    return passage;
}

/* Of crossings that are equally good, the best frees its ship first, and then boards first. */
static void consider(Look *look, Spot port, Cost boards, Reach passage)
{
    Cost score = boards + passage.cost;
    if (score > look->limit)
        return;
    Cost march = march_cost(look->crossings, look->task, passage.goal.region);
    Cost lands = score - march_score(look->task, march);
    Answer *answer = look->answer;
    if (score == answer->score &&
        (lands != answer->best.lands ? lands > answer->best.lands : boards >= answer->best.boards))
        return;
    answer->best = (Crossing){port, passage.goal, boards, lands, lands + march};
    answer->score = look->limit = score;
}

/* When the last of them is there, with the price of stopping there. */
static Cost gathering_cost(const CrossingTask *task, RegionId port, Cost limit)
{
    Cost ready = 0;
    /* The last to join is the likeliest to be too late. */
    for (guint i = task->n_approaches; i-- > 0 && ready <= limit;) {
        Cost cost = approach_cost(task->approaches[i], port, limit);
        Price rest = cost > 0 ? gait_rest_price(task->approaches[i]->gait, port) : 0;
        ready = rest < 0 ? COST_NEVER : MAX(ready, cost + rest);
    }
    return ready;
}

static void look_at_port(Look *look, RegionId port)
{
    const CrossingTask *task = look->task;
    const Chart *chart = gait_query(task->ship)->chart;
    const Tile *tile = &chart->tiles[port];
    Focus there = {{tile->x, tile->y, look->crossings->target.centre.plane}, look->speed};
    Cost ahead = task->is_short ? 0 : focus_cost(&look->crossings->target, chart, port);
    Cost earliest = task->free + focus_cost(&there, chart, task->berth.region);
    if (earliest + ahead > look->limit)
        return;
    Cost ready = gathering_cost(task, port, look->limit - ahead);
    earliest = MAX(earliest, ready);
    if (earliest + ahead > look->limit)
        return;

    Reach passages[N_SHORES];
    flood_reach(look->passage, port, look->limit - earliest, passages);
    Cost shortest = COST_NEVER;
    for (int shore = 0; shore < N_SHORES; shore++)
        shortest = MIN(shortest, passages[shore].cost);
    if (earliest + shortest > look->limit)
        return;

    if (!look->ship)
        look->ship = gait_flood_from(task->ship, task->berth, task->free > 0 ? WEEK_FAR_AHEAD : 0,
                                     look->crossings->army);
    Reach arrivals[N_SHORES];
    flood_reach(look->ship, port, look->limit - shortest - task->free, arrivals);
    for (Direction shore = 0; shore <= DIRECTION_NONE; shore++) {
        Price rest = arrivals[shore].cost > 0 ? gait_rest_price(task->ship, port) : 0;
        if (rest >= 0 && arrivals[shore].cost < COST_NEVER)
            consider(look, (Spot){port, shore},
                     MAX(ready, task->free + arrivals[shore].cost + rest), passages[shore]);
    }
}

static void look_at_ports(Look *look)
{
    const CrossingTask *task = look->task;
    const Chart *chart = gait_query(task->ship)->chart;
    if (task->n_approaches == 0) {
        consider(look, task->berth, task->free,
                 flood_reach_spot(look->passage, task->berth, look->limit - task->free));
        return;
    }
    if (task->is_pinned && look->crossings->port != REGION_NONE) {
        look_at_port(look, look->crossings->port);
        return;
    }
    const GArray *regions =
        regions_for_ship(look->crossings, task->ship, task->approaches[0]->flood, look->limit);
    for (guint i = 0, count = regions->len; i < count; i++) {
        RegionId port = g_array_index(regions, RegionId, i);
        if (!(chart->tiles[port].traits & TRAIT_SEA))
            look_at_port(look, port);
    }
}

static Answer *answer_for(Crossings *crossings, const CrossingTask *task, const Flood *passage)
{
    gintptr words[] = {(gintptr)passage, task->berth.region, task->berth.shore, task->free,
                       task->is_pinned};
    GByteArray *bytes = g_byte_array_append(g_byte_array_new(), (guint8 *)words, sizeof words);
    g_byte_array_append(bytes, (const guint8 *)task->approaches,
                        task->n_approaches * (guint)sizeof(gpointer));
    g_autoptr(GBytes) key = g_byte_array_free_to_bytes(bytes);
    Answer *answer = g_hash_table_lookup(crossings->answers, key);
    if (!answer) {
        answer = g_new(Answer, 1);
        *answer = (Answer){.best.arrives = COST_NEVER, .score = COST_NEVER, .tried = task->free};
        g_hash_table_insert(crossings->answers, g_bytes_ref(key), answer);
    }
    return answer;
}

/* The limit rises by and by, so that the floods spread little further than the answer needs. */
Crossing crossing_find(Crossings *crossings, const CrossingTask *task, Cost limit)
{
    Flood *passage = passage_flood(crossings, task);
    Answer *answer = answer_for(crossings, task, passage);
    const Chart *chart = gait_query(task->ship)->chart;
    Cost least = task->free +
                 (task->is_short ? 0 : focus_cost(&crossings->target, chart, task->berth.region));
    while (answer->score == COST_NEVER && answer->tried < limit && least <= limit) {
        Cost slack = MAX(answer->tried - least, 0);
        Cost further = least + slack + slack / 2 + 2 * COST_WEEK;
        answer->tried = MIN(MAX(further, task->guess), limit);
        look_at_ports(&(Look){crossings, task, passage, NULL, answer, answer->tried,
                              traveller_top_speed(gait_traveller(task->ship))});
    }
    return answer->best.arrives <= limit ? answer->best : (Crossing){.arrives = COST_NEVER};
}

int32_t crossings_narrowest(Crossings *crossings, const Approach *approach, Cost limit)
{
    const Chart *chart = gait_query(approach->gait)->chart;
    Coast *ports = coast_of(crossings, chart, approach->flood, limit);
    const GArray *landings =
        coast_of(crossings, chart, march_flood(crossings, approach->gait), COST_NEVER)->regions;
    for (; ports->n_measured < ports->regions->len && ports->narrowest > 0; ports->n_measured++) {
        Focus port = {
            chart_coord(chart, g_array_index(ports->regions, RegionId, ports->n_measured)),
            COST_WEEK};
        /* At that speed, a cost is a number of steps. */
        for (guint i = 0; i < landings->len; i++)
            ports->narrowest = MIN(ports->narrowest,
                                   focus_cost(&port, chart, g_array_index(landings, RegionId, i)));
    }
    return ports->narrowest < G_MAXINT32 ? ports->narrowest : 0;
}
