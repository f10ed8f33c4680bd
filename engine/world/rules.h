/* A game's terrains, ships, races, items and calendar. Immutable once loaded. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    TERRAINS_MAX = 32,
    MONTHS_MAX = 16,
};

/* Bit `i` stands for the terrain with index `i`. Index 0 is every terrain the rules lack. */
typedef uint32_t TerrainSet;

/* Every entry of a rule set starts with its names. */
typedef struct {
    const char *key;   /* for options, such as "caravel" */
    const char *name;  /* as reports spell it */
    const char *title; /* for people, in the interface language */
} Names;

typedef enum {
    TERRAIN_FORBIDDEN, /* never entered; also every terrain that the rules lack */
    TERRAIN_SEA,
    TERRAIN_LAND,
} TerrainKind;

typedef struct {
    Names names;
    uint8_t index;
    TerrainKind kind;
    bool arctic;        /* barred to races that shun the cold */
    bool hot;           /* races that shun the cold can recruit here in winter */
    bool wrecks;        /* damages ships, so that no route enters it */
    bool erupts;        /* a danger to whoever ends a week there */
    bool drifts;        /* may melt or drift off in any week */
    bool thaws;         /* may turn to sea in the months of thaw, and surely does after them */
    uint32_t colour;    /* 0xRRGGBB on the map */
    const char *symbol; /* one of the map's symbols, listed in the schema; NULL for none */
} Terrain;

typedef struct {
    Names names;
    int range;
    TerrainSet coasts;
    int64_t cargo;
    int64_t cabins; /* body weight carried apart from the cargo; 0 where people count as cargo */
    int captain_skill, crew_skill, sailor_skill;
    int size;
    int storm_percent;
    bool flies;
    int fishers;    /* the people whom it feeds in a week that it starts at sea */
    bool coastal;   /* goes from sea to sea only beside something other than sea */
    bool shoreless; /* leaves land in any direction */
    bool speedy;    /* gains a region each time the captain's skill triples */
} ShipType;

typedef struct {
    Names names;
    int weight, capacity;
    int speed_percent;
    int ship_bonus;      /* added to the range under a captain of the faction's own race */
    int points;          /* a week's points where they differ from a walker's, else 0 */
    int food;            /* the silver that one person eats in a week */
    int people_per_cart; /* how many pull a cart on foot; 0 if they cannot */
    int riding, sailing; /* added to the levels that it has learned */
    int8_t skill_bonus[TERRAINS_MAX];
    bool walks, swims, flies;
    bool wades; /* steps from the sea onto any land beside it */
    bool shuns_cold;
    bool undead; /* enters no holy ground */
    bool hunts_ships;
    bool eats_peasants; /* silver does not still its hunger */
} Race;

typedef enum {
    ITEM_ANIMAL,
    ITEM_VEHICLE,
    ITEM_BOOTS,           /* double the points if everyone has a pair */
    ITEM_BELT,            /* multiplies a person's capacity by `capacity` */
    ITEM_SPEED_POTION,    /* as boots, for a week a dose */
    ITEM_STRENGTH_POTION, /* raises a person's capacity to `capacity`, for a week a dose */
    ITEM_CARGO,           /* has only a weight */
    ITEM_BAG,             /* takes `capacity` off the weight of what is not bulky */
    ITEM_WARMTH_POTION,   /* lets those who shun the cold recruit in winter */
    ITEM_MATERIAL,        /* is won from the land, and other things are made of it */
    ITEM_HERB,
    ITEM_LUXURY, /* is traded, for `price` or a multiple of it */
} ItemRole;

typedef struct {
    Names names;
    ItemRole role;
    int weight, capacity;
    int points, points_skill; /* an animal that is faster for riders of that skill */
    int price;
    bool bulky;
    bool cursed; /* cannot be given away, and its holder takes no people */
    const char *plural, *english, *english_plural; /* further names in orders; each may be NULL */
} Item;

/* The silver for a recruit of a race, a week of study in a skill, or a week of a building. */
typedef struct {
    int silver;
    bool grows;        /* with the building's size, or with the level of the skill */
    int per_peasant;   /* the recruits that one peasant makes */
    const char *goods; /* what a building needs besides, `count` times; or NULL */
    int count;
    bool falls_to_lord; /* for an empty building, the owner of the region pays */
} Fee;

