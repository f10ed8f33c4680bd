/* Plays a week's orders as the server will, with storms and other chance switched off.
 *
 * Where the report leaves an amount open (trade, production, hidden progress in a skill, what
 * strangers do), the week is played again at each bound. The main figures are those with trade done
 * as ordered, nothing earned or made, no hidden progress, and strangers who oblige.
 *
 * For later weeks, forecast forecast_next_world() with forecast_next_orders(). world_excerpt()
 * first cuts a world down to the regions that matter; time then goes by the units in those. */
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

/* Immutable and reference-counted. */
typedef struct {
    World *before;
    TurnOrders *orders;
    /* The world in which movement starts. Whoever is about to walk off a ship has left it. */
    World *start;
    GArray *units;   /* UnitForecast, by region and in the server's order */
    GArray *changes; /* TurnChange */

    /*< private >*/
    struct Play *play;
    GHashTable *units_by_id;
} Forecast;

Forecast *forecast_new(World *world, TurnOrders *orders);
Forecast *forecast_ref(Forecast *forecast);
void forecast_unref(Forecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Forecast, forecast_unref)

/* NULL unless the unit is ours, or new. */
const UnitForecast *forecast_find_unit(const Forecast *forecast, Id unit);

/* The world a week later: units and ships have moved, and spells have aged. Nobody has eaten yet,
 * and its units show no order texts. The caller owns it. */
World *forecast_next_world(const Forecast *forecast);

/* The orders that stay in force, with each ROUTE rotated. The caller owns them. */
TurnOrders *forecast_next_orders(const Forecast *forecast);
