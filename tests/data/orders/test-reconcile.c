/* Planned orders of every kind against the player's, week after week. */
#include "data/orders/reconcile.h"
#include "tests/data/orders/voyage.h"

#define A "EINHEIT a\n"

typedef struct {
    const char *long_order, *short_orders, *new_units; /* lines are parted by "|" */
} Wish;

static void add_lines(GPtrArray *lines, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text ? text : "", "|", 0);
    for (char **part = parts; *part; part++)
        g_ptr_array_add(lines, g_strdup(*part));
}

static char *reconciled(const Voyage *voyage, Plan *plan, Wish wish, const char *text)
{
    const World *world = voyage->world;
    g_autoptr(PlanStatus) status = plan_assess(voyage->planner, plan);
    PlannedOrders *planned = planned_orders_new(world_find_unit(world, CAPTAIN), PART_STAY, status);
    planned->long_order = g_strdup(wish.long_order);
    add_lines(planned->short_orders, wish.short_orders);
    add_lines(planned->new_units, wish.new_units);

    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    g_array_append_val(units, planned->unit->id);
    g_autoptr(OrderFile) file = voyage_file(voyage, text);
    g_autoptr(OrderFile) report = order_file_of_report(world, units);
    g_autoptr(Editor) editor = editor_new(world, file, units);
    g_auto(Evidence) evidence = evidence_gather(world, planned, voyage->ledger, report);
    ledger_put(voyage->ledger, reconcile(&evidence, editor, true));
    planned_orders_free(planned);
    g_autoptr(OrderChange) change = editor_finish(editor);
    return text_of(change->after);
}

/* Also asserts that a second time changes nothing. */
static void assert_result(const Voyage *voyage, Plan *plan, Wish wish, const char *before,
                          const char *expected)
{
    g_autofree char *first = reconciled(voyage, plan, wish, before);
    g_assert_cmpstr(first, ==, expected);
    g_autofree char *second = reconciled(voyage, plan, wish, first);
    g_assert_cmpstr(second, ==, expected);
}

static void show_standing_orders(World *world, const Voyage *voyage)
{
    Unit *captain = &g_array_index(world->units, Unit, 0);
    world_add_order(world, captain, "LERNE Segeln");
    world_add_order(world, captain, "@GIB b 1 Holz");
    if (voyage->week > 0)
        world_add_order(world, captain, "@RESERVIERE 50 Silber");
}

static void test_short_orders(void)
{
    g_auto(Voyage) voyage = voyage_at("p..p", 0, 0);
    voyage.alter = show_standing_orders;
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 3, 0);
    assert_result(&voyage, plan,
                  (Wish){.short_orders = "@RESERVIERE 50 Silber|@GIB b 1 Holz|GIB b 2 Stein"},
                  A "LERNE Segeln\n@gib b 1 holz\n",
                  A "LERNE Segeln\n  @RESERVIERE 50 Silber ; Lotse\n@gib b 1 holz\n"
                    "  GIB b 2 Stein ; Lotse\n");

    /* The server drops comments, and a GIVE without @ in the new file is the player's. */
    voyage.week++;
    voyage_report(&voyage);
    assert_result(&voyage, plan, (Wish){.short_orders = "@RESERVIERE 30 Silber"},
                  A "LERNE Segeln\n@GIB b 1 Holz\n@RESERVIERE 50 Silber\nGIB b 2 Stein\n",
                  A
                  "LERNE Segeln\n  @RESERVIERE 30 Silber ; Lotse\n@GIB b 1 Holz\nGIB b 2 Stein\n");
    /* A client may drop them too. */
    assert_result(&voyage, plan, (Wish){0}, A "LERNE Segeln\n@reserviere 30 Silber\n",
                  A "LERNE Segeln\n");
}

static void test_new_units(void)
{
    g_auto(Voyage) voyage = voyage_at("p..p", 0, 0);
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 3, 0);
    const char *own = A "ARBEITE\nMACHE TEMP 1\nARBEITE\nENDE\n";
    const char *split = A "FAHRE b\n  GIB TEMP L1 5 PERSONEN ; Lotse\n  MACHE TEMP L1 ; Lotse\n"
                          "  BETRETE SCHIFF a\n  ENDE\nMACHE TEMP 1\nARBEITE\nENDE\n";
    Wish wish = {"FAHRE b", "GIB TEMP L1 5 PERSONEN", "MACHE TEMP L1|BETRETE SCHIFF a|ENDE"};
    assert_result(&voyage, plan, wish, own, split);
    assert_result(&voyage, plan, (Wish){0}, split, own);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reconcile/short-orders", test_short_orders);
    g_test_add_func("/reconcile/new-units", test_new_units);
    return g_test_run();
}
