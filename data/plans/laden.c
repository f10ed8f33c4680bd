#include "data/plans/laden.h"

#include "data/orders/passengers.h"
#include "engine/plans/replan.h"

#include <glib/gi18n.h>

static void amend(Review **review, Planner *planner, const GPtrArray *plans)
{
    g_autoptr(GHashTable) changes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < plans->len; i++)
        g_hash_table_insert(changes, GINT_TO_POINTER(plan_key(plans->pdata[i])), plans->pdata[i]);
    g_autoptr(Review) old = *review;
    *review = review_amend(old, planner, changes);
}

GPtrArray *laden_review(Review **review, World *world, const World *reported, const OrderFile *into)
{
    g_autoptr(GHashTable) bound = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < (*review)->statuses->len; i++) {
        const PlanStatus *status = (*review)->statuses->pdata[i];
        if (status->request)
            g_hash_table_add(bound, GINT_TO_POINTER(status->unit));
    }
    g_autoptr(GHashTable) riders = passengers_find(reported, into, bound);
    g_autoptr(World) laden = passengers_board(world, riders);
    if (!laden)
        return revision_array_new();

    g_autoptr(GPtrArray) plans = plan_array_new();
    for (guint i = 0; i < (*review)->statuses->len; i++) {
        const PlanStatus *status = (*review)->statuses->pdata[i];
        if (status->remaining && plan_is_routed(status) &&
            g_hash_table_contains(riders, GINT_TO_POINTER(status->unit)))
            g_ptr_array_add(plans, plan_ref(status->plan));
    }
    g_autoptr(Planner) planner = planner_new(laden);
    amend(review, planner, plans);

    g_autoptr(GArray) slowed = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < plans->len; i++) {
        g_autoptr(PlanStatus) status = plan_assess(planner, plans->pdata[i]);
        if (plan_needs_repair(status))
            g_array_append_val(slowed, status->unit);
    }
    GPtrArray *revisions =
        plans_replan(planner, (*review)->statuses, &(Replan){REPLAN_REPAIR, .units = slowed});
    g_autoptr(GPtrArray) repaired = revisions_plans(revisions);
    amend(review, planner, repaired);
    return revisions;
}

void laden_add_revisions(Export *export, const GPtrArray *revisions)
{
    for (guint i = 0; i < revisions->len; i++) {
        const Revision *revision = revisions->pdata[i];
        if (revision->plan)
            g_ptr_array_add(export->plans, plan_ref(revision->plan));
        const char *what = revision->plan
                               ? _("It was planned again for the weight of its passengers.")
                               : _("It cannot follow its plan with its passengers.");
        ExportNote note = {revision->unit, false, g_strjoin(" ", what, revision->message, NULL)};
        g_array_append_val(export->notes, note);
    }
}
