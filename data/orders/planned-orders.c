#include "data/orders/planned-orders.h"

#include "data/orders/movement.h"

PlannedOrders *planned_orders_new(const Unit *unit, Part part, const PlanStatus *status)
{
    PlannedOrders *planned = g_new(PlannedOrders, 1);
    *planned = (PlannedOrders){
        .unit = unit,
        .part = part,
        .status = status,
        .since = !status                   ? 0
                 : status->plan->transport ? status->plan->transport->made_turn
                                           : status->plan->route->first_turn,
        .short_orders = g_ptr_array_new_with_free_func(g_free),
        .tolerated = g_ptr_array_new_with_free_func(g_free),
        .new_units = g_ptr_array_new_with_free_func(g_free),
    };
    return planned;
}

void planned_orders_free(PlannedOrders *planned)
{
    g_free(planned->long_order);
    g_ptr_array_unref(planned->short_orders);
    g_ptr_array_unref(planned->tolerated);
    g_ptr_array_unref(planned->new_units);
    g_clear_pointer(&planned->later_weeks, g_ptr_array_unref);
    g_free(planned);
}

void planned_orders_add(PlannedOrders *planned, Keyword keyword, bool kept, const char *parameters,
                        const char *locale)
{
    g_ptr_array_add(planned->short_orders,
                    g_strconcat(kept ? "@" : "", keyword_spelling(keyword, locale),
                                parameters ? " " : NULL, parameters, NULL));
}

void planned_orders_feed(PlannedOrders *planned, const Ration *ration, const char *locale)
{
    bool english = g_str_has_prefix(locale, "en");
    g_autofree char *head = id_is_temp(ration->unit) ? g_strjoin(" ", english ? "GIVE" : "GIB",
                                                                 id_text(ration->unit).text, NULL)
                                                     : g_strdup(english ? "RESERVE" : "RESERVIERE");
    int64_t silver = id_is_temp(ration->unit) ? ration->extra : ration->total;
    if (silver > 0)
        g_ptr_array_add(planned->short_orders,
                        g_strdup_printf("%s %d %s", head, (int)MIN(silver, G_MAXINT32),
                                        english ? "silver" : "Silber"));
}

char *planned_movement(const Route *route, ExportStyle style, const char *locale)
{
    return style == EXPORT_WEEKLY ? movement_weekly_order(route, 0, locale)
                                  : movement_route_order(route, 0, locale, NULL);
}

/* The comments reach as far as the same unit moves in every week. */
static GPtrArray *later_comments(const Route *route, LaterWeeks form, const char *locale)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (guint week = 1; week < route->legs->len && movement_runs_on(route, week); week++) {
        g_autofree char *order = movement_weekly_order(route, week, locale);
        g_ptr_array_add(lines, form == LATER_WEEKS_VORLAGE
                                   ? g_strdup_printf("// #after %u { %s }", week, order)
                                   : g_strdup_printf("// %s", order));
    }
    return lines;
}

void planned_orders_move(PlannedOrders *planned, const Route *route, ExportStyle style,
                         LaterWeeks later_weeks, const char *locale)
{
    planned->long_order = planned_movement(route, style, locale);
    planned->ship = route->ship;
    if (style == EXPORT_WEEKLY && later_weeks != LATER_WEEKS_NONE)
        planned->later_weeks = later_comments(route, later_weeks, locale);
}

void planned_orders_follow(PlannedOrders *planned, ExportStyle style, LaterWeeks later_weeks,
                           const char *locale)
{
    const Route *route = planned->status->remaining;
    planned_orders_move(planned, route, style, later_weeks, locale);
    if (route_leg(route, 0)->needs_leave)
        planned_orders_add(planned, KEYWORD_LEAVE, false, NULL, locale);
}
