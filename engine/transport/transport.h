/* Who and what goes with which carrier, and when: a timeline for each unit that takes part.
 * Immutable once shared, reference-counted, and holding no world. */
#pragma once

#include "engine/transport/timeline.h"

typedef enum {
    NOTE_HUNGER, /* the silver does not last; this one belongs in the headline */
    NOTE_SPLIT,
    NOTE_POST,     /* gives up a harbour, lighthouse, other building or guard */
    NOTE_TAKEN,    /* a named carrier has a plan or a ROUTE, which this replaces */
    NOTE_STORM,    /* one storm would leave the ship too weak for its load */
    NOTE_ROOM,     /* a shuttle takes less than was asked for */
    NOTE_STOCK,    /* its depot has less than a lap takes */
    NOTE_OVERLOAD, /* standing orders or wages will make a march's ship or unit too heavy */
} NoteKind;

typedef struct {
    NoteKind kind;
    Id unit;
    char *text; /* sentences for the player */
} TransportNote;

/* A carrier takes something aboard, or sets it down, before the movement of that week. */
typedef struct {
    Coord at;
    int week; /* the transport's number of weeks for passengers who arrive with the ship */
    Id carrier;
    bool loads;
} MeetingPlace;

typedef struct {
    TransportRequest *request;
    int32_t first_turn; /* the report for which the first week's orders are written */
    int32_t made_turn;  /* earlier than that in what remains of a transport */
    int weeks;
    int least_weeks;         /* no transport of this kind is faster; at best, as many as `weeks` */
    GPtrArray *timelines;    /* Timeline: carriers, then passengers, then depots */
    GArray *meetings;        /* MeetingPlace, by week */
    GArray *notes;           /* TransportNote, by kind */
    struct Shuttle *shuttle; /* see shuttle.h; NULL unless the request is for one */
} Transport;

/* The transport does this for its own. */
void shuttle_free(struct Shuttle *shuttle);

/* Without timelines as yet. Copies the request. */
Transport *transport_new(const TransportRequest *request, int32_t first_turn);
Transport *transport_ref(Transport *transport);
void transport_unref(Transport *transport);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transport, transport_unref)

static inline Timeline *transport_timeline(const Transport *transport, guint index)
{
    return g_ptr_array_index(transport->timelines, index);
}

/* The first note of hunger, or NULL. */
const char *transport_hunger(const Transport *transport);

/* NULL if the unit takes no part. */
Timeline *transport_find_timeline(const Transport *transport, Id unit);

/* The timeline of the captain who carries with that ship, or NULL. */
Timeline *transport_find_ship(const Transport *transport, Id ship);

/* Whether it is to get to the target, as a captain is who goes on by land. */
static inline bool transport_is_passenger(const Transport *transport, const Timeline *timeline)
{
    return timeline->role == ROLE_PASSENGER ||
           (timeline->role == ROLE_SHIP && ids_contain(transport->request->units, timeline->unit));
}

/* The unit from which this one is split off, or ID_NONE. */
Id transport_find_whole(const Transport *transport, Id part);

/* The Ids of those whom the transport moves, passengers first. */
GArray *transport_travellers(const Transport *transport);

/* The unit's timeline, which is added if it has none. */
Timeline *transport_enlist(Transport *transport, const World *world, const Unit *unit, Role role);

/* Takes over `text`. */
void transport_add_note(Transport *transport, NoteKind kind, Id unit, char *text);

static inline int32_t transport_arrival_turn(const Transport *transport)
{
    return transport->first_turn + transport->weeks;
}
