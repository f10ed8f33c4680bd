/* A unit's points on its own feet: canwalk(), walk_speed() and movement_speed() in the server. */
#include "engine/travel/pace-land.h"

#include "engine/travel/food.h"
#include "engine/travel/load.h"
#include "engine/travel/skill.h"
#include "engine/world/unit.h"

enum {
    /* Horses that a person handles: on foot one and more for each level, riding only by level. */
    LED_PER_LEVEL = 4,
    RIDDEN_PER_LEVEL = 2,
};

typedef struct {
    const Item *item;
    int64_t count;
} Holding;

typedef struct {
    const RuleSet *rules;
    const Race *race;
    int64_t people;
    int64_t load;
    bool load_sure;
    GArray *holdings; /* Holding, the greatest capacity first */
    int64_t speed_doses, strength_doses;
    int strength_capacity;
    Skill riding;
    Spell haste;
    bool astral_haste;
} Baggage;

typedef struct {
    Hindrance hindrance;
    bool rides;
    int64_t points;
} Pace;

static int compare_holdings(gconstpointer a, gconstpointer b)
{
    return ((const Holding *)b)->item->capacity - ((const Holding *)a)->item->capacity;
}

static int64_t count_of(const Baggage *baggage, ItemRole role)
{
    int64_t count = 0;
    for (guint i = 0; i < baggage->holdings->len; i++)
        if (g_array_index(baggage->holdings, Holding, i).item->role == role)
            count += g_array_index(baggage->holdings, Holding, i).count;
    return count;
}

/* The summed capacity of the best `limit` items of a role. */
static int64_t capacity_of(const Baggage *baggage, ItemRole role, int64_t limit)
{
    int64_t capacity = 0;
    for (guint i = 0; i < baggage->holdings->len; i++) {
        const Holding *holding = &g_array_index(baggage->holdings, Holding, i);
        if (holding->item->role != role)
            continue;
        int64_t used = MIN(holding->count, limit);
        capacity += used * holding->item->capacity;
        limit -= used;
    }
    return capacity;
}

static int64_t team_capacity(const Baggage *baggage, int64_t extra_vehicles)
{
    int64_t animals = count_of(baggage, ITEM_ANIMAL);
    int64_t vehicles = animals / baggage->rules->animals_per_vehicle + extra_vehicles;
    return capacity_of(baggage, ITEM_ANIMAL, animals) +
           capacity_of(baggage, ITEM_VEHICLE, vehicles);
}

static int64_t walking_capacity(const Baggage *baggage, int week)
{
    const Race *race = baggage->race;
    int64_t people = baggage->people;
    int64_t capacity =
        team_capacity(baggage, race->people_per_cart ? people / race->people_per_cart : 0) +
        people * (race->weight + race->capacity);
    int64_t strong = CLAMP(baggage->strength_doses - week * people, 0, people);
    int64_t belts = MIN(count_of(baggage, ITEM_BELT), people);
    return capacity + strong * (baggage->strength_capacity - race->capacity) +
           (capacity_of(baggage, ITEM_BELT, belts) - belts) * race->capacity;
}

/* Faster animals count only if all are of that kind. */
static int riding_points(const Baggage *baggage, int skill)
{
    int64_t animals = count_of(baggage, ITEM_ANIMAL);
    for (guint i = 0; i < baggage->holdings->len; i++) {
        const Holding *holding = &g_array_index(baggage->holdings, Holding, i);
        if (holding->item->role == ITEM_ANIMAL && holding->item->points > 0 &&
            holding->count == animals && skill >= holding->item->points_skill)
            return holding->item->points;
    }
    return baggage->rules->riding_points;
}

/* In doubles, so that it rounds as the server does. */
static int64_t points_of(const Baggage *baggage, bool rides, int skill, int week)
{
    const RuleSet *rules = baggage->rules;
    double own_speed = baggage->race->speed_percent / 100.0;
    double speed = rides ? 1 : own_speed;
    if (week < baggage->haste.weeks)
        speed *= 1 + (double)MIN(baggage->haste.people, baggage->people) / (double)baggage->people;
    int points = rides ? riding_points(baggage, skill) : rules->walking_points;
    if (count_of(baggage, ITEM_BOOTS) >= baggage->people)
        points *= 2;
    if (baggage->astral_haste && points * speed <= rules->walking_points * own_speed)
        points *= 2;
    return (int64_t)(speed * points);
}

static int64_t most_animals(const Baggage *baggage, int skill)
{
    return (1 + (int64_t)LED_PER_LEVEL * skill) * baggage->people;
}

