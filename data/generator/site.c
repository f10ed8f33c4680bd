#include "data/generator/site.h"

#include "data/generator/emit.h"

enum {
    ID_STRIDE = 48271,
    CREW_SKILL = 4,
    SILVER_A_PERSON = 120,
    LIGHTHOUSE_SIZE = 100,
};

const char *const direction_words[N_DIRECTIONS] = {"NW", "NO", "Ost", "SO", "SW", "West"};

Id settlers_faction(Settlers settlers)
{
    static const Id factions[] = {ID_NONE, FACTION_OURS, FACTION_ALLIES, FACTION_STRANGERS};
    return factions[settlers];
}

Id spread_id(int32_t number)
{
    return (Id)((int64_t)number * ID_STRIDE % ID_RANGE);
}

Id site_next_id(const Site *site)
{
    return spread_id(++site->inhabitants->n_ids);
}

bool site_roll(const Site *site, double chance)
{
    return g_rand_double(site->inhabitants->dice) < chance;
}

int site_between(const Site *site, int least, int most)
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
    int64_t goods = party->goods ? party->n_goods * rules_item(rules, party->goods)->weight : 0;
    return (int64_t)party->people * (rules->default_race->weight + SILVER_A_PERSON) +
           party->silver + goods + (int64_t)party->horses * first_animal(rules)->weight;
}

/* What the report tells only of our own units. */
static void write_private_facts(const RuleSet *rules, const Party *party, GString *out)
{
    emit_number(out, "weight", party_weight(rules, party));
    g_string_append_printf(out, "COMMANDS\n\"%s\"\n", party->order ? party->order : "ARBEITE");
    if (party->standing_orders)
        g_string_append(out, party->standing_orders);
    if (party->skill)
        g_string_append_printf(out, "TALENTE\n%d %d;%s\n",
                               15 * party->level * (party->level + 1) * party->people, party->level,
                               party->skill);
    g_string_append(out, "GEGENSTAENDE\n");
    emit_number(out, "Silber", (int64_t)party->people * SILVER_A_PERSON + party->silver);
    if (party->goods)
        emit_number(out, party->goods, party->n_goods);
    if (party->horses)
        emit_number(out, first_animal(rules)->names.name, party->horses);
}

void party_write(GString *out, const Party *party, const char *race)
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

void site_add_party(Site *site, Party party)
{
    const RuleSet *rules = site->inhabitants->rules;
    if (party.id == ID_NONE)
        party.id = site_next_id(site);
    party_write(site->units, &party, rules->default_race->names.name);
    if (party.faction == FACTION_OURS) {
        write_private_facts(rules, &party, site->units);
        site->has_ours = true;
    }
}

static void add_building(Site *site, const char *type, int size, Party keeper)
{
    keeper.id = site_next_id(site);
    keeper.building = site_next_id(site);
    emit_block(site->report, "BURG", keeper.building);
    emit_text(site->report, "Typ", type);
    emit_text(site->report, "Name", type);
    emit_number(site->report, "Groesse", size);
    emit_number(site->report, "Besitzer", keeper.id);
    emit_number(site->report, "Partei", keeper.faction);
    site_add_party(site, keeper);
}

void site_add_buildings(Site *site, Id faction)
{
    if (site->plot->harbour)
        add_building(site, "Hafen", site->inhabitants->rules->harbour_size,
                     (Party){.faction = faction, .name = "Harbour master", .people = 1});
    if (site->plot->lighthouse)
        add_building(site, "Leuchtturm", LIGHTHOUSE_SIZE,
                     (Party){.faction = faction, .name = "Keeper of the light", .people = 1});
}

bool ship_type_fits(const ShipType *type, const Plot *plot)
{
    return plot->terrain->kind == TERRAIN_SEA || plot->harbour ||
           type->coasts & (1U << plot->terrain->index);
}

const ShipType *pick_ship_type(const RuleSet *rules, const Plot *plot, GRand *dice)
{
    const GPtrArray *types = rules->ship_types;
    for (int tries = 0; tries < 8; tries++) {
        const ShipType *type = types->pdata[g_rand_int_range(dice, 0, (int)types->len)];
        if (ship_type_fits(type, plot) && !type->flies &&
            (type->range > 3 || g_rand_double(dice) < 0.4))
            return type;
    }
    return NULL;
}

Party party_captain(const ShipType *type)
{
    return (Party){
        .name = "Captain", .people = 1, .skill = "Segeln", .level = type->captain_skill + 1};
}

Party party_sailors(const ShipType *type)
{
    return (Party){.name = "Sailors",
                   .people = type->crew_skill / CREW_SKILL,
                   .skill = "Segeln",
                   .level = CREW_SKILL};
}

void site_add_ship(Site *site, Vessel vessel, Party *aboard, size_t n_aboard)
{
    const RuleSet *rules = site->inhabitants->rules;
    aboard[0].id = site_next_id(site);
    if (vessel.id == ID_NONE) {
        vessel.id = site_next_id(site);
        vessel.name = name_of_ship(site->inhabitants->dice);
    }
    int64_t cargo = 0;
    for (size_t i = 0; i < n_aboard; i++) {
        aboard[i].faction = vessel.faction;
        aboard[i].ship = vessel.id;
        cargo += party_weight(rules, &aboard[i]);
        if (aboard[i].people)
            site_add_party(site, aboard[i]);
    }

    const ShipType *type = vessel.type;
    GString *out = site->report;
    emit_block(out, "SCHIFF", vessel.id);
    emit_text(out, "Name", vessel.name.text);
    emit_text(out, "Typ", type->names.name);
    emit_number(out, "Anzahl", 1);
    emit_number(out, "Groesse", type->size);
    emit_number(out, "Kapitaen", aboard[0].id);
    emit_number(out, "Partei", vessel.faction);
    if (vessel.faction == FACTION_OURS) {
        emit_number(out, "capacity", type->cargo);
        emit_number(out, "cargo", cargo);
        emit_number(out, "speed", type->range);
    }
    if (vessel.shore != DIRECTION_NONE)
        emit_number(out, "Kueste", vessel.shore);
}
