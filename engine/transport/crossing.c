#include "engine/transport/crossing.h"

#include <string.h>

enum {
    /* For a short crossing, a week under sail counts as much as so many on foot after it. */
    SHORT_CROSSING_FACTOR = 4,
};

struct Crossings {
    const World *world;
    const TransportRequest *request;
    RegionId port, landing; /* as pinned, or REGION_NONE */
    Focus army, target;
    bool has_airships;
    GHashTable *approaches; /* Flood to Approach */
    GArray *passages;       /* Passage */
    GHashTable *coasts;     /* a Flood of walkers to its Coast */
    GArray *ports;          /* RegionId: those on any approach's coast */
    GHashTable *is_port;    /* the same as a set */
    GHashTable *answers;    /* the set of Answer */
};

/* What remains for a loaded ship and its passengers, from anywhere. */
typedef struct {
    const Gait *ship, *onward;
    bool is_short;
    RegionId landing; /* as pinned, or REGION_NONE */
    Flood *flood;
    GHashTable *calls; /* the Flood of an empty ship to an array of Call, one for each port */
} Passage;

/* No less than this does it cost a ship to come to a port, and to go on from there. */
typedef struct {
    Cost comes, remains;
} Call;

/* The regions of a flood that a ship might get to, as far as it has been looked through. */
typedef struct {
    GArray *regions;   /* RegionId */
    guint n_seen;      /* of the flood's */
    guint n_listed;    /* of `regions`, among the ports */
    guint n_measured;  /* of `regions`, */
    int32_t narrowest; /* for crossings_narrowest() */
    int32_t *steps;    /* by RegionId: from the nearest of them; NULL until it is asked for */
} Coast;

typedef struct {
    CrossingTask task; /* first, so that it is the key */
    Crossing best;
    Cost score; /* of the best; what `arrives` is, but for a short crossing */
    Cost tried; /* while there is no best: none has a score within this */
} Answer;

typedef struct {
    guint port; /* its index */
    Cost least; /* no crossing from there has a lower score */
} Candidate;

/* One look at all ports. */
typedef struct {
    Crossings *crossings;
    const CrossingTask *task;
    Flood *passage, *ship;
    GArray *calls;
    Answer *answer;
    Cost limit;
    Focus berth; /* at the ship's speed */
} Look;

static void coast_free(gpointer coast)
{
    g_array_unref(((Coast *)coast)->regions);
    g_free(((Coast *)coast)->steps);
    g_free(coast);
}

static guint task_hash(gconstpointer key)
{
    const CrossingTask *task = key;
    guint hash =
        (g_direct_hash(task->ship) * 31 + (guint)task->berth.region) * 31 + (guint)task->free;
    for (guint i = 0; i < task->n_approaches; i++)
        hash = hash * 31 + g_direct_hash(task->approaches[i]);
    return hash;
}

static gboolean tasks_equal(gconstpointer one, gconstpointer other)
{
    const CrossingTask *a = one;
    const CrossingTask *b = other;
    return a->ship == b->ship && a->onward == b->onward && a->berth.region == b->berth.region &&
           a->berth.shore == b->berth.shore && a->free == b->free && a->is_pinned == b->is_pinned &&
           a->is_short == b->is_short && a->n_approaches == b->n_approaches &&
           memcmp(a->approaches, b->approaches, a->n_approaches * sizeof(gpointer)) == 0;
}

static RegionId region_of_pin(const World *world, PlacePin pin)
{
    return pin.is_set ? world_find_region(world, pin.at) : REGION_NONE;
}

Crossings *crossings_new(const World *world, const TransportRequest *request, Coord army,
                         int32_t top_speed, bool has_airships)
{
    Crossings *crossings = g_new(Crossings, 1);
    *crossings = (Crossings){
        .world = world,
        .request = request,
        .port = region_of_pin(world, request->port),
        .landing = region_of_pin(world, request->landing),
        .army = {army, 1},
        .target = {request->to, top_speed},
        .has_airships = has_airships,
        .approaches = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .passages = g_array_new(FALSE, FALSE, sizeof(Passage)),
        .coasts = g_hash_table_new_full(NULL, NULL, NULL, coast_free),
        .ports = g_array_new(FALSE, FALSE, sizeof(RegionId)),
        .is_port = g_hash_table_new(NULL, NULL),
        .answers = g_hash_table_new_full(task_hash, tasks_equal, g_free, NULL),
    };
    return crossings;
}

void crossings_free(Crossings *crossings)
{
    g_hash_table_unref(crossings->approaches);
    for (guint i = 0; i < crossings->passages->len; i++) {
        flood_free(g_array_index(crossings->passages, Passage, i).flood);
        g_hash_table_unref(g_array_index(crossings->passages, Passage, i).calls);
    }
    g_array_unref(crossings->ports);
    g_hash_table_unref(crossings->is_port);
    g_array_unref(crossings->passages);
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
    Cost cost = flood_reach(approach->flood, (Spot){region, DIRECTION_NONE}, limit).cost;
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
    for (const GArray *all = flood_regions(flood, crossings->target, limit);
         coast->n_seen < all->len; coast->n_seen++)
        if (crossings->has_airships ||
            touches_sea(chart, g_array_index(all, RegionId, coast->n_seen)))
            g_array_append_val(coast->regions, g_array_index(all, RegionId, coast->n_seen));
    return coast;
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
    return flood_reach(march_flood(crossings, onward), spot, COST_NEVER).cost + MAX(rest, mooring) +
           (gait_is_held_aboard(onward, landing) ? COST_WEEK + rest : 0);
}

