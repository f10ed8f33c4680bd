#include "ui/widgets/sidebar/journey-list.h"

#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/sidebar/stop-row.h"
#include "ui/widgets/sidebar/target-row.h"
#include "ui/widgets/sidebar/traveller-row.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseJourneyList {
    AdwBin parent;
    Workspace *workspace;
    GtkListBox *list; /* the traveller, `n_stops` rows, the target, and the rest */
    guint n_stops;
};

G_DEFINE_FINAL_TYPE(LotseJourneyList, lotse_journey_list, ADW_TYPE_BIN)

static GtkWidget *row_at(LotseJourneyList *self, guint index)
{
    return GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, (int)index));
}

/* Rows are kept where they can be, so that an open popover survives its own edits. */
static void refresh_stops(LotseJourneyList *self, guint n_stops)
{
    for (; self->n_stops > n_stops; self->n_stops--)
        gtk_list_box_remove(self->list, row_at(self, self->n_stops));
    for (; self->n_stops < n_stops; self->n_stops++)
        gtk_list_box_insert(self->list, lotse_stop_row_new(self->workspace, self->n_stops),
                            (int)self->n_stops + 1);
    for (guint i = 0; i < n_stops; i++)
        lotse_stop_row_refresh(LOTSE_STOP_ROW(row_at(self, i + 1)));
}

static void add_passengers(LotseJourneyList *self, const World *world, const Request *request)
{
    const Traveller *traveller = self->workspace->navigator->traveller;
    g_autoptr(GArray) passengers = traveller_passengers(world, traveller);
    if (request->marchers->len == 0)
        list_append_line(self->list, line_new(traveller_icon(TRAVEL_WALKING), _("Anyone on foot"),
                                              _("Stands in while no passenger marches")));
    for (guint i = 0; i < passengers->len; i++) {
        Id unit = g_array_index(passengers, Id, i);
        bool marches = ids_contain(request->marchers, unit);
        g_autofree char *name = roster_name(world, unit);
        GtkBox *line = line_new(traveller_icon(marches ? TRAVEL_WALKING : TRAVEL_SAILING), name,
                                marches ? _("Marches on from the landing") : _("Stays aboard"));
        gtk_box_append(line, icon_button_new(marches ? "list-remove-symbolic" : "list-add-symbolic",
                                             marches ? _("Stay Aboard") : _("March Along"),
                                             "win.toggle-marcher", g_variant_new_int32(unit)));
        list_append_line(self->list, line);
    }
}

static void add_avoided(LotseJourneyList *self, const World *world, const GArray *avoid)
{
    for (guint i = 0; i < avoid->len; i++) {
        Coord at = g_array_index(avoid, Coord, i);
        g_autofree char *place = world_describe_place(world, at);
        GtkBox *line = line_new("action-unavailable-symbolic", place, _("Avoided"));
        gtk_box_append(line, icon_button_new("window-close-symbolic", _("Stop Avoiding"),
                                             "win.toggle-avoid", place_to_variant(at)));
        list_append_line(self->list, line);
    }
}

static void refresh(LotseJourneyList *self)
{
    const World *world = workspace_world(self->workspace);
    const Request *request = workspace_request(self->workspace);
    refresh_stops(self, request->stops->len);
    for (GtkWidget *row; (row = row_at(self, self->n_stops + 2));)
        gtk_list_box_remove(self->list, row);
    if (!self->workspace->navigator->traveller)
        return;
    if (request_marches(request))
        add_passengers(self, world, request);
    add_avoided(self, world, request->avoid);
}

static void lotse_journey_list_class_init(G_GNUC_UNUSED LotseJourneyListClass *klass)
{
}

static void lotse_journey_list_init(LotseJourneyList *self)
{
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "boxed-list");
    widget_set_name(GTK_WIDGET(self->list), _("Route"));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}

GtkWidget *lotse_journey_list_new(Workspace *workspace)
{
    LotseJourneyList *self = g_object_new(LOTSE_TYPE_JOURNEY_LIST, NULL);
    self->workspace = workspace;
    gtk_list_box_append(self->list, lotse_traveller_row_new(workspace));
    gtk_list_box_append(self->list, lotse_target_row_new(workspace));
    signal_listen(workspace->draft, "changed", refresh, self);
    return GTK_WIDGET(self);
}
