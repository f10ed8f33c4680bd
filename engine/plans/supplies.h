/* What the faction holds, eats and earns once this week's orders have been carried out, and which
 * gifts and reservations repeat. Immutable and reference-counted, so threads share it. */
#pragma once

#include "engine/turn/forecast.h"

/* Silver, for one unit or for all who stay in a region. */
typedef struct {
    int64_t silver;
    int64_t reserved; /* the part that no other unit's order can take; others may still eat it */
    int64_t food;     /* a week */
    int64_t fees;     /* a week, for buildings and studies */
    int64_t income;   /* a week, by the work that it is doing now */
    int64_t units;
    int64_t lots;  /* how many kinds of item each holds, in all */
    int64_t wants; /* how many standing reservations ask for more than is held */
} Budget;

typedef struct {
    Budget budget;
    int64_t claim;        /* what it must reserve to set out with `budget.silver` */
    bool leaves;          /* its region, by this week's orders */
    bool gives, reserves; /* every week */
    bool is_served;       /* somebody gives to it every week */
} Purse;

typedef struct {
    Forecast *forecast;
    TurnOrders *dealings; /* the orders that move goods every week, and those to carry and ride */

    /*< private >*/
    Purse *purses;         /* one for each unit of forecast->start */
    GHashTable *budgets;   /* RegionId to Budget */
    GHashTable *followers; /* Id to a GPtrArray of const Unit * */
} Supplies;

Supplies *supplies_new(Forecast *forecast);
Supplies *supplies_ref(Supplies *supplies);
void supplies_unref(Supplies *supplies);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Supplies, supplies_unref)

/* Each `unit` is one of forecast->start. A stranger's purse is empty. */
const Purse *supplies_purse(const Supplies *supplies, const Unit *unit);

/* Those who follow the unit or its ship this week (const Unit *), or NULL. */
const GPtrArray *supplies_followers(const Supplies *supplies, const Unit *unit);

/* Of our units that stay in the region; NULL if there are none. */
const Budget *supplies_budget(const Supplies *supplies, RegionId region);

/* Adds `part`, or with a `sign` of -1 takes it out. */
void budget_add(Budget *budget, const Budget *part, int sign);

/* What they can give to travellers, and still eat and pay for FOOD_KEPT_WEEKS. */
int64_t budget_spare(const Budget *budget);
