/* The shapes of routes: Catmull-Rom curves through the centres of the regions entered, which they
 * never leave. Routes that take the same step share one line; only the strong styles have a lane
 * for each style and direction. */
#pragma once

#include "ui/map/scene.h"
#include "ui/map/viewport.h"

/* One step. In a world that wraps, a step over the seam has two: one at each edge of the map. */
typedef struct {
    Point from;
    guint step; /* in the route */
    /* The steps before and after it; DIRECTION_NONE at the ends of the route. */
    Direction before, direction, after;
    bool leaves_map, enters_map;
} Stride;

/* The strides of one week that are drawn in one line. */
typedef struct {
    Span strides;
    Box bounds;
    bool gamble, marching;
    bool ends_week;
} Stretch;

/* Where a step runs among all that cross the same edge. */
typedef struct {
    float offset; /* to the right, in lanes */
    float widest; /* the largest offset there */
} Lane;

typedef struct {
    Route *route;
    RouteStyle style;
    GArray *strides;   /* Stride */
    GArray *stretches; /* Stretch */
    Lane *lanes;       /* by step */
} Track;

/* A cubic Bézier curve on the map. */
typedef struct {
    Point points[4];
} Curve;

/* A track that takes no notice of others. */
Track *track_new(Route *route, RouteStyle style);
void track_free(Track *track);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Track, track_free)

/* A Track for each route but the one under the pointer, in the order of drawing. */
GPtrArray *tracks_lay_out(const Scene *scene);

/* `lane_width` is in hex widths; lanes get narrower where they would not fit. */
Curve track_curve(const Track *track, const Stride *stride, double lane_width);

/* `t` runs from 0 to 1. */
Point curve_point(const Curve *curve, double t);

/* The index of the route's step that passes within `tolerance` of the map point, or -1. */
int track_step_near(const Track *track, Point point, double tolerance);

/* All that the route passes through, with a margin. */
Box route_bounds(const Route *route);
