#include "ui/widgets/sidebar/comparison-popover.h"

#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

static void add_figure(GtkBox *card, const char *format, int number)
{
    g_autofree char *text = g_strdup_printf(format, number);
    line_add_text(card, text, "detail");
}

static void add_card(GtkBox *cards, const Workspace *workspace, const char *title,
                     const char *action, const Route *route)
{
    int weeks = route_weeks(route), steps = route->open_sea_steps;
    g_autofree char *dangers = phrase_dangers(workspace_world(workspace), route);
    g_autofree char *storms = phrase_storms(route->storm_chance);
    GtkBox *card = line_new(NULL, title, NULL);
    add_figure(card, ngettext("%d week", "%d weeks", (gulong)weeks), weeks);
    add_figure(card, ngettext("%d step on the open sea", "%d steps on the open sea", (gulong)steps),
               steps);
    line_add_text(card, dangers ? dangers : _("No known danger"), "detail");
    line_add_text(card, storms, "detail");
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", card, "action-name", action, NULL);
    widget_set_name(button, title);
    if (routes_agree(route, lotse_navigator_get_route(workspace->navigator)))
        gtk_widget_add_css_class(button, "chosen");
    gtk_box_append(cards, button);
}

static void shown(GtkPopover *popover, const Workspace *workspace)
{
    GtkBox *cards = GTK_BOX(gtk_popover_get_child(popover));
    const Appraisal *appraisal = workspace->navigator->appraisal;
    box_clear(cards);
    add_card(cards, workspace, _("Fastest"), "win.take-fastest", appraisal->fastest);
    add_card(cards, workspace, _("Safest"), "win.take-safest", appraisal->safest);
}

GtkWidget *comparison_popover_new(Workspace *workspace)
{
    GtkWidget *cards = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(cards, "alternatives");
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", cards, NULL);
    g_signal_connect(popover, "show", G_CALLBACK(shown), workspace);
    property_follow(popover, "visible", workspace->navigator, "comparing");
    signal_listen(workspace->draft, "changed", gtk_popover_popdown, popover);
    return popover;
}
