/* How far a unit gets in a week, by sea and by land. */
#pragma once

#include "engine/travel/traveller.h"

/* Each completes a traveller whose unit, place and group are set. */
void pace_at_sea(const World *world, const Unit *captain, const Ship *ship,
                 const Adjustments *adjustments, Traveller *traveller);
void pace_on_land(const World *world, const Unit *unit, const Adjustments *adjustments,
                  Traveller *traveller);

/* What follows from the type alone. */
void pace_take_ship_type(const RuleSet *rules, const ShipType *type, Traveller *traveller);

/* The rules' first race stands in for one that they lack. */
const Race *unit_race(const World *world, const Unit *unit);

/* The unit's level in a skill once it stands in the terrain with that index. */
int unit_skill(const World *world, const Unit *unit, Term skill, uint8_t terrain);

/* The report's figure, or the sum of what is known; then `sure` turns false if some is not. */
int64_t unit_weight(const World *world, const Unit *unit, bool *sure);

/* How many horses and the like the report shows it with. */
int64_t unit_animals(const World *world, const Unit *unit);

/* Opens the terrains that the unit's race can bear. `lifted` is a spell that carries it anywhere.
 */
void pace_open_terrains(const World *world, const Unit *unit, bool lifted, Traveller *traveller);

TerrainSet terrains_of_kind(const RuleSet *rules, TerrainKind kind);

static inline uint8_t pace_points(int64_t points)
{
    return (uint8_t)CLAMP(points, 0, POINTS_MAX);
}
