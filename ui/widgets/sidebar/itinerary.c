#include "ui/widgets/sidebar/itinerary.h"

#include "data/orders/movement.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    WEEKS_AT_ONCE = 12,
};

struct _LotseItinerary {
    AdwBin parent;
    GtkListBox *weeks;
    GtkWidget *more;
    GtkBox *notes;
    GtkLabel *order;

    Workspace *workspace;
    Route *route;
    guint n_shown;
};

G_DEFINE_FINAL_TYPE(LotseItinerary, lotse_itinerary, ADW_TYPE_BIN)

static void add_orders(GtkBox *line, const World *world, const Route *route, guint week)
{
    const Leg *leg = route_leg(route, week);
    g_autofree char *order = movement_weekly_order(route, week, world->locale);
    if (leg->marching && (week == 0 || !route_leg(route, week - 1)->marching))
        line_add_text(line, _("The passengers go on by land."), "detail");
    if (leg->needs_leave)
        line_add_text(line, keyword_spelling(KEYWORD_LEAVE, world->locale), "order");
    if (order)
        line_add_text(line, order, "order");
    else if (!leg->needs_leave)
        line_add_text(line, _("A week of waiting"), "detail");
}

static void add_week(LotseItinerary *self, guint week)
{
    const World *world = workspace_world(self->workspace);
    const Leg *leg = route_leg(self->route, week);
    g_autofree char *place = world_describe_place(world, leg->end);
    g_autofree char *number = g_strdup_printf("%u", week + 1);
    GtkBox *line = line_new(NULL, place, NULL);
    GtkWidget *badge =
        g_object_new(GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(badge, "week-number");
    gtk_box_prepend(line, badge);

    if (self->route->lap_start == (int)week)
        line_add_text(line, _("The loop repeats from this week on."), "detail");
    add_orders(line, world, self->route, week);
    /* The chance says all that there is to say about the open sea. */
    unsigned warnings = leg->warnings & ~(unsigned)WARNING_OPEN_SEA;
    for (unsigned warning = 1; warning <= WARNING_LAST; warning <<= 1) {
        g_autofree char *text =
            warnings & warning ? phrase_warning(world, self->route, week, warning) : NULL;
        if (text)
            line_add_text(line, text, "caution");
    }
    if (leg->storm_chance > 0) {
        g_autofree char *storms = phrase_storms(leg->storm_chance);
        line_add_text(line, storms, "detail");
    }
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "action-target",
                     place_to_variant(leg->end), "action-name", "win.show-place", NULL);
    widget_set_name(row, place);
    gtk_list_box_append(self->weeks, row);
}

static void show_more_weeks(LotseItinerary *self)
{
    guint n_weeks = self->route->legs->len;
    for (guint end = MIN(self->n_shown + WEEKS_AT_ONCE, n_weeks); self->n_shown < end;)
        add_week(self, self->n_shown++);
    gtk_widget_set_visible(self->more, self->n_shown < n_weeks);
}

static void add_note(LotseItinerary *self, const char *text)
{
    gtk_box_append(self->notes, paragraph_new(text, "detail"));
}

static void show_notes(LotseItinerary *self, const Appraisal *appraisal)
{
    box_clear(self->notes);
    for (unsigned assumption = 1; assumption <= self->route->assumptions; assumption <<= 1)
        if (self->route->assumptions & assumption)
            add_note(self, assumption_text(assumption));
    for (int i = 0; appraisal && i < conditions_count(); i++) {
        int weeks = appraisal->condition_weeks[i];
        if (weeks <= 0)
            continue;
        /* Translators: %s is a condition, such as "Keep to the coast". */
        g_autofree char *cost =
            g_strdup_printf(ngettext("%s: %d week more", "%s: %d weeks more", (gulong)weeks),
                            _(condition_at(i)->title), weeks);
        add_note(self, cost);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->notes),
                           gtk_widget_get_first_child(GTK_WIDGET(self->notes)) != NULL);
}

/* What Copy Orders gives, where that is more than the first week's line says. */
static void show_route_order(LotseItinerary *self)
{
    const char *locale = workspace_world(self->workspace)->locale;
    RouteReach reach = {0};
    g_autofree char *order = movement_route_order(self->route, 0, locale, &reach);
    label_show_text(self->order, reach.weeks > 1 ? order : NULL);
}

static void refresh(LotseItinerary *self)
{
    const Answer *answer = self->workspace->navigator->answer;
    const Appraisal *appraisal = self->workspace->navigator->appraisal;
    Route *route = answer ? answer->route : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), route != NULL);
    if (!route || self->workspace->navigator->busy)
        return;

    if (route != self->route) {
        g_clear_pointer(&self->route, route_unref);
        self->route = route_ref(route);
        self->n_shown = 0;
        list_clear(self->weeks);
        show_route_order(self);
        show_more_weeks(self);
    }
    show_notes(self, appraisal);
}

static void lotse_itinerary_finalize(GObject *object)
{
    g_clear_pointer(&LOTSE_ITINERARY(object)->route, route_unref);
    G_OBJECT_CLASS(lotse_itinerary_parent_class)->finalize(object);
}

static void lotse_itinerary_class_init(LotseItineraryClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = lotse_itinerary_finalize;
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/itinerary.ui"));
    gtk_widget_class_bind_template_child(widget, LotseItinerary, weeks);
    gtk_widget_class_bind_template_child(widget, LotseItinerary, more);
    gtk_widget_class_bind_template_child(widget, LotseItinerary, order);
    gtk_widget_class_bind_template_child(widget, LotseItinerary, notes);
    gtk_widget_class_bind_template_callback(widget, show_more_weeks);
}

static void lotse_itinerary_init(LotseItinerary *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lotse_itinerary_new(Workspace *workspace)
{
    LotseItinerary *self = g_object_new(LOTSE_TYPE_ITINERARY, NULL);
    self->workspace = workspace;
    signal_listen(workspace->navigator, "answered", refresh, self);
    return GTK_WIDGET(self);
}
