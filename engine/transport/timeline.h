/* One unit's part in a transport: its moves, and what it does at the stops between them. Weeks
 * count from 0, the week for which the transport's first orders are written. */
#pragma once

#include "engine/route/route.h"
#include "engine/transport/request.h"
#include "engine/travel/load.h"

typedef enum {
    ROLE_SHIP,      /* a captain with the ship */
    ROLE_CARAVAN,   /* a land unit that carries goods */
    ROLE_PASSENGER, /* whether it sails or walks all the way */
    ROLE_DEPOT,     /* stays where it is, and gives or receives goods or provisions */
} Role;

/* All happen before the week's movement. */
typedef enum {
    ACTION_SPLIT,   /* makes the new unit `other`, of `lot.count` of its people */
    ACTION_LEAVE,   /* leaves its ship or building */
    ACTION_BOARD,   /* enters the ship `other` */
    ACTION_RESERVE, /* keeps all that it has of `lot.item` from the pool, until it gives it away */
    ACTION_GIVE,    /* gives `lot` to the unit `other` */
    ACTION_FEED,    /* the same with silver for the way, as far as it has any to spare by then */
} ActionKind;

typedef struct {
    int week;
    ActionKind kind;
    Id other;
    Lot lot;
} Action;

static inline bool action_gives(const Action *action)
{
    return action->kind == ACTION_GIVE || action->kind == ACTION_FEED;
}

typedef enum {
    ACTIVITY_WAITING, /* free for its own work */
    ACTIVITY_MOVING,
    ACTIVITY_ABOARD,
} Activity;

typedef struct {
    Activity activity;
    Coord end;
    Id ship;        /* that it is on when movement starts, or ID_NONE */
    const Leg *leg; /* if it moves; belongs to `route` */
    const Route *route;
    Load load; /* of a ship, or of a unit on its feet, when movement starts; nobody has eaten */
    int64_t
        silver_dealt; /* what the player's standing orders bring it, less what they and fees take */
} TimelineWeek;

typedef struct {
    Role role;
    Id unit; /* below zero for the part of a unit that is yet to be split off */
    Id ship; /* that it commands, or on which it starts */
    int32_t people;
    Coord start;
    GPtrArray *routes; /* Route, in order; each begins in its `first_turn` */
    GArray *actions;   /* Action, by week */
    GArray *stock;     /* Lot: what it holds at the start of the goods that are carried */
    GArray *weeks;     /* TimelineWeek for every week of the transport; its rehearsal fills them */
    int64_t
        most_gained; /* the weight that standing orders and wages add to it or its crew, at most */
} Timeline;

Timeline *timeline_new(Role role, Id unit, Coord start);
void timeline_free(Timeline *timeline);

/* Keeps the actions in the order of their weeks. */
void timeline_add_action(Timeline *timeline, Action action);

static inline const Action *timeline_action(const Timeline *timeline, guint index)
{
    return &g_array_index(timeline->actions, Action, index);
}

/* Whether that action is carried out in the week. A reservation repeats until the goods are given.
 */
bool timeline_acts_in(const Timeline *timeline, guint index, int week);

static inline const TimelineWeek *timeline_week(const Timeline *timeline, int week)
{
    return &g_array_index(timeline->weeks, TimelineWeek, week);
}

/* Where it is when week `week` begins. It must have been rehearsed. */
static inline Coord timeline_place(const Timeline *timeline, int week)
{
    return week == 0 ? timeline->start : timeline_week(timeline, week - 1)->end;
}

/* The route on which it is in the week that follows the report of `turn`, or NULL. */
const Route *timeline_route_in(const Timeline *timeline, int32_t turn);

/* Whether it has a move or an action in the week after the report of `turn`, or later, in a
 * transport that began in `first_turn`. */
bool timeline_goes_on(const Timeline *timeline, int32_t first_turn, int32_t turn);

/* For routes that are put together: appends a week of the route `from`, which may be NULL if the
 * leg has no steps. */
void route_append_leg(Route *route, const Route *from, Leg leg);

static inline bool role_carries(Role role)
{
    return role == ROLE_SHIP || role == ROLE_CARAVAN;
}
