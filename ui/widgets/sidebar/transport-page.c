#include "ui/widgets/sidebar/transport-page.h"

#include "engine/transport/wording.h"
#include "ui/widgets/list-items.h"
#include "ui/widgets/sidebar/transport-form.h"
#include "ui/widgets/sidebar/transport-row.h"
#include "ui/widgets/sidebar/week-strip.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    USUAL_ROW_HEIGHT = 80,
    NOTES_IN_SIGHT = 2,
    TITLE_CHARS_MAX = 31, /* a longer summary is set smaller */
};

struct _LotseTransportPage {
    AdwBin parent;
    GtkLabel *title, *cause, *week_text, *legend, *headline, *summary, *reason, *notes, *all_notes;
    GtkMenuButton *more;
    GtkScrolledWindow *form;
    GtkWidget *remove, *banner, *repair, *slider_box, *buttons, *keep;
    GtkListView *view;
    GtkAdjustment *week;
    GtkSpinner *spinner;

    Workspace *workspace;
    GListStore *list;
};

G_DEFINE_FINAL_TYPE(LotseTransportPage, lotse_transport_page, ADW_TYPE_BIN)

static GtkWidget *build_row(LotseTransportPage *self, const Id *unit)
{
    return lotse_transport_row_new(self->workspace, *unit);
}

DEFINE_ITEM_TYPE(LotsePartyItem, party_item, Id, build_row)

static GArray *list_members(const TransportDraftState *state)
{
    if (!state->transport)
        return g_array_copy(state->request->units);
    GArray *units = g_array_new(FALSE, FALSE, sizeof(Id));
    for (guint i = 0; i < state->transport->timelines->len; i++)
        g_array_append_val(units, transport_timeline(state->transport, i)->unit);
    return units;
}

static void show_members(LotseTransportPage *self)
{
    g_autoptr(GArray) units = list_members(&self->workspace->transport_draft->state);
    const Id *first = party_item_at(self->list, 0);
    /* The view would hold on to its first row, and hide the ships that come in above it. */
    if (first && units->len > 0 && *first != g_array_index(units, Id, 0))
        g_list_store_remove_all(self->list);
    list_set_units(self->list, party_item_get_type(), units);
}

static void show_slider(LotseTransportPage *self, const TransportDraftState *state)
{
    const Transport *transport = state->transport;
    int shown = self->workspace->transport_draft->week;
    if (!transport)
        return;
    g_autofree char *week = g_strdup_printf(_("Week %d"), shown);
    g_autofree char *legend = week_strip_legend(transport);
    label_show_text(self->week_text, shown > 0 ? week : _("All weeks"));
    gtk_label_set_markup(self->legend, legend);
}

static void show_status(LotseTransportPage *self, const TransportDraftState *state)
{
    const PlanStatus *status = state->status;
    bool is_upset = status && status->cause && !state->edited;
    gtk_widget_set_visible(self->remove, status != NULL);
    gtk_widget_set_visible(self->banner, is_upset);
    if (!status)
        return;
    label_show_text(self->cause, status->cause);
    gtk_widget_set_visible(self->repair, plan_needs_repair(status));
    button_set_action(self->remove, "win.remove-plan", g_variant_new_int32(status->unit));
    button_set_action(self->repair, "win.repair-unit", g_variant_new_int32(status->unit));
}

static char *summarise(const TransportDraftState *state, bool busy)
{
    if (state->transport)
        return transport_summary(state->transport);
    if (busy)
        return g_strdup(_("Searching…"));
    if (state->reason)
        return g_strdup(_("No transport"));
    if (state->status)
        return g_strdup(state->status->state == PLAN_ARRIVED ? _("It has arrived")
                                                             : _("It cannot go on"));
    return g_strdup(transport_carries_people(state->request) ? _("Click a target on the map")
                                                             : _("Click where the goods go"));
}

/* Why there is no transport, or what keeping it would do. */
static const char *remark_on(const TransportDraftState *state)
{
    if (!state->transport || !state->status)
        return state->reason;
    return state->edited              ? _("This replaces the plan once you keep or export it.")
           : state->status->transport ? _("This transport is kept as a plan.")
                                      : _("This is what a repair makes of it.");
}

