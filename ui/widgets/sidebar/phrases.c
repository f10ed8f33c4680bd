#include "ui/widgets/sidebar/phrases.h"

#include "engine/travel/grammar.h"
#include "engine/world/chart.h"
#include "engine/world/shorten.h"
#include "ui/model/roster.h"

#include <glib/gi18n.h>

enum {
    DANGERS_NAMED = 2,
};

const char *traveller_icon(TravelMode mode)
{
    return mode == TRAVEL_SAILING  ? "lotse-ship-symbolic"
           : mode == TRAVEL_RIDING ? "lotse-rider-symbolic"
                                   : "lotse-walker-symbolic";
}

const char *severity_icon(Severity severity)
{
    return severity == SEVERITY_ERROR     ? "dialog-error-symbolic"
           : severity == SEVERITY_WARNING ? "dialog-warning-symbolic"
                                          : "lotse-question-symbolic";
}

const char *severity_style(Severity severity)
{
    return severity == SEVERITY_ERROR     ? "error"
           : severity == SEVERITY_WARNING ? "warning"
                                          : "dim-label";
}

char *phrase_finding(const Finding *finding, bool has_plan)
{
    /* Translators: %s is a sentence. */
    return has_plan ? g_strdup_printf(_("With its present orders: %s"), finding->message)
                    : g_strdup(finding->message);
}

/* Of the places where a lap ends a week, the one farthest from `from`; land before sea. */
static Coord far_end_of_lap(const World *world, const Route *route, Coord from)
{
    Coord best = from;
    int64_t best_score = 0;
    for (guint week = (guint)route->lap_start; week < route->legs->len; week++) {
        Coord at = route_leg(route, week)->end;
        RegionId region = world_find_region(world, at);
        bool ashore =
            region != REGION_NONE && world_region(world, region)->terrain->kind == TERRAIN_LAND;
        int64_t distance = world_distance(world, from, at);
        int64_t score = distance + (ashore && distance > 0 ? G_MAXINT32 : 0);
        if (score > best_score) {
            best_score = score;
            best = at;
        }
    }
    return best;
}

char *phrase_way(const World *world, const Route *route, const Request *request)
{
    bool loops = route->lap_start >= 0;
    bool has_target = request && request->goal == GOAL_REGION;
    Coord to = has_target ? request->to
               : loops    ? far_end_of_lap(world, route, route->start)
                          : route_end(route);
    g_autofree char *target = world_describe_place(world, to);
    if (!loops) /* Translators: %s is a region. */
        return g_strdup_printf(_("To %s, in turn %d"), target, route_arrival_turn(route));
    g_autofree char *home = world_describe_place(
        world, request && request->has_home ? request->home : far_end_of_lap(world, route, to));
    return g_strjoin(" ↔ ", home, target, NULL);
}

/* The unit in that place which gives cause for the warning, or NULL. */
static const Unit *find_culprit(const World *world, Coord at, Warning warning)
{
    RegionId region = world_find_region(world, at);
    Span units =
        region == REGION_NONE ? (Span){0} : world_units_in(world, world_region(world, region));
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        bool fits = warning == WARNING_GUARD ? unit->guards
                    : warning == WARNING_FOE ? unit_threat(world, unit) == THREAT_FOE
                                             : unit->faction == world->rules->monster_faction;
        if (fits && unit_is_danger(world, unit))
            return unit;
    }
    return NULL;
}

/* Where in the week the warning applies: on the way, or else at its end. */
static Coord find_scene(const World *world, const Route *route, const Leg *leg, Warning warning)
{
    for (guint i = leg->first_step; i < leg->first_step + leg->n_steps; i++) {
        const RouteStep *step = route_step(route, i);
        RegionId region = world_find_region(world, step->to);
        DirectionSet fire =
            region == REGION_NONE ? 0 : world_chart(world)->tiles[region].fire_walls;
        if (warning == WARNING_FIRE_WALL &&
            fire & direction_bit(direction_opposite(step->direction)))
            return step->to;
        bool on_foot = leg->marching || !route->ship;
        if (warning == WARNING_GUARD && on_foot && find_culprit(world, step->to, warning))
            return step->to;
    }
    return leg->end;
}

