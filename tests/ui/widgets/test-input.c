/* The window under a real pointer and keyboard, which xdotool works. */
#include "tests/ui/widgets/driver.h"

#include "ui/widgets/widget-helpers.h"

/* Takes the commands of xdotool. The window handles them once the main loop runs. */
G_GNUC_PRINTF(1, 2) static void send_input(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *commands = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = g_strconcat("xdotool ", commands, NULL);
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(line, NULL, NULL, &status, NULL));
    g_assert_true(g_spawn_check_wait_status(status, NULL));
}

/* Without a window manager, the window lies in the corner of the screen. */
static void move_pointer(GtkWidget *widget, Point point)
{
    graphene_point_t in_window;
    double left = 0, top = 0;
    gtk_native_get_surface_transform(gtk_widget_get_native(widget), &left, &top);
    g_assert_true(gtk_widget_compute_point(widget, GTK_WIDGET(gtk_widget_get_root(widget)),
                                           &GRAPHENE_POINT_INIT((float)point.x, (float)point.y),
                                           &in_window));
    send_input("mousemove %d %d", (int)(left + in_window.x), (int)(top + in_window.y));
}

static const Viewport *view_of(Driver *driver)
{
    return lotse_map_view_get_viewport(driver->window->map);
}

static void point_at(Driver *driver, Coord at)
{
    move_pointer(GTK_WIDGET(driver->window->map), viewport_place(view_of(driver), at));
}

static void click_at(Driver *driver, Coord at)
{
    point_at(driver, at);
    send_input("click 1");
}

static void click_control(const char *name)
{
    wait_until(find_control(name) && gtk_widget_get_width(find_control(name)) > 0);
    move_pointer(find_control(name), (Point){10, 10});
    send_input("click 1");
}

static bool leads_to(Driver *driver, Coord target)
{
    return driver_route(driver) && coord_equal(route_end(driver_route(driver)), target);
}

/* Opens a report, and shows the first ship with all that it reaches in two weeks. */
static Traveller show_a_ship(Driver *driver)
{
    driver_open_turn(driver, FIRST_TURN);
    g_autoptr(GArray) ships = driver_ships(driver);
    Traveller ship = g_array_index(ships, Traveller, 0);
    driver_activate(driver, "show-place", place_to_variant(ship.at));
    Viewport viewport = *view_of(driver);
    viewport_set_hex_width(&viewport, 22);
    lotse_map_view_set_viewport(driver->window->map, &viewport);
    driver_wait_for_frame(driver);
    return ship;
}

/* GTK 4.8 stumbles over a tooltip whose window has closed. */
static void withdraw_pointer(Driver *driver)
{
    send_input("mousemove 2000 1500");
    wait_until(!(gtk_widget_get_state_flags(GTK_WIDGET(driver->window)) & GTK_STATE_FLAG_PRELIGHT));
}

static void test_pointer(Driver *driver)
{
    Traveller ship = show_a_ship(driver);
    Coord target = driver_place_in(driver, &ship, 2), stop = driver_place_in(driver, &ship, 1);
    click_at(driver, ship.at);
    wait_until(driver_request(driver)->unit == ship.unit);
    point_at(driver, target);
    wait_until(find_text("2 weeks, arrives in turn 1203"));
    g_assert_null(driver_route(driver));
    send_input("click 1");
    wait_until(leads_to(driver, target));

    driver_wait_for_frame(driver);
    const Route *route = driver_route(driver);
    Coord taken = route_step(route, route->steps->len - 2)->to;
    g_assert_false(coord_equal(taken, stop));
    point_at(driver, taken);
    send_input("mousedown 1");
    point_at(driver, stop);
    wait_until(driver->workspace->navigator->preview);
    send_input("mouseup 1");
    wait_until(driver_request(driver)->stops->len == 1);
    g_assert_true(coord_equal(g_array_index(driver_request(driver)->stops, Stop, 0).at, stop));

    click_control("Undo");
    wait_until(driver_request(driver)->stops->len == 0 && leads_to(driver, target));
    driver_wait_for_frame(driver);
    click_control("Keep Plan");
    wait_until(lotse_plan_book_find(driver->workspace->book, ship.unit));
    withdraw_pointer(driver);
}

