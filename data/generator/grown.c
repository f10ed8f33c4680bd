#include "data/generator/grown.h"

#include "data/generator/census.h"

enum {
    SHUTTLE_LOAD = 40,
    SHUTTLE_PURSE = 900,
    PORTERS = 20,
    PORTERS_LOAD = 10,
};

static const char *const wares[] = {"Holz", "Eisen", "Weihrauch", "Seide", "Schwert", "Juwel"};

/* A shuttle names the depot at its far end, which may not have been written yet. */
static Id depot_id(const Site *site, const Plot *plot)
{
    Coord at = landscape_coord(site->inhabitants->landscape, plot);
    return spread_id(IDS_OF_DEPOTS + at.x * 1000 + at.y);
}

static char *write_round_trip(const GArray *way)
{
    GString *order = g_string_new("ROUTE");
    for (guint i = 0; i < way->len; i++)
        g_string_append_printf(order, " %s", direction_words[waymark_at(way, i)->heading]);
    g_string_append(order, " PAUSE");
    for (guint i = way->len; i-- > 0;)
        g_string_append_printf(order, " %s",
                               direction_words[direction_opposite(waymark_at(way, i)->heading)]);
    return g_string_free(g_string_append(order, " PAUSE"), FALSE);
}

/* The depot at home loads it, and it unloads to the depot at the far end. */
static void add_shuttle(Site *site, const Commuter *shuttle, Party *depot, GString *depot_orders)
{
    const Vessel *vessel = &shuttle->vessel;
    Id far_depot = depot_id(site, waymark_at(shuttle->way, shuttle->way->len - 1)->plot);
    g_autofree char *route = write_round_trip(shuttle->way);
    g_autofree char *reserve = g_strdup_printf("\"@RESERVIERE %d Silber\"\n", SHUTTLE_PURSE);
    g_autofree char *unload =
        g_strdup_printf("\"@GIB %s ALLES %s\"\n", id_text(far_depot).text, depot->goods);
    Id loaded = vessel->type ? site_next_id(site) : vessel->id;
    int load = vessel->type ? SHUTTLE_LOAD : PORTERS_LOAD;
    g_string_append_printf(depot_orders, "\"@GIB %s %d %s\"\n", id_text(loaded).text, load,
                           depot->goods);
    depot->n_goods += load;
    depot->silver += SHUTTLE_PURSE;
    if (!vessel->type) {
        g_autofree char *both = g_strconcat(reserve, unload, NULL);
        site_add_party(site, (Party){loaded, FACTION_OURS, .name = vessel->name.text,
                                     .people = PORTERS, .order = route, .standing_orders = both});
        return;
    }
    Party aboard[] = {
        party_captain(vessel->type),
        party_sailors(vessel->type),
        {.id = loaded, .name = "Loadmaster", .people = 1, .standing_orders = unload},
    };
    aboard[0].order = route;
    aboard[0].standing_orders = reserve;
    site_add_ship(site, *vessel, aboard, G_N_ELEMENTS(aboard));
}

static void add_crewed_ship(Site *site, Vessel vessel)
{
    Party aboard[] = {party_captain(vessel.type), party_sailors(vessel.type)};
    aboard[0].silver = (int)MIN(vessel.type->cargo / 20, 3000);
    site_add_ship(site, vessel, aboard, G_N_ELEMENTS(aboard));
}

static void add_idle_ship(Site *site)
{
    const Inhabitants *inhabitants = site->inhabitants;
    Vessel vessel = {.faction = FACTION_OURS};
    vessel.type = pick_ship_type(inhabitants->rules, site->plot, inhabitants->dice);
    vessel.shore = landscape_pick_shore(inhabitants->landscape, site->plot, inhabitants->dice);
    if (vessel.type)
        add_crewed_ship(site, vessel);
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

static void write_passages(GString *report, const char *block, const GString *passed)
{
    if (passed)
        g_string_append_printf(report, "%s\n%s", block, passed->str);
}

void grown_settle(Site *site)
{
    const Plot *plot = site->plot;
    const Tally *tally = census_tally(site->inhabitants->census, plot);
    write_passages(site->report, "DURCHSCHIFFUNG", tally->ships_passed);
    write_passages(site->report, "DURCHREISE", tally->units_passed);
    if (plot->settlers == SETTLERS_NONE)
        return;
    Id owner = settlers_faction(plot->settlers);
    site_add_buildings(site, owner);
    if (owner == FACTION_STRANGERS && (plot->capital || site_roll(site, 0.1)))
        site_add_party(site,
                       (Party){.faction = owner, .name = "Watch", .people = 40, .guards = true});

    Party depot = {depot_id(site, plot), FACTION_OURS, .name = "Depot", .people = 1};
    depot.silver = site_between(site, 5000, 40000);
    depot.goods = wares[site_between(site, 0, G_N_ELEMENTS(wares) - 1)];
    depot.n_goods = site_between(site, 20, 400);
    g_autoptr(GString) depot_orders = g_string_new(NULL);
    for (const GSList *link = tally->commuters; link; link = link->next) {
        const Commuter *commuter = link->data;
        if (commuter->vessel.faction == FACTION_OURS)
            add_shuttle(site, commuter, &depot, depot_orders);
        else
            add_crewed_ship(site, commuter->vessel);
    }
    for (int i = 0; i < tally->idle_ships; i++)
        add_idle_ship(site);
    depot.standing_orders = depot_orders->str;
    if (tally->ours)
        site_add_party(site, depot);
    for (int i = 1; i < tally->ours; i++)
        add_worker(site, FACTION_OURS);
    for (int i = 0; i < tally->allies; i++)
        add_worker(site, FACTION_ALLIES);
}
