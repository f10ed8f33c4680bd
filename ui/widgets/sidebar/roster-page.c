#include "ui/widgets/sidebar/roster-page.h"

#include "engine/travel/pace.h"
#include "ui/model/transport-edits.h"
#include "ui/widgets/list-items.h"
#include "ui/widgets/sidebar/conditions-list.h"
#include "ui/widgets/sidebar/roster-row.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    USUAL_ROW_HEIGHT = 78,
};

struct _LotseRosterPage {
    AdwBin parent;
    GtkWidget *banner, *repair_all, *findings, *foot;
    GtkLabel *banner_text, *count;
    GtkEditable *text;
    GtkDropDown *filter, *order;
    GtkStack *stack;
    GtkListView *view;
    GtkButton *plan;
    GMenu *conditions_menu;

    Workspace *workspace;
    GCancellable *listing; /* NULL unless the list is being made */
    GListStore *list;
    GArray *selection; /* Id */
    bool restoring;
    bool wants_focus, wants_reveal; /* as soon as the list is there */
};

G_DEFINE_FINAL_TYPE(LotseRosterPage, lotse_roster_page, ADW_TYPE_BIN)

static guint selection_changed_signal;

static GtkWidget *build_row(LotseRosterPage *self, const Id *unit)
{
    return lotse_roster_row_new(self->workspace, *unit);
}

DEFINE_ITEM_TYPE(LotseRosterItem, roster_item, Id, build_row)

/* Those that concern one of the selected: a ship if there is one, else the first. */
static void offer_conditions(LotseRosterPage *self)
{
    const World *world = workspace_world(self->workspace);
    const Unit *model = NULL;
    for (guint i = 0; world && i < self->selection->len && !(model && model->ship); i++) {
        const Unit *unit = world_find_unit(world, g_array_index(self->selection, Id, i));
        if (unit && (!model || unit->ship))
            model = unit;
    }
    g_menu_remove_all(self->conditions_menu);
    if (!model)
        return;
    Traveller traveller = traveller_of_unit(world, model, NULL);
    for (int i = 0; i < conditions_count(); i++) {
        /* Any of their plans may have chosen a side to land from. */
        if (!condition_concerns(i, &traveller, direction_bit(DIRECTION_E)))
            continue;
        GMenu *modes = menu_add_submenu(self->conditions_menu, _(condition_at(i)->title));
        for (Mode mode = MODE_OFF; mode <= MODE_STRICT; mode++)
            menu_add(modes, condition_mode_title(mode), "win.set-condition",
                     g_variant_new("(iu)", i, mode));
    }
}

static const char *plan_label(LotseRosterPage *self)
{
    const GArray *units = self->selection;
    if (units->len > 1)
        return transport_can_take_all(workspace_world(self->workspace), units)
                   ? _("_Plan Transport")
                   : _("_Plan Together");
    bool is_transport =
        units->len == 1 && workspace_find_transport(self->workspace, g_array_index(units, Id, 0));
    return is_transport ? _("Show _Transport") : _("_Plan Route");
}

static void announce_selection(LotseRosterPage *self)
{
    guint n = self->selection->len;
    g_autofree char *count = g_strdup_printf(ngettext("%u selected", "%u selected", n), n);
    gtk_widget_set_visible(self->foot, n > 0);
    gtk_label_set_text(self->count, count);
    gtk_button_set_label(self->plan, plan_label(self));
    offer_conditions(self);
    g_signal_emit(self, selection_changed_signal, 0);
}

static void read_selection(LotseRosterPage *self)
{
    GtkBitset *rows = gtk_selection_model_get_selection(gtk_list_view_get_model(self->view));
    GtkBitsetIter iter;
    guint row = 0;
    g_array_set_size(self->selection, 0);
    for (bool more = gtk_bitset_iter_init_first(&iter, rows, &row); more;
         more = gtk_bitset_iter_next(&iter, &row))
        g_array_append_vals(self->selection, roster_item_at(self->list, row), 1);
    gtk_bitset_unref(rows);
}

