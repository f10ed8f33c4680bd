/* The map by keyboard: a cursor that walks over the regions. */
#include "ui/canvas/map-view-private.h"

#define ZOOM_STEP 1.4
#define PAN_STEP 80.0

static Coord cursor_in_view(const LotseMapView *self)
{
    const Viewport *viewport = &self->viewport;
    if (self->has_cursor && self->cursor.plane == viewport->plane &&
        box_holds(viewport_box(viewport), hex_centre(self->cursor)))
        return self->cursor;
    return hex_at(viewport->centre, viewport->plane);
}

/* Up and down zigzag, since no neighbour lies due north. */
static Direction direction_for_key(guint key, Coord from)
{
    bool even_row = from.y % 2 == 0;
    switch (key) {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
        return even_row ? DIRECTION_NE : DIRECTION_NW;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
        return even_row ? DIRECTION_SE : DIRECTION_SW;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
    case GDK_KEY_KP_4:
        return DIRECTION_W;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
    case GDK_KEY_KP_6:
        return DIRECTION_E;
    case GDK_KEY_KP_7:
    case GDK_KEY_KP_Home:
        return DIRECTION_NW;
    case GDK_KEY_KP_9:
    case GDK_KEY_KP_Page_Up:
        return DIRECTION_NE;
    case GDK_KEY_KP_1:
    case GDK_KEY_KP_End:
        return DIRECTION_SW;
    case GDK_KEY_KP_3:
    case GDK_KEY_KP_Page_Down:
        return DIRECTION_SE;
    default:
        return DIRECTION_NONE;
    }
}

static void move_cursor(LotseMapView *self, Coord to)
{
    viewport_reveal(&self->viewport, to);
    map_view_moved(self);
    map_view_set_cursor(self, &to, DIRECTION_NONE);
    g_autofree char *place = world_describe_place(self->scene->world, to);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, place,
                                   -1);
}

static bool pan(LotseMapView *self, guint key)
{
    int dx = (key == GDK_KEY_Left) - (key == GDK_KEY_Right);
    int dy = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
    if (dx == 0 && dy == 0)
        return false;
    map_view_pan(self, dx * PAN_STEP, dy * PAN_STEP);
    return true;
}

static gboolean on_key_pressed(LotseMapView *self, guint key, guint keycode G_GNUC_UNUSED,
                               GdkModifierType modifiers)
{
    if (!self->scene->world)
        return FALSE;
    if (key == GDK_KEY_Escape)
        return map_view_cancel_gesture(self);
    Coord at = cursor_in_view(self);
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space) {
        map_view_set_cursor(self, &at, DIRECTION_NONE);
        g_signal_emit_by_name(self, "picked", &at, modifiers);
        return TRUE;
    }
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_META_MASK))
        return FALSE;
    if (modifiers & GDK_SHIFT_MASK && pan(self, key))
        return TRUE;

    Direction direction = direction_for_key(key, at);
    Point place = viewport_place(&self->viewport, at);
    if (direction != DIRECTION_NONE)
        move_cursor(self, coord_step(at, direction));
    else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK))
        g_signal_emit_by_name(self, "menu-requested", &at, place.x, place.y);
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        map_view_zoom_about(self, ZOOM_STEP, place);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        map_view_zoom_about(self, 1 / ZOOM_STEP, place);
    else if (key == GDK_KEY_Home)
        lotse_map_view_show_home(self);
    else
        return FALSE;
    return TRUE;
}

/* Whoever comes by Tab must see where the keys will act. */
static void on_key_released(LotseMapView *self, guint key)
{
    Coord at = cursor_in_view(self);
    if (self->scene->world && (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab))
        map_view_set_cursor(self, &at, DIRECTION_NONE);
}

void map_view_add_key_controller(LotseMapView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
