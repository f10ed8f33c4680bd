#include "app/cli/output.h"
#include "app/cli/source.h"

#include <glib/gi18n.h>

static void print_json(const AtlasReport *report)
{
    output_json(json_pack("{s:I, s:s, s:i, s:o, s:i, s:o, s:b}", "number",
                          (json_int_t)report->number, "file", report->file_name, "turn",
                          report->turn, "faction", output_id(report->faction), "regions",
                          report->n_regions, "offset", output_coord(report->origin), "superseded",
                          report->superseded));
}

static void print_text(const AtlasReport *report)
{
    g_autofree char *offset = coord_to_string(report->origin);
    g_print("%6" G_GINT64_FORMAT " %5d  %-7s %8d  %-9s ", report->number, report->turn,
            report->faction == ID_NONE ? "-" : id_text(report->faction).text, report->n_regions,
            offset);
    g_print(report->superseded ? _("%s (superseded by a fuller file)\n") : "%s\n",
            report->file_name);
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(Atlas) atlas = atlas_open_source(invocation->arguments[0], error);
    g_autoptr(GPtrArray) reports = atlas ? atlas_list_reports(atlas, error) : NULL;
    if (!reports)
        return STATUS_BAD_INPUT;
    if (!invocation->json) /* Translators: keep each word above its column. */
        g_print("%s\n", _("Number  Turn  Faction  Regions  Offset    File"));
    for (guint i = 0; i < reports->len; i++)
        (invocation->json ? print_json : print_text)(g_ptr_array_index(reports, i));
    return STATUS_DONE;
}

const Command reports_command = {
    .name = "reports",
    .usage = N_("SOURCE"),
    .summary = N_("List the reports in an atlas"),
    .takes_json = true,
    .run = run,
};
