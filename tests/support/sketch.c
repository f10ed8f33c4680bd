#include "tests/support/sketch.h"

#include "data/rules/rule-file.h"

#include <string.h>

static const char *terrain_key(char symbol)
{
    static const char symbols[] = ".pfsdhmgV@#H";
    static const char *const keys[] = {"ocean",         "plain",     "forest",   "swamp",
                                       "desert",        "highland",  "mountain", "glacier",
                                       "activevolcano", "maelstrom", "firewall", "mountain"};
    const char *found = strchr(symbols, symbol);
    g_assert_nonnull(found);
    return keys[found - symbols];
}

/* A shallow copy, which like the built-in set is never freed. */
static RuleSet *rules_of_one_season(int age)
{
    static RuleSet *copies[2];
    RuleSet **rules = &copies[age == 3];
    if (!*rules) {
        *rules = g_atomic_rc_box_dup(sizeof(RuleSet), rule_file_builtin(age));
        for (int month = 0; month < (*rules)->n_months; month++)
            (*rules)->storms[month] = SKETCH_STORMS;
    }
    return *rules;
}

void sketch_seasons(World *world, int age)
{
    rules_unref(world->rules);
    world->rules = rule_file_builtin(age);
}

World *sketch_world(int age, const char *rows)
{
    RuleSet *rules = rules_of_one_season(age);
    World *world = world_new(rules);
    world->turn = SKETCH_TURN;
    world->faction = SKETCH_FACTION;
    world->race = rules->default_race;
    Alliance alliance = {.faction = SKETCH_ALLY, .status = HELP_GUARD};
    g_array_append_val(world->alliances, alliance);

    g_auto(GStrv) lines = g_strsplit(rows, "\n", -1);
    for (int y = 0; lines[y]; y++) {
        for (int x = 0; lines[y][x]; x++) {
            if (lines[y][x] == ' ')
                continue;
            world_add_region(world, (Coord){x, y, 0},
                             rules_terrain(rules, terrain_key(lines[y][x])));
            if (lines[y][x] == 'H')
                sketch_building(world, x, y, TERM_HARBOUR, rules->harbour_size, SKETCH_FACTION);
        }
    }
    return world;
}

World *sketch_map(int age, const char *rows)
{
    World *world = sketch_world(age, rows);
    world_finish(world);
    return world;
}

Region *sketch_region(World *world, int x, int y)
{
    RegionId region = world_find_region(world, (Coord){x, y, 0});
    g_assert_cmpint(region, !=, REGION_NONE);
    return &g_array_index(world->regions, Region, region);
}

/* The builder adds to the last region. Swapping regions around the call makes it add to any. */
static void swap_with_last(World *world, Region *region)
{
    Region *last = &g_array_index(world->regions, Region, world->regions->len - 1);
    Region kept = *last;
    *last = *region;
    *region = kept;
}

Unit *sketch_unit(World *world, int x, int y, Id id, const char *race)
{
    Region *region = sketch_region(world, x, y);
    swap_with_last(world, region);
    Unit *unit = world_add_unit(world, id);
    swap_with_last(world, region);
    unit->name = "Unit";
    unit->faction = SKETCH_FACTION;
    unit->race_name = race;
    unit->race = rules_race(world->rules, race);
    unit->weight = unit->race ? unit->race->weight : world->rules->default_race->weight;
    return unit;
}

Ship *sketch_ship(World *world, int x, int y, Id id, const char *type)
{
    Region *region = sketch_region(world, x, y);
    swap_with_last(world, region);
    Ship *ship = world_add_ship(world, id);
    swap_with_last(world, region);
    ship->name = "Ship";
    ship->type_name = type;
    ship->type = rules_ship_type(world->rules, type);
    ship->captain = id;
    ship->cargo = 0;
    g_assert_nonnull(ship->type);

    Unit *captain = sketch_unit(world, x, y, id, "human");
    captain->ship = id;
    world_add_amount(world, &captain->skills, "Segeln", ship->type->captain_skill);
    Unit *crew = sketch_unit(world, x, y, id + 1, "human");
    crew->ship = id;
    world_add_amount(world, &crew->skills, "Segeln", ship->type->crew_skill);
    return ship;
}

Building *sketch_building(World *world, int x, int y, Term role, int size, Id faction)
{
    Region *region = sketch_region(world, x, y);
    swap_with_last(world, region);
    Building *building = world_add_building(world, (Id)world->buildings->len + 1);
    swap_with_last(world, region);
    building->name = building->type_name = "Building";
    building->role = role;
    building->size = size;
    building->faction = faction;
    return building;
}

void sketch_road(World *world, int x, int y, Direction direction)
{
    Coord next = coord_step((Coord){x, y, 0}, direction);
    sketch_region(world, x, y)->roads |= direction_bit(direction);
    sketch_region(world, next.x, next.y)->roads |= direction_bit(direction_opposite(direction));
}

void sketch_guard(World *world, int x, int y, Id id)
{
    Unit *guard = sketch_unit(world, x, y, id, "human");
    guard->faction = SKETCH_STRANGER;
    guard->guards = true;
}

void sketch_monster(World *world, int x, int y, Id id, const char *race)
{
    sketch_unit(world, x, y, id, race)->faction = world->rules->monster_faction;
}
