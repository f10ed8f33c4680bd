#include "app/cli/output.h"
#include "app/cli/source.h"
#include "data/orders/load.h"
#include "data/orders/typed-orders.h"
#include "engine/turn/forecast-text.h"

#include <glib/gi18n.h>

static gboolean why;

static const GOptionEntry options[] = {
    {"why", 0, 0, G_OPTION_ARG_NONE, &why, N_("List each change with the order that causes it"),
     NULL},
    G_OPTION_ENTRY_NULL,
};

static json_t *bounds_json(Bounds bounds)
{
    return json_pack("[I, I]", (json_int_t)bounds.least, (json_int_t)bounds.most);
}

static const TurnChange *change_of(const Forecast *forecast, const UnitForecast *unit, guint index)
{
    return &g_array_index(forecast->changes, TurnChange, unit->changes.first + index);
}

static void print_json(const Forecast *forecast, const UnitForecast *unit)
{
    json_t *line = json_pack(
        "{s:o, s:o, s:i, s:o, s:I, s:b, s:b, s:o, s:o}", "unit", output_id(unit->unit), "end",
        output_coord(unit->end), "people", unit->people, "ship", output_id(unit->ship), "weight",
        (json_int_t)unit->weight, "sure", unit->sure, "end_sure", unit->end_sure, "people_bounds",
        bounds_json(unit->people_bounds), "weight_bounds", bounds_json(unit->weight_bounds));
    if (unit->doubt)
        json_object_set_new(line, "doubt", json_string(unit->doubt->text));
    if (why) {
        json_t *changes = json_array();
        for (guint i = 0; i < unit->changes.count; i++) {
            g_autofree char *text = turn_change_describe(change_of(forecast, unit, i));
            json_array_append_new(changes, json_string(text));
        }
        json_object_set_new(line, "changes", changes);
    }
    output_json(line);
}

static void print_words(const Forecast *forecast, const UnitForecast *unit)
{
    g_autofree char *text = unit_forecast_describe(forecast, unit);
    g_print("%-5s %s\n", id_text(unit->unit).text, text);
    for (guint i = 0; why && i < unit->changes.count; i++) {
        g_autofree char *change = turn_change_describe(change_of(forecast, unit, i));
        g_print("      %s\n", change);
    }
}

static Status run(const Invocation *invocation, GError **error)
{
    const char *path = invocation->n_arguments > 1 ? invocation->arguments[1] : NULL;
    g_autoptr(World) world = source_load_world(invocation, error);
    g_autoptr(OrderFile) file = world && path ? order_file_load(path, world, error) : NULL;
    if (!world || (path && !file))
        return STATUS_BAD_INPUT;

    g_autoptr(Forecast) forecast = forecast_of_file(world, file);
    for (guint i = 0; i < forecast->units->len; i++)
        (invocation->json ? print_json : print_words)(
            forecast, &g_array_index(forecast->units, UnitForecast, i));
    return STATUS_DONE;
}

const Command forecast_command = {
    .name = "forecast",
    .usage = N_("SOURCE [ORDER_FILE]"),
    .summary = N_("Say where each unit ends this week, and with what load"),
    .details = N_("Units that ORDER_FILE does not name keep the orders in the report."),
    .arguments = ARGUMENTS_ONE_OR_TWO,
    .takes_json = true,
    .options = options,
    .run = run,
};
