/* The linked order file, the check that runs by itself, and food. */
#include "tests/ui/widgets/driver.h"

#include "data/orders/movement.h"
#include "engine/world/unit.h"

#include <glib/gstdio.h>

/* A harbour with a caravel that has silver for one week, a quarry, and the open sea to the east. */
static const char harbour[] =
    "VERSION 69\n\"UTF-8\";charset\n\"de\";locale\n\"Eressea\";Spiel\n36;Basis\n%d;Runde\n"
    "PARTEI 1\n\"de\";locale\n\"Menschen\";Typ\n\"Lotsen\";Parteiname\n1;Optionen\n"
    "REGION 0 0\n1;id\n\"Hafen\";Name\n\"Ebene\";Terrain\n1000;Bauern\n"
    "SCHIFF 7\n\"Anna\";Name\n\"Karavelle\";Typ\n250;Groesse\n10;Kapitaen\n1;Partei\n"
    "300000;capacity\n10100;cargo\n5;speed\n"
    "EINHEIT 10\n\"Segler\";Name\n1;Partei\n10;Anzahl\n\"Menschen\";Typ\n7;Schiff\n10100;weight\n"
    "COMMANDS\n\"%s\"\nTALENTE\n3000 4;Segeln\nGEGENSTAENDE\n100;Silber\n"
    "EINHEIT 11\n\"Lager\";Name\n1;Partei\n2;Anzahl\n\"Menschen\";Typ\n602080;weight\n"
    "COMMANDS\n\"LERNE Ausdauer\"\nGEGENSTAENDE\n80;Silber\n100;Stein\n"
    "REGION -1 0\n2;id\n\"Feld\";Name\n\"Ebene\";Terrain\n";

enum {
    CAPTAIN = 10,
    SEA_WIDTH = 20,
};

static const Coord field = {-1, 0, 0};

static void open_harbour(Driver *driver, int turn, const char *standing_order)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, harbour, turn, standing_order);
    for (int x = 1; x <= SEA_WIDTH; x++)
        g_string_append_printf(text, "REGION %d 0\n%d;id\n\"Ozean\";Terrain\n", x, 10 + x);
    g_autofree char *path = scratch_file("harbour.cr", text->str);
    driver_open(driver, path);
    g_assert_cmpint(workspace_world(driver->workspace)->turn, ==, turn);
}

/* As most editors save: a new file takes the place of the old. */
static char *save_orders(const char *orders)
{
    g_autofree char *text = g_strdup_printf("ERESSEA 1 \"secret\"\n%s\nNÄCHSTER\n", orders);
    g_autofree char *draft = scratch_file("orders.tmp", text);
    char *path = scratch_path("orders.txt");
    g_assert_cmpint(g_rename(draft, path), ==, 0);
    return path;
}

static char *link_orders(Driver *driver, const char *orders)
{
    char *path = save_orders(orders);
    driver_press(driver, "Link Orders…");
    driver_choose_file(driver, path);
    return path;
}

static int64_t stones_aboard(Driver *driver)
{
    const World *world = workspace_world(driver->workspace);
    return unit_holds(world, world_find_unit(world, CAPTAIN), "Stein");
}

/* No figure wraps within itself. */
static GtkWidget *find_figure(const char *figure)
{
    g_autoptr(GString) whole = g_string_new(figure);
    g_string_replace(whole, " ", "\u00a0", 0);
    return find_text(whole->str);
}

static void pick(Driver *driver, Id unit)
{
    driver_activate(driver, "plan-unit", g_variant_new_int32(unit));
}

static void test_figures_follow_the_file(Driver *driver)
{
    open_harbour(driver, FIRST_TURN, "LERNE Segeln");
    pick(driver, CAPTAIN);
    const char *const figures[] = {"10 people", "food for 1 week", "load 101 of 3,000 WU",
                                   "crew 40 of 30", "no damage"};
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        g_assert_nonnull(find_figure(figures[i]));

    g_free(link_orders(driver, "EINHEIT b\nGIB a 10 Stein\nLERNE Ausdauer"));
    pick(driver, CAPTAIN);
    g_assert_nonnull(find_figure("load 701 of 3,000 WU"));
    g_assert_nonnull(find_text("WU more and survives a storm"));

    g_free(save_orders("EINHEIT b\nGIB a 48 Stein\nLERNE Ausdauer"));
    wait_until(find_figure("load 2,981 of 3,000 WU"));
    g_assert_nonnull(find_text("too heavy to survive a storm"));

    driver_press(driver, "orders.txt");
    driver_press(driver, "Unlink the Order File");
    g_assert_cmpint(stones_aboard(driver), ==, 0);
    g_assert_nonnull(find_control("Link Orders…"));
}

