/* A transport in words, for both programs. Free each result with g_free(). */
#pragma once

#include "engine/transport/transport.h"

/* "Riders (1h6)". */
char *unit_label(const World *world, Id unit);

/* The same for a passenger or depot, "Seeadler (k3x)" for a ship, and "TEMP k2, a part of Riders
 * (1h6)". */
char *timeline_label(const Transport *transport, const World *world, const Timeline *timeline);

/* "7 weeks, arrives in turn 1208", and how far that may be from the best. */
char *transport_summary(const Transport *transport);

/* For a shuttle: "6.67 Stein a week, and 2.5 Holz back". Its summary begins with this. */
char *shuttle_weekly_amount(const Transport *transport);

/* "3 units to Datles (-18,8)" or "100 Stein to Mason (2x)". */
char *transport_describe(const Transport *transport, const World *world);

/* "Boards Seeadler (k3x)", "Gives 40 Stein to Mason (2x)" and so on. */
char *action_describe(const Transport *transport, const World *world, const Action *action);

/* Words for scripts. They are static. */
const char *role_key(Role role);
const char *activity_key(Activity activity);
const char *action_key(ActionKind kind);
const char *note_key(NoteKind kind);
