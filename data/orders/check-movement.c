/* Follows one movement order and reports what it meets. */
#include "data/orders/inspection.h"
#include "data/orders/movement.h"
#include "engine/plans/track.h"
#include "engine/travel/grammar.h"

#include <glib/gi18n.h>

typedef struct {
    const Inspection *inspection;
    const TurnOrder *order;
    GByteArray *marks;
    Traveller traveller;
    Track track;

    /* What the player meant: the steps up to where the order stops, or all of them once. */
    bool stops;
    guint n_steps;
    Coord target;
    bool runs_on; /* a ROUTE that starts over somewhere other than where it began */
} Move;

static void read_intent(Move *move)
{
    const World *world = move->inspection->world;
    const GByteArray *marks = move->marks;
    bool repeats = move->order->kind == ORDER_ROUTE;
    move->target = move->traveller.at;
    move->stops = !repeats;
    for (guint i = 0; i < marks->len; i++) {
        if (marks->data[i] != COURSE_WEEK_END) {
            move->target = coord_step(move->target, marks->data[i]);
            RegionId region = world_find_region(world, move->target);
            if (region != REGION_NONE)
                move->target = world_region(world, region)->at;
            move->n_steps++;
        } else if (!repeats || (i > 0 && marks->data[i - 1] == COURSE_WEEK_END)) {
            move->stops = true;
            break;
        }
    }
    move->runs_on = !move->stops && !coord_equal(move->target, move->traveller.at);
}

static Finding *report(const Move *move, Severity severity, const char *cause, int week,
                       char *message)
{
    /* Its ship may happen to take it just where it wanted to walk. */
    const UnitForecast *fate = move->inspection->fate;
    if (fate->passage == PASSAGE_ABOARD && coord_equal(fate->end, move->target))
        severity = SEVERITY_WARNING;
    Finding *finding =
        inspection_report(move->inspection, move->order->line, severity, cause, message);
    finding->week = week + 1;
    finding->has_target = !coord_equal(move->target, move->traveller.at) &&
                          world_find_region(move->inspection->world, move->target) != REGION_NONE;
    finding->target = move->target;
    return finding;
}

/* A lawful order to where this one was meant to lead, if one order can do that. */
static bool offer_new_route(const Move *move, Finding *finding, bool must_be_safe)
{
    const Inspection *inspection = move->inspection;
    g_autoptr(Request) request = request_new();
    request->unit = inspection->fate->unit;
    request->to = move->target;
    g_autoptr(Route) route =
        finding->has_target ? planner_route(inspection->planner, request, NULL, NULL) : NULL;
    if (!route || (must_be_safe && route->dangers > 0))
        return false;
    const char *locale = inspection->world->locale;
    RouteReach reach;
    g_autofree char *order = movement_route_order(route, 0, locale, &reach);
    if (!reach.complete)
        return false;
    g_autofree char *place = grammar_to_place(inspection->world, move->target);
    char *label = g_strdup_printf(
        ngettext("Go %s another way, in %d week", "Go %s another way, in %d weeks", reach.weeks),
        place, route_weeks(route));
    inspection_offer(inspection, finding, label, move->order,
                     reach.weeks == 1 && move->order->kind == ORDER_MOVE
                         ? movement_weekly_order(route, 0, locale)
                         : g_steal_pointer(&order));
    return true;
}

/* The part of the order that works, and no more. */
static void offer_to_stop(const Move *move, Finding *finding)
{
    const Inspection *inspection = move->inspection;
    const Route *route = move->track.route;
    const char *locale = inspection->world->locale;
    if (!route) {
        inspection_offer(inspection, finding, g_strdup(_("Stay here and work")), move->order,
                         g_strdup(keyword_spelling(KEYWORD_WORK, locale)));
        return;
    }
    RouteReach reach = {.weeks = 1};
    char *order = move->order->kind == ORDER_MOVE ? movement_weekly_order(route, 0, locale)
                                                  : movement_route_order(route, 0, locale, &reach);
    g_autofree char *place =
        grammar_in_place(inspection->world, route_leg(route, reach.weeks - 1)->end);
    inspection_offer(inspection, finding, g_strdup_printf(_("Stop %s"), place), move->order, order);
}

