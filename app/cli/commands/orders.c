#include "app/cli/meter.h"
#include "app/cli/source.h"
#include "app/cli/values.h"
#include "data/orders/load.h"

#include <glib/gi18n.h>

static char *style_name, *later_name, *into_path, *out_path;
static char **only_names, **skipped_names, **overruled_names;
static gboolean dry_run, no_reserve;

static const GOptionEntry options[] = {
    {"style", 0, 0, G_OPTION_ARG_FILENAME, &style_name,
     N_("One ROUTE that stops at the target (the default), or this week’s move"), "route|weekly"},
    {"later-weeks", 0, 0, G_OPTION_ARG_FILENAME, &later_name,
     N_("In weekly style, add the later weeks as comments in this form"), "magellan|vorlage"},
    {"into", 0, 0, G_OPTION_ARG_FILENAME, &into_path,
     N_("Put the orders into this order file, template or mailed zip"), N_("FILE")},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &out_path, N_("Write the result here"), N_("FILE")},
    {"unit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &only_names, N_("Only this unit; may be repeated"),
     N_("ID")},
    {"skip", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &skipped_names,
     N_("Leave this unit’s orders as they are; may be repeated"), N_("ID")},
    {"overrule", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &overruled_names,
     N_("Follow this unit’s plan although you have given it a newer order; may be repeated"),
     N_("ID")},
    {"no-reserve", 0, 0, G_OPTION_ARG_NONE, &no_reserve,
     N_("Reserve no silver for the food that a journey lacks"), NULL},
    {"dry-run", 'n', 0, G_OPTION_ARG_NONE, &dry_run, N_("Show the change, and write nothing"),
     NULL},
    G_OPTION_ENTRY_NULL,
};

static bool read_options(const char *target, ExportOptions *chosen, GError **error)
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
    *chosen = (ExportOptions){.style = (ExportStyle)style,
                              .later_weeks = (LaterWeeks)form,
                              .keeps_file = out_path && g_strcmp0(out_path, target) != 0,
                              .reserves_nothing = no_reserve};
    if (chosen->later_weeks == LATER_WEEKS_NONE || chosen->style == EXPORT_WEEKLY)
        return true;
    return usage_fail(error, _("--later-weeks needs --style=weekly"));
}

/* Leaves `units` NULL if there are no names. */
static bool read_units(const char *option, char **names, const World *world, GArray **units,
                       GError **error)
{
    *units = names ? g_array_new(FALSE, FALSE, sizeof(Id)) : NULL;
    for (; names && *names; names++) {
        Id id = ID_NONE;
        if (!value_id(option, *names, &id, error))
            return false;
        const Unit *unit = world_find_unit(world, id);
        if (!unit || !world_is_ours(world, unit))
            return value_reject(option, *names, _("one of your units"), error);
        g_array_append_val(*units, id);
    }
    return true;
}

static Export *export_chosen(Book *book, OrderFile *into, ExportOptions chosen, GError **error)
{
    g_autoptr(GArray) only = NULL;
    g_autoptr(GArray) skipped = NULL;
    g_autoptr(GArray) overruled = NULL;
    if (!read_units("unit", only_names, book->world, &only, error) ||
        !read_units("skip", skipped_names, book->world, &skipped, error) ||
        !read_units("overrule", overruled_names, book->world, &overruled, error))
        return NULL;
    chosen.only = only;
    chosen.skipped = skipped;
    chosen.overruled = overruled;
    return book_export(book, NULL, into, chosen, error);
}

/* All of this goes to standard error, since standard output may be the order file. */
static void tell(const Export *export, bool with_preview)
{
    g_autofree char *preview = order_change_preview(export->change);
    if (with_preview)
        g_printerr("%s", preview);
    for (guint i = 0; i < export->notes->len; i++) {
        const ExportNote *note = &g_array_index(export->notes, ExportNote, i);
        g_printerr(_("Unit %s: %s\n"), id_text(note->unit).text, note->message);
    }
    if (!*preview)
        g_printerr("%s\n", _("The plans change no orders."));
    if (order_change_notice(export->change) && !order_change_is_empty(export->change))
        g_printerr("%s\n", order_change_notice(export->change));
}

static bool deliver(Book *book, Export *export, GError **error)
{
    const char *path = out_path ? out_path : order_change_path(export->change);
    tell(export, path || dry_run);
    if (dry_run)
        return true;
    /* The file, its backup and the atlas's record of it belong together. */
    meter_hold_stop();
    if (!path)
        meter_print_bytes(export->change->after);
    if (!book_write_export(book, export, path, error))
        return false;
    if (export->warning)
        g_printerr("%s\n", export->warning);
    return true;
}

static Status run(const Invocation *invocation, GError **error)
{
    ExportOptions chosen;
    g_autoptr(Book) book =
        read_options(into_path ? into_path : invocation->orders_path, &chosen, error)
            ? source_open_book(invocation, false, error)
            : NULL;
    g_autoptr(OrderFile) into =
        book && into_path ? order_file_load(into_path, book->reported, error) : NULL;
    if (!book || (into_path && !into) ||
        !book_review(book, dry_run ? REVIEW_LOOK : REVIEW_RECORD, error))
        return STATUS_BAD_INPUT;

    g_autoptr(Export) export = export_chosen(book, into, chosen, error);
    if (!export || !deliver(book, export, error))
        return STATUS_BAD_INPUT;
    return export->n_left_out > 0 ? STATUS_FINDING : STATUS_DONE;
}

const Command orders_command = {
    .name = "orders",
    .usage = N_("ATLAS"),
    .summary = N_("Write this week’s orders for the saved plans"),
    .details =
        N_("With --into, only the orders that the plans need change, and the file is changed\n"
           "in place unless -o is given. Your own version is kept, with ~ added to its name.\n"
           "With --orders alone, they go into that file in the same way.\n"
           "With neither, or from a zip without -o, the orders go to standard output.\n"
           "The exit status is 1 if a plan was left out, because it is not sound or because\n"
           "you have given its unit a newer order."),
    .options = options,
    .takes_orders = true,
    .run = run,
};
