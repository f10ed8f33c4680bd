#include "ui/map/ways.h"

static gboolean is_same_way(gconstpointer first, gconstpointer second)
{
    const Route *a = first, *b = second;
    return coord_equal(a->start, b->start) && a->first_turn == b->first_turn &&
           a->course->len == b->course->len &&
           memcmp(a->course->data, b->course->data, a->course->len) == 0;
}

void ways_add_transport(GPtrArray *routes, const Transport *transport)
{
    /* An army marches as one, and needs only one line. */
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    for (guint i = 0; i < transport->timelines->len; i++) {
        const GPtrArray *own = transport_timeline(transport, i)->routes;
        for (guint k = 0; k < own->len; k++)
            if (!g_ptr_array_find_with_equal_func(ways, own->pdata[k], is_same_way, NULL))
                g_ptr_array_add(ways, own->pdata[k]);
    }
    g_ptr_array_extend(routes, ways, NULL, NULL);
}

void ways_add_plan(GPtrArray *routes, const PlanStatus *status)
{
    const Plan *plan = status->plan;
    if (plan->transport)
        ways_add_transport(routes, status->transport ? status->transport : plan->transport);
    else
        g_ptr_array_add(routes, status->remaining ? status->remaining : plan->route);
}
