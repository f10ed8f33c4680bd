#include "ui/widgets/dialogs/listings.h"

#include "engine/transport/wording.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/list-dialog.h"
#include "ui/widgets/region-menu.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

typedef struct {
    Workspace *workspace;
    GPtrArray *notices;
    GPtrArray *records; /* AtlasReport or Revision */
} Listing;

static void listing_clear(Listing *listing)
{
    g_clear_pointer(&listing->notices, g_ptr_array_unref);
    g_clear_pointer(&listing->records, g_ptr_array_unref);
}

static void listing_free(gpointer listing)
{
    listing_clear(listing);
    g_free(listing);
}

static void confirm_removal(GtkWidget *button, const AtlasReport *report)
{
    /* Translators: %s is a file. */
    g_autofree char *body = g_strdup_printf(
        _("The atlas forgets what it knows only from %s. Your plans and the file itself stay."),
        report->file_name);
    dialog_ask(button, &(Question){.heading = _("Remove This Report?"),
                                   .body = body,
                                   .replies = {{_("_Remove"), "win.remove-report",
                                                g_variant_new_int64(report->number),
                                                .destructive = true}}});
}

static GtkWidget *build_notice(const Notice *notice)
{
    guint more = notice->n_files - 1;
    /* Translators: %s is a file. */
    g_autofree char *files = g_strdup_printf(
        ngettext("%s and %u more file", "%s and %u more files", more), notice->file_name, more);
    return GTK_WIDGET(line_new("dialog-information-symbolic", notice->text,
                               more > 0 ? files : notice->file_name));
}

static GtkWidget *build_report(gpointer data, guint position)
{
    const Listing *listing = data;
    if (position < listing->notices->len)
        return build_notice(listing->notices->pdata[position]);

    guint from_newest = position - listing->notices->len;
    AtlasReport *report = listing->records->pdata[listing->records->len - 1 - from_newest];
    g_autofree char *turn = g_strdup_printf(_("Turn %d"), report->turn);
    g_autofree char *faction = name_with_id(report->faction_name, report->faction);
    g_autofree char *title = g_strjoin(" · ", turn, report->faction ? faction : NULL, NULL);
    g_autofree char *regions = g_strdup_printf(
        ngettext("%d region", "%d regions", (gulong)report->n_regions), report->n_regions);
    g_autofree char *detail = g_strjoin(" · ", report->file_name, regions, NULL);
    GtkBox *line = line_new("text-x-generic-symbolic", title, detail);
    if (report->superseded)
        line_add_text(line, _("A fuller file of this turn is used instead."), "detail");
    GtkWidget *remove = icon_button_new("user-trash-symbolic", _("Remove Report"), NULL, NULL);
    g_signal_connect(remove, "clicked", G_CALLBACK(confirm_removal), report);
    gtk_box_append(line, remove);
    return GTK_WIDGET(line);
}

static void list_reports(LotseListDialog *dialog)
{
    Listing *listing = lotse_list_dialog_get_data(dialog);
    const Workspace *workspace = listing->workspace;
    lotse_list_dialog_reset(dialog, 0);
    listing_clear(listing);
    listing->notices = g_ptr_array_ref(lotse_importer_get_notices(workspace->importer));
    listing->records = g_ptr_array_ref(workspace->session->loaded->reports);
    lotse_list_dialog_reset(dialog, listing->notices->len + listing->records->len);
}

void listing_show_reports(GtkWindow *parent, Workspace *workspace)
{
    Listing *listing = g_new0(Listing, 1);
    listing->workspace = workspace;
    LotseListDialog *dialog =
        lotse_list_dialog_new(parent, _("Reports"), build_report, listing, listing_free);
    signal_listen(workspace->session, "world-changed", list_reports, dialog);
    list_reports(dialog);
    gtk_window_present(GTK_WINDOW(dialog));
}

static GtkWidget *build_ruling(gpointer workspace, guint position)
{
    static const char *const verdicts[] = {
        [RULING_FRIEND] = N_("Treated as a friend"),
        [RULING_FOE] = N_("Treated as a foe"),
        [RULING_HARBOUR_USABLE] = N_("Its harbour is treated as usable"),
        [RULING_HARBOUR_CLOSED] = N_("Its harbour is treated as closed"),
        [RULING_AVOID] = N_("Always avoided"),
    };
    const World *world = workspace_world(workspace);
    if (position == 0)
        return GTK_WIDGET(line_new("dialog-information-symbolic",
                                   _("In a region’s menu you can avoid it on every route, or "
                                     "overrule what the reports say of its harbour and factions."),
                                   NULL));
    const Ruling *ruling = &g_array_index(world->rulings, Ruling, position - 1);
    bool on_faction = ruling_is_about_faction(ruling->kind);
    g_autofree char *subject = on_faction ? roster_faction_name(world, ruling->faction)
                                          : world_describe_place(world, ruling->at);
    GtkBox *line = line_new(on_faction ? "system-users-symbolic" : "lotse-region-symbolic", subject,
                            _(verdicts[ruling->kind]));
    gtk_box_append(line, icon_button_new("user-trash-symbolic", _("Go by the Reports"), "win.rule",
                                         ruling_to_variant(ruling, false)));
    return GTK_WIDGET(line);
}

static void list_rulings(LotseListDialog *dialog)
{
    const World *world = workspace_world(lotse_list_dialog_get_data(dialog));
    lotse_list_dialog_reset(dialog, world ? 1 + world->rulings->len : 0);
}

void listing_show_rulings(GtkWindow *parent, Workspace *workspace)
{
    LotseListDialog *dialog =
        lotse_list_dialog_new(parent, _("Your Rulings"), build_ruling, workspace, NULL);
    signal_listen(workspace->session, "world-changed", list_rulings, dialog);
    list_rulings(dialog);
    gtk_window_present(GTK_WINDOW(dialog));
}

static GtkWidget *build_revision(gpointer data, guint position)
{
    const Listing *listing = data;
    const Revision *revision = listing->records->pdata[position];
    const World *world = workspace_world(listing->workspace);
    const PlanStatus *status = workspace_find_transport(listing->workspace, revision->unit);
    g_autofree char *name = status ? transport_describe(status->plan->transport, world)
                                   : roster_name(world, revision->unit);
    GtkBox *line = line_new(revision->plan ? "emblem-ok-symbolic" : "dialog-error-symbolic", name,
                            revision->message);
    line_tint_icon(line, revision->plan ? "success" : "error");
    return GTK_WIDGET(line);
}

static int failures_first(gconstpointer a, gconstpointer b)
{
    return ((*(Revision *const *)a)->plan != NULL) - ((*(Revision *const *)b)->plan != NULL);
}

void listing_show_revisions(GtkWindow *parent, Workspace *workspace, GPtrArray *revisions)
{
    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){.workspace = workspace, .records = g_ptr_array_ref(revisions)};
    g_ptr_array_sort(revisions, failures_first);
    g_autoptr(GPtrArray) plans = revisions_plans(revisions);
    g_autofree char *title =
        g_strdup_printf(_("New Routes for %u of %u"), plans->len, revisions->len);
    LotseListDialog *dialog =
        lotse_list_dialog_new(parent, title, build_revision, listing, listing_free);
    signal_listen(workspace->session, "world-changed", gtk_window_destroy, dialog);
    lotse_list_dialog_reset(dialog, revisions->len);
    gtk_window_present(GTK_WINDOW(dialog));
}
