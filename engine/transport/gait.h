/* Travellers that move alike under a transport's conditions have one gait. They share its floods
 * and courses, so that twenty ships of three types take little longer than three. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/transport/flood.h"

typedef struct Gait Gait;
typedef struct Gaits Gaits;

/* `target` must be on the map. The conditions must outlive the result. */
Gaits *gaits_new(Planner *planner, const Request *conditions, Coord target);
void gaits_free(Gaits *gaits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gaits, gaits_free)

/* The gait of a unit's traveller, which `gaits` owns. A `sheltered` one risks no storm. */
Gait *gait_of(Gaits *gaits, const Traveller *traveller, bool sheltered);

/* The gait of those who can do only what both can. */
Gait *gait_of_both(Gait *a, Gait *b);

const Query *gait_query(const Gait *gait);
const Traveller *gait_traveller(const Gait *gait);

/* The price of ending a week there, short of the target; below zero if that is ruled out. */
Price gait_rest_price(const Gait *gait, RegionId region);

/* Whether the traveller, who lies in `berth`, could be at the spot when a week ends, going by the
 * steps that lead there. No flood has to spread in search of one that it cannot. */
bool gait_may_get_to(Gait *gait, Spot berth, Spot spot);

/* The forward flood from there, which the gait owns. */
Flood *gait_flood_from(Gait *gait, Spot start, int week, Focus focus);

/* The backward flood to the target, likewise. */
Flood *gait_flood_to_target(Gait *gait, Focus focus);

typedef struct {
    Spot from;
    RegionId to;
    int shore;     /* on which to end, or ANY_SHORE */
    int week;      /* in which it sets out */
    bool delivers; /* the sides from which to land apply */
} Stretch;

/* The planner's best route for `who`, whose gait this is. NULL if there is none. */
Route *gait_route(Gait *gait, const Traveller *who, Stretch stretch);

/* The route that takes exactly this course, as planner_follow() gives it. */
Route *gait_follow(Gait *gait, const Traveller *who, Stretch stretch, const GByteArray *course,
                   GError **error);
