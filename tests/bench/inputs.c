#include "tests/bench/inputs.h"

enum {
    ARMY_SIZE = 10,
    USUAL_REGIONS = 2000,
    USUAL_UNITS = 400,
    WALK_DISTANCE = 6,
    VOYAGE_DISTANCE = 30,

    TURN = 1200,
    SEA_WIDTH = 12,
    USUAL_SHIPS = 20,
    IDS_A_FACTION = 100,
    LONG_LINE = 120,
};

static void write_text(const char *path, GString *text)
{
    g_assert_true(g_file_set_contents_full(path, text->str, (gssize)text->len,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_string_free(text, TRUE);
}

static void write_grown(Inputs *inputs, guint scale, guint n_regions)
{
    run_cli("example --seed=%u --scale=%u --regions=%u -o now.cr", inputs->seed, scale, n_regions);
    copy_report("now.cr", "next.cr", 1);
    run_cli("import my.atlas now.cr");
    g_autoptr(World) world = load_world("my.atlas");
    g_autoptr(GRand) dice = g_rand_new_with_seed(inputs->seed);
    GString *voyages = g_string_new(NULL);
    for (guint i = 0, n_army = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        const Ship *ship = world_find_ship(world, unit->ship);
        if (!world_is_ours(world, unit) || (ship && ship->captain != unit->id))
            continue;
        IdText id = id_text(unit->id);
        if (ship && inputs->captain == ID_NONE)
            inputs->captain = unit->id;
        if (!ship && n_army++ < ARMY_SIZE) {
            g_strlcat(inputs->army, n_army > 1 ? "," : "", sizeof inputs->army);
            g_strlcat(inputs->army, id.text, sizeof inputs->army);
        }
        Coord to = pick_land(world, world_region(world, unit->region)->at,
                             ship ? VOYAGE_DISTANCE : WALK_DISTANCE, dice);
        g_string_append_printf(voyages, "--unit=%s --to=%d,%d\n", id.text, to.x, to.y);
    }
    write_text("voyages.txt", voyages);
}

void inputs_of_units(Inputs *inputs, guint n_units)
{
    write_grown(inputs, n_units / USUAL_UNITS, USUAL_REGIONS);
}

void inputs_of_regions(Inputs *inputs, guint n_regions)
{
    write_grown(inputs, 1, n_regions);
}

static Id first_captain(guint faction)
{
    return (Id)(faction * IDS_A_FACTION);
}

static void add_region(GString *report, guint x, guint y, const char *terrain)
{
    g_string_append_printf(report, "REGION %u %u\n%u;id\n\"%s\";Terrain\n", x, y,
                           1 + x + y * (SEA_WIDTH + 1), terrain);
}

/* Each faction has a port with sea to its east, and has seen the first faction's too. */
static GString *start_report(guint faction, int turn)
{
    GString *report = g_string_new(NULL);
    g_string_printf(report,
                    "VERSION 69\n\"UTF-8\";charset\n\"de\";locale\n\"Eressea\";Spiel\n36;Basis\n"
                    "%d;Runde\nPARTEI %u\n\"de\";locale\n\"Menschen\";Typ\n",
                    turn, faction);
    return report;
}

static void add_ship(GString *report, Id id, guint faction, const char *order_lines)
{
    g_string_append_printf(report,
                           "SCHIFF %d\n\"Karavelle\";Typ\n250;Groesse\n%d;Kapitaen\n%u;Partei\n"
                           "EINHEIT %d\n%u;Partei\n10;Anzahl\n\"Menschen\";Typ\n%d;Schiff\n"
                           "COMMANDS\n%sTALENTE\n3000 4;Segeln\nGEGENSTAENDE\n1000;Silber\n",
                           id, id, faction, id, faction, id, order_lines);
}

static void write_port(const char *path, guint faction, guint n_ships, int turn)
{
    GString *report = start_report(faction, turn);
    guint y = faction - 1;
    if (y > 0)
        add_region(report, 0, 0, "Ebene");
    for (guint x = 1; x <= SEA_WIDTH; x++)
        add_region(report, x, y, "Ozean");
    add_region(report, 0, y, "Ebene");
    for (Id id = first_captain(faction); n_ships-- > 0; id++)
        add_ship(report, id, faction, "\"ROUTE O O O O O O O O PAUSE PAUSE\"\n");
    write_text(path, report);
}

void inputs_of_port(Inputs *inputs, guint n_ships)
{
    inputs->captain = first_captain(1);
    write_port("now.cr", 1, n_ships, TURN);
    write_port("next.cr", 1, n_ships, TURN + 1);
    write_port("sunk.cr", 1, 0, TURN + 1);
}

void inputs_of_shuttles(G_GNUC_UNUSED Inputs *inputs, guint n_ships)
{
    const Id depot = 1, first = first_captain(1);
    for (int later = 0; later < 2; later++) {
        GString *report = start_report(1, TURN + later);
        add_region(report, 1, 0, "Ozean");
        add_region(report, 2, 0, "Ebene");
        g_string_append_printf(report, "EINHEIT %d\n1;Partei\n1;Anzahl\n\"Menschen\";Typ\n", depot);
        add_region(report, 0, 0, "Ebene");
        for (Id id = first; id < first + (Id)n_ships; id++)
            add_ship(report, id, 1, "\"ROUTE O O PAUSE W W PAUSE\"\n\"@GIB 1 100 Silber\"\n");
        write_text(later ? "next.cr" : "now.cr", report);
    }
}

void inputs_of_factions(G_GNUC_UNUSED Inputs *inputs, guint n_factions)
{
    for (guint faction = 1; faction <= n_factions; faction++) {
        g_autofree char *path = g_strdup_printf("%u.cr", faction);
        write_port(path, faction, USUAL_SHIPS, TURN);
    }
}

static void write_orders(const char *path, const char *line, guint n_lines)
{
    GString *orders = g_string_new(NULL);
    g_string_printf(orders, "ERESSEA 1 \"\"\nEINHEIT %s\n", id_text(first_captain(1)).text);
    while (n_lines-- > 0)
        g_string_append_c(g_string_append(orders, line), '\n');
    write_text(path, g_string_append(orders, "NAECHSTER\n"));
}

void inputs_of_orders(G_GNUC_UNUSED Inputs *inputs, guint n_lines)
{
    write_port("now.cr", 1, USUAL_SHIPS, TURN);
    g_autoptr(GString) line = g_string_new("BESCHREIBE EINHEIT \"");
    while (line->len < LONG_LINE - 2)
        g_string_append_c(line, line->len % 6 ? 'a' : ' ');
    write_orders("long.txt", g_string_append_c(line, '"')->str, n_lines);
    write_orders("short.txt", "a", n_lines);
    write_orders("endless.txt", "a", n_lines * LONG_LINE / 2);
}
