/* What the standing orders in the report mean for shuttles. */
#pragma once

#include "engine/plans/plan.h"
#include "engine/turn/orders.h"

typedef struct ShuttleOrders ShuttleOrders;

/* Takes over `standing`, which is from typed_orders_read(). The world must outlive the result. */
ShuttleOrders *shuttle_orders_new(World *world, TurnOrders *standing);
void shuttle_orders_free(ShuttleOrders *all);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ShuttleOrders, shuttle_orders_free)

/* Notes in a request for a shuttle where standing orders may take its goods from the pool. */
void shuttle_orders_find_drains(const World *world, TransportRequest *request);

/* The shuttle that an adopted plan makes with the gifts and reservations that the report shows
 * aboard and at its calls, or else the same plan. Takes the plan over. */
Plan *shuttle_orders_adopt(const ShuttleOrders *all, Plan *plan);

/* Tells each shuttle among these plans, which nobody else may have yet, what this report shows and
 * no atlas stores: its orders if it is adopted, and else the drains. */
void shuttle_orders_refresh(World *world, const GPtrArray *plans);
