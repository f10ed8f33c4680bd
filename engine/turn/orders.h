/* A week's orders by their meaning. data/orders reads them from text, and a planner can build them
 * directly: turn_orders_add(orders, unit, &(TurnOrder){ORDER_ENTER_SHIP, .target = ship}). */
#pragma once

#include "engine/travel/course.h"
#include "engine/world/id.h"

/* With the fields of TurnOrder that each uses. */
typedef enum {
    ORDER_MAKE_TEMP,      /* target: the new unit, from id_of_temp(); it has orders of its own */
    ORDER_ENTER_SHIP,     /* target */
    ORDER_ENTER_BUILDING, /* target */
    ORDER_LEAVE,
    ORDER_USE,          /* count, name: an item */
    ORDER_ATTACK,       /* target */
    ORDER_RESERVE,      /* quantity, count, name: an item */
    ORDER_CLAIM,        /* count, name: an item */
    ORDER_GIVE_CONTROL, /* target */
    ORDER_FORGET,       /* name: a skill */
    /* In each gift, the target ID_NONE stands for the peasants. */
    ORDER_GIVE, /* target, quantity, count, name: an item, or with QUANTITY_ALL NULL for all */
    ORDER_GIVE_HERBS,  /* target */
    ORDER_GIVE_PEOPLE, /* target, quantity, count */
    ORDER_GIVE_SHIPS,  /* target, count */
    ORDER_GIVE_UNIT,   /* target */
    ORDER_FOLLOW_UNIT, /* target */
    ORDER_FOLLOW_SHIP, /* target, count: the most regions, or 0 */
    ORDER_RECRUIT,     /* count, name: a race, or NULL */
    ORDER_PROMOTE,
    ORDER_WITHHOLD_UPKEEP, /* target: a building, or ID_NONE for its own */
    ORDER_CARRY,           /* target */
    ORDER_CARRY_IN_VAIN,   /* target: a second on one line, whom the server weighs but leaves behind
                            */

    /* Long orders, of which a unit has one a week. */
    ORDER_MOVE,  /* marks */
    ORDER_ROUTE, /* marks */
    ORDER_RIDE,  /* target */
    ORDER_BUY,   /* count, name: an item */
    ORDER_SELL,  /* quantity, count, name: an item */
    ORDER_CAST,
    ORDER_LEARN,      /* name: a skill, or NULL for one that costs nothing and moves nobody */
    ORDER_MAKE,       /* count: 0 for all it can; name: an item, or NULL for a building or road */
    ORDER_BUILD_SHIP, /* the one that it is aboard */
    ORDER_DESTROY,    /* count: 0 for all of the ship or building that it is in */
    ORDER_PIRACY,
    ORDER_WORK,
    ORDER_EARN, /* by a skill: entertaining, taxing, stealing */
    ORDER_OTHER_LONG,
} TurnOrderKind;

enum {
    /* Far more than the server keeps of an order. */
    ORDER_MARKS_MAX = 1023
};

typedef enum {
    QUANTITY_COUNT,
    QUANTITY_EACH, /* `count` for each person of the unit that gets it */
    QUANTITY_ALL,
} Quantity;

typedef struct {
    TurnOrderKind kind;
    Id target;
    Quantity quantity;
    int32_t count;
    const char *name;    /* as reports spell it */
    const guint8 *marks; /* directions, and COURSE_WEEK_END for PAUSE */
    guint n_marks;
    bool persists; /* written with @ */
    bool deferred; /* set by DEFAULT, so that it counts from next week */

    const char *text; /* as written, for messages; may be NULL */
    guint line;       /* in the order file, from 1; else 0 */
} TurnOrder;

typedef struct {
    const TurnOrder *orders;
    guint count;
} OrderList;

/* Reference-counted. Once a forecast has it, it must not change, and threads may share it. */
typedef struct TurnOrders TurnOrders;

/* Units that are not named keep their orders in `standing`, which may be NULL. */
TurnOrders *turn_orders_new(TurnOrders *standing);
TurnOrders *turn_orders_ref(TurnOrders *orders);
void turn_orders_unref(TurnOrders *orders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TurnOrders, turn_orders_unref)

/* As a UNIT line does: discards the unit's standing orders, and those that it was given here. */
void turn_orders_name(TurnOrders *orders, Id unit);

/* Appends a copy of the order with its texts and marks, naming the unit if it is not yet named. */
void turn_orders_add(TurnOrders *orders, Id unit, const TurnOrder *order);

/* What the unit will carry out. Valid until it is given another order. */
OrderList turn_orders_of(const TurnOrders *orders, Id unit);

/* What it had in the report, if it has been given others since; else an empty list. */
OrderList turn_orders_replaced(const TurnOrders *orders, Id unit);

static inline bool turn_order_is_long(const TurnOrder *order)
{
    return order->kind >= ORDER_MOVE;
}

static inline bool turn_order_has_marks(const TurnOrder *order)
{
    return order->kind == ORDER_MOVE || order->kind == ORDER_ROUTE;
}

/* The marks in an array of their own. */
GByteArray *turn_order_course(const TurnOrder *order);
