/* The map by mouse, touchpad and touch. */
#include "ui/canvas/map-view-private.h"
#include "ui/canvas/modifier.h"

#include <math.h>

#define ZOOM_A_NOTCH 1.25
/* In screen points. */
#define PAN_A_NOTCH 40.0
#define CLICK_TOLERANCE 5.0

static void set_pointer_shape(LotseMapView *self, const char *name)
{
    GdkCursor *shape = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (g_strcmp0(shape ? gdk_cursor_get_name(shape) : NULL, name) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static void follow_pointer(LotseMapView *self)
{
    if (!self->scene->world || !self->has_pointer || self->gesture.moved)
        return;
    Coord at = viewport_coord_at(&self->viewport, self->pointer);
    Direction side = pointing_side(self->scene, &self->viewport, self->pointer);
    MapDrag drag;
    bool grips =
        pointing_grip(self->scene, &self->viewport, self->pointer, &drag.grip, &drag.index);
    set_pointer_shape(self, side != DIRECTION_NONE ? "pointer" : grips ? "grab" : NULL);
    map_view_set_cursor(self, &at, side);
}

static void on_motion(LotseMapView *self, double x, double y)
{
    /* GTK repeats the last position after a frame, which must not undo a move by the keys. */
    if (self->has_pointer && self->pointer.x == x && self->pointer.y == y)
        return;
    self->has_pointer = true;
    self->pointer = (Point){x, y};
    follow_pointer(self);
}

static void on_leave(LotseMapView *self)
{
    self->has_pointer = false;
    map_view_set_cursor(self, NULL, DIRECTION_NONE);
}

static gboolean on_scroll(LotseMapView *self, double dx, double dy, GtkEventController *controller)
{
    GdkModifierType modifiers = gtk_event_controller_get_current_event_state(controller);
    GdkDevice *device = gtk_event_controller_get_current_event_device(controller);
    bool in_points = gtk_event_controller_scroll_get_unit(
                         GTK_EVENT_CONTROLLER_SCROLL(controller)) == GDK_SCROLL_UNIT_SURFACE;
    bool touchpad = in_points || (device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHPAD);
    double points = in_points ? 1 : PAN_A_NOTCH;

    bool zooms = touchpad ? modifiers & PRIMARY_MASK
                          : dx == 0 && !(modifiers & (GDK_SHIFT_MASK | GDK_ALT_MASK));
    if (zooms)
        map_view_zoom_about(self, pow(ZOOM_A_NOTCH, -dy * points / PAN_A_NOTCH), self->pointer);
    else if (modifiers & GDK_SHIFT_MASK)
        map_view_pan(self, -dy * points, -dx * points);
    else
        map_view_pan(self, -dx * points, -dy * points);
    follow_pointer(self);
    return TRUE;
}

Box map_view_band(const LotseMapView *self)
{
    Box band = BOX_EMPTY;
    box_include(&band, self->gesture.start);
    box_include(&band, self->gesture.last);
    return band;
}

static Gesture end_gesture(LotseMapView *self)
{
    Gesture ended = self->gesture;
    self->gesture = (Gesture){0};
    set_pointer_shape(self, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return ended;
}

static void emit_drag(LotseMapView *self, MapDrag drag, MapDragPhase phase)
{
    drag.phase = phase;
    g_signal_emit_by_name(self, "dragged", &drag);
}

bool map_view_cancel_gesture(LotseMapView *self)
{
    Gesture gesture = end_gesture(self);
    if (gesture.kind == GESTURE_GRIP && gesture.moved)
        emit_drag(self, gesture.drag, MAP_DRAG_CANCELLED);
    return gesture.kind != GESTURE_NONE;
}

static void request_menu(LotseMapView *self, double x, double y)
{
    map_view_cancel_gesture(self);
    Coord at = viewport_coord_at(&self->viewport, (Point){x, y});
    if (self->scene->world)
        g_signal_emit_by_name(self, "menu-requested", &at, x, y);
}

static void on_drag_begin(LotseMapView *self, double x, double y, GtkGesture *controller)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(controller));
    if (event && gdk_event_triggers_context_menu(event)) {
        gtk_gesture_set_state(controller, GTK_EVENT_SEQUENCE_DENIED);
        request_menu(self, x, y);
        return;
    }
    if (!self->scene->world)
        return;

    Gesture *gesture = &self->gesture;
    *gesture = (Gesture){.kind = GESTURE_PAN, .start = {x, y}, .last = {x, y}};
    gesture->origin = gesture->drag.at = viewport_coord_at(&self->viewport, gesture->start);
    gesture->only_pans =
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(controller)) > GDK_BUTTON_PRIMARY;
    gesture->modifiers = event ? gdk_event_get_modifier_state(event) : 0;
    if (gesture->only_pans)
        return;
    if (gesture->modifiers & GDK_SHIFT_MASK)
        gesture->kind = GESTURE_BAND;
    else if (pointing_grip(self->scene, &self->viewport, gesture->start, &gesture->drag.grip,
                           &gesture->drag.index))
        gesture->kind = GESTURE_GRIP;
}