/* What a name in a report means for movement. */
typedef enum {
    TERM_NONE,
    TERM_ROAD,
    TERM_WALL,
    TERM_FIRE_WALL,
    TERM_HARBOUR,
    TERM_LIGHTHOUSE,
    TERM_SAILING,
    TERM_RIDING,
    TERM_ASTRAL_HASTE,
    TERM_MAGIC,
    TERM_TRADING,
    TERM_DISABLED_ORDER, /* by its English keyword */
    TERM_ACADEMY,
} Term;

typedef enum {
    SPELL_NONE,
    SPELL_AIRSHIP,
    SPELL_CALM,
    SPELL_SUN_SAIL,
    SPELL_WARMTH,
    SPELL_HASTE,
    SPELL_MAGIC_ROADS,
    SPELL_HOLY_GROUND,
    SPELL_SWEET_DREAMS,
    SPELL_NIGHTMARES,
    SPELL_SKILL,
} SpellKind;

typedef struct {
    SpellKind kind;
    int32_t weeks;  /* from the report on: the least that a boon lasts, the most for dreams */
    int32_t people; /* on whom it lies, where the report tells */
} Spell;

typedef enum {
    ENTRY_TERRAIN,
    ENTRY_SHIP_TYPE,
    ENTRY_RACE,
    ENTRY_ITEM,
    N_ENTRY_KINDS,
} EntryKind;

typedef struct {
    GPtrArray *terrains, *ship_types, *races, *items;
    const Race *default_race;

    int walking_points, riding_points, step_points, road_points;
    int animals_per_vehicle;
    int harbour_size, lighthouse_size;
    int skill_per_range;  /* captain's levels for each extra region; 0 for no such bonus */
    int64_t hunted_cargo; /* serpents attack types that carry more */
    int storm_damage_percent;
    int32_t monster_faction;
    int32_t astral_plane;   /* 0 if there is none */
    bool owners_must_leave; /* a building's owner cannot simply walk off */
    bool people_stay;       /* they cannot be given to another faction */
    int unit_limit;         /* for one faction; 0 for none */

    int first_turn, weeks_per_month, n_months;
    int winter_first, winter_last; /* months, from 0 */
    int storms[MONTHS_MAX];
    int thaw_month, thaw_months; /* the first, from 0, and how many */

    /*< private >*/
    GStringChunk *strings;
    GHashTable *by_name[N_ENTRY_KINDS];
    GHashTable *terms, *fees;
    GArray *effects;
} RuleSet;

RuleSet *rules_ref(RuleSet *rules);
void rules_unref(RuleSet *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RuleSet, rules_unref)

/* Each finds an entry by its key or by any name that reports use; NULL if there is none. */
const Terrain *rules_terrain(const RuleSet *rules, const char *name);
const ShipType *rules_ship_type(const RuleSet *rules, const char *name);
const Race *rules_race(const RuleSet *rules, const char *name);
const Item *rules_item(const RuleSet *rules, const char *name);

TerrainSet terrains_of_kind(const RuleSet *rules, TerrainKind kind);

/* The meaning of a border type, building type, skill or school of magic. */
Term rules_term(const RuleSet *rules, const char *name);

/* The month of the year, from 0. */
int rules_month(const RuleSet *rules, int64_t turn);

/* By the name that reports give the race, skill or building type; NULL if the rules name none. */
const Fee *rules_fee(const RuleSet *rules, const char *name);

/* The spell on a region, ship or unit that a sentence of a report describes. */
Spell rules_spell(const RuleSet *rules, const char *sentence);

/* For the loader: an empty rule set, and the means to fill it. Text must be kept first. */
RuleSet *rules_new(void);
const char *rules_keep_text(RuleSet *rules, const char *text);
/* Makes `entry` answer to `name`. Returns false if another entry of its kind already does. */
bool rules_add_name(RuleSet *rules, EntryKind kind, const char *name, const Names *entry);
void rules_add_fee(RuleSet *rules, const char *name, Fee fee);
void rules_add_term(RuleSet *rules, const char *name, Term term);
/* `pattern` is a regular expression, whose groups "weeks" and "people" override those of `spell`.
 */
bool rules_add_effect(RuleSet *rules, const char *pattern, Spell spell, GError **error);
