#include "data/generator/inhabitants.h"

#include "data/generator/emit.h"
#include "data/generator/names.h"
#include "engine/world/id.h"

enum {
    /* A prime: ids are spread below it, so that they have four letters at most. */
    ID_RANGE = 1299709,
    ID_STRIDE = 48271,
    CREW_SKILL = 4,
    SILVER_A_PERSON = 120,
    LIGHTHOUSE_SIZE = 100,
    VOYAGE_STEPS_MAX = 9,
};

typedef struct {
    Id id, faction, ship, building;
    const char *name;
    int people, horses;
    const char *skill;
    int level;
    const char *order; /* NULL to work */
    bool guards;
} Party;

/* One region as it is being written. The report lists its buildings and ships before its units. */
typedef struct {
    Inhabitants *inhabitants;
    const Plot *plot;
    GString *report, *units;
    bool has_ours;
} Site;

static Id spread_id(int32_t number)
{
    return (Id)((int64_t)number * ID_STRIDE % ID_RANGE);
}

static Id next_id(const Site *site)
{
    return spread_id(++site->inhabitants->n_ids);
}

static bool roll(const Site *site, double chance)
{
    return g_rand_double(site->inhabitants->dice) < chance;
}

static int between(const Site *site, int least, int most)
{
    return g_rand_int_range(site->inhabitants->dice, least, most + 1);
}

static const Item *first_animal(const RuleSet *rules)
{
    for (guint i = 0;; i++) {
        const Item *item = g_ptr_array_index(rules->items, i);
        if (item->role == ITEM_ANIMAL)
            return item;
    }
}

static int64_t party_weight(const RuleSet *rules, const Party *party)
{
    return (int64_t)party->people * (rules->default_race->weight + SILVER_A_PERSON) +
           (int64_t)party->horses * first_animal(rules)->weight;
}

/* What the report tells only of our own units. */
static void write_private_facts(const RuleSet *rules, const Party *party, GString *out)
{
    emit_number(out, "weight", party_weight(rules, party));
    g_string_append_printf(out, "COMMANDS\n\"%s\"\n", party->order ? party->order : "ARBEITE");
    if (party->skill)
        g_string_append_printf(out, "TALENTE\n%d %d;%s\n",
                               15 * party->level * (party->level + 1) * party->people, party->level,
                               party->skill);
    g_string_append(out, "GEGENSTAENDE\n");
    emit_number(out, "Silber", (int64_t)party->people * SILVER_A_PERSON);
    if (party->horses)
        emit_number(out, first_animal(rules)->names.name, party->horses);
}

static void write_unit(GString *out, const Party *party, const char *race)
{
    emit_block(out, "EINHEIT", party->id);
    emit_text(out, "Name", party->name);
    emit_number(out, "Partei", party->faction);
    emit_number(out, "Anzahl", party->people);
    emit_text(out, "Typ", race);
    if (party->ship)
        emit_number(out, "Schiff", party->ship);
    if (party->building)
        emit_number(out, "Burg", party->building);
    if (party->guards)
        emit_number(out, "bewacht", 1);
}

static void add_party(Site *site, Party party)
{
    const RuleSet *rules = site->inhabitants->rules;
    if (party.id == ID_NONE)
        party.id = next_id(site);
    write_unit(site->units, &party, rules->default_race->names.name);
    if (party.faction == FACTION_OURS) {
        write_private_facts(rules, &party, site->units);
        site->has_ours = true;
    }
}

static void add_building(Site *site, const char *type, int size, Party keeper)
{
    keeper.id = next_id(site);
    keeper.building = next_id(site);
    emit_block(site->report, "BURG", keeper.building);
    emit_text(site->report, "Typ", type);
    emit_text(site->report, "Name", type);
    emit_number(site->report, "Groesse", size);
    emit_number(site->report, "Besitzer", keeper.id);
    emit_number(site->report, "Partei", keeper.faction);
    add_party(site, keeper);
}

/* One that can lie in the region; NULL if a few tries find none. */
static const ShipType *pick_ship_type(const Site *site)
{
    const GPtrArray *types = site->inhabitants->rules->ship_types;
    const Terrain *terrain = site->plot->terrain;
    for (int tries = 0; tries < 8; tries++) {
        const ShipType *type = g_ptr_array_index(types, between(site, 0, (int)types->len - 1));
        bool fits = terrain->kind == TERRAIN_SEA || site->plot->harbour ||
                    type->coasts & (1U << terrain->index);
        if (fits && !type->flies && (type->range > 3 || roll(site, 0.4)))
            return type;
    }
    return NULL;
}