static const char *refusal_cause(Refusal refusal)
{
    static const char *const causes[] = {
        [REFUSAL_UNKNOWN_REGION] = "unknown-region",
        [REFUSAL_FORBIDDEN] = "forbidden",
        [REFUSAL_COLD] = "cold",
        [REFUSAL_HOLY_GROUND] = "holy-ground",
        [REFUSAL_WALL] = "wall",
        [REFUSAL_OVER_LAND] = "over-land",
        [REFUSAL_WRONG_SHORE] = "wrong-shore",
        [REFUSAL_OPEN_SEA] = "open-sea",
        [REFUSAL_NO_LANDING] = "no-landing",
        [REFUSAL_CANNOT_SWIM] = "cannot-swim",
        [REFUSAL_CANNOT_WALK] = "cannot-walk",
        [REFUSAL_GUARD] = "guard",
    };
    return causes[refusal];
}

/* Most such faults are another unit's, so the one fix is to give up the move, and only a MOVE. */
static void report_hindrance(const Move *move)
{
    const Inspection *inspection = move->inspection;
    const Traveller *traveller = &move->traveller;
    char *why = move->track.refusal_week == 0
                    ? describe_hindrance(inspection->world, traveller)
                    : g_strdup(_("From there it cannot move on, for lack of skill or strength."));
    Finding *finding = report(move, SEVERITY_ERROR, "cannot-move", move->track.refusal_week, why);
    if (move->order->kind == ORDER_MOVE && traveller->hindrance != HINDRANCE_CREW)
        offer_to_stop(move, finding);
}

/* No report shows whom a stranger helps, so the player may know better. */
static bool stranger_may_allow(const Move *move)
{
    const World *world = move->inspection->world;
    if (move->track.refusal != REFUSAL_NO_LANDING)
        return move->track.refusal == REFUSAL_GUARD;
    Span buildings = world_region(world, world_find_region(world, move->track.refused))->buildings;
    for (uint32_t i = 0; i < buildings.count; i++) {
        const Building *building = world_building_at(world, buildings.first + i);
        const Faction *faction = world_find_faction(world, building->faction);
        if (building->role == TERM_HARBOUR && building->size >= world->rules->harbour_size &&
            building->owner != ID_NONE && building->faction != world->faction &&
            building->stance != STANCE_HINDERS && !(faction && faction->stance == STANCE_HINDERS))
            return true;
    }
    return false;
}

static void report_refusal(const Move *move)
{
    const Track *track = &move->track;
    if (track->refusal == REFUSAL_HINDERED) {
        report_hindrance(move);
        return;
    }
    bool unknown = track->refusal == REFUSAL_UNKNOWN_REGION;
    g_autofree char *why =
        refusal_describe(track->refusal, move->inspection->world, &move->traveller, track->refused);
    const char *sequel = NULL;
    if (unknown)
        sequel = _("What happens there cannot be told.");
    else if (track->refusal == REFUSAL_NO_LANDING && move->order->kind == ORDER_ROUTE)
        sequel = _("The ROUTE tries again every week, which can sink the ship.");
    Finding *finding =
        report(move, unknown ? SEVERITY_UNCERTAIN : SEVERITY_ERROR, refusal_cause(track->refusal),
               track->refusal_week, g_strjoin(" ", why, sequel, NULL));
    finding->at = track->refused;
    finding->fails &= !stranger_may_allow(move);
    if (!unknown && !offer_new_route(move, finding, false))
        offer_to_stop(move, finding);
}

/* The weeks that lie within what the player meant. */
static guint meant_weeks(const Move *move)
{
    const Route *route = move->track.route;
    guint weeks = 0;
    while (route && weeks < route->legs->len &&
           !(move->runs_on && route_leg(route, weeks)->first_step >= move->n_steps))
        weeks++;
    return weeks;
}

