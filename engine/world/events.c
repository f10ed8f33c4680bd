#include "engine/world/events.h"

static int64_t subject_key(Subject subject, Id id)
{
    return (int64_t)subject << 32 | (uint32_t)id;
}

static int64_t key_of(const Event *event)
{
    if (event->kind == EVENT_NO_ORDERS)
        return subject_key(SUBJECT_FACTION, ID_NONE);
    if (event->kind == EVENT_RENUMBERED)
        return subject_key(SUBJECT_FORMER_ID, event->former);
    return event->ship != ID_NONE ? subject_key(SUBJECT_SHIP, event->ship)
                                  : subject_key(SUBJECT_UNIT, event->unit);
}

static int compare_events(gconstpointer first, gconstpointer second)
{
    const Event *a = first, *b = second;
    if (key_of(a) != key_of(b))
        return key_of(a) < key_of(b) ? -1 : 1;
    return (a->turn > b->turn) - (a->turn < b->turn);
}

void world_sort_events(World *world)
{
    g_array_sort(world->events, compare_events);
}

static uint32_t count_below(const World *world, int64_t key)
{
    uint32_t low = 0, high = world->events->len;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (key_of(world_event_at(world, middle)) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Span world_events_of(const World *world, Subject subject, Id id)
{
    uint32_t first = count_below(world, subject_key(subject, id));
    return (Span){first, count_below(world, subject_key(subject, id) + 1) - first};
}

static int32_t distance_to(const World *world, const Event *event, const Coord *near)
{
    const Unit *unit = near ? world_find_unit(world, event->unit) : NULL;
    return unit ? world_distance(world, *near, world_region(world, unit->region)->at) : G_MAXINT32;
}

/* An alias holds for one week only. */
static const Event *next_renumbering(const World *world, Id id, int32_t since, const Coord *near)
{
    Id former = id_is_temp(id) && near ? id_of_temp(id_temp_alias(id), 0) : id;
    Span events = world_events_of(world, SUBJECT_FORMER_ID, former);
    const Event *next = NULL;
    for (uint32_t i = 0; i < events.count; i++) {
        const Event *event = world_event_at(world, events.first + i);
        if (event->turn <= since || (id_is_temp(id) && event->turn - 1 > since))
            continue;
        if (!next || (event->turn == next->turn &&
                      distance_to(world, event, near) < distance_to(world, next, near)))
            next = event;
    }
    return next;
}

/* A turn at a time, since one unit may take the id that another gives up. */
Id world_present_id(const World *world, Id id, int32_t since, const Coord *near)
{
    for (const Event *event; (event = next_renumbering(world, id, since, near));) {
        id = event->unit;
        since = event->turn;
    }
    return id;
}
