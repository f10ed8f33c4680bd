#include "engine/travel/simulate.h"

#include "engine/travel/week.h"

static WeekOutcome stopped(WeekOutcome outcome, Refusal refusal, Coord refused)
{
    outcome.refusal = refusal;
    outcome.refused = refused;
    return outcome;
}

WeekOutcome simulate_week(const World *world, const Traveller *traveller, int week, Coord from,
                          Direction shore, const GByteArray *marks)
{
    const Chart *chart = world_chart(world);
    WeekOutcome outcome = {.end = from, .shore = shore};
    RegionId here = world_find_region(world, from);
    if (marks->len == 0 || marks->data[0] >= N_DIRECTIONS)
        return outcome;
    if (here == REGION_NONE)
        return stopped(outcome, REFUSAL_UNKNOWN_REGION, from);
    Week now = week_begin(chart, traveller, week, here, shore);
    if (traveller->hindrance || now.left == 0)
        return stopped(outcome, REFUSAL_HINDERED, coord_step(from, marks->data[0]));
    if (week == 0 && step_held_aboard(traveller, &chart->tiles[here]))
        return stopped(outcome, REFUSAL_GUARD, coord_step(from, marks->data[0]));

    bool landed = false;
    for (guint i = 0; i < marks->len && marks->data[i] < N_DIRECTIONS; i++) {
        Direction direction = marks->data[i];
        const Tile *tile = &chart->tiles[now.region];
        /* The server never gets to a step that the points do not cover. */
        if (now.left < step_points(traveller, tile, direction))
            break;
        RegionId next = chart->neighbours[now.region][direction];
        if (next == REGION_NONE)
            return stopped(outcome, REFUSAL_UNKNOWN_REGION, coord_step(outcome.end, direction));
        if (landed && !((tile->traits | chart->tiles[next].traits) & TRAIT_SEA))
            break;
        Step step = week_step(&now, chart, traveller, direction);
        if (step.refusal)
            return stopped(outcome, step.refusal, chart_coord(chart, next));
        landed |= step.ends_week;
        step.ends_week &= !step_may_follow(traveller);
        if (!week_take(&now, chart, direction, step))
            break;
        outcome.end = chart_coord(chart, next);
        outcome.shore = now.shore;
        outcome.n_steps++;
    }
    return outcome;
}

void simulate_rotate(GByteArray *marks, guint n_steps)
{
    if (n_steps == 0)
        return;
    guint done = n_steps + (n_steps < marks->len && marks->data[n_steps] == COURSE_WEEK_END);
    g_autofree guint8 *front = g_memdup2(marks->data, done);
    g_byte_array_remove_range(marks, 0, done);
    g_byte_array_append(marks, front, done);
}