static void report_running_on(const Move *move)
{
    const Inspection *inspection = move->inspection;
    const Route *route = move->track.route;
    g_autofree char *place = grammar_in_place(inspection->world, move->target);
    Finding *finding =
        report(move, SEVERITY_WARNING, "loops", (int)meant_weeks(move) - (route != NULL),
               g_strdup_printf(
                   _("The ROUTE does not stop %s, but loops: it starts over from there."), place));
    finding->at = move->target;

    g_autoptr(GByteArray) marks = g_byte_array_new();
    g_byte_array_append(marks, move->marks->data, move->marks->len);
    course_append(marks, COURSE_WEEK_END, marks->data[marks->len - 1] == COURSE_WEEK_END ? 1 : 2);
    inspection_offer(inspection, finding, g_strdup_printf(_("Stop %s"), place), move->order,
                     movement_format(KEYWORD_ROUTE, marks, inspection->world->locale));
}

typedef struct {
    Traits traits;
    const char *cause, *format;
} Hazard;

static const Hazard hazards[] = {
    /* Translators: %s is "in" and a region, here and in the next three. */
    {TRAIT_WRECKS, "maelstrom", N_("The ship is damaged %s.")},
    {TRAIT_SERPENT, "serpent", N_("The week ends %s, within reach of a sea serpent.")},
    {TRAIT_BEHIND_FIRE, "fire-wall", N_("The step that ends %s leads through a wall of fire.")},
    {TRAIT_MELTING | TRAIT_MELTED, "ice", N_("The ice %s may melt or drift off.")},
};

/* What can harm the traveller on that step of the week; NULL if nothing can. */
static const Hazard *find_hazard(const Move *move, guint week, guint step)
{
    const World *world = move->inspection->world;
    const Chart *chart = world_chart(world);
    const Traveller *traveller = &move->traveller;
    const Route *route = move->track.route;
    const Leg *leg = route_leg(route, week);
    bool rests = step + 1 == leg->first_step + leg->n_steps;
    bool sails = traveller->mode == TRAVEL_SAILING;

    Coord from = step > 0 ? route_step(route, step - 1)->to : route->start;
    DirectionSet fires = chart->tiles[world_find_region(world, from)].fire_walls;
    RegionId to = world_find_region(world, route_step(route, step)->to);
    Traits met =
        chart_traits(chart, to, (int)week + rests) |
        (fires & direction_bit(route_step(route, step)->direction) ? TRAIT_BEHIND_FIRE : 0U);
    Traits feared = (!sails                         ? TRAIT_BEHIND_FIRE
                     : step_fears_wrecks(traveller) ? TRAIT_WRECKS
                                                    : 0U) |
                    (sails && rests && traveller->hunted ? TRAIT_SERPENT : 0U) |
                    (traveller->flies ? 0U : TRAIT_MELTING | TRAIT_MELTED);
    for (size_t i = 0; i < G_N_ELEMENTS(hazards); i++)
        if (met & feared & hazards[i].traits)
            return &hazards[i];
    return NULL;
}

static void report_dangers(const Move *move)
{
    const Route *route = move->track.route;
    bool offered = move->order->kind == ORDER_MOVE;
    guint weeks = meant_weeks(move);
    for (guint week = 0; week < weeks; week++) {
        const Leg *leg = route_leg(route, week);
        for (guint step = leg->first_step; step < leg->first_step + leg->n_steps; step++) {
            const Hazard *hazard = find_hazard(move, week, step);
            if (!hazard)
                continue;
            Coord at = route_step(route, step)->to;
            g_autofree char *place = grammar_in_place(move->inspection->world, at);
            Finding *finding = report(move, SEVERITY_WARNING, hazard->cause, (int)week,
                                      g_strdup_printf(_(hazard->format), place));
            finding->at = at;
            if (!offered && week + 1 < weeks)
                offer_new_route(move, finding, true);
            offered = true;
        }
    }
}