char *phrase_warning(const World *world, const Route *route, guint week, Warning warning)
{
    Coord at = find_scene(world, route, route_leg(route, week), warning);
    g_autofree char *place = world_describe_place(world, at);
    g_autofree char *in_place = grammar_in_place(world, at);
    const Unit *culprit = find_culprit(world, at, warning);
    g_autofree char *who = NULL;
    switch (warning) {
    case WARNING_SERPENT: /* Translators: %s is "in" and a region. */
        return g_strdup_printf(_("A sea serpent can strike %s"), in_place);
    case WARNING_VOLCANO: /* Translators: %s is "in" and a region. */
        return g_strdup_printf(_("A volcano is active %s"), in_place);
    case WARNING_FIRE_WALL: /* Translators: %s is a region. */
        return g_strdup_printf(_("A wall of fire before %s"), place);
    case WARNING_FOE:
        who = roster_faction_name(world, culprit ? culprit->faction : ID_NONE);
        /* Translators: a faction that the player has called a foe, then "in" and a region. */
        return g_strdup_printf(_("A ship of %s %s"), who, in_place);
    case WARNING_MONSTER:
        who = shorten(culprit ? roster_race(culprit) : _("Monster"), SHOWN_NAME_MAX);
        return g_strdup_printf("%s %s", who, in_place);
    case WARNING_GUARD:
        who = roster_faction_name(world, culprit ? culprit->faction : ID_NONE);
        /* Translators: a region, and a faction. */
        return g_strdup_printf(_("%s is guarded by %s"), place, who);
    default:
        return g_strdup(warning_text(warning));
    }
}

char *phrase_dangers(const World *world, const Route *route)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(DANGERS_NAMED, g_free, TRUE);
    guint more = 0, uncharted = 0;
    for (guint week = 0; week < route->legs->len; week++) {
        unsigned dangers =
            route_leg(route, week)->warnings & (WARNINGS_OF_DANGER | WARNING_FIRE_WALL);
        for (unsigned warning = 1; warning <= dangers; warning <<= 1) {
            g_autofree char *line =
                dangers & warning ? phrase_warning(world, route, week, warning) : NULL;
            if (!line || g_ptr_array_find_with_equal_func(lines, line, g_str_equal, NULL))
                continue;
            if (lines->len < DANGERS_NAMED)
                g_ptr_array_add(lines, g_steal_pointer(&line));
            else
                more++;
        }
    }
    if (more > 0)
        g_ptr_array_add(lines,
                        g_strdup_printf(ngettext("%u more danger", "%u more dangers", more), more));
    for (guint i = 0; i < route->steps->len; i++)
        uncharted += route_step(route, i)->uncharted;
    if (uncharted > 0)
        g_ptr_array_add(lines,
                        g_strdup_printf(ngettext("A gamble through %u unknown region",
                                                 "A gamble through %u unknown regions", uncharted),
                                        uncharted));
    return lines->len > 0 ? g_strjoinv("\n", (char **)lines->pdata) : NULL;
}

char *phrase_storms(double chance)
{
    g_autofree char *percent = g_strdup_printf("%.1f", MAX(chance * 100, 0.1));
    /* Translators: %s is a number, such as 2.4. */
    return chance > 0 ? g_strdup_printf(_("Chance of a storm: %s%%"), percent)
                      : g_strdup(_("No chance of a storm"));
}

char *phrase_missed_side(const Route *route, const Request *request)
{
    for (guint week = 0; request->land_from && week < route->legs->len; week++) {
        const Leg *leg = route_leg(route, week);
        if (!leg->in_target || leg->n_steps == 0 ||
            (request->goal == GOAL_REGION && !coord_equal(leg->end, request->to)))
            continue;
        Direction side =
            direction_opposite(route_step(route, leg->first_step + leg->n_steps - 1)->direction);
        if (request->land_from & direction_bit(side))
            return NULL;
        /* Translators: %s is a direction, such as "Northwest". */
        return g_strdup_printf(_("Arrives from another side than you chose: %s"),
                               direction_title(side));
    }
    return NULL;
}
