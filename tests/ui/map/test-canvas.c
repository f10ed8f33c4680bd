/* Drives the map view through its event controllers. */
#include "tests/ui/map/scenes.h"
#include "ui/canvas/explain-window.h"
#include "ui/canvas/legend-view.h"
#include "ui/canvas/minimap.h"

typedef struct {
    GtkWindow *window;
    LotseMapView *view;
    GString *log; /* the signals so far */
} Fixture;

#define WAIT_UNTIL(condition)                                                                      \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, TRUE)

static void log_hover(GString *log, const Coord *at)
{
    if (at)
        g_string_append_printf(log, "hover %d,%d; ", at->x, at->y);
}

static void log_pick(GString *log, const Coord *at)
{
    g_string_append_printf(log, "pick %d,%d; ", at->x, at->y);
}

static void log_side(GString *log, int side)
{
    g_string_append_printf(log, "side %s; ", direction_key((Direction)side));
}

static void log_drag(GString *log, const MapDrag *drag)
{
    static const char *const phases[] = {"move", "drop", "cancel"};
    g_string_append_printf(log, "%s %d,%d; ", phases[drag->phase], drag->at.x, drag->at.y);
}

static void set_up(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    LotseMapView *view = g_object_new(LOTSE_TYPE_MAP_VIEW, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_set_size_request(GTK_WIDGET(view), 600, 300);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(view));
    gtk_box_append(GTK_BOX(box), lotse_minimap_new(view));
    gtk_box_append(GTK_BOX(box), lotse_legend_view_new(view));
    *fixture = (Fixture){g_object_new(GTK_TYPE_WINDOW, "child", box, NULL), view, g_string_new("")};

    g_autoptr(World) world = strait_world();
    g_autoptr(Request) request = strait_request();
    scene_set_world(lotse_map_view_edit_scene(view), world);
    scene_show_request(lotse_map_view_edit_scene(view), request);
    lotse_map_view_show_plane(view, 0);
    gtk_window_present(fixture->window);
    WAIT_UNTIL(gdk_frame_clock_get_frame_counter(gtk_widget_get_frame_clock(box)) > 0 &&
               lotse_map_view_get_viewport(view)->width > 0);

    g_signal_connect_swapped(view, "hovered", G_CALLBACK(log_hover), fixture->log);
    g_signal_connect_swapped(view, "picked", G_CALLBACK(log_pick), fixture->log);
    g_signal_connect_swapped(view, "side-picked", G_CALLBACK(log_side), fixture->log);
    g_signal_connect_swapped(view, "dragged", G_CALLBACK(log_drag), fixture->log);
}

static void tear_down(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    gtk_window_destroy(fixture->window);
    g_string_free(fixture->log, TRUE);
}

static gpointer controller(const Fixture *fixture, GType type)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(fixture->view));
    for (guint i = 0;; i++) {
        g_autoptr(GObject) candidate = g_list_model_get_item(controllers, i);
        if (G_OBJECT_TYPE(candidate) == type)
            return candidate; /* the widget holds it */
    }
}

static Point place(const Fixture *fixture, int x, int y)
{
    return viewport_place(lotse_map_view_get_viewport(fixture->view), (Coord){x, y, 0});
}

