#include "data/generator/grown.h"

enum {
    OURS_IN_CAPITAL = 45,
    OURS_ELSEWHERE = 232,
    ALLIED_UNITS = 3180,
    SHUTTLES = 24,
    OTHER_SHIPS = 22,
    FOREIGN_SHIPS = 30,
    CROSSING_STEPS_MAX = 7,
    SHUTTLE_LOAD = 40,
    SHUTTLE_PURSE = 600,
};

typedef struct {
    int ours, allies; /* ashore; the first of ours is the depot */
    int shuttles, ships, foreign_ships;
} Tally;

struct Census {
    const Landscape *landscape;
    const ShipType *shuttle_type;
    Tally *tallies; /* one for each plot */
};

/* A plot that a breadth-first search over the ocean has reached. */
typedef struct {
    const Plot *plot;
    guint previous;
    Direction heading;
    int steps;
} Passage;

static const char *const wares[] = {"Holz", "Eisen", "Weihrauch", "Seide", "Schwert", "Juwel"};

static Tally *tally_of(const Census *census, const Plot *plot)
{
    return &census->tallies[plot - census->landscape->plots];
}

/* A shuttle names the depot at its far end, which may not have been written yet. */
static Id depot_id(const Census *census, const Plot *plot)
{
    Coord at = landscape_coord(census->landscape, plot);
    return spread_id(ID_RANGE / 2 + at.x * 1000 + at.y);
}

static bool is_port(const Census *census, const Plot *plot)
{
    return tally_of(census, plot)->ours &&
           (plot->harbour || census->shuttle_type->coasts & (1U << plot->terrain->index));
}

/* The way to one of the ports near `home`, from there backwards; empty if there is none. */
static GArray *pick_crossing(const Census *census, const Plot *home, GRand *dice)
{
    g_autoptr(GArray) passages = g_array_new(FALSE, FALSE, sizeof(Passage));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_array_append_val(passages, ((Passage){.plot = home}));
    g_hash_table_add(seen, (gpointer)home);
    guint chosen = 0;
    int n_ports = 0;
    for (guint i = 0; i < passages->len; i++) {
        Passage here = g_array_index(passages, Passage, i);
        if (i > 0 && !here.plot->ocean) {
            if (here.steps > 2 && g_rand_int_range(dice, 0, ++n_ports) == 0)
                chosen = i;
            continue;
        }
        for (Direction side = 0; side < DIRECTION_NONE && here.steps < CROSSING_STEPS_MAX; side++) {
            Plot *next = landscape_neighbour(census->landscape, here.plot, side);
            bool open = next && (next->ocean || (i > 0 && is_port(census, next)));
            if (open && g_hash_table_add(seen, next))
                g_array_append_val(passages, ((Passage){next, i, side, here.steps + 1}));
        }
    }
    GArray *way = g_array_new(FALSE, FALSE, sizeof(Passage));
    for (guint i = chosen; i > 0; i = g_array_index(passages, Passage, i).previous)
        g_array_append_val(way, g_array_index(passages, Passage, i));
    return way;
}

/* Favours the first plots, as people crowd into a few regions. */
static Tally *pick_crowded(const Census *census, const GPtrArray *plots, GRand *dice)
{
    double share = g_rand_double(dice);
    return tally_of(census, plots->pdata[(guint)(share * share * plots->len)]);
}

static void deal_ships(const Census *census, const GPtrArray *homeland, GRand *dice, int growth)
{
    g_autoptr(GPtrArray) ports = g_ptr_array_new();
    for (guint i = 0; i < homeland->len; i++) {
        Plot *plot = homeland->pdata[i];
        g_autoptr(GArray) way = is_port(census, plot) ? pick_crossing(census, plot, dice) : NULL;
        if (way && way->len > 0)
            g_ptr_array_add(ports, plot);
    }
    for (int i = 0; i < SHUTTLES * growth && ports->len > 0; i++)
        tally_of(census, plots_pick(dice, ports))->shuttles++;
    for (int i = 0; i < OTHER_SHIPS * growth && ports->len > 0; i++)
        pick_crowded(census, ports, dice)->ships++;
    for (int i = 0; i < FOREIGN_SHIPS * growth && ports->len > 0; i++)
        tally_of(census, plots_pick(dice, ports))->foreign_ships++;
}

Census *census_new(const RuleSet *rules, const Landscape *landscape, GRand *dice, int growth)
{
    int n_plots = landscape->columns * landscape->rows;
    Census *census = g_new(Census, 1);
    *census = (Census){landscape, rules_ship_type(rules, "caravel"), g_new0(Tally, (gsize)n_plots)};

    g_autoptr(GPtrArray) homeland = g_ptr_array_new();
    for (int i = 0; i < n_plots; i++) {
        Plot *plot = &landscape->plots[i];
        if (!plot->known || plot->settlers != SETTLERS_OURS)
            continue;
        if (coord_equal(landscape_coord(landscape, plot), (Coord){0})) {
            census->tallies[i] = (Tally){.ours = OURS_IN_CAPITAL * growth, .allies = 20 * growth};
            continue;
        }
        census->tallies[i].ours = plot->capital || plot->harbour;
        g_ptr_array_insert(homeland, g_rand_int_range(dice, 0, (int)homeland->len + 1), plot);
    }
    for (int i = 0; i < OURS_ELSEWHERE * growth; i++)
        pick_crowded(census, homeland, dice)->ours++;
    for (int i = 0; i < ALLIED_UNITS * growth; i++)
        pick_crowded(census, homeland, dice)->allies++;
    deal_ships(census, homeland, dice, growth);
    return census;
}

void census_free(Census *census)
{
    g_free(census->tallies);
    g_free(census);
}

