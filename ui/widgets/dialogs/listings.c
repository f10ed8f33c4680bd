#include "ui/widgets/dialogs/listings.h"

#include "engine/transport/wording.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/list-dialog.h"
#include "ui/widgets/region-menu.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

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

static GtkWidget *build_notice(G_GNUC_UNUSED Workspace *workspace, const Notice *notice)
{
    guint more = notice->n_files - 1;
    /* Translators: %s is a file. */
    g_autofree char *files = g_strdup_printf(
        ngettext("%s and %u more file", "%s and %u more files", more), notice->file_name, more);
    return GTK_WIDGET(line_new("dialog-information-symbolic", notice->text,
                               more > 0 ? files : notice->file_name));
}

DEFINE_ITEM_TYPE(LotseNoticeItem, notice_item, Notice, build_notice)

static GtkWidget *build_report(G_GNUC_UNUSED Workspace *workspace, const AtlasReport *report)
{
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
    g_signal_connect(remove, "clicked", G_CALLBACK(confirm_removal), (gpointer)report);
    gtk_box_append(line, remove);
    return GTK_WIDGET(line);
}

DEFINE_ITEM_TYPE(LotseReportItem, report_item, AtlasReport, build_report)

static void list_reports(LotseListDialog *dialog)
{
    const Workspace *workspace = dialog->owner;
    const GPtrArray *reports = workspace->session->loaded->reports;
    g_list_store_remove_all(dialog->list);
    list_add_pointers(dialog->list, notice_item_get_type(), workspace->importer->notices);
    for (guint i = reports->len; i-- > 0;)
        list_put(dialog->list, list_length(dialog->list), 0, report_item_get_type(),
                 reports->pdata[i]);
}

static void present(GtkWindow *parent, const char *title, Workspace *workspace,
                    void (*fill)(LotseListDialog *dialog))
{
    LotseListDialog *dialog = lotse_list_dialog_new(parent, title, workspace);
    signal_listen(workspace->session, "world-changed", fill, dialog);
    fill(dialog);
    gtk_window_present(GTK_WINDOW(dialog));
}

void listing_show_reports(GtkWindow *parent, Workspace *workspace)
{
    present(parent, _("Reports"), workspace, list_reports);
}

static GtkWidget *build_hint(G_GNUC_UNUSED Workspace *workspace, const char *text)
{
    return GTK_WIDGET(line_new("dialog-information-symbolic", text, NULL));
}

DEFINE_ITEM_TYPE(LotseHintItem, hint_item, char, build_hint)

static GtkWidget *build_ruling(Workspace *workspace, const Ruling *ruling)
{
    static const char *const verdicts[] = {
        [RULING_FRIEND] = N_("Treated as a friend"),
        [RULING_FOE] = N_("Treated as a foe"),
        [RULING_HARBOUR_USABLE] = N_("Its harbour is treated as usable"),
        [RULING_HARBOUR_CLOSED] = N_("Its harbour is treated as closed"),
        [RULING_AVOID] = N_("Always avoided"),
    };
    const World *world = workspace_world(workspace);
    bool on_faction = ruling_is_about_faction(ruling->kind);
    g_autofree char *subject = on_faction ? roster_faction_name(world, ruling->faction)
                                          : world_describe_place(world, ruling->at);
    GtkBox *line = line_new(on_faction ? "system-users-symbolic" : "lotse-region-symbolic", subject,
                            _(verdicts[ruling->kind]));
    gtk_box_append(line, icon_button_new("user-trash-symbolic", _("Go by the Reports"), "win.rule",
                                         ruling_to_variant(ruling, false)));
    return GTK_WIDGET(line);
}

DEFINE_ITEM_TYPE(LotseRulingItem, ruling_item, Ruling, build_ruling)

static void list_rulings(LotseListDialog *dialog)
{
    const World *world = workspace_world(dialog->owner);
    list_put(dialog->list, 0, list_length(dialog->list), hint_item_get_type(),
             _("In a region’s menu you can avoid it on every route, or "
               "overrule what the reports say of its harbour and factions."));
    if (world)
        list_add_records(dialog->list, ruling_item_get_type(), world->rulings);
}

void listing_show_rulings(GtkWindow *parent, Workspace *workspace)
{
    present(parent, _("Your Rulings"), workspace, list_rulings);
}

static GtkWidget *build_revision(Workspace *workspace, const Revision *revision)
{
    const World *world = workspace_world(workspace);
    const PlanStatus *status = workspace_find_transport(workspace, revision->unit);
    g_autofree char *name = status ? transport_describe(status->plan->transport, world)
                                   : roster_name(world, revision->unit);
    GtkBox *line = line_new(revision->plan ? "emblem-ok-symbolic" : "dialog-error-symbolic", name,
                            revision->message);
    line_tint_icon(line, revision->plan ? "success" : "error");
    return GTK_WIDGET(line);
}

DEFINE_ITEM_TYPE(LotseRevisionItem, revision_item, Revision, build_revision)

static int failures_first(gconstpointer a, gconstpointer b)
{
    return ((*(Revision *const *)a)->plan != NULL) - ((*(Revision *const *)b)->plan != NULL);
}

void listing_show_revisions(GtkWindow *parent, Workspace *workspace, GPtrArray *revisions)
{
    g_ptr_array_sort(revisions, failures_first);
    g_autoptr(GPtrArray) plans = revisions_plans(revisions);
    g_autofree char *title =
        g_strdup_printf(_("New Routes for %u of %u"), plans->len, revisions->len);
    LotseListDialog *dialog = lotse_list_dialog_new(parent, title, workspace);
    signal_listen(workspace->session, "world-changed", gtk_window_destroy, dialog);
    list_add_pointers(dialog->list, revision_item_get_type(), revisions);
    gtk_window_present(GTK_WINDOW(dialog));
}
