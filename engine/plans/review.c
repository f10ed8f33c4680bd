#include "engine/plans/review.h"

#include "engine/plans/transport-plan.h"
#include "engine/transport/shuttle.h"
#include "engine/travel/food.h"

#include <glib/gi18n.h>

static void damaged_plan_free(gpointer data)
{
    g_free(((DamagedPlan *)data)->message);
    g_free(data);
}

static void add_damaged(Review *review, const World *world, int key)
{
    Id id = key < 0 ? -MAX(key, -G_MAXINT) : key;
    const Ship *ship = key < 0 ? world_find_ship(world, id) : NULL;
    DamagedPlan *damaged = g_new(DamagedPlan, 1);
    *damaged = (DamagedPlan){key, ship && ship->captain != ID_NONE ? ship->captain : id,
                             g_strdup_printf(key < 0 ? _("The plan of ship %s is damaged.")
                                             : key >= TRANSPORT_KEY_FIRST
                                                 ? _("The transport %s is damaged.")
                                                 : _("The plan of unit %s is damaged."),
                                             id_text(id).text)};
    g_ptr_array_add(review->damaged, damaged);
}

Review *review_new_empty(void)
{
    Review *review = g_atomic_rc_box_new(Review);
    *review = (Review){g_ptr_array_new_with_free_func((GDestroyNotify)plan_status_unref),
                       g_ptr_array_new_with_free_func(damaged_plan_free),
                       g_hash_table_new(NULL, NULL), NULL};
    return review;
}

static int compare_statuses(gconstpointer first, gconstpointer second)
{
    const PlanStatus *a = *(PlanStatus *const *)first, *b = *(PlanStatus *const *)second;
    if (a->unit != b->unit)
        return a->unit < b->unit ? -1 : 1;
    return (plan_key(a->plan) > plan_key(b->plan)) - (plan_key(a->plan) < plan_key(b->plan));
}

/* The captain of a lost ship may have a second plan, which is the one that counts. */
static void index_status(Review *review, Id unit, PlanStatus *status)
{
    if (status->request || !review_find(review, unit))
        g_hash_table_insert(review->status_of, GINT_TO_POINTER(unit), status);
}

static Review *index_statuses(Review *review)
{
    g_ptr_array_sort(review->statuses, compare_statuses);
    for (guint i = 0; i < review->statuses->len; i++) {
        PlanStatus *status = review->statuses->pdata[i];
        index_status(review, status->unit, status);
        for (guint k = 0; status->members && k < status->members->len; k++)
            index_status(review, g_array_index(status->members, Id, k), status);
    }
    return review;
}

Review *review_new(Planner *planner, const GPtrArray *plans, const GArray *damaged)
{
    Review *review = review_new_empty();
    g_ptr_array_extend_and_steal(review->statuses, plans_assess(planner, plans));
    for (guint i = 0; i < damaged->len; i++)
        add_damaged(review, planner_world(planner), g_array_index(damaged, int, i));
    return index_statuses(review);
}

Review *review_amend(const Review *review, Planner *planner, GHashTable *changes)
{
    Review *amended = review_new_empty();
    for (guint i = 0; i < review->statuses->len; i++) {
        PlanStatus *status = review->statuses->pdata[i];
        if (!g_hash_table_contains(changes, GINT_TO_POINTER(plan_key(status->plan))))
            g_ptr_array_add(amended->statuses, plan_status_ref(status));
    }
    for (guint i = 0; i < review->damaged->len; i++) {
        int key = ((const DamagedPlan *)review->damaged->pdata[i])->key;
        if (!g_hash_table_contains(changes, GINT_TO_POINTER(key)))
            add_damaged(amended, planner_world(planner), key);
    }
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, changes);
    for (gpointer plan; g_hash_table_iter_next(&iter, NULL, &plan);)
        if (plan)
            g_ptr_array_add(amended->statuses, plan_assess(planner, plan));
    return index_statuses(amended);
}