static char *write_round_trip(const GArray *way)
{
    GString *order = g_string_new("ROUTE");
    for (guint i = way->len; i-- > 0;)
        g_string_append_printf(order, " %s",
                               direction_words[g_array_index(way, Passage, i).heading]);
    g_string_append(order, " PAUSE");
    for (guint i = 0; i < way->len; i++) {
        Direction back = direction_opposite(g_array_index(way, Passage, i).heading);
        g_string_append_printf(order, " %s", direction_words[back]);
    }
    return g_string_free(g_string_append(order, " PAUSE"), FALSE);
}

/* The depot at home loads it, and it unloads to the depot at the far end. */
static void add_shuttle(Site *site, const char *ware, GString *depot_orders)
{
    const Census *census = site->inhabitants->census;
    g_autoptr(GArray) way = pick_crossing(census, site->plot, site->inhabitants->dice);
    Id far_depot = depot_id(census, g_array_index(way, Passage, 0).plot);
    g_autofree char *route = write_round_trip(way);
    g_autofree char *reserve = g_strdup_printf("\"@RESERVIERE %d Silber\"\n", SHUTTLE_PURSE);
    g_autofree char *unload =
        g_strdup_printf("\"@GIB %s ALLES %s\"\n", id_text(far_depot).text, ware);
    Party aboard[] = {
        party_captain(census->shuttle_type),
        party_sailors(census->shuttle_type),
        {.id = site_next_id(site), .name = "Loadmaster", .people = 1, .standing_orders = unload},
    };
    aboard[0].order = route;
    aboard[0].standing_orders = reserve;
    g_string_append_printf(depot_orders, "\"@GIB %s %d %s\"\n", id_text(aboard[2].id).text,
                           SHUTTLE_LOAD, ware);
    site_add_ship(site, FACTION_OURS, census->shuttle_type,
                  g_array_index(way, Passage, way->len - 1).heading, aboard, G_N_ELEMENTS(aboard));
}

static void add_idle_ship(Site *site, Id faction)
{
    const Inhabitants *inhabitants = site->inhabitants;
    const ShipType *type = site_pick_ship_type(site);
    if (!type)
        return;
    Party aboard[] = {party_captain(type), party_sailors(type)};
    aboard[0].silver = (int)MIN(type->cargo / 20, 3000);
    Direction shore = landscape_pick_shore(inhabitants->landscape, site->plot, inhabitants->dice);
    site_add_ship(site, faction, type, shore, aboard, G_N_ELEMENTS(aboard));
}

static void add_worker(Site *site, Id faction)
{
    /* `n_goods` and `horses` are for each person. Miners cannot carry all that they have dug. */
    static const Party trades[] = {
        {.name = "Entertainers", .skill = "Unterhaltung", .order = "UNTERHALTE"},
        {.name = "Entertainers", .skill = "Unterhaltung", .order = "UNTERHALTE"},
        {.name = "Students", .skill = "Ausdauer", .order = "LERNE Ausdauer"},
        {.name = "Woodcutters", .skill = "Holzfällen", .order = "MACHE Holz"},
        {.name = "Miners",
         .skill = "Bergbau",
         .order = "MACHE Eisen",
         .goods = "Eisen",
         .n_goods = 6},
        {.name = "Guards",
         .skill = "Hiebwaffen",
         .order = "TREIBE",
         .goods = "Schwert",
         .n_goods = 1},
        {.name = "Couriers", .skill = "Reiten", .order = "LERNE Reiten", .horses = 1},
        {.name = "Traders", .skill = "Reiten", .horses = 2, .goods = "Seide", .n_goods = 5},
        {.name = "Settlers"},
    };
    Party party = trades[site_between(site, 0, G_N_ELEMENTS(trades) - 1)];
    party.faction = faction;
    party.people = site_roll(site, 0.2) ? site_between(site, 20, 100) : site_between(site, 1, 10);
    party.level = site_between(site, 2, 8);
    party.horses *= party.people;
    party.n_goods *= party.people;
    party.silver = party.people * site_between(site, 0, 200);
    site_add_party(site, party);
}

void grown_settle(Site *site)
{
    const Plot *plot = site->plot;
    const Tally *tally = tally_of(site->inhabitants->census, plot);
    if (plot->settlers == SETTLERS_NONE)
        return;
    Id owner = settlers_faction(plot->settlers);
    site_add_buildings(site, owner);
    if (owner == FACTION_STRANGERS && (plot->capital || site_roll(site, 0.1)))
        site_add_party(site,
                       (Party){.faction = owner, .name = "Watch", .people = 40, .guards = true});

    const char *ware = wares[site_between(site, 0, G_N_ELEMENTS(wares) - 1)];
    g_autoptr(GString) depot_orders = g_string_new(NULL);
    for (int i = 0; i < tally->shuttles; i++)
        add_shuttle(site, ware, depot_orders);
    for (int i = 0; i < tally->ships; i++)
        add_idle_ship(site, FACTION_OURS);
    for (int i = 0; i < tally->foreign_ships; i++)
        add_idle_ship(site, site_roll(site, 0.8) ? FACTION_ALLIES : FACTION_STRANGERS);
    if (tally->ours)
        site_add_party(
            site,
            (Party){.id = depot_id(site->inhabitants->census, plot),
                    .faction = FACTION_OURS,
                    .name = "Depot",
                    .people = 1,
                    .silver = site_between(site, 5000, 40000) + SHUTTLE_PURSE * tally->shuttles,
                    .goods = ware,
                    .n_goods = site_between(site, 20, 400) + SHUTTLE_LOAD * tally->shuttles,
                    .standing_orders = depot_orders->str});
    for (int i = 1; i < tally->ours; i++)
        add_worker(site, FACTION_OURS);
    for (int i = 0; i < tally->allies; i++)
        add_worker(site, FACTION_ALLIES);
}
