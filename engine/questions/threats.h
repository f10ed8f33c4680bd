/* "Who can reach me?" The answer errs on the side of fear: each goes at the best pace that its
 * type and the report allow, and may use every harbour. It knows no way through unknown regions. */
#pragma once

#include "engine/travel/traveller.h"

enum {
    THREAT_WEEKS_USUAL = 4,
    THREAT_WEEKS_MAX = 8,
    /* An older sighting says nothing of where anyone is now. */
    THREAT_AGE_MAX = 12,
};

typedef struct {
    RegionId region;
    int weeks; /* up to THREAT_WEEKS_MAX */
    bool with_friends;
} ThreatTerms;

/* From the least to the greatest. */
typedef enum {
    COMER_FRIEND,
    COMER_STRANGER,
    COMER_FOE,
    COMER_MONSTER,
} ComerKind;

/* A foreign ship or a monster. It points into the world. */
typedef struct {
    const Ship *ship; /* NULL for a monster on its own */
    const Unit *unit; /* the monster, or whoever has the ship; NULL if nobody was seen aboard */
    ComerKind kind;
    RegionId region; /* where it was seen */
    int age;         /* how many weeks ago */
    int weeks;       /* that it needs from there; 0 if it was seen in the region itself */
} Comer;

/* Each Comer that can be there within the terms' weeks, with a head start of up to SIGHTING_WEEKS
 * since it was seen: the nearest first, then the greatest. Free with g_array_unref(). */
GArray *threats_find(const World *world, ThreatTerms terms);

/* For each region, the fewest weeks that one of these needs to be there, and at least 1; or 0 if
 * that is more than `weeks`. Free with g_free(). */
uint8_t *threats_shade(const World *world, const Comer *comers, guint n_comers, int weeks);

/* The ship's, or else the unit's. */
static inline Id comer_id(const Comer *comer)
{
    return comer->ship ? comer->ship->id : comer->unit->id;
}

/* The ship's type or the monster's race. */
const char *comer_type_title(const Comer *comer);

/* A sentence if it has had the time to come since it was seen; else NULL. */
const char *comer_caution(const Comer *comer);

/* "friend" and so on: for scripts, and in the interface language. */
const char *comer_kind_key(ComerKind kind);
const char *comer_kind_title(ComerKind kind);

/* "Needs 2 weeks · seen 1 week ago". Free with g_free(). */
char *comer_describe(const Comer *comer);
