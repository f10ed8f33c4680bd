#include "ui/widgets/sidebar/check-page.h"

#include "ui/widgets/dialogs/change-dialog.h"
#include "ui/widgets/list-items.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    USUAL_ROW_HEIGHT = 90,
};

struct _LotseCheckPage {
    AdwBin parent;
    GtkLabel *source, *problem;
    GtkWidget *banner, *unlink, *foot;
    GtkStack *stack;
    AdwStatusPage *status;
    GtkListView *view;

    Workspace *workspace;
    GListStore *list;
};

G_DEFINE_FINAL_TYPE(LotseCheckPage, lotse_check_page, ADW_TYPE_BIN)

/* With NULL, it fixes all. */
static void fix(GtkWidget *button, const Finding *only)
{
    Workspace *workspace =
        LOTSE_CHECK_PAGE(gtk_widget_get_ancestor(button, LOTSE_TYPE_CHECK_PAGE))->workspace;
    LotseChangeDialog *dialog = lotse_change_dialog_new(GTK_WINDOW(gtk_widget_get_root(button)),
                                                        workspace, _("Fix Orders"));
    lotse_change_dialog_set_change(dialog, order_check_fix(workspace->checker->check, only));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void fix_all(GtkWidget *button)
{
    fix(button, NULL);
}

static void replan(GtkWidget *button, const Finding *finding)
{
    gtk_widget_activate_action(button, "win.plan-unit", "i", finding->unit);
    gtk_widget_activate_action_variant(button, "win.go-to", place_to_variant(finding->target));
}

static void add_button(GtkBox *line, const char *label, GCallback clicked, const Finding *finding)
{
    GtkWidget *button = text_button_new(label, NULL, NULL);
    g_signal_connect(button, "clicked", clicked, (gpointer)finding);
    line_add_button(line, button);
}

static GtkWidget *build_row(LotseCheckPage *self, const Finding *finding)
{
    g_autofree char *name = finding->unit
                                ? roster_name(workspace_world(self->workspace), finding->unit)
                                : g_strdup(_("Order file"));
    /* Translators: %s is a ship or unit. */
    g_autofree char *title = g_strdup_printf(_("%s, week %d"), name, finding->week);
    GtkBox *line = line_new(severity_icon(finding->severity), title, finding->message);
    if (finding->line > 0 && finding->unit) {
        /* Translators: a place in an order file; %s is the unit's id. */
        g_autofree char *source =
            g_strdup_printf(_("Unit %s, line %u"), id_text(finding->unit).text, finding->line);
        line_add_text(line, source, "detail");
    }
    line_tint_icon(line, severity_style(finding->severity));
    widget_set_title(gtk_widget_get_first_child(GTK_WIDGET(line)),
                     severity_title(finding->severity));
    if (finding->fix)
        add_button(line, finding->fix, G_CALLBACK(fix), finding);
    if (finding->has_target)
        add_button(line, _("Plan Route"), G_CALLBACK(replan), finding);
    return GTK_WIDGET(line);
}

DEFINE_ITEM_TYPE(LotseFindingItem, finding_item, Finding, build_row)

static void show_status(LotseCheckPage *self, const char *icon, const char *title, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    g_object_set(self->status, "icon-name", icon, "title", title, "description", markup, NULL);
    gtk_stack_set_visible_child_name(self->stack, "status");
}

static void follow_check(LotseCheckPage *self)
{
    const OrderCheck *check = self->workspace->checker->check;
    guint n_findings = check ? check->findings->len : 0;
    bool fixable = false;
    for (guint i = 0; i < n_findings; i++)
        fixable |= g_array_index(check->findings, Finding, i).fix != NULL;
    g_list_store_remove_all(self->list);
    if (check)
        list_add_records(self->list, finding_item_get_type(), check->findings);
    gtk_widget_set_visible(self->foot, fixable);
    if (!check)
        show_status(self, "content-loading-symbolic", _("Checking…"), "");
    else if (n_findings > 0)
        gtk_stack_set_visible_child_name(self->stack, "findings");
    else if (check->routes->len == 0)
        show_status(self, "dialog-information-symbolic", _("No Movement Orders"),
                    _("None of these orders moves a unit."));
    else
        show_status(self, "emblem-ok-symbolic", _("No Mistakes Found"),
                    _("Every movement order will be carried out as written."));
}

static void follow_link(LotseCheckPage *self)
{
    const char *path = self->workspace->link->path;
    const char *problem = self->workspace->link->problem;
    g_autofree char *name = path ? g_filename_display_basename(path) : NULL;
    g_autofree char *whole = path ? g_filename_display_name(path) : NULL;
    gtk_label_set_text(self->source, name ? name : _("The orders in the report"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->source), whole);
    gtk_widget_set_visible(self->unlink, path != NULL);
    label_show_text(self->problem, problem);
    gtk_widget_set_visible(self->banner, problem != NULL);
}

static void finding_activated(LotseCheckPage *self, guint position)
{
    const Finding *finding = finding_item_at(self->list, position);
    if (finding->unit != ID_NONE)
        gtk_widget_activate_action_variant(GTK_WIDGET(self), "win.show-place",
                                           place_to_variant(finding->at));
}

static void lotse_check_page_class_init(LotseCheckPageClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/check-page.ui"));
    gtk_widget_class_bind_template_child(widget, LotseCheckPage, source);
    gtk_widget_class_bind_template_child(widget, LotseCheckPage, unlink);
    gtk_widget_class_bind_template_child(widget, LotseCheckPage, banner);
    gtk_widget_class_bind_template_child(widget, LotseCheckPage, problem);
    gtk_widget_class_bind_template_child(widget, LotseCheckPage, foot);
    gtk_widget_class_bind_template_child(widget, LotseCheckPage, stack);
    gtk_widget_class_bind_template_child(widget, LotseCheckPage, status);
    gtk_widget_class_bind_template_child(widget, LotseCheckPage, view);
    gtk_widget_class_bind_template_callback(widget, finding_activated);
    gtk_widget_class_bind_template_callback(widget, fix_all);
}

static void lotse_check_page_init(LotseCheckPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->list = list_view_attach(self->view, GTK_TYPE_NO_SELECTION, USUAL_ROW_HEIGHT, self);
}

GtkWidget *lotse_check_page_new(Workspace *workspace)
{
    LotseCheckPage *self = g_object_new(LOTSE_TYPE_CHECK_PAGE, NULL);
    self->workspace = workspace;
    signal_listen(workspace->link, "notify", follow_link, self);
    signal_listen(workspace->checker, "changed", follow_check, self);
    return GTK_WIDGET(self);
}