static Cost march_score(const CrossingTask *task, Cost march)
{
    return task->is_short ? march / SHORT_CROSSING_FACTOR : march;
}

static Passage passage_of(Crossings *crossings, const CrossingTask *task)
{
    RegionId pinned = task->is_pinned ? crossings->landing : REGION_NONE;
    for (guint i = 0; i < crossings->passages->len; i++) {
        const Passage *known = &g_array_index(crossings->passages, Passage, i);
        if (known->ship == task->ship && known->onward == task->onward &&
            known->is_short == task->is_short && known->landing == pinned)
            return *known;
    }
    const Query *query = gait_query(task->ship);
    Flood *passage = flood_new_backward(query, crossings->army);
    const GArray *regions =
        coast_of(crossings, query->chart, march_flood(crossings, task->onward), COST_NEVER)
            ->regions;
    for (guint i = 0; i < regions->len; i++) {
        RegionId landing = g_array_index(regions, RegionId, i);
        if (pinned != REGION_NONE && landing != pinned)
            continue;
        Cost march = march_cost(crossings, task, landing);
        if (march < COST_NEVER)
            flood_add_goal(passage, landing, march_score(task, march));
    }
    Passage known = {
        task->ship,     task->onward,
        task->is_short, pinned,
        passage,        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
    g_array_append_val(crossings->passages, known);
    return known;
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

/* From what the floods know by now. */
static Call call_at(const Look *look, RegionId port)
{
    Cost straight = focus_cost(&look->berth, gait_query(look->task->ship)->chart, port);
    Cost comes = flood_least(look->ship, port);
    return (Call){MAX(comes, straight), flood_least(look->passage, port)};
}

/* It stops adding up once the score exceeds `limit`. */
static inline Cost least_score(const CrossingTask *task, RegionId port, Call call, Cost limit)
{
    Cost boards = task->free + call.comes;
    for (guint i = task->n_approaches; i-- > 0 && boards + call.remains <= limit;) {
        Cost ready = flood_least(task->approaches[i]->flood, port);
        boards = MAX(boards, ready);
    }
    return boards + call.remains;
}

static void look_at_port(Look *look, RegionId port)
{
    const CrossingTask *task = look->task;
    Cost ready = gathering_cost(task, port, look->limit - flood_least(look->passage, port));
    Cost earliest = task->free + focus_cost(&look->berth, gait_query(task->ship)->chart, port);
    for (Spot spot = {port, 0}; spot.shore <= DIRECTION_NONE && ready < COST_NEVER; spot.shore++) {
        if (!gait_may_get_to(task->ship, task->berth, spot))
            continue;
        Reach passage = flood_reach(look->passage, spot, look->limit - MAX(earliest, ready));
        Cost comes = flood_reach(look->ship, spot, look->limit - passage.cost - task->free).cost;
        Price rest = comes > 0 && comes < COST_NEVER ? gait_rest_price(task->ship, port) : 0;
        if (rest >= 0)
            consider(look, spot, MAX(ready, task->free + comes + rest), passage);
    }
}

/* Lists the ports that the first of the task's units can reach within `limit`, and returns the
 * least score of any that is still missing. */
static Cost list_ports(const Look *look, Cost limit)
{
    Crossings *crossings = look->crossings;
    const Chart *chart = gait_query(look->task->ship)->chart;
    Flood *walk = look->task->approaches[0]->flood;
    Coast *coast = coast_of(crossings, chart, walk, limit);
    for (; coast->n_listed < coast->regions->len; coast->n_listed++) {
        RegionId port = g_array_index(coast->regions, RegionId, coast->n_listed);
        if (!(chart->tiles[port].traits & TRAIT_SEA) &&
            g_hash_table_add(crossings->is_port, GINT_TO_POINTER(port)))
            g_array_append_val(crossings->ports, port);
    }
    while (look->calls->len < crossings->ports->len) {
        Call call = call_at(look, g_array_index(crossings->ports, RegionId, look->calls->len));
        g_array_append_val(look->calls, call);
    }
    return flood_frontier(walk);
}

/* Fills `candidates` with the ports that may serve within `limit`; returns the least score of any.
 */
static Cost find_candidates(const Look *look, Cost limit, GArray *candidates)
{
    Cost least = list_ports(look, limit);
    const RegionId *ports = (const RegionId *)look->crossings->ports->data;
    RegionId pinned = look->task->is_pinned ? look->crossings->port : REGION_NONE;
    g_array_set_size(candidates, look->calls->len);
    guint count = 0;
    for (guint i = 0; i < look->calls->len; i++) {
        if (pinned != REGION_NONE && ports[i] != pinned)
            continue;
        Cost score = least_score(look->task, ports[i], g_array_index(look->calls, Call, i), limit);
        least = MIN(least, score);
        if (score <= limit)
            g_array_index(candidates, Candidate, count++) = (Candidate){i, score};
    }
    g_array_set_size(candidates, count);
    return least;
}

static void look_at_candidate(Look *look, Candidate *candidate, Cost limit)
{
    RegionId port = g_array_index(look->crossings->ports, RegionId, candidate->port);
    Call *call = &g_array_index(look->calls, Call, candidate->port);
    Call now = call_at(look, port);
    *call = (Call){MAX(call->comes, now.comes), MAX(call->remains, now.remains)};
    candidate->least = least_score(look->task, port, *call, limit);
    if (candidate->least <= look->limit)
        look_at_port(look, port);
}

/* The most promising come first, so that the floods spread little further than the answer needs. */
static void look_at_ports(Look *look, Cost limit)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    Cost least = find_candidates(look, limit, candidates);
    for (Cost slack = 0; least <= limit && look->answer->score == COST_NEVER;
         slack += COST_WEEK + slack / 2) {
        Cost tried = look->limit = MIN(least + slack, limit);
        least = limit + 1;
        for (guint i = 0; i < candidates->len; i++) {
            Candidate *candidate = &g_array_index(candidates, Candidate, i);
            if (candidate->least <= look->limit)
                look_at_candidate(look, candidate, limit);
            least = MIN(least, MAX(candidate->least, tried + 1));
        }
    }
    look->answer->tried = least - 1;
}

static void answer_task(Crossings *crossings, Answer *answer, Cost limit)
{
    const CrossingTask *task = &answer->task;
    Focus berth = {chart_coord(gait_query(task->ship)->chart, task->berth.region),
                   traveller_top_speed(gait_traveller(task->ship))};
    Passage passage = passage_of(crossings, task);
    Look look = {crossings, task, passage.flood, .answer = answer, limit, berth};
    if (task->n_approaches == 0) {
        consider(&look, task->berth, task->free,
                 flood_reach(look.passage, task->berth, limit - task->free));
        return;
    }
    look.ship = gait_flood_from(task->ship, task->berth, task->free > 0 ? WEEK_FAR_AHEAD : 0,
                                crossings->army);
    look.calls = g_hash_table_lookup(passage.calls, look.ship);
    if (!look.calls) {
        look.calls = g_array_new(FALSE, FALSE, sizeof(Call));
        g_hash_table_insert(passage.calls, look.ship, look.calls);
    }
    look_at_ports(&look, limit);
}

Crossing crossing_find(Crossings *crossings, const CrossingTask *task, Cost limit)
{
    Answer *answer = g_hash_table_lookup(crossings->answers, task);
    if (!answer) {
        const Chart *chart = gait_query(task->ship)->chart;
        Cost ahead = task->is_short ? 0 : focus_cost(&crossings->target, chart, task->berth.region);
        answer = g_new(Answer, 1);
        *answer = (Answer){*task, {.arrives = COST_NEVER}, COST_NEVER, task->free + ahead - 1};
        g_hash_table_add(crossings->answers, answer);
    }
    if (answer->score == COST_NEVER && answer->tried < limit)
        answer_task(crossings, answer, limit);
    return answer->best.arrives <= limit ? answer->best : (Crossing){.arrives = COST_NEVER};
}

/* For every region, the fewest steps from any of `sources` whatever the terrain, or G_MAXINT32. */
static int32_t *measure_steps(const Chart *chart, const GArray *sources)
{
    int32_t *steps = g_new(int32_t, (gsize)chart->n_tiles);
    g_autofree RegionId *queue = g_new(RegionId, (gsize)chart->n_tiles);
    for (RegionId region = 0; region < chart->n_tiles; region++)
        steps[region] = G_MAXINT32;
    guint end = 0;
    for (; end < sources->len; end++)
        steps[queue[end] = g_array_index(sources, RegionId, end)] = 0;
    for (guint i = 0; i < end; i++) {
        for (Direction side = 0; side < DIRECTION_NONE; side++) {
            RegionId beside = chart->neighbours[queue[i]][side];
            if (beside != REGION_NONE && steps[beside] == G_MAXINT32)
                steps[queue[end++] = beside] = steps[queue[i]] + 1;
        }
    }
    return steps;
}

int32_t crossings_narrowest(Crossings *crossings, const Approach *approach, Cost limit)
{
    const Chart *chart = gait_query(approach->gait)->chart;
    Coast *ports = coast_of(crossings, chart, approach->flood, limit);
    Coast *landings =
        coast_of(crossings, chart, march_flood(crossings, approach->gait), COST_NEVER);
    if (!landings->steps)
        landings->steps = measure_steps(chart, landings->regions);
    for (; ports->n_measured < ports->regions->len; ports->n_measured++)
        ports->narrowest =
            MIN(ports->narrowest,
                landings->steps[g_array_index(ports->regions, RegionId, ports->n_measured)]);
    return ports->narrowest < G_MAXINT32 ? ports->narrowest : 0;
}
