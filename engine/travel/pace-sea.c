/* A ship's range and readiness: shipspeed(), ship_crewed() and cansail() in the server. */
#include "engine/travel/pace-sea.h"

#include "engine/travel/food.h"
#include "engine/travel/load.h"
#include "engine/travel/skill.h"
#include "engine/world/unit.h"

#include <math.h>

typedef struct {
    const World *world;
    const Ship *ship;
    const Unit *captain;
    GPtrArray *aboard; /* Unit, the captain included */
    int64_t cargo, capacity;
    int64_t bodies, cabins;
    bool load_sure;
} Manifest;

typedef struct {
    Skill skill;
    int32_t people;
} Hands;

typedef struct {
    Skill captain;
    GArray *hands;      /* Hands: all aboard who can ever sail, the captain included */
    bool captain_shown; /* whether the report gives its skills */
} Crew;

static int64_t percent_of(int64_t whole, int64_t percent)
{
    return whole / 100 * percent + (whole % 100 * percent + 99) / 100;
}

/* What the damage leaves of `whole`, rounded up, and never more than in the server. A report rounds
 * the damage up to a percent, but its capacity tells it to within a unit of weight. */
static int64_t undamaged_share(const Ship *ship, int64_t whole)
{
    int64_t percent = 100 - CLAMP(ship->damage_percent, 0, 100);
    int64_t least = percent_of(whole, percent);
    int64_t sound_capacity = ship->type->cargo * ship->count;
    if (ship->capacity <= 0 || ship->capacity > sound_capacity)
        return least;
    int64_t finer =
        (int64_t)ceil((double)(ship->capacity - 1) * (double)whole / (double)sound_capacity);
    return CLAMP(finer, least, percent_of(whole, percent + 1));
}

/* Old reports and those of other factions leave the skills out, which says nothing about them. */
static bool shows_skills(const World *world, const Unit *unit)
{
    return unit->skills.count > 0 || (world_is_ours(world, unit) && unit->weight != UNREPORTED);
}

static void take_aboard(Manifest *manifest, const Unit *unit)
{
    const World *world = manifest->world;
    int64_t body = (int64_t)unit->people * unit_race(world, unit)->weight;
    g_ptr_array_add(manifest->aboard, (gpointer)unit);
    if (manifest->ship->type->cabins > 0)
        manifest->bodies += body;
    /* A reported cargo counts all who are aboard already. */
    if (manifest->ship->cargo == UNREPORTED || unit->ship != manifest->ship->id)
        manifest->cargo += unit_weight(world, unit, &manifest->load_sure) -
                           (manifest->ship->type->cabins > 0 ? body : 0);
}

static Manifest manifest_of(const World *world, const Unit *captain, const Ship *ship,
                            GPtrArray *aboard)
{
    const ShipType *type = ship->type;
    Manifest manifest = {
        .world = world,
        .ship = ship,
        .captain = captain,
        .aboard = aboard,
        .cargo = MAX(ship->cargo, 0),
        .capacity = ship->capacity != UNREPORTED ? ship->capacity
                                                 : undamaged_share(ship, type->cargo * ship->count),
        .cabins = undamaged_share(ship, type->cabins * ship->count),
        .load_sure = true,
    };
    for (const Unit *unit = ship_first_aboard(ship); unit; unit = ship_next_aboard(ship, unit))
        take_aboard(&manifest, unit);
    if (captain && captain->ship != ship->id && captain->region == ship->region)
        take_aboard(&manifest, captain);
    return manifest;
}

static Hindrance load_hindrance(const Manifest *manifest)
{
    const Ship *ship = manifest->ship;
    if (ship->size != UNREPORTED && ship->size < (int64_t)ship->type->size * ship->count)
        return HINDRANCE_UNFINISHED;
    if (manifest->cargo > manifest->capacity)
        return HINDRANCE_OVERLOADED;
    return manifest->bodies > manifest->cabins ? HINDRANCE_CROWDED : HINDRANCE_NONE;
}

/* Our units aboard share their silver. */
static bool has_food(const Manifest *manifest)
{
    int64_t spare = 0;
    for (guint i = 0; i < manifest->aboard->len; i++) {
        const Unit *unit = g_ptr_array_index(manifest->aboard, i);
        if (unit->faction == manifest->captain->faction)
            spare += unit_holds(manifest->world, unit, SILVER) - food_for(unit->people, 1);
    }
    return spare >= 0;
}

static Crew crew_of(const Manifest *manifest, GArray *hands)
{
    const World *world = manifest->world;
    bool fed = has_food(manifest);
    Crew crew = {skill_of(world, manifest->captain, TERM_SAILING, fed), hands,
                 shows_skills(world, manifest->captain)};
    for (guint i = 0; i < manifest->aboard->len; i++) {
        const Unit *unit = g_ptr_array_index(manifest->aboard, i);
        Hands some = {skill_of(world, unit, TERM_SAILING, fed), unit->people};
        if (some.skill.shown > 0 || some.skill.plain > 0)
            g_array_append_val(hands, some);
    }
    return crew;
}

