#include "app/cli/source.h"
#include "app/cli/values.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *style_name, *later_name, *into_path, *out_path;
static gboolean dry_run;

static const GOptionEntry options[] = {
    {"style", 0, 0, G_OPTION_ARG_FILENAME, &style_name,
     N_("One ROUTE that stops at the target (the default), or this week’s move"), "route|weekly"},
    {"later-weeks", 0, 0, G_OPTION_ARG_FILENAME, &later_name,
     N_("In weekly style, add the later weeks as comments in this form"), "magellan|vorlage"},
    {"into", 0, 0, G_OPTION_ARG_FILENAME, &into_path,
     N_("Put the orders into this order file or template"), N_("FILE")},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &out_path, N_("Write the result here"), N_("FILE")},
    {"dry-run", 'n', 0, G_OPTION_ARG_NONE, &dry_run, N_("Show the change, and write nothing"),
     NULL},
    G_OPTION_ENTRY_NULL,
};

static bool read_options(ExportOptions *chosen, GError **error)
{
    static const char *const styles[] = {
        [EXPORT_ROUTE] = "route", [EXPORT_WEEKLY] = "weekly", NULL};
    static const char *const forms[] = {[LATER_WEEKS_NONE] = "none",
                                        [LATER_WEEKS_MAGELLAN] = "magellan",
                                        [LATER_WEEKS_VORLAGE] = "vorlage",
                                        NULL};
    int style = EXPORT_ROUTE;
    int form = LATER_WEEKS_NONE;
    if (!value_choice("style", style_name, styles, &style, error) ||
        !value_choice("later-weeks", later_name, forms, &form, error))
        return false;
    *chosen = (ExportOptions){(ExportStyle)style, (LaterWeeks)form};
    if (chosen->later_weeks == LATER_WEEKS_NONE || chosen->style == EXPORT_WEEKLY)
        return true;
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("--later-weeks needs --style=weekly"));
    return false;
}

/* All of this goes to standard error, since standard output may be the order file. */
static void tell(const Export *export, bool with_preview)
{
    g_autofree char *preview = order_change_preview(export->change);
    if (with_preview)
        fputs(preview, stderr);
    for (guint i = 0; i < export->notes->len; i++) {
        const ExportNote *note = &g_array_index(export->notes, ExportNote, i);
        fprintf(stderr, _("Unit %s: %s\n"), id_text(note->unit).text, note->message);
    }
    if (export->change->lines->len == 0)
        fprintf(stderr, "%s\n", _("The plans change no orders."));
    else if (!export->change->before)
        fprintf(stderr, "%s\n", order_change_own_file_notice());
}

static bool deliver(const Export *export, GError **error)
{
    const char *path = out_path ? out_path : into_path;
    tell(export, path || dry_run);
    if (dry_run)
        return true;
    if (path)
        return order_change_write(export->change, path, error);
    size_t size = 0;
    const char *data = g_bytes_get_data(export->change->after, &size);
    fwrite(data, 1, size, stdout);
    return true;
}

static Status run(const Invocation *invocation, GError **error)
{
    ExportOptions chosen;
    g_autoptr(Book) book =
        read_options(&chosen, error) ? source_open_book(invocation, false, error) : NULL;
    g_autoptr(OrderFile) into =
        book && into_path ? order_file_load(into_path, book->world, error) : NULL;
    if (!book || (into_path && !into) ||
        !book_review(book, dry_run ? REVIEW_LOOK : REVIEW_RECORD, error))
        return STATUS_BAD_INPUT;

    g_autoptr(Export) export = book_export(book, NULL, into, chosen);
    if (!deliver(export, error))
        return STATUS_BAD_INPUT;
    return export->n_left_out > 0 ? STATUS_FINDING : STATUS_DONE;
}

const Command orders_command = {
    .name = "orders",
    .usage = N_("ATLAS"),
    .summary = N_("Write this week’s orders for the saved plans"),
    .details = N_("With --into, only the long orders of the planned units change, and the file is\n"
                  "changed in place unless -o is given. A file that is replaced is kept, with ~\n"
                  "added to its name. Without either, a file of its own goes to standard output.\n"
                  "The exit status is 1 if a plan was left out because it is not sound."),
    .min_arguments = 1,
    .max_arguments = 1,
    .options = options,
    .run = run,
};