static void test_findings_follow_the_file(Driver *driver)
{
    open_harbour(driver, FIRST_TURN, "LERNE Segeln");
    g_autofree char *path =
        link_orders(driver, "EINHEIT a\nNACH O\nEINHEIT b\nGIB a 60 Stein\nLERNE Ausdauer");
    wait_until(find_text("carries 3,701 of 3,000"));

    /* In place, and to the same size. */
    g_autofree char *text = read_file(path);
    *strstr(text, "60") = '7';
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    wait_until(find_text("carries 4,301 of 3,000"));

    g_free(save_orders("EINHEIT b\nLERNE Ausdauer"));
    wait_until(find_text("No Movement Orders"));
}

static void test_bad_file_loses_nothing(Driver *driver)
{
    open_harbour(driver, FIRST_TURN, "LERNE Segeln");
    g_autofree char *path = link_orders(driver, "EINHEIT b\nGIB a 10 Stein\nLERNE Ausdauer");
    g_free(scratch_file("orders.txt", "Dear diary\n"));
    wait_until(find_text("is not an order file"));
    g_assert_nonnull(find_text("as they were last read"));
    g_assert_cmpint(stones_aboard(driver), ==, 10);

    g_assert_cmpint(g_remove(path), ==, 0);
    wait_until(find_text("There is no file"));
    lotse_session_bookmark(driver->workspace->session, field, "Field");
    driver_settle(driver);
    g_assert_cmpint(stones_aboard(driver), ==, 10);

    g_free(save_orders("EINHEIT b\nGIB a 20 Stein\nLERNE Ausdauer"));
    wait_until(stones_aboard(driver) == 20);
    g_assert_null(find_text("There is no file"));

    g_autofree char *other = scratch_file("other.txt", "ERESSEA zz \"x\"\nEINHEIT c\n");
    driver_activate(driver, "link-orders", paths_of(other));
    wait_until(find_text("another faction"));
    driver_press(driver, "Close");
    g_assert_cmpstr(driver->workspace->link->path, ==, path);
    g_assert_cmpint(stones_aboard(driver), ==, 20);
}

static void test_link_lasts_one_turn(Driver *driver)
{
    open_harbour(driver, FIRST_TURN, "LERNE Segeln");
    g_free(link_orders(driver, "EINHEIT b\nGIB a 10 Stein\nLERNE Ausdauer"));
    driver_restart(driver);
    g_assert_cmpint(stones_aboard(driver), ==, 10);

    open_harbour(driver, FIRST_TURN + 1, "LERNE Segeln");
    g_assert_null(driver->workspace->link->path);
    g_assert_cmpint(stones_aboard(driver), ==, 0);
    driver_restart(driver);
    g_assert_null(driver->workspace->link->path);
}

static void test_new_unit_is_routed(Driver *driver)
{
    open_harbour(driver, FIRST_TURN, "LERNE Segeln");
    g_autofree char *path =
        link_orders(driver, "EINHEIT b\nGIB TEMP x 1 PERSONEN\nGIB TEMP x 40 Silber\n"
                            "LERNE Ausdauer\nMACHE TEMP x\nLERNE Reiten\nENDE");
    driver_activate(driver, "back", NULL);
    driver_search(driver, "TEMP x");
    g_assert_true(id_is_temp(driver_request(driver)->unit));
    driver_click(driver, field);
    g_autofree char *order = movement_route_order(driver_route(driver), 0, "de", NULL);

    driver_press(driver, "Export Orders…");
    wait_until(find_text("− LERNE Reiten"));
    driver_press(driver, "Update File");
    g_autofree char *text = read_file(path);
    g_assert_true(strstr(text, "MACHE TEMP x") < strstr(text, order));
    g_assert_true(strstr(text, order) < strstr(text, "ENDE"));
    const GPtrArray *statuses = driver->workspace->book->review->statuses;
    g_assert_cmpuint(statuses->len, ==, 1);
    g_assert_cmpint(((PlanStatus *)statuses->pdata[0])->state, ==, PLAN_ON_COURSE);
}

