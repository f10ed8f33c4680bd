/* The conditions that a player can set on a route. Each is one file under conditions/ and one row
 * of the table in condition.c; options, switches and stored plans follow from that table. */
#pragma once

#include "engine/travel/traveller.h"
#include "engine/world/chart.h"

/* Weeks and prices, in hundredths of a week. */
typedef int32_t Cost;
enum {
    COST_WEEK = 100,
    PRICE_MAX = 100 * COST_WEEK,
    CONDITIONS_MAX = 8,
};

typedef enum {
    MODE_OFF,
    MODE_PREFER, /* pay a price for each breach */
    MODE_STRICT,
} Mode;

/* What a condition counts as a breach. */
typedef struct {
    Traits entering;       /* a step into a region with one of these... */
    Traits leaving;        /* ...from a region with all of these, which are TRAITS_OF_ORIGIN */
    Traits spared;         /* those that are no breach on a step into the target */
    Traits resting;        /* ending any week but the last in a region with one of these */
    Traits once;           /* those of them that a step in has already paid for */
    DirectionSet arriving; /* a last step that comes from the target's neighbour on these sides */
} Breaches;

/* The traits for which a step is a breach, once each. */
static inline Traits breaches_of_step(const Breaches *breaches, Traits from, Traits to,
                                      bool to_target)
{
    if ((from & breaches->leaving) != breaches->leaving)
        return 0;
    return to & breaches->entering & ~(to_target ? breaches->spared : 0);
}

/* The traits for which a rest is one breach. `has_paid` tells that the step in was not spared. */
static inline Traits breaches_of_rest(const Breaches *breaches, Traits at, bool has_paid)
{
    return at & breaches->resting & ~(has_paid ? breaches->once : 0);
}

typedef struct {
    const char *key; /* names its option, as in --coast */
    /* Untranslated; pass through _(). */
    const char *title;   /* "Keep to the coast" */
    const char *summary; /* what it asks for, in a sentence */
    Mode default_mode;
    Cost default_price;
    Cost safe_price; /* what the safest route charges; 0 unless a breach is a risk in itself */
    /* `land_from` holds the sides from which the player wants to arrive; 0 for any. */
    Breaches (*breaches)(const Traveller *traveller, DirectionSet land_from);
} Condition;

int conditions_count(void);
const Condition *condition_at(int index);

/* The index of the condition with this key, or -1. */
int condition_find(const char *key);

/* "off", "prefer" or "strict", and the reverse. */
const char *mode_key(Mode mode);
bool mode_from_key(const char *key, Mode *mode);
