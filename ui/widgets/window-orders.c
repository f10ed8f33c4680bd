/* The button in the header bar that says which order file is linked, and how it stands. */
#include "ui/widgets/window-private.h"

#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    NAME_CHARS_MIN = 14, /* that a narrow window still shows of the file's name */
};

static char *describe_state(const char *problem, const OrderCheck *check)
{
    if (problem || !check)
        return g_strdup(problem ? problem : _("Checking…"));
    guint n = check->findings->len;
    return n > 0 ? g_strdup_printf(ngettext("Show %u Finding", "Show %u Findings", n), n)
                 : g_strdup(_("No Mistakes Found"));
}

static void refresh(LotseWindow *self)
{
    const char *path = self->workspace->link->path;
    const char *problem = self->workspace->link->problem;
    const OrderCheck *check = self->workspace->checker->check;
    bool has_findings = check && check->findings->len > 0;
    g_autofree char *name = path ? g_filename_display_basename(path) : NULL;
    g_autofree char *state = path ? describe_state(problem, check)
                                  : g_strdup(_("Plan with this turn’s order file, and check it"));
    gtk_label_set_text(self->orders_name, name ? name : _("Link Orders…"));
    gtk_label_set_ellipsize(self->orders_name,
                            name ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_width_chars(self->orders_name,
                              name ? (int)MIN(g_utf8_strlen(name, -1), NAME_CHARS_MIN) : -1);
    gtk_widget_set_tooltip_text(self->orders_button, state);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->orders_button),
                                   path ? "win.show-findings" : "win.choose-order-file");

    GtkWidget *icon = GTK_WIDGET(self->orders_icon);
    gtk_image_set_from_icon_name(self->orders_icon, problem        ? "dialog-error-symbolic"
                                                    : has_findings ? "dialog-warning-symbolic"
                                                                   : "emblem-ok-symbolic");
    gtk_widget_set_visible(icon, path && (problem || check));
    widget_set_style(icon, "error", problem != NULL);
    widget_set_style(icon, "warning", !problem && has_findings);
}

void window_connect_orders(LotseWindow *self)
{
    signal_listen(self->workspace->link, "notify", refresh, self);
    signal_listen(self->workspace->checker, "changed", refresh, self);
    refresh(self);
}
