/* Looks up what the reports say befell us. A finished world keeps its events sorted for that. */
#pragma once

#include "engine/world/world.h"

typedef enum {
    SUBJECT_FACTION, /* with ID_NONE */
    SUBJECT_SHIP,
    SUBJECT_UNIT,
    SUBJECT_FORMER_ID,
} Subject;

/* Indexes into World.events, by turn. */
Span world_events_of(const World *world, Subject subject, Id id);

static inline const Event *world_event_at(const World *world, uint32_t index)
{
    return &g_array_index(world->events, Event, index);
}

/* The id by which the unit goes now that had `id` in the report of turn `since`, or was made by
 * that week's orders. New units in different regions may have shared an alias: this is the one
 * nearest to `near`. If that is NULL, only the first with each alias is found. */
Id world_present_id(const World *world, Id id, int32_t since, const Coord *near);

/* For world_finish(). */
void world_sort_events(World *world);