static void on_drag_update(LotseMapView *self, double dx, double dy)
{
    Gesture *gesture = &self->gesture;
    if (gesture->kind == GESTURE_NONE || (!gesture->moved && hypot(dx, dy) < CLICK_TOLERANCE))
        return;
    Point before = gesture->last;
    gesture->last = (Point){gesture->start.x + dx, gesture->start.y + dy};
    gesture->moved = true;
    set_pointer_shape(self, gesture->kind == GESTURE_BAND ? "crosshair" : "grabbing");
    gtk_widget_queue_draw(GTK_WIDGET(self));

    if (gesture->kind == GESTURE_PAN) {
        map_view_pan(self, gesture->last.x - before.x, gesture->last.y - before.y);
        return;
    }
    map_view_set_cursor(self, NULL, DIRECTION_NONE);
    Coord at = viewport_coord_at(&self->viewport, gesture->last);
    if (gesture->kind == GESTURE_GRIP && !coord_equal(at, gesture->drag.at)) {
        gesture->drag.at = at;
        emit_drag(self, gesture->drag, MAP_DRAG_MOVED);
    }
}

static void click(LotseMapView *self, const Gesture *gesture)
{
    Direction side = pointing_side(self->scene, &self->viewport, gesture->start);
    if (side != DIRECTION_NONE)
        g_signal_emit_by_name(self, "side-picked", side);
    else
        g_signal_emit_by_name(self, "picked", &gesture->drag.at, gesture->modifiers);
}

static void on_drag_end(LotseMapView *self)
{
    Box band = map_view_band(self);
    Gesture gesture = end_gesture(self);
    if (gesture.kind == GESTURE_NONE || gesture.only_pans || !self->scene->world)
        return;
    if (!gesture.moved) {
        click(self, &gesture);
    } else if (gesture.kind == GESTURE_GRIP) {
        /* Back where it was taken up, nothing is meant to change. */
        bool returned = coord_equal(gesture.drag.at, gesture.origin);
        emit_drag(self, gesture.drag, returned ? MAP_DRAG_CANCELLED : MAP_DRAG_DROPPED);
    } else if (gesture.kind == GESTURE_BAND) {
        g_autoptr(GArray) places = pointing_band(self->scene, &self->viewport, band);
        g_signal_emit_by_name(self, "band-selected", places);
    }
}

static void on_pinch_begin(LotseMapView *self)
{
    map_view_cancel_gesture(self);
    self->pinch_scale = 1;
}

static void on_pinch(LotseMapView *self, double scale, GtkGesture *pinch)
{
    Point anchor = self->pointer;
    gtk_gesture_get_bounding_box_center(pinch, &anchor.x, &anchor.y);
    map_view_zoom_about(self, scale / self->pinch_scale, anchor);
    self->pinch_scale = scale;
}

void map_view_add_pointer_controllers(LotseMapView *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(map_view_cancel_gesture), self);

    GtkGesture *hold = gtk_gesture_long_press_new();
    gtk_gesture_single_set_touch_only(GTK_GESTURE_SINGLE(hold), TRUE);
    g_signal_connect_swapped(hold, "pressed", G_CALLBACK(request_menu), self);

    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);

    gpointer controllers[] = {motion, scroll, drag, hold, pinch};
    for (size_t i = 0; i < G_N_ELEMENTS(controllers); i++)
        gtk_widget_add_controller(GTK_WIDGET(self), controllers[i]);
}
