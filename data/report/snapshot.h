/* A snapshot is what one report, or a whole atlas, knows: packed places in the order of
 * coord_compare(). A place holds layers, each the answer to one question, such as "which buildings
 * stand here?". An empty layer says "none"; a missing one, "could not see".
 *
 * Atlases store these bytes, so the numbers of the enums must never change. */
#pragma once

#include "data/report/pack.h"
#include "engine/world/hex.h"
#include "engine/world/id.h"

enum {
    /* What is known of a faction lies in this plane, with the faction's id as x. */
    PLANE_FACTIONS = G_MININT32
};

/* In the order in which a place holds them. */
typedef enum {
    LAYER_GROUND,  /* a Ground */
    LAYER_BORDERS, /* details: every border and spell, and the recruits where we stand */
    LAYER_GLIMPSE, /* details: a border that shows from next door; one kind for each direction */
    LAYER_BUILDINGS = LAYER_GLIMPSE + N_DIRECTIONS, /* things */
    LAYER_VISITORS, /* things: ships and units; an atlas has one such layer for each observer */
    LAYER_SIGNS,    /* details */
    LAYER_BOOKMARK, /* a text */
    LAYER_ISLAND,   /* a number and a name */
    LAYER_WRAP,     /* how far it is to the place that this one stands for: x and y */
    LAYER_NAME,     /* of a faction: a text */
    LAYER_PROFILE,  /* of a faction: a Profile */
    N_LAYER_KINDS,
} LayerKind;

/* From worst to best. */
typedef enum {
    SIGHT_REMEMBERED, /* in a client's map, from some earlier turn */
    SIGHT_NEIGHBOUR,
    SIGHT_LIGHTHOUSE,
    SIGHT_TRAVEL,
    SIGHT_PRESENT,
} Sight;

typedef struct {
    Coord at;
    Cursor layers;
} PackedPlace;

typedef struct {
    LayerKind kind;
    Sight sight;
    int32_t report; /* its number; 0 in the report's own snapshot, which thus repeats each week */
    int32_t turn;   /* 0 for that of the report */
    Cursor body;
} Layer;

typedef struct {
    int32_t id; /* the same in every report; 0 if not given */
    const char *terrain, *name;
} Ground;

typedef struct {
    const char *locale, *race, *magic;
    Cursor alliances; /* details */
} Profile;

typedef enum {
    DETAIL_ITEM,     /* `number` of `text` */
    DETAIL_SKILL,    /* `text` at level `number`, after `extra` days of all its people or 0 */
    DETAIL_EFFECT,   /* `text` */
    DETAIL_ORDER,    /* `text` */
    DETAIL_BORDER,   /* of type `text`, in direction `number`, `extra` percent complete */
    DETAIL_SIGN,     /* `text` */
    DETAIL_ALLIANCE, /* group `extra` helps faction `number`; see alliance_status() */
    DETAIL_RECRUITS, /* the region offers `number` */
} DetailKind;

typedef struct {
    DetailKind kind;
    int32_t number, extra;
    const char *text;
} Detail;

/* The HELP_ bits of a DETAIL_ALLIANCE, which its text holds in digits. */
int32_t alliance_status(const Detail *alliance);

typedef enum {
    THING_BUILDING,
    THING_SHIP,
    THING_UNIT,
} ThingKind;

/* The numbers that describe a thing; each is UNREPORTED unless the report gives it. */
typedef enum {
    FIGURE_COUNT, /* people, or ships in a convoy */
    FIGURE_WEIGHT,
    FIGURE_SHIP,
    FIGURE_BUILDING,
    FIGURE_GROUP,
    FIGURE_GUARDS,
    FIGURE_SIZE,
    FIGURE_OWNER, /* or captain */
    FIGURE_CARGO,
    FIGURE_CAPACITY,
    FIGURE_SPEED,
    FIGURE_DAMAGE,
    FIGURE_SHORE,
    FIGURE_MAGIC, /* the level of a mage */
    FIGURE_HUNGER,
    FIGURE_HERO,
    FIGURE_FIGHTING, /* the row in which a unit fights */
    N_FIGURES,
} Figure;

typedef struct {
    ThingKind kind;
    Id id;
    Id faction; /* for a ship or building, that of its captain or owner */
    const char *name, *type;
    int64_t figures[N_FIGURES];
    Cursor details; /* those of a kind lie together */
} Thing;

/* A thing of which nothing else is known. */
void thing_init(Thing *thing, ThingKind kind, Id id);

/* Those that return bool read the next of a list, and return false at its end. */
void pack_place(GString *out, const PackedPlace *place);
bool unpack_place(Cursor *in, PackedPlace *place);
void pack_layer(GString *out, const Layer *layer);
bool unpack_layer(Cursor *in, Layer *layer);
void pack_thing(GString *out, const Thing *thing);
bool unpack_thing(Cursor *in, Thing *thing);
void pack_detail(GString *out, const Detail *detail);
bool unpack_detail(Cursor *in, Detail *detail);
void pack_ground(GString *out, const Ground *ground);
Ground unpack_ground(Cursor in);
void pack_profile(GString *out, const Profile *profile);
Profile unpack_profile(Cursor in);

/* Tells snapshots apart, and shows damage. No defence against forgery. */
int64_t snapshot_checksum(GBytes *snapshot);