static Pace pace_of(const Baggage *baggage, int skill, int week)
{
    const Race *race = baggage->race;
    int64_t people = baggage->people;
    int64_t animals = count_of(baggage, ITEM_ANIMAL);
    Pace pace = {0};
    if (animals > most_animals(baggage, skill))
        pace.hindrance = HINDRANCE_TOO_MANY_ANIMALS;
    else if (baggage->load > walking_capacity(baggage, week))
        pace.hindrance = HINDRANCE_OVERLOADED;

    if (race->points > 0) {
        pace.points = (int64_t)race->points * race->speed_percent / 100;
    } else {
        pace.rides = animals > 0 && animals <= (int64_t)RIDDEN_PER_LEVEL * skill * people &&
                     baggage->load_sure && baggage->load <= team_capacity(baggage, 0);
        pace.points = points_of(baggage, pace.rides, skill, week);
    }
    if (baggage->speed_doses >= (week + 1) * people)
        pace.points *= 2;
    return pace;
}

static void pack_items(Baggage *baggage, const World *world, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->items.count; i++) {
        const Amount *held = &g_array_index(world->amounts, Amount, unit->items.first + i);
        Holding holding = {rules_item(world->rules, held->name), held->count};
        if (holding.item && holding.item->role != ITEM_CARGO && holding.count > 0)
            g_array_append_val(baggage->holdings, holding);
    }
    for (uint32_t i = 0; i < unit->potions.count; i++) {
        const Amount *doses = &g_array_index(world->amounts, Amount, unit->potions.first + i);
        const Item *potion = rules_item(world->rules, doses->name);
        if (potion && potion->role == ITEM_SPEED_POTION)
            baggage->speed_doses = doses->count;
        if (potion && potion->role == ITEM_STRENGTH_POTION) {
            baggage->strength_doses = doses->count;
            baggage->strength_capacity = potion->capacity;
        }
    }
}

static void replace_animals(Baggage *baggage, int count)
{
    for (guint i = 0; i < baggage->holdings->len; i++) {
        Holding *holding = &g_array_index(baggage->holdings, Holding, i);
        if (holding->item->role == ITEM_ANIMAL) {
            baggage->load -= holding->count * holding->item->weight;
            holding->count = 0;
        }
    }
    for (guint i = 0; i < baggage->rules->items->len; i++) {
        Holding horses = {g_ptr_array_index(baggage->rules->items, i), count};
        if (horses.item->role == ITEM_ANIMAL) {
            baggage->load += horses.count * horses.item->weight;
            g_array_append_val(baggage->holdings, horses);
            return;
        }
    }
}

static Baggage baggage_of(const World *world, const Unit *unit, const Adjustments *adjustments,
                          GArray *holdings)
{
    int32_t plane = world_region(world, unit->region)->at.plane;
    Baggage baggage = {
        .rules = world->rules,
        .race = unit_race(world, unit),
        .people = MAX(unit->people, 1),
        .load_sure = true,
        .holdings = holdings,
        .riding = skill_of(world, unit, TERM_RIDING,
                           unit_holds(world, unit, SILVER) >= food_for(unit->people, 1)),
        .haste = unit->haste,
        /* A familiar knows magic too, but not of the faction's school. */
        .astral_haste = unit->astral_haste && unit->race == world->race && plane != 0 &&
                        plane == world->rules->astral_plane,
    };
    pack_items(&baggage, world, unit);
    baggage.load = unit_weight(world, unit, &baggage.load_sure);
    if (adjustments->has_horses)
        replace_animals(&baggage, adjustments->horses);
    if (adjustments->has_load) {
        baggage.load = adjustments->load;
        baggage.load_sure = true;
    }
    g_array_sort(holdings, compare_holdings);
    return baggage;
}

/* Animals keep all but flyers from entering or leaving the sea. */
static void set_ways(const World *world, const Unit *unit, bool with_animals, Traveller *traveller)
{
    const Race *race = unit_race(world, unit);
    bool dry = with_animals && !race->flies;
    bool comes_ashore = race->flies || race->wades || (race->swims && race->walks);
    traveller->flies = race->flies;
    traveller->walks = race->walks;
    traveller->swims = race->swims && !dry;
    traveller->undead = race->undead;
    traveller->coasts = comes_ashore && !dry ? terrains_of_kind(world->rules, TERRAIN_LAND) : 0;
    traveller_open_terrains(traveller, world, unit, false);
}

static bool can_travel(const Traveller *traveller)
{
    return traveller->walks || traveller->swims || traveller->flies;
}

/* The server leaves a passenger behind where its own race cannot go on. */
static void carry_passengers(Baggage *baggage, const World *world, const Unit *unit,
                             Traveller *traveller)
{
    for (uint32_t i = 0; i < unit->passengers.count; i++) {
        Id id = g_array_index(world->passengers, Id, unit->passengers.first + i);
        const Unit *passenger = world_find_unit(world, id);
        if (!passenger || passenger->region != unit->region)
            continue;
        Traveller carried = {0};
        set_ways(world, passenger, count_of(baggage, ITEM_ANIMAL) > 0, &carried);
        baggage->load += unit_weight(world, passenger, &baggage->load_sure);
        if (can_travel(&carried))
            traveller_narrow_ways(traveller, &carried);
    }
}

/* A captain's order moves the ship unless LEAVE works, and at sea it does only for those who swim
 * or fly and have no animals. */
