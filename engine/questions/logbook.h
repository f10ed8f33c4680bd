/* What has this ship done? Puts what the reports show of a ship, or of a unit on land, in order.
 * A report lists who passed through a region, but not in which order, nor from where. */
#pragma once

#include "engine/route/route.h"

/* A ship or a unit. */
typedef struct {
    bool is_ship;
    Id id;
} Wayfarer;

/* What one report shows of a wayfarer in one region. */
typedef struct {
    int32_t turn;
    Coord at;
    bool passed; /* set out from there or came through, in the week before the report */
    /* A passage tells only the name. */
    const char *name, *type;
    Id faction;
    int32_t damage_percent;
} Trace;

/* One week in which it moved, or any number in which it lay still. */
typedef struct {
    int32_t first_turn, turn; /* the reports that show it */
    GArray *way;  /* Coord: the likeliest order of all places known; a gap where steps are unseen */
    bool arrived; /* the report shows it in the last of them; otherwise it went on out of sight */
    bool is_directed; /* an end of the way is known; otherwise it may have gone the other way */
    int32_t damage_percent;
} LogEntry;

typedef struct {
    Wayfarer who;
    char *name, *type; /* as last reported; each may be NULL */
    Id faction;        /* or ID_NONE */
    GArray *entries;   /* LogEntry, the oldest first */

    /*< private >*/
    GArray *traces;
    int32_t named_turn, typed_turn;
} Logbook;

Logbook *logbook_new(Wayfarer who);
void logbook_free(Logbook *logbook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Logbook, logbook_free)

/* Traces come in any order, and may repeat. Their texts are copied. */
void logbook_note(Logbook *logbook, const Trace *trace);

/* Draws up the entries. */
void logbook_finish(Logbook *logbook, const World *world);

static inline const LogEntry *logbook_entry(const Logbook *logbook, guint index)
{
    return &g_array_index(logbook->entries, LogEntry, index);
}

/* The last entry whose way touches the place, or NULL. */
const LogEntry *logbook_last_visit(const Logbook *logbook, Coord at);

/* A Route, only to be drawn, for each unbroken stretch of the entry's way. */
GPtrArray *log_entry_routes(const LogEntry *entry, const World *world);

/* A Route, only to be drawn, of the last weeks that lead up to the end of the entry without a gap.
 * NULL if no step is known to lead there. */
Route *logbook_wake(const Logbook *logbook, const LogEntry *entry, const World *world);

/* For the player. Free each with g_free(). */
char *logbook_title(const Logbook *logbook, const World *world); /* "Caravel · Gull (a1)" */
char *log_entry_turns(const LogEntry *entry);                    /* "Turns 1200 to 1203" */
char *log_entry_describe(const LogEntry *entry, const World *world);
