/* What the parts of the map view share. */
#pragma once

#include "ui/canvas/map-view.h"
#include "ui/map/frames.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_PAN,
    GESTURE_GRIP,
    GESTURE_BAND,
} GestureKind;

/* From the press of a button to its release. */
typedef struct {
    GestureKind kind;
    bool moved; /* far enough to be no click */
    bool only_pans;
    GdkModifierType modifiers;
    Point start, last;
    Coord origin;
    MapDrag drag;
} Gesture;

/* The map as it was last drawn. */
typedef struct {
    GdkTexture *texture;
    Viewport viewport;
    bool stale;
    bool slow;      /* to draw at a new zoom */
    guint settling; /* the timer that runs while the zoom is changing */
} MapImage;

struct _LotseMapView { // NOLINT(bugprone-reserved-identifier): GObject's macros want this name
    GtkWidget parent_instance;

    Scene *scene;
    Viewport viewport;
    Frames *frames;
    MapImage image;
    guint announcement; /* the idle source that tells of a changed scene */

    /* What to show as soon as there is a size. */
    bool fit_pending;
    Box pending_box;

    /* The region under the pointer, or chosen with the keys. */
    bool has_cursor;
    Coord cursor;
    Direction cursor_side; /* of the target, where a click would choose that side */

    bool has_pointer;
    Point pointer;
    Gesture gesture;
    double pinch_scale;
};

/* To be called after each change of the viewport. */
void map_view_moved(LotseMapView *self);

void map_view_redraw(LotseMapView *self);
void map_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
void map_view_pan(LotseMapView *self, double dx, double dy);
void map_view_zoom_about(LotseMapView *self, double factor, Point anchor);

/* NULL takes the cursor away. */
void map_view_set_cursor(LotseMapView *self, const Coord *at, Direction side);

void map_view_add_pointer_controllers(LotseMapView *self);
void map_view_add_key_controller(LotseMapView *self);

/* Returns whether there was a gesture to cancel. */
bool map_view_cancel_gesture(LotseMapView *self);

/* The rubber band on the screen. */
Box map_view_band(const LotseMapView *self);
