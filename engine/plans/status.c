#include "engine/plans/status.h"

#include <glib/gi18n.h>

static void plan_status_clear(gpointer data)
{
    PlanStatus *status = data;
    plan_unref(status->plan);
    g_free(status->cause);
    g_clear_pointer(&status->members, g_array_unref);
    g_clear_pointer(&status->cargo, transport_request_free);
    g_clear_pointer(&status->transport, transport_unref);
    g_clear_pointer(&status->request, request_free);
    g_clear_pointer(&status->remaining, route_unref);
}

PlanStatus *plan_status_new(Plan *plan, const World *world)
{
    guint done = route_weeks_done(plan->route, plan_weeks_elapsed(plan, world));
    PlanStatus *status = g_atomic_rc_box_new(PlanStatus);
    *status = (PlanStatus){plan_ref(plan), .unit = plan->request->unit,
                           .at = route_place(plan->route, done)};
    return status;
}

PlanStatus *plan_status_ref(PlanStatus *status)
{
    return g_atomic_rc_box_acquire(status);
}

void plan_status_unref(PlanStatus *status)
{
    g_atomic_rc_box_release_full(status, plan_status_clear);
}

bool plan_concerns(const PlanStatus *status, GHashTable *units)
{
    for (guint i = 0; status->members && i < status->members->len; i++)
        if (g_hash_table_contains(units, GINT_TO_POINTER(g_array_index(status->members, Id, i))))
            return true;
    return g_hash_table_contains(units, GINT_TO_POINTER(status->unit));
}

const char *plan_state_key(PlanState state)
{
    static const char *const keys[] = {
        [PLAN_ON_COURSE] = N_("on course"), [PLAN_OFF_COURSE] = N_("off course"),
        [PLAN_BLOCKED] = N_("blocked"),     [PLAN_ARRIVED] = N_("arrived"),
        [PLAN_LOST] = N_("lost"),
    };
    return keys[state];
}

const char *plan_state_title(PlanState state)
{
    return _(plan_state_key(state));
}

const char *plan_as_if_text(void)
{
    return _("The plan counts on changes that no report has confirmed yet.");
}