/* By the skills that the report shows, in that week if it starts on that footing. */
static Hindrance crew_hindrance(const Manifest *manifest, const Crew *crew, int week,
                                Footing footing)
{
    const Ship *ship = manifest->ship;
    if (manifest->captain->people < ship->count ||
        (crew->captain_shown &&
         skill_level(&crew->captain, week, footing) < ship->type->captain_skill))
        return HINDRANCE_CAPTAIN;

    int64_t missing = (int64_t)ship->type->crew_skill * ship->count;
    for (guint i = 0; i < crew->hands->len && missing > 0; i++) {
        const Hands *some = &g_array_index(crew->hands, Hands, i);
        int level = skill_level(&some->skill, week, footing);
        if (level >= ship->type->sailor_skill)
            missing -= (int64_t)level * some->people;
    }
    return missing > 0 ? HINDRANCE_CREW : HINDRANCE_NONE;
}

/* Of a ship whose captain shows no skill, nothing can be told. Under one who does, those who show
 * none are passengers. */
static Hindrance sure_hindrance(const Manifest *manifest, const Crew *crew, int week,
                                Footing footing)
{
    Hindrance hindrance = crew_hindrance(manifest, crew, week, footing);
    return hindrance == HINDRANCE_CREW && !crew->captain_shown ? HINDRANCE_NONE : hindrance;
}

static int undamaged_range(const Manifest *manifest, int skill, int week)
{
    const World *world = manifest->world;
    const ShipType *type = manifest->ship->type;
    const Unit *captain = manifest->captain;
    int range = type->range + (week < manifest->ship->calm_weeks) + manifest->ship->sun_sail;
    if (captain->race && captain->race == world->race && world_is_ours(world, captain))
        range += captain->race->ship_bonus;
    if (world->rules->skill_per_range > 0)
        range += MAX(0, skill - (type->captain_skill + 1) / 2) / world->rules->skill_per_range;
    else if (type->speedy)
        for (int needed = type->captain_skill * 3; skill >= needed; needed *= 3)
            range++;
    return range;
}

static Load load_of(const Manifest *manifest)
{
    const ShipType *type = manifest->ship->type;
    int64_t count = manifest->ship->count;
    int64_t percent = manifest->world->rules->storm_damage_percent;
    Weight limit = {manifest->capacity, manifest->cabins};
    Weight loss = {type->cargo * count / 100 * percent, type->cabins * count / 100 * percent};
    return (Load){{manifest->cargo, manifest->bodies}, limit, weight_subtract(limit, loss)};
}

Load ship_load(const World *world, const Unit *captain, const Ship *ship)
{
    g_autoptr(GPtrArray) aboard = g_ptr_array_new();
    Manifest manifest = manifest_of(world, captain, ship, aboard);
    return load_of(&manifest);
}

void pace_take_ship_type(const RuleSet *rules, const ShipType *type, Traveller *traveller)
{
    traveller->mode = TRAVEL_SAILING;
    traveller->ship_type = type;
    traveller->step_points = traveller->road_points = 1;
    traveller->enters =
        terrains_of_kind(rules, TERRAIN_SEA) | terrains_of_kind(rules, TERRAIN_LAND);
    traveller->coasts = type->coasts;
    traveller->flies = type->flies;
    traveller->coastal = type->coastal;
    traveller->shoreless = type->shoreless;
    traveller->hunted = type->cargo > rules->hunted_cargo;
    traveller->storm_percent = type->flies ? 0 : type->storm_percent;
}

/* The report's figure knows of every spell, but it is 0 while the ship is unfinished, and it holds
 * only for the present captain. */
static bool range_is_reported(const Manifest *manifest)
{
    return manifest->ship->speed > 0 && manifest->ship->captain == manifest->captain->id;
}

/* The range in that week, under a captain of that level. */
static int64_t range_of(const Manifest *manifest, const Crew *crew, const Adjustments *adjustments,
                        int skill, int week)
{
    if (adjustments->range > 0)
        return adjustments->range;
    const Ship *ship = manifest->ship;
    int whole = undamaged_range(manifest, skill, week);
    int64_t least = undamaged_share(ship, whole);
    if (!range_is_reported(manifest))
        return least;
    int change = whole - undamaged_range(manifest, crew->captain.shown, 0);
    return change == 0 ? ship->speed : MAX(least, ship->speed + MIN(change, 0));
}

