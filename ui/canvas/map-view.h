/* The map as a widget. It zooms and pans by itself and follows the dark style; what pointing
 * means is left to whoever handles its signals:
 *
 *   hovered (const Coord *at)           the pointer or the keyboard's cursor; NULL once it has left
 *   picked (const Coord *at, guint modifiers)               a click, or Enter
 *   side-picked (int direction)         a click on the rim of the target
 *   menu-requested (const Coord *at, double x, double y)    a right click, long press or Menu key
 *   dragged (const MapDrag *drag)       the active route, a stop or the target is being moved
 *   band-selected (GArray *places)      Shift and drag: each Coord inside that holds units of ours
 *   viewport-changed ()
 *   scene-changed ()
 *
 * Places need not be regions of the world. Popovers may take the view as their parent. */
#pragma once

#include "ui/map/pointing.h"

#include <gtk/gtk.h>

typedef enum {
    MAP_DRAG_MOVED, /* into another region; good for a preview */
    MAP_DRAG_DROPPED,
    MAP_DRAG_CANCELLED,
} MapDragPhase;

typedef struct {
    MapGrip grip;
    guint index; /* in the stops of the scene's request, as they were when the drag began */
    MapDragPhase phase;
    Coord at;
} MapDrag;

#define LOTSE_TYPE_MAP_VIEW (lotse_map_view_get_type())
G_DECLARE_FINAL_TYPE(LotseMapView, lotse_map_view, LOTSE, MAP_VIEW, GtkWidget)

const Scene *lotse_map_view_get_scene(LotseMapView *self);

/* The scene, to be changed at once; the next frame shows the change. */
Scene *lotse_map_view_edit_scene(LotseMapView *self);

const Viewport *lotse_map_view_get_viewport(LotseMapView *self);

/* Takes the centre, zoom and plane; the size stays the widget's. */
void lotse_map_view_set_viewport(LotseMapView *self, const Viewport *viewport);

/* About the middle of the view. */
void lotse_map_view_zoom(LotseMapView *self, double factor);

/* Each of these may be called before the widget has a size. */

/* Centres on the region, near enough to read names, and puts the keyboard's cursor there. */
void lotse_map_view_show_place(LotseMapView *self, Coord at);
/* Each brings all of the way into view, unless it already is. */
void lotse_map_view_show_route(LotseMapView *self, const Route *route);
void lotse_map_view_show_routes(LotseMapView *self, const GPtrArray *routes);
/* All of a plane. */
void lotse_map_view_show_plane(LotseMapView *self, int32_t plane);
/* The first view of a world: where most of our units are, or without any, all of it. */
void lotse_map_view_show_home(LotseMapView *self);
