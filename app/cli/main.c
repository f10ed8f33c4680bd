#include "app/cli/command.h"
#include "app/cli/meter.h"
#include "app/cli/values.h"
#include "app/language.h"
#include "app/platform/platform.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static const Command *const commands[] = {
    &info_command,      &regions_command, &units_command,    &import_command,   &reports_command,
    &remove_command,    &export_command,  &overrule_command, &route_command,    &simulate_command,
    &orders_command,    &plans_command,   &check_command,    &forecast_command, &fleet_command,
    &transport_command, &reach_command,   &threats_command,  &explore_command,  &history_command,
    &suppose_command,   &map_command,     &example_command,
};

static void print_overview(FILE *out)
{
    fprintf(out, "%s\n\n", _("Usage: lotse-cli COMMAND [ARGUMENT…] [OPTION…]"));
    fprintf(out, "%s\n\n", _("Plans routes for Eressea and writes the orders."));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(out, "  %-9s %s\n", commands[i]->name, _(commands[i]->summary));
    fprintf(out, "\n%s\n",
            _("SOURCE is an atlas or a report, plain or packed.\n"
              "Exit status: 0 done, 1 no route or a finding, 2 bad input.\n"
              "“lotse-cli COMMAND --help” lists the options of a command."));
}

static const Command *find_command(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (strcmp(commands[i]->name, name) == 0)
            return commands[i];
    return NULL;
}

static bool check_argument_count(const Command *command, int count, GError **error)
{
    const bool fits[] = {
        [ARGUMENTS_NONE] = count == 0,
        [ARGUMENTS_ONE] = count == 1,
        [ARGUMENTS_ONE_OR_TWO] = count == 1 || count == 2,
        [ARGUMENTS_TWO] = count == 2,
        [ARGUMENTS_TWO_OR_MORE] = count >= 2,
    };
    return fits[command->arguments] ||
           usage_fail(error, _("Usage: lotse-cli %s %s"), command->name, _(command->usage));
}

/* `words` starts with the command's name. */
static Status run_command(const Command *command, GStrv words, GError **error)
{
    g_autofree char *rules_path = NULL;
    g_autofree char *faction = NULL;
    g_autofree char *orders_path = NULL;
    gboolean json = FALSE;
    const GOptionEntry common_options[] = {
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &rules_path,
         N_("Use this rule set instead of the built-in one"), N_("FILE")},
        {"faction", 0, 0, G_OPTION_ARG_FILENAME, &faction,
         N_("Take the view of another faction whose report is in the atlas"), N_("ID")},
        G_OPTION_ENTRY_NULL,
    };
    const GOptionEntry orders_options[] = {
        {"orders", 0, 0, G_OPTION_ARG_FILENAME, &orders_path,
         N_("Start from what this week’s order file loads, crews and creates"), N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    const GOptionEntry json_options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Answer in JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };

    g_autoptr(GOptionContext) context = g_option_context_new(command->usage);
    g_option_context_set_translation_domain(context, GETTEXT_PACKAGE);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, command->details);
    if (command->options)
        g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
    g_autoptr(RequestOptions) request = request_options_new(context, command->takes_request);
    if (command->takes_orders)
        g_option_context_add_main_entries(context, orders_options, GETTEXT_PACKAGE);
    if (command->takes_json)
        g_option_context_add_main_entries(context, json_options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, common_options, GETTEXT_PACKAGE);
    g_auto(GStrv) left = g_strdupv(words);
    if (!g_option_context_parse_strv(context, &left, error))
        return STATUS_BAD_INPUT;
    int count = (int)g_strv_length(left) - 1;
    if (!check_argument_count(command, count, error))
        return STATUS_BAD_INPUT;

    Invocation invocation = {.arguments = left + 1,
                             .n_arguments = count,
                             .rules_path = rules_path,
                             .orders_path = orders_path,
                             .request = request,
                             .json = json};
    if (faction && !id_parse(faction, &invocation.faction)) {
        usage_fail(error, _("“%s” is not the id of a faction"), faction);
        return STATUS_BAD_INPUT;
    }
    meter_start();
    Status status = command->run(&invocation, error);
    meter_finish();
    return status;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_auto(GStrv) words = platform_start(argv);
    language_set_up(words[0]);
    if (!words[1]) {
        print_overview(stderr);
        return STATUS_BAD_INPUT;
    }
    if (strcmp(words[1], "--help") == 0 || strcmp(words[1], "-h") == 0) {
        print_overview(stdout);
        return STATUS_DONE;
    }
    if (strcmp(words[1], "--version") == 0) {
        puts("lotse-cli " LOTSE_VERSION);
        return STATUS_DONE;
    }

    const Command *command = find_command(words[1]);
    if (!command) {
        fprintf(stderr, _("lotse-cli: there is no command “%s”; see lotse-cli --help\n"), words[1]);
        return STATUS_BAD_INPUT;
    }
    g_autofree char *program = g_strconcat("lotse-cli ", command->name, NULL);
    g_set_prgname(program);

    g_autoptr(GError) error = NULL;
    Status status = run_command(command, words + 1, &error);
    if (error)
        fprintf(stderr, "lotse-cli: %s\n", error->message);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "lotse-cli: %s\n", _("The output could not be written"));
        return STATUS_BAD_INPUT;
    }
    meter_exit_if_stopped();
    return (int)status;
}
