/* A lawful journey, week by week. Immutable and reference-counted; it holds no world. */
#pragma once

#include "engine/route/condition.h"
#include "engine/travel/course.h"

typedef enum {
    WARNING_OPEN_SEA = 1 << 0,       /* a storm can strike */
    WARNING_STORM_OVERLOAD = 1 << 1, /* and its damage would set the ship adrift */
    WARNING_SERPENT = 1 << 2,
    WARNING_MONSTER = 1 << 3,
    WARNING_GUARD = 1 << 4,
    WARNING_VOLCANO = 1 << 5,
    WARNING_FIRE_WALL = 1 << 6,
    WARNING_GAMBLE = 1 << 7,         /* enters regions that no report shows */
    WARNING_ALLIED_HARBOUR = 1 << 8, /* relies on another faction's harbour */
    WARNING_GIVES_UP_POST = 1 << 9,  /* walking off gives up a guard or a building */
    WARNING_ICE = 1 << 10,
    WARNING_HARBOUR_FEE = 1 << 11,
    WARNING_FOE = 1 << 12,
    WARNING_LAST = WARNING_FOE,
    WARNINGS_OF_DANGER = WARNING_SERPENT | WARNING_MONSTER | WARNING_GUARD | WARNING_VOLCANO |
                         WARNING_FIRE_WALL | WARNING_ICE | WARNING_FOE,
} Warning;

typedef struct {
    Direction direction;
    Coord to; /* in a world that wraps, not always next to the region before */
    bool uncharted;
} RouteStep;

/* One week. With no steps it is a week of waiting. */
typedef struct {
    guint first_step, n_steps;
    Coord end;
    Direction shore;
    bool marching;       /* the passengers move, and the ship stays */
    bool in_target;      /* it ends in the target, or at the end of a round trip */
    bool needs_leave;    /* whoever moves gives LEAVE this week; with no steps, that is all */
    bool needs_pause;    /* a ROUTE would run on into the next week's steps without a PAUSE */
    guint stops_passed;  /* how many stops lie behind at the week's end; a round trip's target
                            counts as one more stop, and a loop counts anew each lap */
    unsigned warnings;   /* of Warning */
    double storm_chance; /* 0 to 1 */
} Leg;

typedef struct {
    Id unit; /* who gives the orders until the march, if there is one */
    Id ship;
    Coord start;
    Direction start_shore;
    int32_t first_turn; /* the report for which the first week's orders are written */
    GByteArray *course;
    GArray *steps; /* RouteStep */
    GArray *legs;  /* Leg; never empty */
    int lap_start; /* the legs from this one on repeat for ever; -1 unless it is a loop */

    Cost cost;            /* weeks and prices */
    unsigned assumptions; /* of Assumption */
    int open_sea_steps, dangers;
    double storm_chance; /* of at least one, over all legs */
} Route;

Route *route_new(void);
Route *route_ref(Route *route);
void route_unref(Route *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Route, route_unref)

/* On the way or in the target, which Route.dangers leaves out. */
bool route_meets_danger(const Route *route);

static inline const Leg *route_leg(const Route *route, guint week)
{
    return &g_array_index(route->legs, Leg, week);
}

static inline const RouteStep *route_step(const Route *route, guint index)
{
    return &g_array_index(route->steps, RouteStep, index);
}

static inline int route_weeks(const Route *route)
{
    return (int)route->legs->len;
}

/* Where the traveller is after so many of its legs. */
static inline Coord route_place(const Route *route, guint done)
{
    return done == 0 ? route->start : route_leg(route, done - 1)->end;
}

static inline Coord route_end(const Route *route)
{
    return route_leg(route, route->legs->len - 1)->end;
}

/* The turn of the first report that shows the traveller at the end. */
static inline int32_t route_arrival_turn(const Route *route)
{
    return route->first_turn + route_weeks(route);
}

/* The weeks that lie behind after `elapsed`; on a loop, the same week of the stored lap.
 * A lap that is over counts as its end, since the first may have begun on another shore. */
guint route_weeks_done(const Route *route, guint elapsed);

/* "4 weeks, arrives in turn 1205". Free with g_free(). */
char *route_summary(const Route *route);

/* A sentence in the interface language, and a word for scripts. */
const char *warning_text(Warning warning);
const char *warning_key(Warning warning);