static void set_ranges(const Manifest *manifest, const Crew *crew, const Adjustments *adjustments,
                       Traveller *traveller)
{
    if (adjustments->range == 0 && !range_is_reported(manifest) && !crew->captain_shown)
        traveller->assumptions |= ASSUMED_RANGE;
    int steady = CLAMP(manifest->ship->calm_weeks, 1, PACE_WEEKS);
    traveller->steady_week = (uint8_t)steady;
    for (int week = 0; week <= steady; week++) {
        /* Most footings leave the captain's level as it is on the one before. */
        int level = G_MININT;
        uint8_t points = 0;
        for (Footing footing = 0; footing < N_FOOTINGS; footing++) {
            int before = level;
            level = skill_level(&crew->captain, week, footing);
            if (level != before)
                points = pace_points(
                    range_of(manifest, crew, adjustments, level, week < steady ? week : G_MAXINT));
            if (adjustments->ready || !sure_hindrance(manifest, crew, week, footing))
                traveller->points[week][footing] = points;
        }
    }
    int gain = undamaged_range(manifest, skill_at_best(&crew->captain), 0) -
               undamaged_range(manifest, crew->captain.shown, 0);
    traveller->lucky_points =
        pace_points(range_of(manifest, crew, adjustments, crew->captain.shown, 0) + gain);
}

static bool carries_luxuries(const Manifest *manifest)
{
    const World *world = manifest->world;
    for (guint i = 0; i < manifest->aboard->len; i++) {
        Span items = ((const Unit *)g_ptr_array_index(manifest->aboard, i))->items;
        for (uint32_t n = items.first; n < items.first + items.count; n++) {
            const Item *item =
                rules_item(world->rules, g_array_index(world->amounts, Amount, n).name);
            if (item && item->role == ITEM_LUXURY)
                return true;
        }
    }
    return false;
}

Hindrance pace_hindrance_at_sea(const World *world, const Unit *captain, const Ship *ship)
{
    if (!ship->type)
        return HINDRANCE_UNKNOWN_TYPE;
    g_autoptr(GPtrArray) aboard = g_ptr_array_new();
    g_autoptr(GArray) hands = g_array_new(FALSE, FALSE, sizeof(Hands));
    Manifest manifest = manifest_of(world, captain, ship, aboard);
    Crew crew = crew_of(&manifest, hands);
    Hindrance hindrance = load_hindrance(&manifest);
    return hindrance ? hindrance : sure_hindrance(&manifest, &crew, 0, crew.captain.here);
}

void pace_at_sea(const World *world, const Unit *captain, const Ship *ship,
                 const Adjustments *adjustments, Traveller *traveller)
{
    traveller->mode = TRAVEL_SAILING;
    traveller->ship = ship->id;
    traveller->step_points = traveller->road_points = 1;
    const Terrain *terrain = world_region(world, ship->region)->terrain;
    traveller->shore = terrain->kind == TERRAIN_SEA ? DIRECTION_NONE : ship->shore;
    if (!ship->type) {
        traveller->hindrance = HINDRANCE_UNKNOWN_TYPE;
        return;
    }
    pace_take_ship_type(world->rules, ship->type, traveller);
    if (!ship->type->flies)
        traveller_open_terrains(traveller, world, captain, ship->airborne);
    traveller->undead = unit_race(world, captain)->undead;
    traveller->airborne = ship->airborne;
    if (ship->airborne || ship->calm_weeks > 0) {
        traveller->calm_until =
            (int32_t)MIN((int64_t)world->turn + MAX(ship->calm_weeks, 1), G_MAXINT32);
        traveller->assumptions |= ASSUMED_SPELL;
    }

    g_autoptr(GPtrArray) aboard = g_ptr_array_new();
    Manifest manifest = manifest_of(world, captain, ship, aboard);
    if (adjustments->has_load)
        manifest.cargo = adjustments->load;
    else if (!manifest.load_sure)
        traveller->assumptions |= ASSUMED_LOAD;
    g_autoptr(GArray) hands = g_array_new(FALSE, FALSE, sizeof(Hands));
    Crew crew = crew_of(&manifest, hands);
    Footing here = crew.captain.here;
    Hindrance hindrance = load_hindrance(&manifest);
    if (!hindrance) {
        hindrance = sure_hindrance(&manifest, &crew, 0, here);
        /* At sea it would drift in the meantime. */
        traveller->recovers =
            terrain->kind != TERRAIN_SEA && !sure_hindrance(&manifest, &crew, 1, here);
        if (hindrance != crew_hindrance(&manifest, &crew, 0, here))
            traveller->assumptions |= ASSUMED_CREW;
    }
    traveller->hindrance = adjustments->ready ? HINDRANCE_NONE : hindrance;
    traveller->luxuries = carries_luxuries(&manifest);
    Load load = load_of(&manifest);
    traveller->storm_overloads = !weight_fits(load.aboard, load.storm_limit);
    if (!traveller->hindrance || traveller->recovers)
        set_ranges(&manifest, &crew, adjustments, traveller);
}