static const TransportNote *note_at(const Transport *transport, guint index)
{
    return &g_array_index(transport->notes, TransportNote, index);
}

/* NULL for none. */
static char *join_notes(const Transport *transport, guint first, guint end, const char *separator)
{
    GString *text = g_string_new(NULL);
    for (guint i = first; i < end; i++)
        g_string_append_printf(text, "%s%s", i > first ? separator : "",
                               note_at(transport, i)->text);
    return g_string_free(text, first >= end);
}

/* Hunger is the headline. Only the first of the other notes are in sight, to leave room for the
 * rows. */
static void show_notes(LotseTransportPage *self, const Transport *transport)
{
    guint count = transport ? transport->notes->len : 0;
    const char *hunger = transport ? transport_hunger(transport) : NULL;
    guint end = MIN(count, NOTES_IN_SIGHT);
    g_autofree char *first = join_notes(transport, hunger ? 1 : 0, end, "\n");
    g_autofree char *more =
        g_strdup_printf(ngettext("%u more note", "%u more notes", count - end), count - end);
    label_show_text(self->headline, hunger);
    label_show_text(self->notes, first);
    gtk_menu_button_set_label(self->more, more);
    gtk_widget_set_visible(GTK_WIDGET(self->more), count > end);
}

static void prepare_notes(G_GNUC_UNUSED GtkMenuButton *button, gpointer data)
{
    LotseTransportPage *self = data;
    const Transport *transport = self->workspace->transport_draft->state.transport;
    g_autofree char *text = join_notes(transport, 0, transport->notes->len, "\n\n");
    gtk_label_set_text(self->all_notes, text);
}

static void refresh(LotseTransportPage *self)
{
    const TransportDraftState *state = &self->workspace->transport_draft->state;
    show_members(self);
    show_slider(self, state);
    show_status(self, state);
    show_notes(self, state->transport);
    g_autofree char *summary = summarise(state, self->workspace->transport_draft->busy);
    label_show_text(self->title, state->request->is_shuttle ? _("Shuttle") : _("Transport"));
    label_show_text(self->summary, summary);
    widget_set_style(GTK_WIDGET(self->summary), "title-4",
                     g_utf8_strlen(summary, -1) <= TITLE_CHARS_MAX);
    label_show_text(self->reason, remark_on(state));
    gtk_widget_set_visible(self->buttons,
                           state->transport && (state->edited || state->status->transport));
    gtk_widget_set_visible(self->keep, state->edited);
}

static void lotse_transport_page_class_init(LotseTransportPageClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("sidebar/transport-page.ui"));
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, title);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, remove);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, banner);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, cause);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, repair);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, form);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, slider_box);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, week_text);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, week);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, legend);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, view);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, summary);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, spinner);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, reason);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, headline);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, more);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, all_notes);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, notes);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, buttons);
    gtk_widget_class_bind_template_child(widget, LotseTransportPage, keep);
}

static void lotse_transport_page_init(LotseTransportPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_wrap_buttons(self->buttons);
    gtk_menu_button_set_create_popup_func(self->more, prepare_notes, self, NULL);
    self->list = list_view_attach(self->view, GTK_TYPE_NO_SELECTION, USUAL_ROW_HEIGHT, self);
}

GtkWidget *lotse_transport_page_new(Workspace *workspace)
{
    LotseTransportPage *self = g_object_new(LOTSE_TYPE_TRANSPORT_PAGE, NULL);
    self->workspace = workspace;
    gtk_scrolled_window_set_child(self->form, lotse_transport_form_new(workspace));
    signal_listen(workspace->transport_draft, "changed", refresh, self);
    property_follow(workspace->transport_draft, "busy", self->spinner, "spinning");
    property_follow(workspace->transport_draft, "weeks", self->slider_box, "visible");
    property_follow(workspace->transport_draft, "weeks", self->week, "upper");
    property_share(workspace->transport_draft, "week", self->week, "value");
    return GTK_WIDGET(self);
}
