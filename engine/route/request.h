/* What the player asks for. A request names things by id and coordinate, so it outlives a world. */
#pragma once

#include "engine/route/condition.h"

enum {
    STOPS_MAX = 64,
    WAIT_WEEKS_MAX = 100,
    WEIGHT_MAX = 10,
};

/* A region on the way. */
typedef struct {
    Coord at;
    bool halts;     /* the week ends there; otherwise the route only passes through */
    int wait_weeks; /* whole weeks spent there after a halt */
} Stop;

typedef enum {
    GOAL_REGION,   /* Request.to */
    GOAL_HARBOUR,  /* the nearest usable harbour */
    GOAL_LANDING,  /* the nearest land that the traveller can enter from the sea */
    GOAL_FRONTIER, /* the nearest region beside one that no report shows */
} Goal;

typedef enum {
    TRIP_ONE_WAY,
    TRIP_ROUND, /* to the target, a halt there, and back to the start */
    TRIP_LOOP,  /* the round trip, lap after lap */
} Trip;

typedef enum {
    HEURISTIC_DEFAULT,
    HEURISTIC_HEX,
    HEURISTIC_NONE,
} Heuristic;

typedef struct {
    /* Who: a unit, or else a stand-in of `kind` at `from`. */
    Id unit;
    char *kind;
    Coord from;
    Adjustments adjustments;

    /* Where. */
    Goal goal;
    Coord to;
    GArray *stops; /* Stop, in the order of travel */
    GArray *avoid; /* Coord */
    Trip trip;
    int target_wait_weeks; /* on a round trip or loop, at the target */
    int home_wait_weeks;   /* on a loop, at the start between laps */

    /* A journey under way: it starts wherever the traveller is now. */
    guint stops_passed;   /* as Leg.stops_passed: these are skipped, on a loop in the first lap */
    int start_wait_weeks; /* weeks still to wait before setting out */
    bool has_home;
    Coord home; /* where a round trip or loop returns to, rather than the start */

    /* How. */
    Mode modes[CONDITIONS_MAX];
    Cost prices[CONDITIONS_MAX];
    DirectionSet land_from; /* 0 for any side */
    bool unknown_is_sea;

    /* Sail and then march: the passengers who go on by land, or a stand-in's kind on land. */
    GArray *marchers; /* Id */
    char *march_kind;

    Heuristic heuristic;
    double weight; /* above 1, the search overestimates: faster, and no longer exact */
} Request;

/* A request with the default conditions, for nobody and to nowhere yet. */
Request *request_new(void);
Request *request_copy(const Request *request);
void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)

/* An array that frees its requests. */
GPtrArray *request_array_new(void);

bool request_marches(const Request *request);

/* The same request without what only prices a route, and so cannot make one impossible. */
Request *request_without_preferences(const Request *request);

/* The same request with the conditions on risks switched off, or at their safe prices. */
Request *request_fastest(const Request *request);
Request *request_safest(const Request *request);
