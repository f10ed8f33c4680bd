#include "engine/travel/simulate.h"
#include "app/cli/batch.h"
#include "app/cli/output.h"
#include "app/cli/request-options.h"
#include "app/cli/source.h"
#include "app/cli/values.h"
#include "data/orders/movement.h"
#include "engine/planner/planner.h"
#include "engine/travel/grammar.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    RequestOptions *traveller;
    char *order;
} Question;

static char *batch_path;
static Question command_line;

static const GOptionEntry options[] = {
    {"batch", 0, 0, G_OPTION_ARG_FILENAME, &batch_path,
     N_("Answer the request in each line with a line of JSON"), N_("FILE")},
    G_OPTION_ENTRY_NULL,
};

static void question_add_options(Question *question, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"order", 0, 0, G_OPTION_ARG_FILENAME, &question->order,
         N_("A movement order in the faction’s language"), N_("ORDER")},
        G_OPTION_ENTRY_NULL,
    };
    question->traveller = request_options_new();
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    request_options_add(question->traveller, context, true);
}

static void question_clear(Question *question)
{
    g_clear_pointer(&question->traveller, request_options_free);
    g_clear_pointer(&question->order, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Question, question_clear)

static void add_options(GOptionContext *context)
{
    question_add_options(&command_line, context);
}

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
        printf(_("The week ends %s.\n"), place);
    else
        printf(_("The week ends %s, on the %s shore.\n"), place, direction_title(outcome->shore));
    if (stopped)
        puts(stopped);
}

static bool answer(const World *world, const Question *question, bool json, GError **error)
{
    if (!question->order)
        return usage_fail(error, _("Give the order, with --order"));
    g_autoptr(Request) request = request_options_traveller(question->traveller, error);
    if (request)
        request_complete(world, request);
    g_autoptr(GByteArray) marks = g_byte_array_new();
    Traveller traveller;
    if (!request || !source_check_unit(world, request->unit, error) ||
        !request_traveller(world, request, &traveller, error) ||
        !movement_parse(question->order, world->locale, marks, NULL, error))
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
    g_auto(Question) question = {0};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    question_add_options(&question, context);
    if (!batch_parse_line(context, line, &error) || !answer(world, &question, true, &error))
        batch_print_error(error);
}

static Status run(const Invocation *invocation, GError **error)
{
    bool given = command_line.order || request_options_given(command_line.traveller);
    g_auto(GStrv) lines = NULL;
    if (batch_path &&
        (!batch_check_alone(given, error) || !(lines = batch_read(batch_path, error))))
        return STATUS_BAD_INPUT;
    g_autoptr(World) world = source_load_world(invocation, error);
    if (!world || (!lines && !answer(world, &command_line, invocation->json, error)))
        return STATUS_BAD_INPUT;
    for (char **line = lines; line && *line; line++)
        answer_line(world, *line);
    return STATUS_DONE;
}

const Command simulate_command = {
    .name = "simulate",
    .usage = N_("SOURCE --unit=ID --order=ORDER"),
    .summary = N_("Show where one week of an order ends"),
    .min_arguments = 1,
    .max_arguments = 1,
    .takes_json = true,
    .options = options,
    .add_options = add_options,
    .takes_orders = true,
    .run = run,
};