static void test_wheel_and_band(Driver *driver)
{
    Traveller ship = show_a_ship(driver);
    Coord anchor = driver_place_in(driver, &ship, 1);
    double before = view_of(driver)->hex_width;
    Point place = viewport_place(view_of(driver), anchor);
    point_at(driver, anchor);
    send_input("click --repeat 2 4");
    wait_until(view_of(driver)->hex_width > before);
    g_assert_true(coord_equal(viewport_coord_at(view_of(driver), place), anchor));

    GtkWidget *map = GTK_WIDGET(driver->window->map);
    move_pointer(map, (Point){30, 30});
    send_input("keydown shift mousedown 1");
    move_pointer(map, (Point){view_of(driver)->width - 5, view_of(driver)->height - 5});
    send_input("mouseup 1 keyup shift");
    const GArray *selection = lotse_roster_page_get_selection(driver->window->roster);
    wait_until(ids_contain(selection, ship.unit));
    withdraw_pointer(driver);
}

static void search_by_keys(Driver *driver, const char *text)
{
    send_input("key ctrl+f");
    wait_until(find_widget(GTK_TYPE_SEARCH_ENTRY));
    send_input("type -- %s", text);
    send_input("key Return");
    wait_until(
        !gtk_widget_get_visible(GTK_WIDGET(gtk_menu_button_get_popover(driver->window->search))));
}

static void test_keyboard(Driver *driver)
{
    Traveller ship = show_a_ship(driver);
    Coord target = driver_place_in(driver, &ship, 2);
    g_autofree char *coordinates = coord_to_string(target);
    send_input("search --onlyvisible --name Lotse windowfocus --sync");
    wait_until(gtk_window_is_active(GTK_WINDOW(driver->window)));

    search_by_keys(driver, id_text(ship.ship).text);
    wait_until(driver_request(driver)->unit == ship.unit);
    search_by_keys(driver, coordinates);
    wait_until(leads_to(driver, target));
    send_input("key Menu");
    wait_until(find_text("Always Avoid"));
    send_input("key Escape");
    wait_until(!find_text("Always Avoid"));
    driver_wait_for_frame(driver);
    send_input("key Right Return");
    wait_until(coord_equal(driver_request(driver)->to, coord_step(target, DIRECTION_E)));
    send_input("key ctrl+z");
    wait_until(leads_to(driver, target));
    send_input("key ctrl+c");
    wait_until(find_text("Orders copied"));
    send_input("key ctrl+s");
    wait_until(lotse_plan_book_find(driver->workspace->book, ship.unit));

    send_input("key alt+2");
    wait_until(find_text(plan_state_title(PLAN_ON_COURSE)));
    send_input("key space");
    wait_until(find_text("1 selected"));
    send_input("key Delete");
    wait_until(!lotse_plan_book_find(driver->workspace->book, ship.unit));
}

/* As Fix All does once it has done its work. */
static void test_escape_after_a_button_hides(Driver *driver)
{
    show_a_ship(driver);
    driver_show_page(driver, "check");
    wait_until(find_control("Back"));
    gtk_widget_grab_focus(find_control("Back"));
    gtk_widget_set_visible(find_control("Back"), FALSE);
    driver_wait_for_frame(driver);
    send_input("key Escape");
    wait_until(window_shows_page(driver->window, "travellers"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add_test("/input/pointer", test_pointer);
    driver_add_test("/input/wheel-and-band", test_wheel_and_band);
    driver_add_test("/input/keyboard", test_keyboard);
    driver_add_test("/input/escape-after-a-button-hides", test_escape_after_a_button_hides);
    return g_test_run();
}
