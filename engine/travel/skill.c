#include "engine/travel/skill.h"

#include "engine/world/unit.h"

enum {
    /* A hungry sailor loses one level, and only below this one half, as in any other skill. */
    SEASONED_SAILOR = 3,
    LEVEL_MAX = 1000,
};

static int level_with(const Skill *skill, int plain, int bonus, bool hungry)
{
    int level = plain > 0 ? MAX(plain + bonus, 0) : 0;
    if (!hungry)
        return level;
    return skill->term == TERM_SAILING && level >= SEASONED_SAILOR ? level - 1 : level / 2;
}

/* The learned level tells the plain one, if the report bears it out. Else it is the least that
 * could show as the report does. */
static int plain_level(const Skill *skill, const Unit *unit, const Region *region, int learned)
{
    int terrain = (int)skill->race->skill_bonus[region->terrain->index];
    int most = terrain + region->sweet_dreams;
    if (learned > 0 && unit->race) {
        int plain =
            learned + (skill->term == TERM_SAILING ? unit->race->sailing : unit->race->riding);
        if (level_with(skill, plain, terrain - region->nightmares, unit->hungry) <= skill->shown &&
            (level_with(skill, plain, most, unit->hungry) >= skill->shown || unit->lent_skills))
            return plain;
    }
    int plain = MAX(skill->shown - MAX(most, 0), 0);
    while (level_with(skill, plain, most, unit->hungry) < skill->shown)
        plain++;
    return plain;
}

Skill skill_of(const World *world, const Unit *unit, Term term, bool has_food)
{
    const Region *region = world_region(world, unit->region);
    Amount reported = unit_skill_entry(world, unit, term);
    Skill skill = {
        .term = term,
        .rules = world->rules,
        .race = unit_race(world, unit),
        .here = footing_of(region->terrain->index, region->nightmares),
        .shown = CLAMP(reported.count, 0, LEVEL_MAX),
    };
    skill.plain = plain_level(&skill, unit, region, MIN(reported.learned, LEVEL_MAX));
    skill.stays_hungry = unit->hungry && (!has_food || skill.race->eats_peasants);
    return skill;
}

/* Who shuns the cold goes hungry on ice. A spell against it may have lapsed by then. */
static bool is_chilled(const Skill *skill, int terrain)
{
    const GPtrArray *terrains = skill->rules->terrains;
    return skill->race->shuns_cold && (guint)terrain < terrains->len &&
           ((const Terrain *)g_ptr_array_index(terrains, terrain))->arctic;
}

int skill_level(const Skill *skill, int week, Footing footing)
{
    if (week == 0 && footing == skill->here)
        return skill->shown;
    int terrain = footing_terrain(footing);
    return level_with(skill, skill->plain,
                      skill->race->skill_bonus[terrain] - footing_has_nightmares(footing),
                      skill->stays_hungry || (week > 0 && is_chilled(skill, terrain)));
}

int skill_at_best(const Skill *skill)
{
    int bonus = 0;
    for (int terrain = 0; terrain < TERRAINS_MAX; terrain++)
        bonus = MAX(bonus, skill->race->skill_bonus[terrain]);
    return MAX(skill->shown, MAX(skill->plain, 0) + bonus + 1);
}