/* A ROUTE straight on for as long as there is water; NULL if there is none. */
static char *make_up_voyage(const Site *site)
{
    static const char *const words[N_DIRECTIONS] = {"NW", "NO", "Ost", "SO", "SW", "West"};
    const Landscape *landscape = site->inhabitants->landscape;
    Direction heading = landscape_pick_shore(landscape, site->plot, site->inhabitants->dice);
    if (heading == DIRECTION_NONE)
        return NULL;
    GString *order = g_string_new("ROUTE");
    const Plot *plot = landscape_neighbour(landscape, site->plot, heading);
    for (int steps = 0; steps < VOYAGE_STEPS_MAX && plot_is_ocean(plot); steps++) {
        g_string_append_printf(order, " %s", words[heading]);
        plot = landscape_neighbour(landscape, plot, heading);
    }
    return g_string_free(g_string_append(order, " PAUSE PAUSE"), FALSE);
}

static void add_ship(Site *site, Id faction, Direction shore)
{
    const RuleSet *rules = site->inhabitants->rules;
    const ShipType *type = pick_ship_type(site);
    if (!type)
        return;
    g_autofree char *voyage =
        shore == DIRECTION_NONE && roll(site, 0.5) ? make_up_voyage(site) : NULL;
    Party aboard[] = {
        {.name = "Captain", .people = 1, .skill = "Segeln", .level = type->captain_skill + 1},
        {.name = "Sailors",
         .people = type->crew_skill / CREW_SKILL,
         .skill = "Segeln",
         .level = CREW_SKILL},
        {.name = "Settlers", .people = roll(site, 0.4) ? (int)MIN(type->cargo / 5000, 20) : 0},
    };
    aboard[0].order = voyage;
    aboard[0].id = next_id(site);
    Id ship = next_id(site);
    int64_t cargo = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(aboard); i++) {
        aboard[i].faction = faction;
        aboard[i].ship = ship;
        cargo += party_weight(rules, &aboard[i]);
        if (aboard[i].people)
            add_party(site, aboard[i]);
    }

    GString *out = site->report;
    emit_block(out, "SCHIFF", ship);
    emit_text(out, "Name", name_of_ship(site->inhabitants->dice).text);
    emit_text(out, "Typ", type->names.name);
    emit_number(out, "Anzahl", 1);
    emit_number(out, "Groesse", type->size);
    emit_number(out, "Kapitaen", aboard[0].id);
    emit_number(out, "Partei", faction);
    if (faction == FACTION_OURS) {
        emit_number(out, "capacity", type->cargo);
        emit_number(out, "cargo", cargo);
        emit_number(out, "speed", type->range);
    }
    if (shore != DIRECTION_NONE)
        emit_number(out, "Kueste", shore);
}

static void add_land_travellers(Site *site, Id faction)
{
    bool capital = site->plot->capital;
    if (capital || roll(site, 0.05))
        add_party(site,
                  (Party){.faction = faction, .name = "Scouts", .people = between(site, 1, 4)});
    if (capital || roll(site, 0.03)) {
        int people = between(site, 2, 12);
        add_party(site, (Party){.faction = faction,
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
    static const Id factions[] = {ID_NONE, FACTION_OURS, FACTION_ALLIES, FACTION_STRANGERS};
    const Inhabitants *inhabitants = site->inhabitants;
    const Plot *plot = site->plot;
    Id faction = factions[plot->settlers];
    if (plot->harbour)
        add_building(site, "Hafen", inhabitants->rules->harbour_size,
                     (Party){.faction = faction, .name = "Harbour master", .people = 1});
    if (plot->lighthouse)
        add_building(site, "Leuchtturm", LIGHTHOUSE_SIZE,
                     (Party){.faction = faction, .name = "Keeper of the light", .people = 1});

    if (faction == FACTION_OURS)
        add_land_travellers(site, faction);
    else if (plot->capital || roll(site, 0.06))
        add_party(site, (Party){.faction = faction,
                                .name = "Watch",
                                .people = between(site, 10, 80),
                                .guards = true});

    Direction shore = landscape_pick_shore(inhabitants->landscape, plot, inhabitants->dice);
    if (shore == DIRECTION_NONE)
        return;
    int ships = plot->harbour ? between(site, 1, 2) : faction == FACTION_OURS && roll(site, 0.07);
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
    write_unit(site->units, &monsters, at_sea ? serpent_race(inhabitants->rules) : "Skelette");
}

bool inhabitants_write(Inhabitants *inhabitants, const Plot *plot, GString *report)
{
    g_autoptr(GString) units = g_string_new(NULL);
    Site site = {inhabitants, plot, report, units, false};
    if (plot->settlers != SETTLERS_NONE)
        settle(&site);
    else if (plot_is_ocean(plot) && roll(&site, 0.006))
        add_ship(&site, roll(&site, 0.8) ? FACTION_OURS : FACTION_ALLIES, DIRECTION_NONE);
    add_monsters(&site);
    g_string_append_len(report, units->str, (gssize)units->len);
    return site.has_ours;
}
