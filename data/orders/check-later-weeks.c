/* What the moves will meet once their silver and their standing orders have run for a while. */
#include "data/orders/inspection.h"
#include "engine/plans/lookahead.h"

/* Later weeks rest on orders that the player may still change, so these are never errors. */
static void warn(const Inspection *inspection, const char *cause, int week, Coord at, char *message)
{
    const TurnOrder *move = inspection->fate->move;
    Finding *finding =
        inspection_report(inspection, move ? move->line : 0, SEVERITY_WARNING, cause, message);
    finding->week = week;
    finding->at = at;
}

void inspect_later_weeks(const Inspection *whole)
{
    Forecast *forecast = whole->check->forecast;
    g_autoptr(Supplies) supplies = supplies_new(forecast);
    g_autoptr(GArray) journeys = g_array_new(FALSE, FALSE, sizeof(Journey));
    journeys_add_routes(journeys, whole->check->routes);
    g_autoptr(Lookahead) lookahead = lookahead_new(supplies, journeys);
    Inspection inspection = *whole;
    for (guint i = 0; i < lookahead->prospects->len; i++) {
        const Prospect *prospect = &g_array_index(lookahead->prospects, Prospect, i);
        inspection.fate = forecast_find_unit(forecast, prospect->unit);
        if (prospect->hunger_week > 0)
            warn(&inspection, "hunger", prospect->hunger_week, prospect->hunger_at,
                 prospect_describe_hunger(inspection.world, prospect));
        if (prospect->overload_week > 0)
            warn(&inspection, "overload", prospect->overload_week, prospect->overload_at,
                 prospect_describe_overload(inspection.world, prospect));
    }
}
