#include "engine/questions/voyage-search.h"

#include "engine/questions/spread.h"
#include "engine/route/position.h"
#include "engine/travel/course.h"

enum {
    /* The steps of a voyage share this many courses, but each keeps at least a few. */
    COURSES = 24000,
    BEAM_MIN = 100,
    /* A region that is shown outweighs all steps and weeks, which only break ties. */
    WORTH_OF_REGION = 10000,
    WORTH_OF_WEEK = 100,
    /* What a step shows along the edge of the map, and straight out into the unknown. */
    SHOWN_ALONG_EDGE = 1,
    SHOWN_IN_THE_OPEN = 3,
    NO_TRAIL = -1,
};

/* A course, as its last mark and the course before that. */
typedef struct {
    Position at;
    int32_t before;
    int32_t n_shown;
    int64_t worth;
    int64_t promise; /* the worth, and what the time that is left may add */
    uint8_t mark;
    DirectionSet shows; /* the neighbours that this step is the first to show */
    bool shows_itself;
} Trail;

/* The best trail so far that has come into a region in a certain way. */
typedef struct {
    int64_t worth;
    uint32_t round; /* of its layer; 0 for none */
    uint32_t index; /* in that layer */
    uint8_t left;
} Record;

typedef struct {
    const VoyageTerms *terms;
    const Query *query;
    const Mover *mover;
    int week_points, step_points;
    Spread *to_unknown;
    Spread *to_target; /* NULL if it may end anywhere */

    GArray *trails;  /* Trail: those that were worth going on with */
    GArray **layers; /* Trail: the candidates, by the points that have gone by */
    int n_layers;
    guint beam;
    int32_t best;

    uint32_t round;                      /* marks that bear an older one need no clearing */
    uint32_t *shown_in;                  /* by RegionId: a round */
    Record (*records)[N_DIRECTIONS + 1]; /* by RegionId and last mark */
} Scouting;

static bool is_unknown(const Scouting *scouting, RegionId region)
{
    return region != REGION_NONE && scouting->query->chart->tiles[region].traits & TRAIT_UNCHARTED;
}

static bool is_wanted(const Scouting *scouting, RegionId region)
{
    return is_unknown(scouting, region) && !scouting->terms->claimed[region];
}

static Move move_of(const Scouting *scouting, const Week *week, Direction direction)
{
    const Query *query = scouting->query;
    Move move = query_move(query, scouting->mover, week, direction);
    RegionId to = query->chart->neighbours[week->region][direction];
    if (!scouting->terms->gambles && is_unknown(scouting, to))
        move.price = BARRED_BY_RULES;
    return move;
}

/* Guides */

static Step step_at_best(const void *data, RegionId from, Direction shore, Direction direction)
{
    Move move = move_of(data, &(Week){0, from, (uint8_t)shore, 0}, direction);
    return move.price < 0 ? step_refused(REFUSAL_FORBIDDEN) : move.step;
}

static bool shows_anything(const Scouting *scouting, RegionId region)
{
    const RegionId *around = query_neighbours(scouting->query, region);
    for (Direction side = 0; side < DIRECTION_NONE; side++)
        if (is_wanted(scouting, around[side]))
            return true;
    return false;
}

static void spread_guides(Scouting *scouting)
{
    const Query *query = scouting->query;
    SpreadRules rules = {query->chart,           query_most_regions(query), scouting->week_points,
                         scouting->terms->weeks, .step = step_at_best,      .data = scouting};
    g_autoptr(Spread) in_range = spread_new(rules);
    spread_seed(in_range, query->start, query->shore);
    spread_run(in_range);

    rules.inwards = true;
    rules.within = in_range;
    scouting->to_unknown = spread_new(rules);
    const GArray *regions = spread_regions(in_range);
    for (guint i = 0; i < regions->len; i++)
        if (shows_anything(scouting, g_array_index(regions, RegionId, i)))
            spread_seed(scouting->to_unknown, g_array_index(regions, RegionId, i), DIRECTION_NONE);
    spread_run(scouting->to_unknown);
    if (scouting->terms->ends_in_target) {
        scouting->to_target = spread_new(rules);
        spread_seed(scouting->to_target, query->target, DIRECTION_NONE);
        spread_run(scouting->to_target);
    }
}

/* The search */

static const Trail *trail_at(const Scouting *scouting, int32_t index)
{
    return &g_array_index(scouting->trails, Trail, index);
}

