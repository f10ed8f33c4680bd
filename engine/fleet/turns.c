/* Cooperative A*: the members plan one after another, each around the reservations of those
 * before it. Whoever suffers by an order of priority goes first in the next. */
#include "engine/fleet/blame.h"
#include "engine/fleet/methods.h"

enum {
    /* Small fleets can afford to try more orders. */
    SMALL_FLEET = 12,
    SMALL_FLEET_ORDERS = 12,
    LARGE_FLEET_ORDERS = 3,
    /* An order of priority is good enough once it costs this little more than sailing alone. */
    TOLERATED_PERCENT = 1,
    /* Or once the search has taken this many nodes: in a long queue, order changes little. */
    ENOUGH_NODES = 500000,
};

typedef struct {
    FleetMember *member;
    int64_t urgency;
    Route *route; /* in the order being tried */
} Turn;

static int compare_turns(gconstpointer a, gconstpointer b)
{
    int64_t one = ((const Turn *)a)->urgency;
    int64_t other = ((const Turn *)b)->urgency;
    return (one < other) - (one > other);
}

static void turn_clear(gpointer data)
{
    g_clear_pointer(&((Turn *)data)->route, route_unref);
}

/* Long voyages go first, as they have the most to lose. For a common arrival the slow do, as few
 * regions lie within their last week. With a window the order rotates, so that nobody always gives
 * way. */
static GArray *first_order(const Fleet *fleet)
{
    GArray *turns = g_array_new(FALSE, FALSE, sizeof(Turn));
    g_array_set_clear_func(turns, turn_clear);
    for (guint i = 0; i < fleet->n_members; i++) {
        Turn turn = {.member = &fleet->members[i], .urgency = route_weeks(fleet->members[i].alone)};
        if (fleet->weeks > 0)
            turn.urgency = -fleet->members[i].query->movers[0].traveller.most_points;
        if (fleet->terms->window > 0)
            turn.urgency = (i + (guint)fleet->solver->world->turn) % fleet->n_members;
        g_array_append_val(turns, turn);
    }
    g_array_sort(turns, compare_turns);
    return turns;
}

/* Returns what the order costs beyond sailing alone, or -1 if it leaves a member without a route.
 */
static int64_t try_order(Fleet *fleet, GArray *turns, bool keeps_berths, GError **error)
{
    g_autoptr(Reservations) reservations = fleet_new_reservations(fleet);
    int64_t first_urgency = g_array_index(turns, Turn, 0).urgency;
    int64_t extra = 0;
    g_ptr_array_set_size(fleet->queue, 0);
    for (guint i = 0; keeps_berths && i < fleet->n_members; i++) {
        const FleetMember *member = &fleet->members[i];
        if (member->berth)
            reservations_add(reservations, member->alone, member->berth->at, fleet->weeks - 2);
    }
    for (guint i = 0; i < turns->len; i++) {
        Turn *turn = &g_array_index(turns, Turn, i);
        const Route *alone = turn->member->alone;
        if (keeps_berths && turn->member->berth)
            reservations_release(reservations, turn->member->berth->at, fleet->weeks - 2);
        /* A route from the order before stands if it lost nothing then, and meets nobody now. */
        if (turn->route &&
            (fleet->waits_at_start || (fleet->weeks == 0 && turn->route->cost > alone->cost) ||
             reservations_next_clash(reservations, turn->route, 0) >= 0))
            turn_clear(turn);
        if (!turn->route)
            turn->route = member_plan(fleet, turn->member, reservations);
        if (!turn->route) {
            fleet->most_placed = MAX(fleet->most_placed, i);
            fleet_blame(fleet, turn->member, alone, reservations, error);
            turn->urgency = first_urgency + turns->len;
            return -1;
        }
        reservations_add_route(reservations, turn->route, 0, 0);
        if (fleet->weeks == 0 && turn->route->cost > alone->cost) {
            extra += turn->route->cost - alone->cost;
            turn->urgency = first_urgency + 1 + i;
        }
    }
    return extra;
}

static bool is_good_enough(const Fleet *fleet, int64_t extra)
{
    int64_t alone = 0;
    for (guint i = 0; i < fleet->n_members; i++)
        alone += fleet->members[i].alone->cost;
    if (fleet->terms->window > 0 || fleet->solver->expanded > ENOUGH_NODES)
        return extra >= 0;
    return extra == 0 || (extra > 0 && fleet->n_members > SMALL_FLEET &&
                          extra * 100 <= alone * TOLERATED_PERCENT);
}

bool fleet_take_turns(Fleet *fleet, GError **error)
{
    g_autoptr(GArray) turns = first_order(fleet);
    g_autoptr(GError) first_failure = NULL;
    int64_t least_extra = -1;
    int orders = fleet->n_members <= SMALL_FLEET ? SMALL_FLEET_ORDERS : LARGE_FLEET_ORDERS;
    for (int order = 0; order < orders && !is_good_enough(fleet, least_extra); order++) {
        /* The safest place to wait may be a canal that others have to pass. */
        fleet->waits_at_start = fleet->weeks > 0 && order >= (orders + 1) / 2;
        /* Those who go first may take the only berths that suit the others. */
        bool keeps_berths = order % 2 == 1;
        int64_t extra =
            try_order(fleet, turns, keeps_berths, first_failure ? NULL : &first_failure);
        if (extra >= 0 && (least_extra < 0 || extra < least_extra)) {
            least_extra = extra;
            for (guint i = 0; i < turns->len; i++) {
                const Turn *turn = &g_array_index(turns, Turn, i);
                member_set_route(turn->member, route_ref(turn->route));
            }
        }
        g_array_sort(turns, compare_turns);
    }
    if (least_extra < 0)
        g_propagate_error(error, g_steal_pointer(&first_failure));
    return least_extra >= 0;
}