static void rows_selected(LotseRosterPage *self)
{
    if (self->restoring)
        return;
    read_selection(self);
    announce_selection(self);
}

/* Marks the rows of the selected units, and returns how many there are. */
static guint mark_selection(LotseRosterPage *self)
{
    g_autoptr(GHashTable) wanted = id_set_new(self->selection);
    GtkBitset *rows = gtk_bitset_new_empty();
    guint n_rows = list_length(self->list);
    GtkBitset *all = gtk_bitset_new_range(0, n_rows);
    for (guint i = 0; i < n_rows && self->selection->len > 0; i++)
        if (g_hash_table_contains(wanted, GINT_TO_POINTER(*roster_item_at(self->list, i))))
            gtk_bitset_add(rows, i);
    self->restoring = true;
    gtk_selection_model_set_selection(gtk_list_view_get_model(self->view), rows, all);
    self->restoring = false;
    guint count = (guint)gtk_bitset_get_size(rows);
    gtk_bitset_unref(rows);
    gtk_bitset_unref(all);
    return count;
}

static void reveal_selection(LotseRosterPage *self)
{
    GtkBitset *rows = gtk_selection_model_get_selection(gtk_list_view_get_model(self->view));
    if (self->wants_reveal && !gtk_bitset_is_empty(rows))
        gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u",
                                   gtk_bitset_get_minimum(rows));
    self->wants_reveal = false;
    gtk_bitset_unref(rows);
}

static void show_units(LotseRosterPage *self, GArray *units)
{
    gtk_stack_set_visible_child_name(self->stack, units->len > 0 ? "list" : "empty");
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
    /* A click on a row scrolls a little, as the foot comes in. */
    bool at_top = gtk_adjustment_get_value(scroll) < USUAL_ROW_HEIGHT;
    self->restoring = true;
    list_set_units(self->list, roster_item_get_type(), units);
    /* The view would follow its old first row, and hide those who need attention above it. */
    if (at_top && units->len > 0)
        gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", 0);
    /* Nothing may happen to a traveller whom the list no longer shows. */
    if (mark_selection(self) != self->selection->len)
        rows_selected(self);
}

static void list_units(Job *job)
{
    job->result = roster_list(job->world, job->input);
}

static void take_units(gpointer owner, Job *job)
{
    LotseRosterPage *self = owner;
    g_clear_object(&self->listing);
    show_units(self, job->result);
    reveal_selection(self);
    if (self->wants_focus)
        lotse_roster_page_focus_list(self);
}

static void query_changed(LotseRosterPage *self)
{
    static const JobKind kind = {list_units, take_units, (GDestroyNotify)roster_query_free,
                                 (GDestroyNotify)g_array_unref, .urgency = URGENCY_ACTIVE};
    if (!self->workspace || !workspace_world(self->workspace))
        return;
    LotsePlanBook *book = self->workspace->book;
    RosterQuery query = {
        .filter = gtk_drop_down_get_selected(self->filter),
        .order = gtk_drop_down_get_selected(self->order),
        .text = g_strdup(gtk_editable_get_text(self->text)),
        .statuses = g_ptr_array_ref(book->review->statuses),
        .standing = g_ptr_array_ref(book->standing),
        .troubled = g_hash_table_ref(book->troubled),
    };
    lotse_session_search(self->workspace->session, &kind, self, jobs_supersede(&self->listing),
                         g_memdup2(&query, sizeof query));
}

static void follow_book(LotseRosterPage *self)
{
    const LotsePlanBook *book = self->workspace->book;
    guint n = (guint)book->n_troubled;
    g_autofree char *text = g_strdup_printf(
        book->n_troubled == book->n_repairable
            ? ngettext("%u plan needs attention", "%u plans need attention", n)
            : ngettext("%u traveller needs attention", "%u travellers need attention", n),
        n);
    gtk_label_set_text(self->banner_text, text);
    gtk_button_set_label(self->plan, plan_label(self));
    gtk_widget_set_visible(self->findings,
                           book->n_repairable == 0 &&
                               g_hash_table_size(self->workspace->checker->gravest) > 0);
    /* Rows should not jump about while their plans are worked out. */
    if (!book->busy && gtk_widget_get_mapped(GTK_WIDGET(self)))
        query_changed(self);
}

