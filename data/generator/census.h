/* Who lives and travels where, for a faction that has played for years and for its allies. It is
 * drawn up before any region is written, since travellers leave traces in other regions. */
#pragma once

#include "data/generator/site.h"

/* One region of a way, and the direction in which it is entered. */
typedef struct {
    const Plot *plot;
    Direction heading;
} Waymark;

/* A ship, or else a unit on land, that has just come home from another depot's region. */
typedef struct {
    Vessel vessel; /* without a type for a unit */
    GArray *way;   /* Waymark, out from home; never empty */
} Commuter;

typedef struct {
    int ours, allies; /* ashore; the first of ours is the depot */
    int idle_ships;
    /* Each is NULL for none. */
    GSList *commuters;                    /* Commuter; ours are shuttles */
    GString *ships_passed, *units_passed; /* as a report lists them */
} Tally;

typedef struct Census Census;

/* `growth` is as in GeneratorOptions. */
Census *census_new(const RuleSet *rules, const Landscape *landscape, GRand *dice, int growth);
void census_free(Census *census);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Census, census_free)

const Tally *census_tally(const Census *census, const Plot *plot);

static inline const Waymark *waymark_at(const GArray *way, guint index)
{
    return &g_array_index(way, Waymark, index);
}
