#include "engine/travel/simulate.h"
#include "app/cli/batch.h"
#include "app/cli/output.h"
#include "app/cli/source.h"
#include "app/cli/values.h"
#include "data/orders/movement.h"
#include "engine/planner/planner.h"
#include "engine/travel/grammar.h"

#include <glib/gi18n.h>

static char *batch_path, *order;

/* A line of a batch takes all but the first. */
static const GOptionEntry options[] = {
    {"batch", 0, 0, G_OPTION_ARG_FILENAME, &batch_path,
     N_("Answer the request in each line with a line of JSON"), N_("FILE")},
    {"order", 0, 0, G_OPTION_ARG_FILENAME, &order, N_("A movement order in the faction’s language"),
     N_("ORDER")},
    G_OPTION_ENTRY_NULL,
};

static void print_outcome(const World *world, const WeekOutcome *outcome, const char *stopped,
                          bool json)
{
    if (json) {
        output_json(json_pack("{s:o, s:s?, s:s?, s:i}", "end", output_coord(outcome->end), "shore",
                              direction_key(outcome->shore), "stopped", stopped, "steps",
                              (int)outcome->n_steps));
        return;
    }
    g_autofree char *place = grammar_in_place(world, outcome->end);
    if (outcome->shore == DIRECTION_NONE)
        g_print(_("The week ends %s.\n"), place);
    else
        g_print(_("The week ends %s, on the %s shore.\n"), place, direction_title(outcome->shore));
    if (stopped)
        g_print("%s\n", stopped);
}

static bool answer(const World *world, const RequestOptions *who, bool json, GError **error)
{
    if (!order)
        return usage_fail(error, _("Give the order, with --order"));
    g_autoptr(Request) request = request_options_traveller(who, error);
    if (request)
        request_complete(world, request);
    g_autoptr(GByteArray) marks = g_byte_array_new();
    Traveller traveller;
    if (!request || !source_check_unit(world, request->unit, error) ||
        !request_traveller(world, request, &traveller, error) ||
        !movement_parse(order, world->locale, marks, NULL, error))
        return false;

    WeekOutcome outcome = simulate_week(world, &traveller, 0, traveller.at, traveller.shore, marks);
    g_autofree char *stopped =
        outcome.refusal ? refusal_describe(outcome.refusal, world, &traveller, outcome.refused)
                        : NULL;
    print_outcome(world, &outcome, stopped, json);
    return true;
}

static void answer_line(const World *world, const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_add_main_entries(context, options + 1, GETTEXT_PACKAGE);
    g_autoptr(RequestOptions) who = request_options_new(context, REQUEST_TRAVELLER);
    if (!batch_parse_line(context, line, &error) || !answer(world, who, true, &error))
        batch_print_error(error);
    g_clear_pointer(&order, g_free);
}

static Status run(const Invocation *invocation, GError **error)
{
    bool given = order || request_options_given(invocation->request);
    g_auto(GStrv) lines = NULL;
    if (batch_path &&
        (!batch_check_alone(given, error) || !(lines = batch_read(batch_path, error))))
        return STATUS_BAD_INPUT;
    g_autoptr(World) world = source_load_world(invocation, error);
    if (!world || (!lines && !answer(world, invocation->request, invocation->json, error)))
        return STATUS_BAD_INPUT;
    for (char **line = lines; line && *line; line++)
        answer_line(world, *line);
    return STATUS_DONE;
}

const Command simulate_command = {
    .name = "simulate",
    .usage = N_("SOURCE --unit=ID --order=ORDER"),
    .summary = N_("Show where one week of an order ends"),
    .takes_json = true,
    .options = options,
    .takes_request = REQUEST_TRAVELLER,
    .takes_orders = true,
    .run = run,
};