static void follow_world(LotseRosterPage *self, const WorldChange *change)
{
    jobs_cancel(&self->listing);
    if (!world_change_keeps_turn(*change))
        show_units(self, &(GArray){0});
}

static void filter_escaped(LotseRosterPage *self)
{
    if (*gtk_editable_get_text(self->text))
        gtk_editable_set_text(self->text, "");
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "win.back", NULL);
}

static void row_activated(LotseRosterPage *self, guint position)
{
    gtk_selection_model_select_item(gtk_list_view_get_model(self->view), position, TRUE);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.plan-selected", NULL);
}

void lotse_roster_page_focus_list(LotseRosterPage *self)
{
    self->wants_focus = self->listing != NULL;
    if (!self->wants_focus)
        gtk_widget_child_focus(GTK_WIDGET(self->view), GTK_DIR_TAB_FORWARD);
}

GArray *lotse_roster_page_get_selection(LotseRosterPage *self)
{
    return self->selection;
}

void lotse_roster_page_lift_filter(LotseRosterPage *self)
{
    gtk_editable_set_text(self->text, "");
    gtk_drop_down_set_selected(self->filter, ROSTER_ALL);
}

void lotse_roster_page_select(LotseRosterPage *self, const GArray *units)
{
    g_array_set_size(self->selection, 0);
    if (units)
        g_array_append_vals(self->selection, units->data, units->len);
    if (mark_selection(self) != self->selection->len)
        lotse_roster_page_lift_filter(self);
    self->wants_reveal = units != NULL;
    if (units)
        query_changed(self);
    announce_selection(self);
}

static void lotse_roster_page_dispose(GObject *object)
{
    LotseRosterPage *self = LOTSE_ROSTER_PAGE(object);
    jobs_cancel(&self->listing);
    self->restoring = true;
    G_OBJECT_CLASS(lotse_roster_page_parent_class)->dispose(object);
}

static void lotse_roster_page_finalize(GObject *object)
{
    g_array_unref(LOTSE_ROSTER_PAGE(object)->selection);
    G_OBJECT_CLASS(lotse_roster_page_parent_class)->finalize(object);
}

static void lotse_roster_page_class_init(LotseRosterPageClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_roster_page_dispose;
    G_OBJECT_CLASS(klass)->finalize = lotse_roster_page_finalize;
    selection_changed_signal = signal_new(klass, "selection-changed");
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/roster-page.ui"));
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, banner);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, banner_text);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, repair_all);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, findings);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, text);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, filter);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, order);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, stack);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, view);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, foot);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, count);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, plan);
    gtk_widget_class_bind_template_child(widget, LotseRosterPage, conditions_menu);
    gtk_widget_class_bind_template_callback(widget, query_changed);
    gtk_widget_class_bind_template_callback(widget, filter_escaped);
    gtk_widget_class_bind_template_callback(widget, row_activated);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "win.remove-selected", NULL);
}

static void lotse_roster_page_init(LotseRosterPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->selection = g_array_new(FALSE, FALSE, sizeof(Id));
    self->list = list_view_attach(self->view, GTK_TYPE_MULTI_SELECTION, USUAL_ROW_HEIGHT, self);
    signal_listen(gtk_list_view_get_model(self->view), "selection-changed", rows_selected, self);
}

GtkWidget *lotse_roster_page_new(Workspace *workspace)
{
    LotseRosterPage *self = g_object_new(LOTSE_TYPE_ROSTER_PAGE, NULL);
    self->workspace = workspace;
    signal_listen(workspace->session, "world-changed", follow_world, self);
    signal_listen(workspace->book, "changed", follow_book, self);
    property_follow(workspace->book, "n-troubled", self->banner, "visible");
    property_follow(workspace->book, "n-repairable", self->repair_all, "visible");
    signal_listen(self, "map", query_changed, self);
    return GTK_WIDGET(self);
}
