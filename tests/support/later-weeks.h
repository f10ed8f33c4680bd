/* What it takes to play week after week through the forecast, as the server would. */
#pragma once

#include "engine/turn/forecast.h"

/* The orders that stay in force, with each ROUTE rotated. The caller owns them. */
TurnOrders *forecast_next_orders(const Forecast *forecast);
