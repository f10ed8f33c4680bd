/* Dijkstra's search over regions and shores, with a bucket for each number of points. Packing the
 * steps into weeks from the end takes as few weeks as from the start, so it runs both ways. */
#include "engine/questions/spread.h"

enum {
    N_SHORES = DIRECTION_NONE + 1,
};

typedef struct {
    RegionId region;
    Direction shore;
} Berth;

struct Spread {
    SpreadRules rules;
    int last;                     /* the most points that count */
    uint16_t (*points)[N_SHORES]; /* by RegionId; one more than they are, so that 0 is never */
    bool *is_reached;             /* by RegionId */
    GArray *regions;
    GArray **buckets; /* Berth, by points; NULL until needed */
};

Spread *spread_new(SpreadRules rules)
{
    Spread *spread = g_new(Spread, 1);
    rules.points = MAX(rules.points, 1);
    int last = MIN(rules.points * rules.weeks, G_MAXUINT16 - 1);
    /* Pages that are never written cost nothing, however large the world. */
    *spread = (Spread){
        .rules = rules,
        .last = last,
        .points = g_malloc0_n((gsize)rules.most_regions, sizeof *spread->points),
        .is_reached = g_new0(bool, (gsize)rules.most_regions),
        .regions = g_array_new(FALSE, FALSE, sizeof(RegionId)),
        .buckets = g_new0(GArray *, (gsize)last + 1),
    };
    return spread;
}

void spread_free(Spread *spread)
{
    for (int i = 0; i <= spread->last; i++)
        g_clear_pointer(&spread->buckets[i], g_array_unref);
    g_free(spread->buckets);
    g_array_unref(spread->regions);
    g_free(spread->is_reached);
    g_free(spread->points);
    g_free(spread);
}

int spread_points(const Spread *spread, RegionId region, Direction shore)
{
    int stored = spread->points[region][shore];
    return stored > 0 ? stored - 1 : SPREAD_NEVER;
}

static int weeks_of(const Spread *spread, int points)
{
    int week = spread->rules.points;
    return points == SPREAD_NEVER ? SPREAD_NEVER : (points + week - 1) / week;
}

int spread_weeks(const Spread *spread, RegionId region, Direction shore)
{
    return weeks_of(spread, spread_points(spread, region, shore));
}

int spread_least_weeks(const Spread *spread, RegionId region)
{
    int least = SPREAD_NEVER;
    for (Direction shore = 0; shore <= DIRECTION_NONE; shore++)
        least = MIN(least, spread_points(spread, region, shore));
    return weeks_of(spread, least);
}

const GArray *spread_regions(const Spread *spread)
{
    return spread->regions;
}

static void offer(Spread *spread, Berth berth, int points)
{
    if (points > spread->last || points >= spread_points(spread, berth.region, berth.shore))
        return;
    spread->points[berth.region][berth.shore] = (uint16_t)(points + 1);
    if (!spread->buckets[points])
        spread->buckets[points] = g_array_new(FALSE, FALSE, sizeof(Berth));
    g_array_append_val(spread->buckets[points], berth);
}

/* Nothing lies on a shore at sea. */
static Direction first_shore(const Spread *spread, RegionId region)
{
    return spread->rules.chart->tiles[region].traits & TRAIT_SEA ? DIRECTION_NONE : 0;
}

void spread_seed(Spread *spread, RegionId region, Direction shore)
{
    offer(spread, (Berth){region, shore}, 0);
    for (shore = first_shore(spread, region); spread->rules.inwards && shore <= DIRECTION_NONE;
         shore++)
        offer(spread, (Berth){region, shore}, 0);
}

static int with_step(const Spread *spread, int points, Step step)
{
    int week = spread->rules.points;
    if (step.refusal || step.points > week)
        return SPREAD_NEVER;
    bool opens_week = step.ends_week && spread->rules.inwards;
    if (opens_week || points % week + step.points > week)
        points = weeks_of(spread, points) * week;
    points += step.points;
    return step.ends_week && !opens_week ? weeks_of(spread, points) * week : points;
}

static bool is_within(const Spread *spread, RegionId region)
{
    return region != REGION_NONE &&
           (!spread->rules.within || spread->rules.within->is_reached[region]);
}

static void go_out(Spread *spread, Berth from, int points, Direction direction)
{
    const SpreadRules *rules = &spread->rules;
    Step step = rules->step(rules->data, from.region, from.shore, direction);
    RegionId to = rules->chart->neighbours[from.region][direction];
    if (is_within(spread, to))
        offer(spread, (Berth){to, step.shore}, with_step(spread, points, step));
}

static void come_in(Spread *spread, Berth to, int points, Direction side)
{
    const SpreadRules *rules = &spread->rules;
    RegionId from = rules->chart->neighbours[to.region][side];
    Direction direction = direction_opposite(side);
    if (!is_within(spread, from) || rules->chart->neighbours[from][direction] != to.region)
        return;
    /* A shore only rules steps out, and changes nothing about the others. */
    Step step = rules->step(rules->data, from, DIRECTION_NONE, direction);
    if (step.refusal || step.shore != to.shore)
        return;
    for (Direction shore = first_shore(spread, from); shore <= DIRECTION_NONE; shore++)
        if (shore == DIRECTION_NONE || !rules->step(rules->data, from, shore, direction).refusal)
            offer(spread, (Berth){from, shore}, with_step(spread, points, step));
}

void spread_run(Spread *spread)
{
    for (int points = 0; points <= spread->last; points++) {
        const GArray *bucket = spread->buckets[points];
        for (guint i = 0; bucket && i < bucket->len; i++) {
            Berth berth = g_array_index(bucket, Berth, i);
            if (spread_points(spread, berth.region, berth.shore) < points)
                continue;
            if (!spread->is_reached[berth.region])
                g_array_append_val(spread->regions, berth.region);
            spread->is_reached[berth.region] = true;
            for (Direction direction = 0; direction < DIRECTION_NONE; direction++)
                (spread->rules.inwards ? come_in : go_out)(spread, berth, points, direction);
        }
    }
}