/* A MOVE drops without a word what follows a PAUSE, a landing or the end of its range. */
static void report_early_end(const Move *move)
{
    const WeekOutcome *week = &move->inspection->fate->week;
    guint written = 0;
    for (guint i = 0; i < move->marks->len; i++)
        written += move->marks->data[i] != COURSE_WEEK_END;
    if (week->n_steps >= written)
        return;
    g_autofree char *place = grammar_in_place(move->inspection->world, week->end);
    const char *format =
        move->marks->data[week->n_steps] == COURSE_WEEK_END
            ? _("The move ends %s, after %u of %u steps: all that follows PAUSE is dropped.")
            : _("The move ends %s, after %u of %u steps. The rest is dropped.");
    Finding *finding =
        report(move, week->n_steps > 0 ? SEVERITY_WARNING : SEVERITY_ERROR, "ends-early", 0,
               g_strdup_printf(format, place, week->n_steps, written));
    finding->at = week->end;
}

/* A ROUTE that has stopped looks like this in every report, and is no mistake. */
static void report_leading_pause(const Inspection *inspection, const TurnOrder *order)
{
    OrderList old =
        turn_orders_replaced(inspection->check->forecast->orders, inspection->fate->unit);
    for (guint i = 0; i < old.count; i++)
        if (order->kind == ORDER_ROUTE && old.orders[i].kind == ORDER_ROUTE &&
            old.orders[i].n_marks > 0 && old.orders[i].marks[0] == COURSE_WEEK_END &&
            order->marks[order->n_marks - 1] == COURSE_WEEK_END)
            return;
    if (order->line > 0)
        inspection_report(
            inspection, order->line, SEVERITY_WARNING, "never-moves",
            g_strdup(_("An order that starts with PAUSE never moves; it cannot wait a week.")));
}

static void follow(Move *move)
{
    const Inspection *inspection = move->inspection;
    bool repeats = move->order->kind == ORDER_ROUTE;
    read_intent(move);
    move->track = track_order(inspection->world, &move->traveller, move->marks, repeats);
    const Route *route = move->track.route;
    if (route)
        g_ptr_array_add(inspection->check->routes, route_ref(move->track.route));

    if (repeats &&
        movement_kept_length(move->marks, inspection->world->locale) > ROUTE_CUT_LENGTH) {
        Finding *finding = report(
            move, SEVERITY_ERROR, "cut", 0,
            g_strdup(_("The ROUTE is too long. The server will cut it, and it goes astray.")));
        if (route)
            offer_to_stop(move, finding);
    }
    bool overshoots = move->runs_on && route && route->steps->len >= move->n_steps;
    if (move->track.refusal != REFUSAL_NONE && !(overshoots && move->track.refusal_week > 0))
        report_refusal(move);
    else if (!repeats)
        report_early_end(move);
    if (overshoots)
        report_running_on(move);
    report_dangers(move);
}

/* Returns whether the order takes a step. */
static bool inspect_directions(const Inspection *inspection, const TurnOrder *order)
{
    g_autoptr(GByteArray) marks = g_byte_array_new();
    g_autoptr(GError) error = NULL;
    if (!movement_parse(order->text, inspection->world->locale, marks, NULL, &error))
        inspection_report(inspection, order->line, SEVERITY_ERROR, "direction",
                          g_strdup(error->message));
    if (order->n_marks > 0 && order->marks[0] == COURSE_WEEK_END)
        report_leading_pause(inspection, order);
    return order->n_marks > 0 && order->marks[0] != COURSE_WEEK_END;
}

void inspect_movement(const Inspection *inspection)
{
    const TurnOrder *order = inspection->fate->move;
    if ((turn_order_has_marks(order) && !inspect_directions(inspection, order)) ||
        !inspect_rivals(inspection) || !turn_order_has_marks(order))
        return;
    g_autoptr(GByteArray) marks = turn_order_course(order);
    Move move = {inspection, order, marks, .traveller = *inspection->fate->traveller};
    follow(&move);
    track_clear(&move.track);
}
