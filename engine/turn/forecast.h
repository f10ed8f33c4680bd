/* Plays a week's orders as the server will, with storms and other chance switched off.
 *
 * Where the report leaves an amount open (trade, production, hidden progress in a skill, what
 * strangers do), the week is played again at each bound. The main figures are those with trade done
 * as ordered, nothing earned or made, no hidden progress, and strangers who oblige. */
#pragma once

#include "engine/turn/fate.h"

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
