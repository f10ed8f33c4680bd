#include "app/cli/meter.h"
#include "app/cli/source.h"
#include "app/cli/values.h"
#include "data/report/plain-text.h"

#include <glib/gi18n.h>

static char *offset_option;

static const GOptionEntry options[] = {
    {"offset", 0, 0, G_OPTION_ARG_FILENAME, &offset_option,
     N_("Where the report’s 0,0 lies on your map, if Lotse cannot tell"), N_("DX,DY")},
    G_OPTION_ENTRY_NULL,
};

static void print_result(const ImportResult *result)
{
    g_autofree char *title = g_filename_display_name(result->path);
    text_make_plain(title);
    text_make_plain(result->error ? result->error->message : NULL);
    if (result->error)
        g_printerr("lotse-cli: %s\n", result->error->message);
    else
        g_print(result->known ? _("%s: already in the atlas\n") : _("%s: imported\n"), title);
    if (g_error_matches(result->error, ATLAS_ERROR, ATLAS_ERROR_UNALIGNED) && !offset_option)
        g_printerr("lotse-cli: %s\n", _("Say where its 0,0 lies on your map with --offset=DX,DY."));
    if (g_error_matches(result->error, ATLAS_ERROR, ATLAS_ERROR_WHOSE))
        g_printerr("lotse-cli: %s\n", _("Or name your faction with --faction=ID."));
    for (guint i = 0; i < result->notices->len; i++)
        g_printerr("lotse-cli: %s: %s\n", title,
                   (const char *)g_ptr_array_index(result->notices, i));
}

static void show_progress(G_GNUC_UNUSED const char *path, double fraction, gpointer cancellable)
{
    if (!meter_advance(fraction))
        g_cancellable_cancel(cancellable);
}

static Status run(const Invocation *invocation, GError **error)
{
    Coord offset = {0};
    if (offset_option && (!coord_parse(offset_option, &offset) || offset.plane != 0)) {
        value_reject("offset", offset_option, _("coordinates such as -3,4"), error);
        return STATUS_BAD_INPUT;
    }
    g_autoptr(RuleSet) rules = NULL;
    if (!source_load_rules(invocation, &rules, error))
        return STATUS_BAD_INPUT;
    meter_hold_stop();
    g_autoptr(Atlas) atlas = atlas_open_or_create(invocation->arguments[0], error);
    if (!atlas)
        return STATUS_BAD_INPUT;

    const char *const *paths = (const char *const *)invocation->arguments + 1;
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    ImportOptions importing = {.offset = offset_option ? &offset : NULL,
                               .faction = invocation->faction,
                               .rules = rules,
                               .cancellable = cancellable,
                               .progress = show_progress,
                               .progress_data = cancellable};
    g_autoptr(GPtrArray) results = atlas_import(atlas, paths, &importing);

    Status status = STATUS_DONE;
    for (guint i = 0; i < results->len; i++) {
        const ImportResult *result = g_ptr_array_index(results, i);
        print_result(result);
        if (result->error)
            status = STATUS_BAD_INPUT;
    }
    return status;
}

const Command import_command = {
    .name = "import",
    .usage = N_("ATLAS REPORT…"),
    .summary = N_("Create an atlas, or merge reports into it"),
    .details = N_("A REPORT is a .cr file, plain or packed, or a folder of them. The first sets\n"
                  "the atlas’s faction and origin. A file that is refused changes nothing, and\n"
                  "the others still go in."),
    .arguments = ARGUMENTS_TWO_OR_MORE,
    .options = options,
    .run = run,
};