static void offer(const Scouting *scouting, Trail trail)
{
    const Week *week = &trail.at.week;
    int points_left =
        (scouting->terms->weeks - week->number - 1) * scouting->week_points + week->left;
    int way_home =
        scouting->to_target ? spread_points(scouting->to_target, week->region, week->shore) : 0;
    int way_out = spread_points(scouting->to_unknown, week->region, week->shore);
    if (week->number == scouting->terms->weeks || way_home > points_left ||
        (trail.n_shown == 0 && way_out > points_left))
        return;
    int rate = scouting->terms->gambles ? SHOWN_IN_THE_OPEN : SHOWN_ALONG_EDGE;
    trail.promise = trail.worth + (int64_t)MAX(points_left - way_out, 0) * rate * WORTH_OF_REGION /
                                      scouting->step_points;
    int layer = (week->number + 1) * (scouting->week_points + 1) - week->left - 1;
    g_array_append_val(scouting->layers[layer], trail);
}

/* A price in weeks is as bad as missing a region with each step of those weeks. */
static int64_t worth_of_price(const Scouting *scouting, Price price)
{
    return (int64_t)price * WORTH_OF_REGION / COST_WEEK * scouting->week_points /
           scouting->step_points;
}

/* Calls `note` for each region that the trail has shown. */
static void each_shown(const Scouting *scouting, int32_t index,
                       void (*note)(void *data, RegionId region), void *data)
{
    for (; index != NO_TRAIL && trail_at(scouting, index)->n_shown > 0;) {
        const Trail *trail = trail_at(scouting, index);
        RegionId region = trail->at.week.region;
        if (trail->shows_itself)
            note(data, region);
        for (unsigned sides = trail->shows; sides; sides &= sides - 1)
            note(data, scouting->query->chart->neighbours[region][g_bit_nth_lsf(sides, -1)]);
        index = trail->before;
    }
}

static void stamp_shown(void *data, RegionId region)
{
    Scouting *scouting = data;
    scouting->shown_in[region] = scouting->round;
}

static bool is_news(const Scouting *scouting, RegionId region)
{
    return is_wanted(scouting, region) && scouting->shown_in[region] != scouting->round;
}

/* A report shows the regions that a traveller has passed through, and all beside them. */
static void look_around(const Scouting *scouting, Trail *trail)
{
    const RegionId *around = query_neighbours(scouting->query, trail->at.week.region);
    trail->shows_itself = is_news(scouting, trail->at.week.region);
    int count = trail->shows_itself;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        if (is_news(scouting, around[side])) {
            trail->shows |= direction_bit(side);
            count++;
        }
    }
    trail->n_shown += count;
    trail->worth += (int64_t)count * WORTH_OF_REGION;
}

static Trail trail_after(const Scouting *scouting, int32_t index, guint8 mark)
{
    const Trail *before = trail_at(scouting, index);
    int spent = mark == COURSE_WEEK_END ? WORTH_OF_WEEK : 1;
    return (Trail){before->at, index, before->n_shown, before->worth - spent, .mark = mark};
}

static void take_steps(Scouting *scouting, int32_t index)
{
    if (trail_at(scouting, index)->at.week.left < scouting->step_points)
        return;
    scouting->round++;
    each_shown(scouting, index, stamp_shown, scouting);
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        Trail next = trail_after(scouting, index, (guint8)direction);
        Move move = move_of(scouting, &next.at.week, direction);
        if (move.price < 0 || !position_take(scouting->query, &next.at, direction, move))
            continue;
        next.worth -= worth_of_price(scouting, move.price);
        look_around(scouting, &next);
        offer(scouting, next);
    }
}

static void end_week(Scouting *scouting, int32_t index)
{
    const Trail *last = trail_at(scouting, index);
    bool has_moved = last->mark != COURSE_WEEK_END;
    if (!has_moved && last->at.week.left >= scouting->step_points && last->before != NO_TRAIL)
        return;
    Trail next = trail_after(scouting, index, COURSE_WEEK_END);
    Price price = position_rest(scouting->query, &next.at, 1);
    bool is_home = scouting->to_target && last->at.week.region == scouting->query->target;
    if (price < 0 && !(is_home && price <= BARRED_BY_CONDITION))
        return;
    /* The player has chosen where home is, whatever lurks there. */
    next.worth -= is_home ? 0 : worth_of_price(scouting, price - COST_WEEK);
    if (price >= 0)
        offer(scouting, next);
    bool may_end = has_moved && next.n_shown > 0 && (is_home || !scouting->to_target);
    if (may_end &&
        (scouting->best == NO_TRAIL || next.worth > trail_at(scouting, scouting->best)->worth)) {
        scouting->best = (int32_t)scouting->trails->len;
        g_array_append_val(scouting->trails, next);
    }
}

static int compare_promise(gconstpointer first, gconstpointer second)
{
    const Trail *a = first, *b = second;
    return (a->promise < b->promise) - (a->promise > b->promise);
}

