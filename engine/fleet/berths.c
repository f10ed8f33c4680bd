#include "engine/fleet/berths.h"

#include "engine/fleet/blame.h"
#include "engine/travel/grammar.h"

#include <glib/gi18n.h>

/* The regions from which a week may lead into the target, each with the points to spare. It stops
 * once it has more than `enough`. */
static GHashTable *last_week_starts(const Query *query, guint enough)
{
    const Mover *mover = &query->movers[0];
    GHashTable *spare = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(spare, GINT_TO_POINTER(query->target),
                        GINT_TO_POINTER(mover->traveller.most_points));
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(RegionId));
    g_array_append_val(queue, query->target);
    for (guint i = 0; i < queue->len && g_hash_table_size(spare) <= enough; i++) {
        RegionId to = g_array_index(queue, RegionId, i);
        int points = GPOINTER_TO_INT(g_hash_table_lookup(spare, GINT_TO_POINTER(to)));
        for (Direction side = 0; side < DIRECTION_NONE; side++) {
            /* No later week allows more than the first. */
            Move move = query_move_into(query, mover, 0, to, side);
            RegionId from = query->chart->neighbours[to][side];
            int left = points - move.step.points;
            gpointer known;
            if (move.price < 0 || left < 0 || (move.step.ends_week && to != query->target) ||
                (g_hash_table_lookup_extended(spare, GINT_TO_POINTER(from), NULL, &known) &&
                 GPOINTER_TO_INT(known) >= left))
                continue;
            g_hash_table_insert(spare, GINT_TO_POINTER(from), GINT_TO_POINTER(left));
            g_array_append_val(queue, from);
        }
    }
    return spare;
}

/* The RegionIds in one of which the member has to end the week before the last. NULL if it may
 * need none, or has a wide choice. */
static GArray *berths_of(const Fleet *fleet, const FleetMember *member)
{
    const Query *query = member->query;
    if (query->goal != GOAL_REGION || query->returns_home || query->marches || query->uncharted)
        return NULL;
    guint enough = 2 * fleet->n_members;
    g_autoptr(GHashTable) starts = last_week_starts(query, enough);
    if (g_hash_table_size(starts) > enough ||
        g_hash_table_contains(starts, GINT_TO_POINTER(query->start)))
        return NULL;
    /* With a stop close by it can wait in the target, which does not count. */
    if (query->n_waypoints > 1 &&
        g_hash_table_contains(starts,
                              GINT_TO_POINTER(query->waypoints[query->n_waypoints - 2].region)))
        return NULL;

    GArray *berths = g_array_new(FALSE, FALSE, sizeof(RegionId));
    GHashTableIter iter;
    gpointer key;
    for (g_hash_table_iter_init(&iter, starts); g_hash_table_iter_next(&iter, &key, NULL);) {
        RegionId region = GPOINTER_TO_INT(key);
        if (region != query->target &&
            step_can_enter(query->world, &query->movers[0].traveller, region) &&
            query_rest(query, &query->movers[0], region, fleet->weeks - 2, true) >= 0)
            g_array_append_val(berths, region);
    }
    return berths;
}

typedef struct {
    FleetMember *member;
    GArray *berths;
} Guest;

typedef struct {
    guint room;         /* in each region */
    GHashTable *guests; /* a GPtrArray of Guest by RegionId */
    GHashTable *asked;  /* the regions whose guests have been asked to make room for the latest */
} Matching;

static GPtrArray *guests_in(const Matching *matching, RegionId region)
{
    GPtrArray *guests = g_hash_table_lookup(matching->guests, GINT_TO_POINTER(region));
    if (!guests)
        g_hash_table_insert(matching->guests, GINT_TO_POINTER(region), guests = g_ptr_array_new());
    return guests;
}

/* Finds the guest a berth, if need be by moving others to other berths. */
static bool place(const Matching *matching, Guest *guest)
{
    for (guint i = 0; i < guest->berths->len; i++) {
        RegionId region = g_array_index(guest->berths, RegionId, i);
        GPtrArray *others = guests_in(matching, region);
        if (others->len < matching->room) {
            g_ptr_array_add(others, guest);
            guest->member->berth = world_region(guest->member->query->world, region);
            return true;
        }
    }
    for (guint i = 0; i < guest->berths->len; i++) {
        RegionId region = g_array_index(guest->berths, RegionId, i);
        if (!g_hash_table_add(matching->asked, GINT_TO_POINTER(region)))
            continue;
        GPtrArray *others = guests_in(matching, region);
        for (guint j = 0; j < others->len; j++) {
            if (place(matching, others->pdata[j])) {
                others->pdata[j] = guest;
                guest->member->berth = world_region(guest->member->query->world, region);
                return true;
            }
        }
    }
    return false;
}

static void blame_crowd(const Fleet *fleet, const Matching *matching, const Guest *guest,
                        GError **error)
{
    const World *world = fleet->solver->world;
    RegionId region = g_array_index(guest->berths, RegionId, 0);
    const Guest *other = g_ptr_array_index(guests_in(matching, region), 0);
    g_autofree char *blocker = fleet_name(fleet, other->member->alone);
    g_autofree char *name = fleet_name(fleet, guest->member->alone);
    g_autofree char *where = grammar_in_place(world, world_region(world, region)->at);
    fail_no_route(error,
                  _("%s blocks %s %s in week %d, and no other region within a week of the target "
                    "has room. Allow more in a region, or let fewer arrive together."),
                  blocker, name, where, fleet->weeks - 1);
}

bool berths_assign(const Fleet *fleet, GError **error)
{
    const FleetTerms *terms = fleet->terms;
    if (terms->max_per_region <= 0 || terms->window > 0 || terms->sail_together)
        return true;
    g_autoptr(GHashTable) by_region =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) asked = g_hash_table_new(NULL, NULL);
    Matching matching = {(guint)terms->max_per_region, by_region, asked};
    g_autofree Guest *guests = g_new0(Guest, fleet->n_members);
    bool fits = true;
    for (guint i = 0; i < fleet->n_members && fits; i++) {
        guests[i] = (Guest){&fleet->members[i], berths_of(fleet, &fleet->members[i])};
        g_hash_table_remove_all(asked);
        /* One that has no berth at all is not kept from it by the others. */
        fits = !guests[i].berths || guests[i].berths->len == 0 || place(&matching, &guests[i]);
        if (!fits)
            blame_crowd(fleet, &matching, &guests[i], error);
    }
    for (guint i = 0; i < fleet->n_members; i++)
        g_clear_pointer(&guests[i].berths, g_array_unref);
    return fits;
}
