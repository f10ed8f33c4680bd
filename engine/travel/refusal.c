/* Puts the step function's refusals into words. */
#include "engine/travel/step.h"

#include "engine/travel/grammar.h"

#include <glib/gi18n.h>

static const char *refusal_format(Refusal refusal)
{
    static const char *const formats[] = {
        [REFUSAL_NONE] = N_("Nothing bars the way to %s."),
        [REFUSAL_UNKNOWN_REGION] = N_("No report shows the region %s."),
        [REFUSAL_FORBIDDEN] = N_("Nobody can enter %s."),
        [REFUSAL_COLD] = N_("%s is too cold for this race."),
        [REFUSAL_HOLY_GROUND] = N_("%s is holy ground, which the undead do not enter."),
        [REFUSAL_WALL] = N_("A wall blocks the way to %s."),
        [REFUSAL_OVER_LAND] = N_("A ship cannot sail over land to %s."),
        [REFUSAL_WRONG_SHORE] = N_("The ship lies on the wrong shore to leave for %s."),
        [REFUSAL_OPEN_SEA] = N_("This ship keeps to the coast, and %s is open sea."),
        [REFUSAL_NO_LANDING] = N_("This ship cannot land in %s."),
        [REFUSAL_CANNOT_SWIM] = N_("%s is sea, and the unit has no ship."),
        [REFUSAL_CANNOT_WALK] = N_("The unit cannot get to %s on its own feet."),
        [REFUSAL_GUARD] = N_("A guard keeps the unit from walking off its ship to %s. It must "
                             "leave the ship first, and can move a week later."),
    };
    return _(formats[refusal]);
}

char *refusal_describe(Refusal refusal, const World *world, const Traveller *traveller, Coord to)
{
    if (refusal == REFUSAL_HINDERED)
        return g_strdup(
            hindrance_text(traveller->hindrance ? traveller->hindrance : HINDRANCE_OVERLOADED));
    g_autofree char *place = world_describe_place(world, to);
    RegionId region = world_find_region(world, to);
    if (refusal == REFUSAL_NO_LANDING && traveller->ship_type && region != REGION_NONE) {
        g_autofree char *ship = grammar_a_ship(traveller->ship_type);
        g_autofree char *terrain = grammar_on_terrain(world_region(world, region)->terrain);
        /* Translators: "A Caravel", "on Swamp" and a region. */
        return g_strdup_printf(_("%s cannot land %s, and %s has no harbour that we can use."), ship,
                               terrain, place);
    }
    return g_strdup_printf(refusal_format(refusal), place);
}
