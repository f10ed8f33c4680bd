#include "ui/widgets/sidebar/comparison-popover.h"

#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseComparisonPopover {
    GtkPopover parent;
    GtkBox *cards;
    Workspace *workspace;
};

G_DEFINE_FINAL_TYPE(LotseComparisonPopover, lotse_comparison_popover, GTK_TYPE_POPOVER)

static void add_figure(GtkBox *card, const char *format, int number)
{
    g_autofree char *text = g_strdup_printf(format, number);
    line_add_text(card, text, "detail");
}

static void add_card(LotseComparisonPopover *self, const char *title, const char *action,
                     const Route *route)
{
    int weeks = route_weeks(route), steps = route->open_sea_steps;
    g_autofree char *dangers = phrase_dangers(workspace_world(self->workspace), route);
    g_autofree char *storms = phrase_storms(route->storm_chance);
    GtkBox *card = line_new(NULL, title, NULL);
    add_figure(card, ngettext("%d week", "%d weeks", (gulong)weeks), weeks);
    add_figure(card, ngettext("%d step on the open sea", "%d steps on the open sea", (gulong)steps),
               steps);
    line_add_text(card, dangers ? dangers : _("No known danger"), "detail");
    line_add_text(card, storms, "detail");
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", card, "action-name", action, NULL);
    widget_set_name(button, title);
    if (routes_agree(route, lotse_navigator_get_route(self->workspace->navigator)))
        gtk_widget_add_css_class(button, "chosen");
    gtk_box_append(self->cards, button);
}

static void shown(LotseComparisonPopover *self)
{
    const Appraisal *appraisal = lotse_navigator_get_appraisal(self->workspace->navigator);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.compare", "b", TRUE);
    box_clear(self->cards);
    add_card(self, _("Fastest"), "win.take-fastest", appraisal->fastest);
    add_card(self, _("Safest"), "win.take-safest", appraisal->safest);
}

static void closed(GtkPopover *popover)
{
    gtk_widget_activate_action(GTK_WIDGET(popover), "win.compare", "b", FALSE);
}

static void lotse_comparison_popover_class_init(G_GNUC_UNUSED LotseComparisonPopoverClass *klass)
{
}

static void lotse_comparison_popover_init(LotseComparisonPopover *self)
{
    self->cards = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->cards), "alternatives");
    gtk_popover_set_child(GTK_POPOVER(self), GTK_WIDGET(self->cards));
    g_signal_connect(self, "show", G_CALLBACK(shown), NULL);
    g_signal_connect(self, "closed", G_CALLBACK(closed), NULL);
}

GtkWidget *lotse_comparison_popover_new(Workspace *workspace)
{
    LotseComparisonPopover *self = g_object_new(LOTSE_TYPE_COMPARISON_POPOVER, NULL);
    self->workspace = workspace;
    signal_listen(workspace->draft, "changed", gtk_popover_popdown, self);
    return GTK_WIDGET(self);
}
