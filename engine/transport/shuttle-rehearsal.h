/* Plays a shuttle's standing orders through the forecast, on its way to the loop and for two laps.
 */
#pragma once

#include "engine/transport/shuttle.h"

/* Fills the weeks, actions, meetings and notes of a shuttle that starts in this world, and what an
 * adopted one moves. The depots are taken to have all the goods that they are to give. Fails with
 * PLANNER_ERROR_NO_ROUTE, naming the week and the cause, if the carrier would slow down or stay, if
 * it meets a drain, or if orders of Lotse's would load it beyond the margin for a storm. `busy` may
 * be NULL. */
bool shuttle_rehearse(Transport *transport, World *world, GHashTable *busy, GError **error);
