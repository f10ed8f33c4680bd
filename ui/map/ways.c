#include "ui/map/ways.h"

static gboolean is_same_way(gconstpointer first, gconstpointer second)
{
    const Route *a = first, *b = second;
    return coord_equal(a->start, b->start) && a->first_turn == b->first_turn &&
           a->course->len == b->course->len &&
           memcmp(a->course->data, b->course->data, a->course->len) == 0;
}

static guint hash_way(gconstpointer data)
{
    const Route *route = data;
    guint hash = coord_key_hash(&route->start);
    for (guint i = 0; i < route->course->len; i++)
        hash = 33 * hash + route->course->data[i];
    return hash;
}

void ways_keep_distinct(GPtrArray *routes, guint most)
{
    g_autoptr(GHashTable) kept = g_hash_table_new(hash_way, is_same_way);
    guint n_kept = 0;
    for (guint i = 0; i < routes->len && n_kept < most; i++)
        if (g_hash_table_add(kept, routes->pdata[i]))
            routes->pdata[n_kept++] = routes->pdata[i];
    g_ptr_array_set_size(routes, (gint)n_kept);
}

void ways_add_transport(GPtrArray *routes, const Transport *transport)
{
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    for (guint i = 0; i < transport->timelines->len; i++)
        g_ptr_array_extend(ways, transport_timeline(transport, i)->routes, NULL, NULL);
    ways_keep_distinct(ways, ways->len);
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
