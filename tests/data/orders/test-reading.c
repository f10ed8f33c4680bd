/* Words, movement orders and order files. */
#include "data/orders/movement.h"
#include "tests/data/orders/voyage.h"
#include "tests/support/outside.h"

#include <string.h>

static void test_keywords(void)
{
    static const struct {
        const char *order, *locale;
        Keyword keyword;
    } cases[] = {
        {"nach o", "de", KEYWORD_MOVE},
        {"NA o", "de", KEYWORD_MOVE},
        {"N o", "de", KEYWORD_NONE},
        {"NÄC", "de", KEYWORD_NEXT},
        {"naechster", "de", KEYWORD_NEXT},
        {"!@ARBEITEN", "de", KEYWORD_WORK},
        {"PLÜNDERN", "de", KEYWORD_OTHER_LONG},
        {"STEUERN", "de", KEYWORD_OTHER_LONG},
        {"RES 1 Silber", "de", KEYWORD_OTHER_SHORT},
        {"REG 1,2", "de", KEYWORD_REGION},
        {"VERK 1 Öl", "de", KEYWORD_SELL},
        {"VER", "de", KEYWORD_OTHER_SHORT},
        {"mache  temp 1", "de", KEYWORD_MAKE_TEMP},
        {"MACHETEMP 1", "de", KEYWORD_MAKE_TEMP},
        {"MACHE Tempel", "de", KEYWORD_MAKE},
        {"MAKE TEMPORARY 1", "en", KEYWORD_MAKE_TEMP},
        {"MOVE E", "de", KEYWORD_NONE},
        {"LEA sailing", "en", KEYWORD_OTHER_LONG},
        {"LEAV", "en", KEYWORD_LEAVE},
        {"ENTER SHIP a", "en", KEYWORD_ENTER},
        {"ENTERT", "en", KEYWORD_OTHER_LONG},
        {"// NACH O", "de", KEYWORD_COMMENT},
        {"", "de", KEYWORD_NONE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].order);
        g_assert_cmpint(order_keyword(cases[i].order, cases[i].locale, NULL), ==, cases[i].keyword);
    }
}

static void test_secrets(void)
{
    g_assert_true(order_holds_secret("pass \"x\""));
    g_assert_true(order_holds_secret("@PASSWORD x"));
    g_assert_true(order_holds_secret("DEFAULT 'EMAIL a@b'"));
    g_assert_true(order_holds_secret("DEFAULT STIRB~x"));
    g_assert_true(order_holds_secret("DEFAULT \"STIRB\u00a0x\""));
    g_assert_true(order_holds_secret("ERESSEA a \"x\""));
    g_assert_true(order_holds_secret("STIRB \"x\" PARTEI b"));
    g_assert_false(order_holds_secret("PAY NOT"));
}

static void assert_movement(const char *order, const char *locale, const char *plain, bool valid)
{
    g_autoptr(GByteArray) marks = g_byte_array_new();
    g_autoptr(GError) error = NULL;
    Keyword keyword = KEYWORD_MOVE;
    g_assert_cmpint(movement_parse(order, locale, marks, &keyword, &error), ==, valid);
    g_assert_cmpint(error == NULL, ==, valid);
    g_autofree char *text = movement_format(keyword, marks, locale);
    g_assert_cmpstr(text, ==, plain);
}

static void test_movement(void)
{
    assert_movement("nach SÜDOSTEN suedw Ost we p", "de", "NACH SO SW O W PAUSE", true);
    assert_movement("ROUTE northeast e\tSE", "en", "ROUTE NE E SE", true);
    /* To the English server, NO is short for northwest. */
    assert_movement("MOVE NO SO", "en", "MOVE NW SW", true);
    assert_movement("NACH O NE W", "de", "NACH O", false);
    assert_movement("NACH", "de", "NACH", false);
    assert_movement("LERNE \xff", "de", "NACH", false);
}

static void test_long_route_is_cut_at_a_week(void)
{
    g_autofree char *map = g_strnfill(400, '.');
    g_auto(Voyage) voyage = voyage_at(map, 399, 0);
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 0, 0);
    RouteReach reach;
    g_autofree char *order = movement_route_order(plan->route, 0, "de", &reach);
    g_assert_true(g_str_has_suffix(order, " W PAUSE PAUSE"));
    /* "ROUTE", five " West" a week and two " PAUSE" must fit into 1000 characters. */
    g_assert_cmpuint(reach.weeks, ==, 39);
    g_assert_false(reach.complete);
}

static void test_file_structure(void)
{
    g_auto(Voyage) voyage = voyage_at(".", 0, 0);
    voyage_report(&voyage);
    g_autoptr(OrderFile) file = voyage_file(&voyage, "\xef\xbb\xbf"
                                                     "FACTION 2s 'a;b'\n"
                                                     "EINHEIT a\n LERNE Segeln\n"
                                                     "einheit A; again\n"
                                                     " MACHE TEMP 1\n  ARBEITE\n ENDE\n"
                                                     " ; swallowed \\\n NACH W\n"
                                                     " BENENNE EINHEIT \"x;y\" ; note\n"
                                                     " NA\\ \r\nCH O\n"
                                                     "REGION 0,0\n ARBEITE\n"
                                                     "N\xc4"
                                                     "CHSTER\nEINHEIT b\n");
    g_assert_cmpuint(file->units->len, ==, 1);
    const UnitOrders *unit = order_file_find_unit(file, CAPTAIN);
    g_assert_cmpuint(unit->n_orders, ==, 5);
    g_assert_cmpstr(order_file_order(file, unit, 3)->text, ==, "BENENNE EINHEIT \"x;y\"");
    g_assert_cmpstr(order_file_order(file, unit, 3)->comment, ==, "note");
    g_assert_cmpstr(order_file_long_order(file, unit)->text, ==, "NACH O");
    g_assert_cmpuint(order_file_long_order(file, unit)->line, ==, 11);
}

static void assert_refused(const World *world, const char *data, size_t size, const char *cause)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_assert_null(order_file_parse(bytes, "some.txt", world, &error));
    assert_contains(error->message, "some.txt");
    assert_contains(error->message, cause);
    g_assert_null(strstr(error->message, "secret"));
}

static void test_bad_files(void)
{
    g_autoptr(World) world = sketch_map(2, ".");
    static const char *const cases[][2] = {
        {"VERSION 69\nPARTEI 100\nEINHEIT 10\n", "is a report"},
        {"PARTEI xyz \"secret\"\nEINHEIT a\n", "another faction"},
        {"ERESSEA 2s \"secret\"\nUNIT a\n", "language"},
        {"Dear Sir,\n", "not an order file"},
        {"", "not an order file"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(world, cases[i][0], strlen(cases[i][0]), cases[i][1]);
    assert_refused(world, "\xff\xfeP\0A\0", 6, "UTF-16");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/orders/keywords", test_keywords);
    g_test_add_func("/orders/secrets", test_secrets);
    g_test_add_func("/orders/movement", test_movement);
    g_test_add_func("/orders/long-route", test_long_route_is_cut_at_a_week);
    g_test_add_func("/orders/file-structure", test_file_structure);
    g_test_add_func("/orders/bad-files", test_bad_files);
    return g_test_run();
}
