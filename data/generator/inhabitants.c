#include "data/generator/inhabitants.h"

#include "data/generator/grown.h"

enum {
    VOYAGE_STEPS_MAX = 9,
};

/* A ROUTE straight on for as long as there is water; NULL if there is none. */
static char *make_up_voyage(const Site *site)
{
    const Landscape *landscape = site->inhabitants->landscape;
    Direction heading = landscape_pick_shore(landscape, site->plot, site->inhabitants->dice);
    if (heading == DIRECTION_NONE)
        return NULL;
    GString *order = g_string_new("ROUTE");
    const Plot *plot = landscape_neighbour(landscape, site->plot, heading);
    for (int steps = 0; steps < VOYAGE_STEPS_MAX && plot_is_ocean(plot); steps++) {
        g_string_append_printf(order, " %s", direction_words[heading]);
        plot = landscape_neighbour(landscape, plot, heading);
    }
    return g_string_free(g_string_append(order, " PAUSE PAUSE"), FALSE);
}

static void add_ship(Site *site, Id faction, Direction shore)
{
    const ShipType *type =
        pick_ship_type(site->inhabitants->rules, site->plot, site->inhabitants->dice);
    if (!type)
        return;
    g_autofree char *voyage =
        shore == DIRECTION_NONE && site_roll(site, 0.5) ? make_up_voyage(site) : NULL;
    Party aboard[] = {
        party_captain(type),
        party_sailors(type),
        {.name = "Settlers", .people = site_roll(site, 0.4) ? (int)MIN(type->cargo / 5000, 20) : 0},
    };
    aboard[0].order = voyage;
    site_add_ship(site, (Vessel){.faction = faction, .type = type, .shore = shore}, aboard,
                  G_N_ELEMENTS(aboard));
}

static void add_land_travellers(Site *site, Id faction)
{
    bool capital = site->plot->capital;
    if (capital || site_roll(site, 0.05))
        site_add_party(
            site,
            (Party){.faction = faction, .name = "Scouts", .people = site_between(site, 1, 4)});
    if (capital || site_roll(site, 0.03)) {
        int people = site_between(site, 2, 12);
        site_add_party(site, (Party){.faction = faction,
                                     .name = "Couriers",
                                     .people = people,
                                     .horses = people,
                                     .skill = "Reiten",
                                     .level = 2,
                                     .order = "LERNE Reiten"});
    }
}

static void settle(Site *site)
{
    const Inhabitants *inhabitants = site->inhabitants;
    const Plot *plot = site->plot;
    Id faction = settlers_faction(plot->settlers);
    site_add_buildings(site, faction);
    if (faction == FACTION_OURS)
        add_land_travellers(site, faction);
    else if (plot->capital || site_roll(site, 0.06))
        site_add_party(site, (Party){.faction = faction,
                                     .name = "Watch",
                                     .people = site_between(site, 10, 80),
                                     .guards = true});

    Direction shore = landscape_pick_shore(inhabitants->landscape, plot, inhabitants->dice);
    if (shore == DIRECTION_NONE)
        return;
    int ships =
        plot->harbour ? site_between(site, 1, 2) : faction == FACTION_OURS && site_roll(site, 0.07);
    for (int i = 0; i < ships; i++)
        add_ship(site, faction, shore);
}

static const char *serpent_race(const RuleSet *rules)
{
    for (guint i = 0;; i++) {
        const Race *race = g_ptr_array_index(rules->races, i);
        if (race->hunts_ships)
            return race->names.name;
    }
}

static void add_monsters(const Site *site)
{
    Inhabitants *inhabitants = site->inhabitants;
    bool at_sea = plot_is_ocean(site->plot);
    double chance = at_sea ? 0.004 : site->plot->settlers == SETTLERS_NONE ? 0.04 : 0.008;
    if (g_rand_double(inhabitants->monster_dice) >= chance || !(at_sea || site->plot->island))
        return;
    Party monsters = {
        /* Counted from the top, so that all other ids stay the same from turn to turn. */
        .id = spread_id(ID_RANGE - ++inhabitants->n_monsters),
        .faction = inhabitants->rules->monster_faction,
        .name = at_sea ? "Terror of the Deep" : "Restless Dead",
        .people = at_sea ? 1 : g_rand_int_range(inhabitants->monster_dice, 5, 90),
    };
    party_write(site->units, &monsters, at_sea ? serpent_race(inhabitants->rules) : "Skelette");
}

bool inhabitants_write(Inhabitants *inhabitants, const Plot *plot, GString *report)
{
    g_autoptr(GString) units = g_string_new(NULL);
    Site site = {inhabitants, plot, report, units, false};
    if (inhabitants->census)
        grown_settle(&site);
    else if (plot->settlers != SETTLERS_NONE)
        settle(&site);
    else if (plot_is_ocean(plot) && site_roll(&site, 0.006))
        add_ship(&site, site_roll(&site, 0.8) ? FACTION_OURS : FACTION_ALLIES, DIRECTION_NONE);
    add_monsters(&site);
    g_string_append_len(report, units->str, (gssize)units->len);
    return site.has_ours;
}
