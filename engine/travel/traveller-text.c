/* Puts a traveller's pace, hindrance and assumptions into words. */
#include "engine/travel/traveller.h"

#include <glib/gi18n.h>

static const char *mode_title(const Traveller *traveller)
{
    switch (traveller->mode) {
    case TRAVEL_SAILING:
        return traveller->ship_type ? traveller->ship_type->names.title : _("Ship");
    case TRAVEL_WALKING:
        return _("On foot");
    case TRAVEL_RIDING:
        return _("Riding");
    case TRAVEL_SWIMMING:
        return _("Swimming");
    case TRAVEL_FLYING:
        return _("Flying");
    }
    g_assert_not_reached();
}

char *traveller_describe(const World *world, const Traveller *traveller)
{
    const char *mode = mode_title(traveller);
    if (traveller->hindrance)
        /* Translators: %s is a ship type, or "On foot" and the like. */
        return g_strdup_printf(_("%s, cannot move"), mode);
    int points = traveller_first_points(world, traveller);
    int regions = points / traveller->step_points;
    int on_roads = points / traveller->road_points;
    if (on_roads == regions)
        return g_strdup_printf(
            ngettext("%s, %d region a week", "%s, %d regions a week", (gulong)regions), mode,
            regions);
    return g_strdup_printf(ngettext("%s, %d region a week (%d on roads)",
                                    "%s, %d regions a week (%d on roads)", (gulong)regions),
                           mode, regions, on_roads);
}

const char *hindrance_text(Hindrance hindrance)
{
    static const char *const texts[] = {
        [HINDRANCE_NONE] = N_("It is ready to move."),
        [HINDRANCE_UNKNOWN_TYPE] = N_("The rule set does not know this type of ship."),
        [HINDRANCE_UNFINISHED] = N_("The ship is not finished."),
        [HINDRANCE_CAPTAIN] = N_("The captain lacks the skill, or the people, to sail this ship."),
        [HINDRANCE_CREW] = N_("The crew has too little sailing skill."),
        [HINDRANCE_OVERLOADED] = N_("The load is too heavy."),
        [HINDRANCE_CROWDED] = N_("There are too many people aboard."),
        [HINDRANCE_TOO_MANY_ANIMALS] = N_("The unit has more horses than it can lead."),
        [HINDRANCE_AT_SEA] = N_("The unit is a passenger at sea and goes where its ship goes."),
        [HINDRANCE_IMMOBILE] = N_("Units of this race do not travel."),
    };
    return _(texts[hindrance]);
}

const char *assumption_text(Assumption assumption)
{
    switch (assumption) {
    case ASSUMED_RANGE:
        return _("The report does not give the ship’s range, so no bonus is counted.");
    case ASSUMED_CREW:
        return _("The report does not show the skill of everyone aboard. The ship sails only if it "
                 "suffices.");
    case ASSUMED_LOAD:
        return _("The report does not give the load. Riders are taken to walk, and nobody moves if "
                 "it is too heavy.");
    case ASSUMED_RACE:
        return _("The rule set does not know this race, so it is taken to walk like humans.");
    case ASSUMED_SPELL:
        return _("The report does not tell how long a spell lasts, so only its sure weeks count.");
    }
    g_assert_not_reached();
}
