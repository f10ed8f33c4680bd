#include "app/cli/source.h"
#include "app/cli/values.h"

#include <glib/gi18n.h>

/* The one report that has this number or came from a file of this name. */
static const AtlasReport *find_report(const GPtrArray *reports, const char *wanted, GError **error)
{
    g_autofree char *file_name = g_filename_display_basename(wanted);
    gint64 number = 0;
    bool by_number = g_ascii_string_to_signed(wanted, 10, 1, G_MAXINT64, &number, NULL);
    const AtlasReport *found = NULL;
    for (guint i = 0; i < reports->len; i++) {
        const AtlasReport *report = g_ptr_array_index(reports, i);
        if (by_number ? report->number != number : g_strcmp0(report->file_name, file_name) != 0)
            continue;
        if (found) {
            usage_fail(error, _("Several reports came from “%s”; give the number of one"),
                       file_name);
            return NULL;
        }
        found = report;
    }
    if (!found)
        g_set_error(error, ATLAS_ERROR, ATLAS_ERROR_NOT_FOUND, _("The atlas has no report “%s”"),
                    file_name);
    return found;
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(Atlas) atlas = atlas_open(invocation->arguments[0], error);
    g_autoptr(GPtrArray) reports = atlas ? atlas_list_reports(atlas, error) : NULL;
    const AtlasReport *report =
        reports ? find_report(reports, invocation->arguments[1], error) : NULL;
    if (!report || !atlas_remove_report(atlas, report->number, error))
        return STATUS_BAD_INPUT;
    g_print(_("%s: removed\n"), report->file_name);
    return STATUS_DONE;
}

const Command remove_command = {
    .name = "remove",
    .usage = N_("ATLAS REPORT"),
    .summary = N_("Take a report out of an atlas, as if it had never come"),
    .details = N_("REPORT is a number or file name, as “lotse-cli reports” lists them."),
    .arguments = ARGUMENTS_TWO,
    .run = run,
};
