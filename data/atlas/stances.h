/* Weighs what the reports tell of who helps us: our own messages, and the alliances in the reports
 * of others. The latest word on a faction or a harbour stands. */
#pragma once

#include "data/atlas/view.h"
#include "data/report/report.h"
#include "engine/world/world.h"

typedef struct Stances Stances;

/* The view must outlive the result. */
Stances *stances_new(const View *view);
void stances_free(Stances *stances);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stances, stances_free)

/* An event of the view's faction, in its coordinates. Turns may come in any order. */
void stances_hear_event(Stances *stances, int32_t turn, const ReportEvent *event);

/* The LAYER_PROFILE of another faction. */
void stances_hear_profile(Stances *stances, Id faction, const Layer *profile);

/* Sets the stance of the factions, units and buildings of a world that is not yet finished. */
void stances_settle(Stances *stances, World *world);