static void keep_captain_aboard_at_sea(const Baggage *baggage, Traveller *traveller)
{
    if ((baggage->race->swims || baggage->race->flies) && count_of(baggage, ITEM_ANIMAL) == 0)
        return;
    traveller->coasts = 0;
    traveller->flies = false;
}

static bool owns_building(const World *world, const Unit *unit)
{
    Span buildings = world_region(world, unit->region)->buildings;
    for (uint32_t i = 0; unit->building && i < buildings.count; i++)
        if (world_building_at(world, buildings.first + i)->owner == unit->id)
            return true;
    return false;
}

static void set_points(const Baggage *baggage, const World *world, const Adjustments *adjustments,
                       Traveller *traveller)
{
    int64_t doses = MAX(baggage->speed_doses, baggage->strength_doses);
    int64_t weeks = MAX((doses + baggage->people - 1) / baggage->people, baggage->haste.weeks);
    traveller->steady_week = (uint8_t)CLAMP(weeks, 1, PACE_WEEKS);
    traveller->step_points = (uint8_t)world->rules->step_points;
    traveller->road_points = (uint8_t)world->rules->road_points;
    for (int week = 0; week <= traveller->steady_week; week++) {
        Baggage left = *baggage;
        if (week == traveller->steady_week)
            left.speed_doses = left.strength_doses = left.haste.weeks = 0;
        int last_skill = -1;
        Pace pace = {0};
        for (Footing footing = 0; footing < N_FOOTINGS; footing++) {
            int skill = skill_level(&baggage->riding, week, footing);
            if (skill != last_skill)
                pace = pace_of(&left, skill, week);
            last_skill = skill;
            if (!pace.hindrance || adjustments->ready)
                traveller->points[week][footing] =
                    pace_points(adjustments->range > 0 ? adjustments->range : pace.points);
        }
    }
}

/* Passengers whose weight is unsure may not come along at all. */
static int64_t lucky_points(Baggage baggage, int64_t own_load)
{
    if (!baggage.load_sure)
        baggage.load = own_load;
    baggage.load_sure = true;
    return pace_of(&baggage, skill_at_best(&baggage.riding), 0).points;
}

void pace_on_land(const World *world, const Unit *unit, const Adjustments *adjustments,
                  Traveller *traveller)
{
    g_autoptr(GArray) holdings = g_array_new(FALSE, FALSE, sizeof(Holding));
    Baggage baggage = baggage_of(world, unit, adjustments, holdings);
    const Ship *ship = world_find_ship(world, unit->ship);
    bool is_captain = ship && ship->captain == unit->id;
    set_ways(world, unit, count_of(&baggage, ITEM_ANIMAL) > 0, traveller);
    int64_t own_load = baggage.load;
    carry_passengers(&baggage, world, unit, traveller);
    if (is_captain)
        keep_captain_aboard_at_sea(&baggage, traveller);

    const Terrain *terrain = world_region(world, unit->region)->terrain;
    Pace pace = pace_of(&baggage, baggage.riding.shown, 0);
    traveller->mode = traveller->flies    ? TRAVEL_FLYING
                      : !traveller->walks ? TRAVEL_SWIMMING
                      : pace.rides        ? TRAVEL_RIDING
                                          : TRAVEL_WALKING;
    traveller->aboard = ship || unit->left_ship;
    traveller->holds_post = unit->guards || owns_building(world, unit);
    traveller->must_leave = is_captain || (ship && baggage.race->swims) ||
                            (world->rules->owners_must_leave && owns_building(world, unit));
    traveller->assumptions |=
        (baggage.load_sure ? 0U : ASSUMED_LOAD) | (unit->race ? 0U : ASSUMED_RACE);

    if (!can_travel(traveller))
        traveller->hindrance = HINDRANCE_IMMOBILE;
    else if (terrain->kind == TERRAIN_SEA && !traveller->swims && !traveller->coasts)
        traveller->hindrance = HINDRANCE_AT_SEA;
    else if (!adjustments->ready)
        traveller->hindrance = pace.hindrance;
    /* A passenger at sea keeps its points, for the march after the landing. */
    set_points(&baggage, world, adjustments, traveller);
    traveller->recovers = traveller->hindrance == pace.hindrance &&
                          traveller_points(traveller, 1, baggage.riding.here) > 0;
    traveller->lucky_points = pace_points(lucky_points(baggage, own_load));
}

Burden unit_burden(const World *world, const Unit *unit)
{
    g_autoptr(GArray) holdings = g_array_new(FALSE, FALSE, sizeof(Holding));
    Baggage baggage = baggage_of(world, unit, &(Adjustments){0}, holdings);
    carry_passengers(&baggage, world, unit, &(Traveller){0});
    return (Burden){baggage.load, walking_capacity(&baggage, 0),
                    baggage.people * baggage.race->weight, count_of(&baggage, ITEM_ANIMAL),
                    most_animals(&baggage, baggage.riding.shown)};
}
