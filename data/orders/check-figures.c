/* Puts figures to what keeps a traveller from moving. */
#include "data/orders/inspection.h"
#include "engine/plans/crew.h"
#include "engine/travel/load.h"
#include "engine/world/unit.h"

#include <glib/gi18n.h>

static int clamped(int64_t number)
{
    return (int)CLAMP(number, 0, G_MAXINT32);
}

/* In stones, as players reckon cargo; what is less than one, in silver. */
static char *describe_excess(const RuleSet *rules, int64_t excess)
{
    const Item *stone = rules_item(rules, "stone");
    if (!stone || stone->weight <= 0 || excess < stone->weight)
        return g_strdup_printf(_("%d silver too many"), clamped(excess));
    int stones = clamped((excess + stone->weight - 1) / stone->weight);
    return g_strdup_printf(ngettext("%d stone too many", "%d stones too many", (gulong)stones),
                           stones);
}

static char *describe_load(const World *world, const char *format, int64_t load, int64_t limit)
{
    g_autofree char *carried = weight_to_string(load);
    g_autofree char *most = weight_to_string(limit);
    g_autofree char *excess = describe_excess(world->rules, load - limit);
    return g_strdup_printf(format, carried, most, excess);
}

static char *describe_ship(const World *world, const Unit *captain, const Ship *ship,
                           Hindrance hindrance)
{
    const ShipType *type = ship->type;
    Load load = ship_load(world, captain, ship);
    if (hindrance == HINDRANCE_OVERLOADED)
        return describe_load(world, _("The ship carries %s of %s: %s."), load.aboard.cargo,
                             load.limit.cargo);
    if (hindrance == HINDRANCE_CROWDED)
        return weights_describe(_("The people aboard weigh %s, and the cabins take %s."),
                                load.aboard.bodies, load.limit.bodies);
    if (hindrance == HINDRANCE_UNFINISHED)
        return g_strdup_printf(_("The ship is not finished: its size is %d of %d."), ship->size,
                               clamped((int64_t)type->size * ship->count));
    if (hindrance == HINDRANCE_CAPTAIN && captain->people < ship->count)
        return g_strdup_printf(_("The convoy needs %d captains, and the unit has %d."), ship->count,
                               captain->people);
    if (hindrance == HINDRANCE_CAPTAIN)
        return g_strdup_printf(_("The captain’s sailing skill is %d, and the ship needs %d."),
                               unit_skill_entry(world, captain, TERM_SAILING).count,
                               type->captain_skill);
    CrewLevels crew = crew_levels(world, ship);
    return g_strdup_printf(_("The crew that stays aboard has %d of %d levels of sailing skill."),
                           crew.aboard, crew.needed);
}

char *describe_hindrance(const World *world, const Traveller *traveller)
{
    const Unit *unit = world_find_unit(world, traveller->unit);
    Hindrance hindrance = traveller->hindrance;
    if (hindrance && traveller->ship_type)
        return describe_ship(world, unit, world_find_ship(world, traveller->ship), hindrance);
    if (hindrance != HINDRANCE_OVERLOADED && hindrance != HINDRANCE_TOO_MANY_ANIMALS)
        return g_strdup(hindrance ? hindrance_text(hindrance) : _("It has no range this week."));
    Burden burden = unit_burden(world, unit);
    if (hindrance == HINDRANCE_TOO_MANY_ANIMALS)
        return g_strdup_printf(_("The unit has %d horses, and can lead %d."),
                               clamped(burden.animals), clamped(burden.most_animals));
    return describe_load(world, _("The unit carries %s of %s: %s."), burden.weight - burden.bodies,
                         burden.most_weight - burden.bodies);
}
