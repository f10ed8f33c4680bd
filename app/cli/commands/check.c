#include "data/orders/check.h"
#include "app/cli/output.h"
#include "app/cli/source.h"
#include "app/cli/values.h"
#include "data/orders/load.h"

#include <glib/gi18n.h>

static gboolean fix;

static const GOptionEntry options[] = {
    {"fix", 0, 0, G_OPTION_ARG_NONE, &fix,
     N_("Fix what is sure to fail in the order file, keeping a backup"), NULL},
    G_OPTION_ENTRY_NULL,
};

static void print_json(const Finding *finding)
{
    json_t *line = finding->line > 0 ? json_integer(finding->line) : NULL;
    output_json(json_pack("{s:o, s:i, s:s, s:s, s:s?, s:o*, s:s*}", "unit",
                          output_id(finding->unit), "week", finding->week, "message",
                          finding->message, "severity", severity_key(finding->severity), "cause",
                          finding->cause, "line", line, "fix", finding->fix));
}

static void print_text(const Finding *finding, const char *path)
{
    if (finding->line > 0)
        g_print("%s:%u: ", path, finding->line);
    if (finding->unit == ID_NONE) {
        g_print("%s: %s\n", severity_title(finding->severity), finding->message);
        return;
    }
    /* Translators: "error", "warning" or "uncertain", a unit's id, a week and a sentence. */
    g_print(_("%s: unit %s, week %d: %s\n"), severity_title(finding->severity),
            id_text(finding->unit).text, finding->week, finding->message);
    if (finding->fix)
        g_print(_("  Fix: %s\n"), finding->fix);
}

static bool apply_fixes(const OrderCheck *check, const char *path, GError **error)
{
    g_autoptr(OrderChange) change = order_check_fix(check, NULL);
    g_autofree char *preview = order_change_preview(change);
    g_printerr("%s", preview);
    return order_change_write(change, path, error);
}

static Status run(const Invocation *invocation, GError **error)
{
    const char *path = invocation->n_arguments > 1 ? invocation->arguments[1] : NULL;
    if (fix && !path) {
        usage_fail(error, _("--fix needs an order file"));
        return STATUS_BAD_INPUT;
    }
    g_autoptr(World) world = source_load_world(invocation, error);
    g_autoptr(OrderFile) file = world && path ? order_file_load(path, world, error) : NULL;
    if (!world || (path && !file))
        return STATUS_BAD_INPUT;

    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(OrderCheck) check = order_check(planner, file);
    for (guint i = 0; i < check->findings->len; i++) {
        const Finding *finding = &g_array_index(check->findings, Finding, i);
        if (invocation->json)
            print_json(finding);
        else
            print_text(finding, path);
    }
    if (check->findings->len == 0 && !invocation->json)
        g_print("%s\n", _("The movement orders are sound."));
    if (fix && !apply_fixes(check, path, error))
        return STATUS_BAD_INPUT;
    return check->findings->len > 0 ? STATUS_FINDING : STATUS_DONE;
}

const Command check_command = {
    .name = "check",
    .usage = N_("SOURCE [ORDER_FILE]"),
    .summary = N_("Follow the movement orders and say what will go wrong"),
    .details = N_("Units that ORDER_FILE does not name keep the orders in the report, and those "
                  "are checked too."),
    .arguments = ARGUMENTS_ONE_OR_TWO,
    .takes_json = true,
    .options = options,
    .run = run,
};
