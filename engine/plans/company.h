/* The state of a look-ahead while it runs. Only its own files include this. */
#pragma once

#include "engine/plans/prospect.h"
#include "engine/plans/supplies.h"
#include "engine/travel/meal.h"

/* A unit as it left its last stop. */
typedef struct {
    const World *world;
    const Unit *unit;
    Eater eater;   /* of those who stay, only the silver counts */
    int64_t extra; /* what is reserved for it */
} Holder;

static inline Holder *holder_at(const GArray *holders, guint index)
{
    return &g_array_index(holders, Holder, index);
}

/* Those who travel together. */
typedef struct {
    Journey journey;
    Prospect prospect;
    const Unit *leader; /* in the world in which movement starts */
    const Ship *ship;   /* or NULL */
    GArray *holders;    /* Holder; the leader first */
    int weeks;          /* for which it is followed */
    RegionId at;
    bool starts_at_sea; /* the week at hand */
    bool gives, reserves, is_served;
    int turn_to_arrive; /* those who wait are first in the region, then walkers, then ships */
    int64_t extra;      /* for all its holders */
} Company;

/* Our units that stay in a region. */
typedef struct {
    RegionId region;
    Budget budget; /* at the start */
    int64_t silver;
    int week;        /* up to which they have eaten */
    GArray *holders; /* Holder; NULL until goods first change hands here */
    int64_t hidden;  /* the silver that those who are not among `holders` reserve */
    int64_t pledged; /* to transports, and so no part of `budget` */
    int64_t spare;   /* what an export can take from them; UNREPORTED until that is asked */
} Station;

/* One run through all weeks. */
typedef struct {
    const Supplies *supplies;
    World *world;           /* in which movement starts */
    GPtrArray *companies;   /* Company */
    GHashTable *company_of; /* by the Id of each member */
    GHashTable *stations;   /* by RegionId */
    GHashTable *takers;     /* the Ids to which travellers give; NULL until the first stop */
    GPtrArray *scenes;      /* World: what holders and ships point into */
    Restraints restraints;
} Tour;

/* company.c */

/* `with_idle_ships` adds all ships that lie at sea. */
Tour *tour_new(const Supplies *supplies, const Journey *journeys, guint count,
               bool with_idle_ships);
void tour_free(Tour *tour);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tour, tour_free)

/* NULL if none of our units stay there, unless it is `needed` for strangers. */
Station *tour_station(Tour *tour, RegionId region, bool needed);

static inline Company *tour_company_of(const Tour *tour, Id unit)
{
    return g_hash_table_lookup(tour->company_of, GINT_TO_POINTER(unit));
}

/* The leg of `week`, from 1; NULL for a ship that lies at sea. */
const Leg *company_leg(const Company *company, int week);

/* Whether the unit, of Tour.world, stays where it is. */
bool tour_is_resident(const Tour *tour, const Unit *unit);

/* stopover.c: carries out the standing gifts and reservations that precede the move of `week`, for
 * companies that are all in one region. */
void tour_stop_over(Tour *tour, Company *const *companies, guint count, int week);

/* rations.c */

/* For a tour that has not set out. What is pledged is no longer there for anybody else. */
void tour_restrain(Tour *tour, Restraints restraints);

/* Whether somebody has gone hungry whom an export could give more. */
bool tour_can_be_helped(Tour *tour);

/* Sets `extra` in a tour that has not set out, from what the same holders had and lacked in
 * `before`. Returns whether they now get more in all. */
bool tour_share_out(Tour *tour, const Tour *before);

/* Appends a Ration for each order that this takes. */
void tour_list_rations(const Tour *tour, GArray *rations);