/* The report shows a shuttle's standing orders from the turn after its first export. */
static bool is_running_shuttle(const PlanStatus *status)
{
    const Transport *transport = status->transport;
    return transport && transport->shuttle &&
           (transport->shuttle->is_adopted || transport->made_turn < transport->first_turn);
}

/* By Id. A shuttle's gifts are standing orders, which the look-ahead follows by itself. */
static GHashTable *find_pledged_silver(const Review *review, int32_t turn)
{
    g_autoptr(GArray) pledges = g_array_new(FALSE, FALSE, sizeof(Pledge));
    for (guint i = 0; i < review->statuses->len; i++) {
        const PlanStatus *status = review->statuses->pdata[i];
        if (status->transport && !status->transport->shuttle)
            plan_list_pledges(status->plan, turn, pledges);
    }
    GHashTable *pledged = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < pledges->len; i++) {
        const Pledge *pledge = &g_array_index(pledges, Pledge, i);
        gpointer giver = GINT_TO_POINTER(pledge->giver);
        int64_t sum = (int64_t)GPOINTER_TO_INT(g_hash_table_lookup(pledged, giver)) + pledge->count;
        if (g_str_equal(pledge->item, SILVER))
            g_hash_table_insert(pledged, giver, GINT_TO_POINTER((int)MIN(sum, G_MAXINT32)));
    }
    return pledged;
}

/* Those whose plan waits for a repair will need their silver. */
static void add_stranded(GArray *journeys, const Review *review)
{
    for (guint i = 0; i < review->statuses->len; i++) {
        const PlanStatus *status = review->statuses->pdata[i];
        if (!status->request || status->remaining)
            continue;
        g_autoptr(GArray) units = plan_travellers(status->plan);
        for (guint k = 0; k < units->len; k++)
            g_array_append_vals(journeys, &(Journey){.unit = g_array_index(units, Id, k)}, 1);
    }
}

void review_look_ahead(Review *review, const Supplies *supplies, const GPtrArray *ordered,
                       bool provisioned, GHashTable *left_alone)
{
    g_autoptr(GArray) journeys = g_array_new(FALSE, FALSE, sizeof(Journey));
    for (guint i = 0; i < review->statuses->len; i++) {
        const PlanStatus *status = review->statuses->pdata[i];
        if (is_running_shuttle(status))
            g_array_append_vals(journeys, &(Journey){status->unit, status->remaining, false}, 1);
        for (guint k = 0;
             status->transport && !is_running_shuttle(status) && k < status->members->len; k++)
            g_array_append_vals(journeys, &(Journey){.unit = g_array_index(status->members, Id, k)},
                                1);
        if (status->remaining && !status->transport)
            g_array_append_vals(journeys, &(Journey){status->unit, status->remaining, provisioned},
                                1);
    }
    journeys_add_routes(journeys, ordered);
    add_stranded(journeys, review);
    g_autoptr(GHashTable) pledged = find_pledged_silver(review, supplies->forecast->before->turn);
    g_clear_pointer(&review->lookahead, lookahead_free);
    review->lookahead =
        lookahead_new_restrained(supplies, journeys, (Restraints){pledged, left_alone});
}

Review *review_ref(Review *review)
{
    return g_atomic_rc_box_acquire(review);
}

static void review_clear(gpointer data)
{
    Review *review = data;
    g_clear_pointer(&review->lookahead, lookahead_free);
    g_hash_table_unref(review->status_of);
    g_ptr_array_unref(review->damaged);
    g_ptr_array_unref(review->statuses);
}

void review_unref(Review *review)
{
    g_atomic_rc_box_release_full(review, review_clear);
}

PlanStatus *review_find(const Review *review, Id unit)
{
    return g_hash_table_lookup(review->status_of, GINT_TO_POINTER(unit));
}

const Prospect *review_prospect(const Review *review, const PlanStatus *status)
{
    return status->remaining && !status->transport ? lookahead_find(review->lookahead, status->unit)
                                                   : NULL;
}
