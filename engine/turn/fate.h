/* What a week does to a unit. */
#pragma once

#include "engine/travel/simulate.h"
#include "engine/turn/orders.h"

typedef struct {
    int64_t least, most;
} Bounds;

/* How a unit gets to where it ends the week. */
typedef enum {
    PASSAGE_NONE,
    PASSAGE_OWN, /* by its own order, on land or as a captain */
    PASSAGE_ABOARD,
    PASSAGE_CARRIED,
    PASSAGE_FOLLOWING,
} Passage;

/* What keeps an order to move or ride from being tried at all. */
typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_LONG_ORDER, /* another comes first */
    OBSTACLE_BATTLE,
    OBSTACLE_FOLLOWING,
    OBSTACLE_SPELL,
    OBSTACLE_NO_PEOPLE,
    OBSTACLE_GIVEN_AWAY,
    OBSTACLE_MUST_LEAVE,
    OBSTACLE_NO_CARRIER,  /* it is not in the region */
    OBSTACLE_NOT_CARRIED, /* it has no order to carry this unit */
    OBSTACLE_CARRIER_STAYS,
} Obstacle;

typedef enum {
    TURN_GOODS,   /* it gains `amount` of the item `name`, or loses if that is negative */
    TURN_PEOPLE,  /* the same for people */
    TURN_SKILL,   /* the skill `name` now has the level `amount` */
    TURN_BOARDS,  /* the ship with the id `amount` */
    TURN_LEAVES,  /* the same */
    TURN_COMMAND, /* it becomes captain of the same */
    TURN_FAILURE, /* its own order to enter, to give or to make a unit does nothing */
} TurnChangeKind;

/* One thing that happens to a unit before it moves, and why. */
typedef struct {
    TurnChangeKind kind;
    Id unit;
    Id by;                  /* whose order it was */
    const TurnOrder *order; /* NULL for what needs none: upkeep, or a unit that vanishes */
    const char *name;
    int64_t amount;
    bool is_upkeep;
} TurnChange;

/* What becomes of one of our units, new ones included. */
typedef struct {
    Id unit;
    Id maker; /* of a new unit; else ID_NONE */
    Coord start, end;
    int32_t people; /* 0 if it vanishes */
    int64_t weight; /* its own, when movement starts */
    Id ship;        /* at the end of the week */
    Passage passage;
    Span changes; /* in Forecast.changes */

    const TurnOrder *long_order; /* the one that counts, or NULL */
    const TurnOrder *move;       /* its first order to move or ride, or NULL */
    Obstacle obstacle;
    const TurnOrder *obstacle_order; /* or NULL */
    /* Set if it tried to move by its own order, or to follow. A ship lacks those who walk off. */
    const Traveller *traveller;
    WeekOutcome week;

    Bounds people_bounds, weight_bounds;
    Bounds steps;           /* that it gets from its start, by whatever passage */
    bool end_sure;          /* also false if it may drift, be stopped, or go with a stranger */
    bool sure;              /* all of end, people, weight and ship */
    const TurnOrder *doubt; /* an order whose open outcome sets the bounds apart, or NULL */
} UnitForecast;