static void test_export_follows_the_file(Driver *driver)
{
    open_harbour(driver, FIRST_TURN, "LERNE Segeln");
    g_free(link_orders(driver, "EINHEIT a\nLERNE Segeln"));
    pick(driver, CAPTAIN);
    driver_click(driver, (Coord){3, 0, 0});
    driver_press(driver, "Export Orders…");
    wait_until(find_text("− LERNE Segeln"));
    g_free(save_orders("EINHEIT a\nLERNE Reiten"));
    wait_until(find_text("− LERNE Reiten"));
    driver_press(driver, "Cancel");
}

static void test_route_of_the_file(Driver *driver)
{
    open_harbour(driver, FIRST_TURN, "ROUTE O PAUSE W PAUSE");
    g_free(link_orders(driver, "EINHEIT a\nROUTE O O PAUSE W W PAUSE"));
    const Route *route = lotse_plan_book_find_standing(driver->workspace->book, CAPTAIN);
    g_assert_cmpint(route_leg(route, 0)->end.x, ==, 2);
    pick(driver, CAPTAIN);
    g_assert_nonnull(find_text("ROUTE O O PAUSE W W PAUSE"));
    driver_press(driver, "Adopt as Plan");
    route = lotse_plan_book_find(driver->workspace->book, CAPTAIN)->remaining;
    g_assert_cmpint(route_leg(route, 0)->end.x, ==, 2);
}

static void test_import_is_checked(Driver *driver)
{
    open_harbour(driver, FIRST_TURN, "ROUTE W PAUSE O PAUSE");
    const Finding *finding = lotse_checker_find(driver->workspace->checker, CAPTAIN);
    g_assert_cmpint(finding->severity, ==, SEVERITY_ERROR);
    g_assert_true(window_shows_page(driver->window, "travellers"));
    wait_until(find_text("1 traveller needs attention"));
    wait_until(find_text(finding->message));

    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_widget(GTK_TYPE_DROP_DOWN)), ROSTER_ATTENTION);
    driver_settle(driver);
    driver_select_all();
    const GArray *units = lotse_roster_page_get_selection(driver->window->roster);
    g_assert_cmpuint(units->len, ==, 1);
    g_assert_cmpint(g_array_index(units, Id, 0), ==, CAPTAIN);
}

static void test_hunger_is_the_headline(Driver *driver)
{
    open_harbour(driver, FIRST_TURN, "LERNE Segeln");
    pick(driver, CAPTAIN);
    driver_click(driver, (Coord){SEA_WIDTH, 0, 0});
    g_assert_cmpint(route_weeks(driver_route(driver)), ==, 4);
    g_assert_nonnull(find_text("300 silver short: hunger starts in week 2"));

    driver_press(driver, "Keep Plan");
    driver_show_page(driver, "travellers");
    wait_until(find_text("1 traveller needs attention"));
    wait_until(find_text("300 silver short: hunger starts in week 2"));
    pick(driver, CAPTAIN);
    g_assert_true(window_shows_page(driver->window, "route"));
    g_assert_nonnull(find_text("300 silver short: hunger starts in week 2"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add_test("/orders/figures-follow-the-file", test_figures_follow_the_file);
    driver_add_test("/orders/findings-follow-the-file", test_findings_follow_the_file);
    driver_add_test("/orders/bad-file-loses-nothing", test_bad_file_loses_nothing);
    driver_add_test("/orders/link-lasts-one-turn", test_link_lasts_one_turn);
    driver_add_test("/orders/export-follows-the-file", test_export_follows_the_file);
    driver_add_test("/orders/import-is-checked", test_import_is_checked);
    driver_add_test("/orders/hunger-is-the-headline", test_hunger_is_the_headline);
    driver_add_test("/orders/route-of-the-file", test_route_of_the_file);
    driver_add_test("/orders/new-unit-is-routed", test_new_unit_is_routed);
    return g_test_run();
}
