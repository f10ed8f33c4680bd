/* Follows the silver of a transport's members through its weeks. */
#pragma once

#include "engine/transport/transport.h"
#include "engine/travel/meal.h"

/* An Eater for each timeline of a rehearsed transport, as it is at the end; a captain's stands for
 * the crew. Free with g_free(). */
Eater *hunger_count(const Transport *transport, const World *world);
