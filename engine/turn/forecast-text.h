/* A forecast in the interface language. Free each result with g_free(). */
#pragma once

#include "engine/turn/forecast.h"

/* "3 people, weight 54, end the week in Datles (-18,8) aboard ship x1" and the like. */
char *unit_forecast_describe(const Forecast *forecast, const UnitForecast *unit);

/* "+20 Stein: “GIB a 20 Stein” of unit b" and the like. */
char *turn_change_describe(const TurnChange *change);