/* Promise favours those who linger, so the trail that does best by turning home now is kept too. */
static void spare_homeward(const Scouting *scouting, GArray *layer)
{
    Trail *best = NULL;
    int64_t most = 0;
    for (guint i = 0; i < layer->len; i++) {
        Trail *trail = &g_array_index(layer, Trail, i);
        int64_t way =
            spread_points(scouting->to_target, trail->at.week.region, trail->at.week.shore);
        int64_t worth = trail->worth - way * WORTH_OF_WEEK / scouting->week_points - way;
        if (!best || worth > most) {
            best = trail;
            most = worth;
        }
    }
    if (best)
        best->promise = G_MAXINT64;
}

/* Whether another has been there sooner with as much, and could have waited. */
static bool is_outdone(const Scouting *scouting, const Trail *trail, const Record *record)
{
    const Week *week = &trail->at.week;
    return record->round > 0 && record->worth >= trail->worth && trail->promise < G_MAXINT64 &&
           (record->left >= week->left ||
            query_rest(scouting->query, scouting->mover, week->region, week->number, true) == 0);
}

/* If there are too many, keeps the best of those that have come the same way into a region, and
 * then the most promising. */
static void thin_out(Scouting *scouting, GArray *layer)
{
    if (layer->len <= scouting->beam)
        return;
    if (scouting->to_target)
        spare_homeward(scouting, layer);
    Trail *trails = &g_array_index(layer, Trail, 0);
    guint n_kept = 0;
    scouting->round++;
    for (guint i = 0; i < layer->len; i++) {
        Record *record = &scouting->records[trails[i].at.week.region][trails[i].mark];
        bool has_rival = record->round == scouting->round;
        if (has_rival ? trails[i].promise <= trails[record->index].promise
                      : is_outdone(scouting, &trails[i], record))
            continue;
        guint index = has_rival ? record->index : n_kept++;
        *record = (Record){trails[i].worth, scouting->round, index, trails[i].at.week.left};
        trails[index] = trails[i];
    }
    g_array_set_size(layer, n_kept);
    if (n_kept > scouting->beam) {
        g_array_sort(layer, compare_promise);
        g_array_set_size(layer, scouting->beam);
    }
}

static void search(Scouting *scouting)
{
    Trail start = {position_start(scouting->query), NO_TRAIL, .mark = COURSE_WEEK_END};
    if (position_is_held(scouting->query, &start.at))
        start.at.week.left = 0;
    offer(scouting, start);
    for (int i = 0; i < scouting->n_layers; i++) {
        GArray *layer = scouting->layers[i];
        thin_out(scouting, layer);
        for (guint n = 0; n < layer->len; n++) {
            int32_t index = (int32_t)scouting->trails->len;
            g_array_append_vals(scouting->trails, &g_array_index(layer, Trail, n), 1);
            take_steps(scouting, index);
            end_week(scouting, index);
        }
        g_clear_pointer(&scouting->layers[i], g_array_unref);
    }
}

static void append_shown(void *shown, RegionId region)
{
    g_array_append_val((GArray *)shown, region);
}

void voyage_search(const VoyageTerms *terms, GByteArray *course, GArray *shown)
{
    const Query *query = terms->query;
    const Traveller *traveller = &query->movers[0].traveller;
    int step_points = MAX(traveller_least_points(traveller), 1);
    int n_steps = terms->weeks * MAX(traveller->most_points / step_points, 1);
    Scouting scouting = {
        .terms = terms,
        .query = query,
        .mover = &query->movers[0],
        .week_points = traveller->most_points,
        .step_points = step_points,
        .trails = g_array_new(FALSE, FALSE, sizeof(Trail)),
        .n_layers = terms->weeks * (traveller->most_points + 1),
        .beam = (guint)MAX(COURSES / n_steps, BEAM_MIN),
        .best = NO_TRAIL,
        .shown_in = g_new0(uint32_t, (gsize)query_most_regions(query)),
        .records = g_malloc0_n((gsize)query_most_regions(query), sizeof *scouting.records),
    };
    scouting.layers = g_new(GArray *, (gsize)scouting.n_layers);
    for (int i = 0; i < scouting.n_layers; i++)
        scouting.layers[i] = g_array_new(FALSE, FALSE, sizeof(Trail));
    spread_guides(&scouting);
    search(&scouting);

    each_shown(&scouting, scouting.best, append_shown, shown);
    for (int32_t i = scouting.best; i > 0; i = trail_at(&scouting, i)->before)
        g_byte_array_prepend(course, &trail_at(&scouting, i)->mark, 1);

    g_free(scouting.layers);
    g_free(scouting.records);
    g_free(scouting.shown_in);
    g_array_unref(scouting.trails);
    g_clear_pointer(&scouting.to_target, spread_free);
    spread_free(scouting.to_unknown);
}
