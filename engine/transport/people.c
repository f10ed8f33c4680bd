#include "engine/transport/people.h"

#include "engine/transport/embarkation.h"
#include "engine/transport/wording.h"
#include "engine/travel/food.h"

#include <glib/gi18n.h>

static char *explain_weight(const Army *army, const Passenger *passenger, const char *label)
{
    int64_t most_room = 0;
    for (int i = 0; i < (int)army->carriers->len; i++) {
        Weight room = army_room(army, i, true);
        if (weight_fits(passenger_weight(passenger, 1, army_carrier(army, i)), room))
            return NULL;
        most_room = MAX(most_room, room.cargo);
    }
    Weight one = passenger_weight(passenger, 1, army_carrier(army, 0));
    if (one.cargo <= most_room)
        return g_strdup_printf(_("No ship has a cabin left for even 1 of the %d people of %s."),
                               passenger->unit->people, label);
    g_autofree char *weight = weight_to_string(one.cargo);
    g_autofree char *room = weight_to_string(most_room);
    g_autofree char *missing = weight_to_string(one.cargo - most_room);
    return g_strdup_printf(_("Even one person of %s weighs %s with a share of its goods, and the "
                             "roomiest ship can take %s: %s are missing."),
                           label, weight, room, missing);
}

static char *explain_no_way(const Army *army, const Passenger *passenger)
{
    const TransportRequest *request = army->request;
    g_autofree char *label = unit_label(army->world, passenger->unit->id);
    g_autofree char *target = world_describe_place(army->world, request->to);
    guint n_ships = army->carriers->len;
    if (n_ships == 0) {
        g_autofree char *weight = weight_to_string(passenger->weight);
        return g_strdup_printf(
            _("%s cannot walk to %s, and there is no ship to take it. It needs room for %s."),
            label, target, weight);
    }
    char *too_heavy = explain_weight(army, passenger, label);
    if (too_heavy)
        return too_heavy;
    if (passenger->must_sail)
        return g_strdup_printf(_("%s cannot get to %s by the ship or the places that are pinned."),
                               label, target);
    return g_strdup_printf(
        ngettext("%s cannot walk to %s, and the %u ship finds no known way from a coast that "
                 "the unit can reach to one from which it could march on.",
                 "%s cannot walk to %s, and none of the %u ships finds a known way from a coast "
                 "that the unit can reach to one from which it could march on.",
                 n_ships),
        label, target, n_ships);
}

static char *explain_too_long(const Army *army)
{
    int64_t total = 0;
    int64_t total_room = 0;
    for (guint i = 0; i < army->passengers->len; i++)
        total += army_passenger(army, i)->weight;
    for (int i = 0; i < (int)army->carriers->len; i++)
        total_room += MAX(army_room(army, i, true).cargo, 0);
    g_autofree char *weight = weight_to_string(total);
    g_autofree char *room = weight_to_string(total_room);
    return g_strdup_printf(_("The units weigh %s, and all ships together take %s on a trip. No way "
                             "was found that takes at most %d weeks."),
                           weight, room, TRANSPORT_WEEKS_MAX);
}

static void refuse(const Army *army, const Passenger *stuck, GError **error)
{
    g_autofree char *cause = stuck ? explain_no_way(army, stuck) : explain_too_long(army);
    Hindrance hindrance = stuck ? stuck->walker.hindrance : HINDRANCE_NONE;
    fail_no_route(error, "%s%s%s", cause, hindrance ? " " : "",
                  hindrance ? hindrance_text(hindrance) : "");
}

/* A schedule that is as fast and has room for some more weeks of food, or NULL. */
static Schedule *find_roomier(Army *army, const Schedule *schedule, int weeks)
{
    if (army_prepare(army, food_weeks_with_margin(weeks)))
        return NULL;
    g_autoptr(Schedule) roomier = schedule_meet(army, schedule->cost);
    return roomier && roomier->seats->len <= schedule->seats->len ? g_steal_pointer(&roomier)
                                                                  : NULL;
}

/* Provisions are load, and how many are needed is known only afterwards. So it plans again until
 * the food that it has counted lasts. */
Transport *people_plan(Planner *planner, const TransportRequest *request, GArray *carriers,
                       GHashTable *gains, GError **error)
{
    g_autoptr(Army) army = army_new(planner, request, carriers, gains);
    const Passenger *stuck = army_prepare(army, 0);
    Cost least = stuck ? COST_NEVER : schedule_lower_bound(army);
    for (Cost fed = stuck ? COST_NEVER : MAX(schedule_first_guess(army), least);
         fed <= COST_LATEST;) {
        int weeks = (fed + COST_WEEK - 1) / COST_WEEK;
        stuck = army_prepare(army, weeks);
        g_autoptr(Schedule) schedule = stuck ? NULL : schedule_find(army, fed);
        if (!schedule)
            break;
        if (schedule->cost > fed) {
            fed = schedule->cost;
            continue;
        }
        /* A unit that is alone has been searched exactly, its food included. */
        bool is_exact = army->passengers->len == 1 && !army_passenger(army, 0)->splits;
        g_autoptr(Schedule) roomier = find_roomier(army, schedule, weeks);
        Transport *transport = embarkation_write(army, roomier ? roomier : schedule, error);
        if (transport)
            transport->least_weeks =
                is_exact ? transport->weeks
                         : CLAMP(transport->weeks - (schedule->cost - least) / COST_WEEK,
                                 MIN(transport->weeks, 1), transport->weeks);
        return transport;
    }
    refuse(army, stuck, error);
    return NULL;
}
