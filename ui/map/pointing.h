/* What a point on the screen means in a scene. */
#pragma once

#include "ui/map/scene.h"
#include "ui/map/viewport.h"

typedef enum {
    MAP_GRIP_ROUTE, /* asks for a new stop before the one at `index` */
    MAP_GRIP_STOP,  /* moves the stop at `index` */
    MAP_GRIP_TARGET,
} MapGrip;

/* Whether there is something to drag at the point. `index` is in the request's stops. */
bool pointing_grip(const Scene *scene, const Viewport *viewport, Point point, MapGrip *grip,
                   guint *index);

/* The side of the target that a click there would choose, or DIRECTION_NONE. */
Direction pointing_side(const Scene *scene, const Viewport *viewport, Point point);

/* Each Coord in a box of the screen that holds units of ours. Free with g_array_unref(). */
GArray *pointing_band(const Scene *scene, const Viewport *viewport, Box band);
