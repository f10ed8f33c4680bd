/* What is on the map. A scene keeps its own reference to, or copy of, all that it is given.
 * Read its fields freely; change them through the functions, where NULL takes a thing away. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/transport/transport.h"

typedef enum {
    OVERLAY_DANGER = 1 << 0,
    OVERLAY_STORMS = 1 << 1,
    OVERLAY_LIGHTHOUSES = 1 << 2,
    OVERLAY_AGE = 1 << 3,
    /* These two take something away. */
    OVERLAY_NO_BADGES = 1 << 4,
    OVERLAY_NO_OTHER_PLANS = 1 << 5,
} Overlay;

/* In the order of drawing. */
typedef enum {
    ROUTE_STYLE_STALE, /* waits to be worked out again */
    ROUTE_STYLE_SAVED,
    ROUTE_STYLE_ORDER, /* read from an order file or a report */
    ROUTE_STYLE_ATTENTION,
    ROUTE_STYLE_ALTERNATIVE,
    ROUTE_STYLE_STANDING, /* the ROUTE of the chosen traveller */
    ROUTE_STYLE_HOVER,
    ROUTE_STYLE_ACTIVE,
    N_ROUTE_STYLES,
} RouteStyle;

/* Whether routes of that style are the matter in hand, rather than the background to it. */
static inline bool route_style_is_strong(RouteStyle style)
{
    return style >= ROUTE_STYLE_ALTERNATIVE;
}

enum {
    REACH_WEEKS = 8,  /* how far a reach goes; the legend says so in words */
    REACH_SHADES = 4, /* one for each week; the last stands for all later weeks too */
    WEEK_NONE = -1,
};

typedef struct {
    World *world;
    bool dark;
    unsigned overlays;                 /* of Overlay */
    GPtrArray *routes[N_ROUTE_STYLES]; /* Route */
    GPtrArray *saved_transports;       /* Transport */
    Transport *transport;
    Traveller *traveller;
    Request *request;
    bool has_target;
    GArray *selection; /* Coord */
    uint8_t *reach;
    bool reach_threatens; /* it is that of others, not of our traveller */
    int week;
    GArray *trace;
    guint trace_length;

    /*< private >*/
    struct Overview *overview; /* it holds the world */
    GHashTable *traced;        /* Coord to the last TraceEvent there */
    /* No two states share a number, so that whoever draws can tell what is still good. */
    guint revision;        /* of all that is too slow to draw anew in each frame */
    guint routes_revision; /* of the routes, but for the one under the pointer */
} Scene;

Scene *scene_new(void);
Scene *scene_copy(const Scene *scene);
/* A copy with only the world and the style. */
Scene *scene_copy_bare(const Scene *scene);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* Also takes away the reach, the traveller and the trace, which belong to the old world. */
void scene_set_world(Scene *scene, World *world);
/* The same for the overview's world, without the time that making an overview takes. */
void scene_set_overview(Scene *scene, struct Overview *overview);

void scene_set_dark(Scene *scene, bool dark);
void scene_set_overlays(Scene *scene, unsigned overlays);

bool scene_shows_style(const Scene *scene, RouteStyle style);

/* Whether a traveller or a route is chosen, before which the other routes recede. */
bool scene_has_focus(const Scene *scene);

/* Each replaces all routes of that style. */
void scene_set_routes(Scene *scene, RouteStyle style, const GPtrArray *routes);
void scene_set_route(Scene *scene, RouteStyle style, Route *route);

/* Each marks the meeting places: of those PlanStatuses that are transports on course, and of the
 * transport in hand. Their lines are routes like any other; see ways.h. */
void scene_set_saved_transports(Scene *scene, const GPtrArray *statuses);
void scene_set_transport(Scene *scene, Transport *transport);

/* Rings the traveller, and shows the shore that its ship lies on and where it can leave. */
void scene_set_traveller(Scene *scene, const Traveller *traveller);

/* Shows the stops and avoided regions and, if it has one yet, the target with its landing sides. */
void scene_set_request(Scene *scene, const Request *request, bool has_target);

/* Rings each Coord: the places of several selected travellers, or a search result. */
void scene_set_selection(Scene *scene, const GArray *places);

/* Shades the result of planner_reach() for REACH_WEEKS on the scene's world. */
void scene_set_reach(Scene *scene, const uint8_t *reach);

/* The same for threats_shade(), in place of a reach. */
void scene_set_threats(Scene *scene, const uint8_t *threats);

/* Marks where each route, or else the transport in hand, has its travellers after so many weeks;
 * WEEK_NONE for no marks. */
void scene_set_week(Scene *scene, int week);

/* Shows a search as it stood after the first `length` events of planner_trace(). */
void scene_set_trace(Scene *scene, GArray *trace, guint length);
