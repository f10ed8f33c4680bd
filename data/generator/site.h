/* Writes the units, buildings and ships of one made-up region. */
#pragma once

#include "data/generator/landscape.h"
#include "data/generator/names.h"
#include "engine/world/id.h"

enum {
    FACTION_OURS = 1011952,
    FACTION_ALLIES = 813407,
    FACTION_STRANGERS = 1279614,
    /* A prime: ids are spread below it, so that they have four letters at most. */
    ID_RANGE = 1299709,
    /* Numbers for spread_id(), of those who are named before they are written. */
    IDS_OF_DEPOTS = ID_RANGE / 2,
    IDS_OF_COMMUTERS = ID_RANGE / 4 * 3,
};

typedef struct {
    const RuleSet *rules;
    const Landscape *landscape;
    const struct Census *census; /* NULL unless the faction is a grown one */
    GRand *dice;                 /* the same in every turn */
    GRand *monster_dice;         /* another in each turn */
    int32_t n_ids, n_monsters;
} Inhabitants;

typedef struct {
    Id id, faction, ship, building;
    const char *name;
    int people, horses;
    int level;         /* in `skill` */
    int silver;        /* beyond what everybody carries */
    const char *goods; /* NULL for none */
    int64_t n_goods;
    const char *skill;
    const char *order;           /* NULL to work */
    const char *standing_orders; /* more, as quoted lines; or NULL */
    bool guards;
} Party;

typedef struct {
    Id id; /* without one, it gets the next and a name */
    Name name;
    Id faction;
    const ShipType *type;
    Direction shore;
} Vessel;

/* One region as it is being written. The report lists its buildings and ships before its units. */
typedef struct {
    Inhabitants *inhabitants;
    const Plot *plot;
    GString *report, *units;
    bool has_ours;
} Site;

extern const char *const direction_words[N_DIRECTIONS];

Id settlers_faction(Settlers settlers);

/* Different numbers below ID_RANGE give different ids. */
Id spread_id(int32_t number);
Id site_next_id(const Site *site);

bool site_roll(const Site *site, double chance);
int site_between(const Site *site, int least, int most);

Party party_captain(const ShipType *type);
Party party_sailors(const ShipType *type);

/* Writes what anybody sees of the unit. */
void party_write(GString *out, const Party *party, const char *race);

/* A party without an id gets the next one. */
void site_add_party(Site *site, Party party);

/* The plot's harbour and lighthouse, each with its keeper. */
void site_add_buildings(Site *site, Id faction);

bool ship_type_fits(const ShipType *type, const Plot *plot);

/* One that fits; NULL if a few tries find none. */
const ShipType *pick_ship_type(const RuleSet *rules, const Plot *plot, GRand *dice);

/* The first aboard is the captain. */
void site_add_ship(Site *site, Vessel vessel, Party *aboard, size_t n_aboard);