static void press_key(const Fixture *fixture, guint key)
{
    gboolean handled = FALSE;
    g_signal_emit_by_name(controller(fixture, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed", key, 0,
                          0, &handled);
    g_assert_true(handled);
}

static void drag(const Fixture *fixture, Point from, Point to, bool escape)
{
    gpointer gesture = controller(fixture, GTK_TYPE_GESTURE_DRAG);
    g_signal_emit_by_name(gesture, "drag-begin", from.x, from.y);
    g_signal_emit_by_name(gesture, "drag-update", to.x - from.x, to.y - from.y);
    if (escape)
        press_key(fixture, GDK_KEY_Escape);
    g_signal_emit_by_name(gesture, "drag-end", to.x - from.x, to.y - from.y);
}

static void test_clicks(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    Point point = place(fixture, 3, 1);
    g_signal_emit_by_name(controller(fixture, GTK_TYPE_EVENT_CONTROLLER_MOTION), "motion", point.x,
                          point.y);
    drag(fixture, point, (Point){point.x + 2, point.y}, false);
    Point rim = point_move(place(fixture, 11, 2), hex_side(DIRECTION_NW),
                           0.42 * lotse_map_view_get_viewport(fixture->view)->hex_width);
    drag(fixture, rim, rim, false);
    g_assert_cmpstr(fixture->log->str, ==, "hover 3,1; pick 3,1; side NW; ");
}

static void test_drags(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    drag(fixture, place(fixture, 3, 2), place(fixture, 3, 3), false);
    drag(fixture, place(fixture, 3, 2), place(fixture, 4, 1), true);
    drag(fixture, place(fixture, 3, 2), point_move(place(fixture, 3, 2), (Point){1, 0}, 9), false);
    Point to = place(fixture, 6, 1);
    drag(fixture, place(fixture, 2, 0), to, false);
    g_assert_cmpfloat(point_distance(place(fixture, 2, 0), to), <, 1e-6);
    g_assert_cmpstr(fixture->log->str, ==,
                    "move 3,3; drop 3,3; move 4,1; cancel 4,1; cancel 3,2; ");
}

static void test_keys(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    lotse_map_view_show_place(fixture->view, (Coord){4, 2, 0});
    const guint keys[] = {GDK_KEY_Up, GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_minus, GDK_KEY_Return};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        press_key(fixture, keys[i]);
    g_assert_cmpstr(fixture->log->str, ==,
                    "hover 4,2; hover 4,3; hover 3,4; hover 4,4; pick 4,4; ");
    g_assert_cmpfloat(lotse_map_view_get_viewport(fixture->view)->hex_width, <, HEX_WIDTH_USUAL);
}

static void test_zooming_out_ends(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    const Viewport *viewport = lotse_map_view_get_viewport(fixture->view);
    double whole = viewport->hex_width;
    Point middle = viewport->centre;
    lotse_map_view_show_place(fixture->view, (Coord){40, 40, 0});
    for (int i = 0; i < 30; i++)
        press_key(fixture, GDK_KEY_minus);
    g_assert_cmpfloat(point_distance(viewport->centre, middle), <, 1);
    g_assert_cmpfloat_with_epsilon(viewport->hex_width, whole / 2, 1e-6);
}

static void test_map_without_units_opens_whole(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    g_autoptr(World) world = sketch_map(2, "p.............................p");
    scene_set_world(lotse_map_view_edit_scene(fixture->view), world);
    lotse_map_view_show_home(fixture->view);
    Box shown = viewport_box(lotse_map_view_get_viewport(fixture->view));
    g_assert_true(box_holds(shown, hex_centre((Coord){0, 0, 0})));
    g_assert_true(box_holds(shown, hex_centre((Coord){30, 0, 0})));
}

static gpointer find_widget(GtkWidget *widget, GType type)
{
    GtkWidget *found = G_OBJECT_TYPE(widget) == type ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_widget(child, type);
    return found;
}

static void test_explain(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    const Scene *source = lotse_map_view_get_scene(fixture->view);
    /* One that is closed while it searches must do no harm. */
    gtk_window_destroy(
        lotse_explain_window_new(fixture->window, source->overview, source->request));

    GtkWindow *window =
        lotse_explain_window_new(fixture->window, source->overview, source->request);
    gtk_window_present(window);
    const Scene *scene =
        lotse_map_view_get_scene(find_widget(GTK_WIDGET(window), LOTSE_TYPE_MAP_VIEW));
    WAIT_UNTIL(scene->trace);
    g_assert_cmpuint(scene->routes[ROUTE_STYLE_ACTIVE]->len, ==, 1);

    gtk_range_set_value(find_widget(GTK_WIDGET(window), GTK_TYPE_SCALE), 0);
    g_assert_cmpuint(scene->trace_length, ==, 1);
    g_assert_cmpuint(scene->routes[ROUTE_STYLE_ACTIVE]->len, ==, 0);
    gtk_toggle_button_set_active(find_widget(GTK_WIDGET(window), GTK_TYPE_TOGGLE_BUTTON), TRUE);
    WAIT_UNTIL(scene->trace_length > 1);
    gtk_window_destroy(window);
}

/* The picture that the minimap shows now, or NULL. It lives as long as it is shown. */
static GdkTexture *minimap_picture(GtkWidget *minimap)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(minimap)->snapshot(minimap, snapshot);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    return node ? gsk_texture_node_get_texture(gsk_container_node_get_child(node, 0)) : NULL;
}

static GBytes *minimap_pixels_after(GtkWidget *minimap, const GdkTexture *old)
{
    WAIT_UNTIL(minimap_picture(minimap) != old);
    return gdk_texture_save_to_png_bytes(minimap_picture(minimap));
}

static void test_minimap_follows_the_scene(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    GtkWidget *minimap = find_widget(GTK_WIDGET(fixture->window), LOTSE_TYPE_MINIMAP);
    g_autoptr(GBytes) before = minimap_pixels_after(minimap, NULL);
    g_autoptr(GdkTexture) old = g_object_ref(minimap_picture(minimap));
    Scene *scene = lotse_map_view_edit_scene(fixture->view);
    scene_set_dark(scene, !scene->dark);
    g_autoptr(GBytes) after = minimap_pixels_after(minimap, old);
    g_assert_false(g_bytes_equal(before, after));

    /* The window closes while the next one is being drawn. */
    scene_set_dark(scene, !scene->dark);
    g_assert_nonnull(minimap_picture(minimap));
    g_object_add_weak_pointer(G_OBJECT(minimap), (gpointer *)&minimap);
    gtk_window_set_child(fixture->window, NULL);
    WAIT_UNTIL(!minimap);
}

int main(int argc, char **argv)
{
    adw_init(); /* first, since under Wine it warns of the monitor */
    g_test_init(&argc, &argv, NULL);
    g_test_add("/canvas/clicks", Fixture, NULL, set_up, test_clicks, tear_down);
    g_test_add("/canvas/drags", Fixture, NULL, set_up, test_drags, tear_down);
    g_test_add("/canvas/keys", Fixture, NULL, set_up, test_keys, tear_down);
    g_test_add("/canvas/zooming-out-ends", Fixture, NULL, set_up, test_zooming_out_ends, tear_down);
    g_test_add("/canvas/map-without-units-opens-whole", Fixture, NULL, set_up,
               test_map_without_units_opens_whole, tear_down);
    g_test_add("/canvas/minimap-follows-the-scene", Fixture, NULL, set_up,
               test_minimap_follows_the_scene, tear_down);
    g_test_add("/canvas/explain", Fixture, NULL, set_up, test_explain, tear_down);
    return g_test_run();
}
