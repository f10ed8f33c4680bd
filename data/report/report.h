/* What is kept of a computer report, and the limits and options of reading one. */
#pragma once

#include "data/report/report-error.h"
#include "data/report/snapshot.h"
#include "engine/world/rules.h"

#include <gio/gio.h>

/* What one file may hold. Coordinates end at COORD_LIMIT. */
enum {
    REPORT_UNPACKED_MAX = 512 << 20,
    REPORT_LINES_MAX = 40000000,
    REPORT_LINE_MAX = 8 << 20,
    REPORT_FACTS_MAX = 256 << 20, /* the bytes that are kept */
    REPORT_REGIONS_MAX = 2000000,
    REPORT_PLANES_MAX = 16,
    REPORTS_PER_FILE_MAX = 1000,
};

/* Atlases store these numbers. */
typedef enum {
    REPORTED_STORM,
    REPORTED_STOPPED_BY_GUARD,
    REPORTED_DRIFTED,
    REPORTED_LANDING_REFUSED,
    REPORTED_SUNK,
    REPORTED_NO_ORDERS,
    REPORTED_UNPAID,
    REPORTED_HARBOUR_DENIED,
    REPORTED_HELD_BY_GUARD,
    REPORTED_SAILED, /* only until testimony_draw() has used it */
    /* Drawn from those above: `faction`, in its harbour if there is a place, did so to us. */
    REPORTED_HINDERED,
    REPORTED_HELPED,
    /* Follows a REPORTED_LANDING_REFUSED. In format 1 none does, and it may have been a denial. */
    REPORTED_NOBODY_TO_BLAME,
    REPORTED_RENUMBERED, /* no message, but a unit's `alias` */
    N_REPORTED_KINDS,
} ReportEventKind;

/* A message that matters to routes. */
typedef struct {
    ReportEventKind kind;
    Id unit, ship;
    union {
        Id building, guard, faction, former;
    };
    bool has_place;
    Coord at;
} ReportEvent;

typedef struct {
    char *game;       /* or NULL */
    int32_t age;      /* or 0 */
    int32_t turn;     /* or 0 */
    Id faction;       /* ID_NONE for a bare map */
    bool from_client; /* a map of many turns, rather than one week from the server */
    int64_t fullness; /* how many of its lines told us something */
    int32_t n_regions;
    int32_t planes[REPORT_PLANES_MAX];
    int n_planes;
    GBytes *snapshot;
    GBytes *passages;   /* a snapshot whose visitors are those who have passed through */
    GArray *events;     /* ReportEvent */
    GPtrArray *notices; /* char *: sentences for the player */
} Report;

typedef struct {
    RuleSet *rules; /* NULL to let each report choose among the built-in ones */
    GCancellable *cancellable;
    void (*progress)(double fraction, gpointer data);
    gpointer progress_data;
} ReadOptions;

void report_free(Report *report);
