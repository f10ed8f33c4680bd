#include "engine/route/route.h"

#include <glib/gi18n.h>

static const struct {
    const char *key, *text;
} warnings[] = {
    {"open-sea", N_("Storms can strike on the open sea.")},
    {"storm-overload", N_("A storm’s damage would leave the ship overloaded and adrift.")},
    {"serpent", N_("The week ends within reach of a sea serpent.")},
    {"monster", N_("The week ends among monsters.")},
    {"guard", N_("A stranger guards a region on the way.")},
    {"volcano", N_("The week ends on an active volcano.")},
    {"fire-wall", N_("The way leads through a wall of fire.")},
    {"gamble", N_("A gamble: no report shows these regions, and they may not be sea.")},
    {"allied-harbour",
     N_("The harbour serves only if its owner helps us with GUARD and pays its upkeep.")},
    {"gives-up-post", N_("Setting out gives up the unit’s guard or building.")},
    {"ice", N_("The ice may melt or drift off, and whoever stands on it then drowns.")},
    {"harbour-fee", N_("The owner of the harbour can take a share of the luxuries aboard.")},
    {"foe", N_("The week ends where a foe’s ship has been seen.")},
};
G_STATIC_ASSERT(1 << (G_N_ELEMENTS(warnings) - 1) == WARNING_LAST);

Route *route_new(void)
{
    Route *route = g_atomic_rc_box_new0(Route);
    route->course = g_byte_array_new();
    route->steps = g_array_new(FALSE, FALSE, sizeof(RouteStep));
    route->legs = g_array_new(FALSE, FALSE, sizeof(Leg));
    route->start_shore = DIRECTION_NONE;
    route->lap_start = -1;
    return route;
}

static void route_clear(gpointer data)
{
    Route *route = data;
    g_byte_array_unref(route->course);
    g_array_unref(route->steps);
    g_array_unref(route->legs);
}

Route *route_ref(Route *route)
{
    return g_atomic_rc_box_acquire(route);
}

void route_unref(Route *route)
{
    g_atomic_rc_box_release_full(route, route_clear);
}

guint route_weeks_done(const Route *route, guint elapsed)
{
    guint weeks = route->legs->len;
    if (route->lap_start < 0 || elapsed <= weeks)
        return MIN(elapsed, weeks);
    guint lap_start = (guint)route->lap_start;
    return lap_start + 1 + (elapsed - lap_start - 1) % (weeks - lap_start);
}

char *route_summary(const Route *route)
{
    int weeks = route_weeks(route);
    if (route->lap_start >= 0) {
        int lap = weeks - route->lap_start;
        return g_strdup_printf(ngettext("%d week a lap, next back in turn %d",
                                        "%d weeks a lap, next back in turn %d", (gulong)lap),
                               lap,
                               route->first_turn + (route->lap_start ? route->lap_start : lap));
    }
    return g_strdup_printf(
        ngettext("%d week, arrives in turn %d", "%d weeks, arrives in turn %d", (gulong)weeks),
        weeks, route_arrival_turn(route));
}

const char *warning_text(Warning warning)
{
    return _(warnings[g_bit_nth_lsf(warning, -1)].text);
}

const char *warning_key(Warning warning)
{
    return warnings[g_bit_nth_lsf(warning, -1)].key;
}

bool route_meets_danger(const Route *route)
{
    for (guint week = 0; week < route->legs->len; week++)
        if (route_leg(route, week)->warnings & WARNINGS_OF_DANGER)
            return true;
    return false;
}
