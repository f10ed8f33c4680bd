#include "ui/widgets/sidebar/unit-picker.h"

#include "engine/travel/pace.h"
#include "ui/widgets/list-items.h"
#include "ui/widgets/sidebar/figures.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

typedef struct {
    Workspace *workspace;
    Pick pick;
} Setup;

enum {
    USUAL_ROW_HEIGHT = 80,
};

struct _LotseUnitPicker {
    GtkPopover parent;
    GtkEditable *text;
    GtkListView *view;
    GtkWidget *nobody;

    Setup setup;
    GCancellable *listing;
    GListStore *list;
};

G_DEFINE_FINAL_TYPE(LotseUnitPicker, lotse_unit_picker, GTK_TYPE_POPOVER)

typedef struct {
    Pick pick;
    char *text;
    Review *review;
    GPtrArray *standing;
} Wish;

static void wish_free(gpointer data)
{
    Wish *wish = data;
    g_free(wish->text);
    review_unref(wish->review);
    g_ptr_array_unref(wish->standing);
    g_free(wish);
}

typedef struct {
    Id unit;
    bool is_busy;
    int64_t distance;
} Candidate;

static int compare_candidates(gconstpointer first, gconstpointer second)
{
    const Candidate *a = first, *b = second;
    return a->is_busy != b->is_busy ? a->is_busy - b->is_busy
                                    : (a->distance > b->distance) - (a->distance < b->distance);
}

static Coord place_of(const World *world, const Unit *unit)
{
    return world_region(world, unit->region)->at;
}

static bool is_of_kind(const World *world, const Unit *unit, PickKind kind)
{
    if (unit->ship != ID_NONE)
        return kind != PICK_LAND_UNIT;
    return kind == PICK_CARRIER ? !traveller_of_unit(world, unit, NULL).hindrance
                                : kind != PICK_SHIP;
}

static void list_units(Job *job)
{
    const Wish *wish = job->input;
    const World *world = job->world;
    /* Without the plans, the members of a transport are listed one by one. */
    GPtrArray none = {0};
    g_autoptr(GHashTable) untroubled = g_hash_table_new(NULL, NULL);
    RosterQuery query = {ROSTER_ALL,        ROSTER_BY_NAME,    wish->text,
                         .statuses = &none, .standing = &none, .troubled = untroubled};
    GArray *units = job->result = roster_list(world, &query);
    g_autoptr(GHashTable) routed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < wish->standing->len; i++)
        g_hash_table_add(routed, GINT_TO_POINTER(((Route *)wish->standing->pdata[i])->unit));

    const Unit *near = world_find_unit(world, wish->pick.near);
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(units, Id, i));
        const PlanStatus *status = review_find(wish->review, unit->id);
        Candidate candidate = {
            unit->id,
            (status && status->request) || g_hash_table_contains(routed, GINT_TO_POINTER(unit->id)),
            near ? world_distance(world, place_of(world, near), place_of(world, unit)) : 0};
        if (is_of_kind(world, unit, wish->pick.kind))
            g_array_append_val(candidates, candidate);
    }
    g_array_sort(candidates, compare_candidates);
    g_array_set_size(units, candidates->len);
    for (guint i = 0; i < units->len; i++)
        g_array_index(units, Id, i) = g_array_index(candidates, Candidate, i).unit;
}

static GtkWidget *build_row(LotseUnitPicker *self, const Id *id)
{
    const Workspace *workspace = self->setup.workspace;
    const World *world = workspace_world(workspace);
    const Unit *unit = world_find_unit(world, *id);
    g_autofree char *name = roster_name(world, unit->id);
    g_autofree char *place = world_describe_place(world, place_of(world, unit));
    g_autofree char *load = figures_in_brief(world, workspace_supplies(workspace), unit);
    GtkBox *line = line_new(traveller_icon(traveller_of_unit(world, unit, NULL).mode), name, place);
    line_add_text(line, load, "detail");
    const PlanStatus *status = lotse_plan_book_find(workspace->book, unit->id);
    if (status && status->request)
        line_add_text(line, _("It has a plan."), "caution");
    else if (lotse_plan_book_find_standing(workspace->book, unit->id))
        line_add_text(line, _("It already follows a ROUTE."), "caution");
    return GTK_WIDGET(line);
}

DEFINE_ITEM_TYPE(LotseCandidateItem, candidate_item, Id, build_row)

static void take_units(gpointer owner, Job *job)
{
    LotseUnitPicker *self = owner;
    list_set_units(self->list, candidate_item_get_type(), job->result);
    gtk_widget_set_visible(self->nobody, ((GArray *)job->result)->len == 0);
}

static void query_changed(LotseUnitPicker *self)
{
    static const JobKind kind = {list_units, take_units, wish_free, (GDestroyNotify)g_array_unref,
                                 .urgency = URGENCY_ACTIVE};
    const Workspace *workspace = self->setup.workspace;
    Wish wish = {self->setup.pick, g_strdup(gtk_editable_get_text(self->text)),
                 review_ref(workspace->book->review), g_ptr_array_ref(workspace->book->standing)};
    lotse_session_search(workspace->session, &kind, self, jobs_supersede(&self->listing),
                         g_memdup2(&wish, sizeof wish));
}

static void row_activated(LotseUnitPicker *self, guint position)
{
    if (position >= list_length(self->list))
        return;
    Pick pick = self->setup.pick;
    Id unit = *candidate_item_at(self->list, position);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
    gtk_popover_popdown(GTK_POPOVER(self));
    if (pick.subject == ID_NONE)
        gtk_widget_activate_action(window, pick.action, "i", unit);
    else
        gtk_widget_activate_action(window, pick.action, "(ii)", pick.subject, unit);
}

static void take_first(LotseUnitPicker *self)
{
    row_activated(self, 0);
}

/* The list is that of one world. */
static void follow_world(LotseUnitPicker *self)
{
    jobs_cancel(&self->listing);
    gtk_popover_popdown(GTK_POPOVER(self));
    g_list_store_remove_all(self->list);
}

static void lotse_unit_picker_dispose(GObject *object)
{
    jobs_cancel(&LOTSE_UNIT_PICKER(object)->listing);
    G_OBJECT_CLASS(lotse_unit_picker_parent_class)->dispose(object);
}

static void lotse_unit_picker_class_init(LotseUnitPickerClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_unit_picker_dispose;
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/unit-picker.ui"));
    gtk_widget_class_bind_template_child(widget, LotseUnitPicker, text);
    gtk_widget_class_bind_template_child(widget, LotseUnitPicker, view);
    gtk_widget_class_bind_template_child(widget, LotseUnitPicker, nobody);
    gtk_widget_class_bind_template_callback(widget, query_changed);
    gtk_widget_class_bind_template_callback(widget, row_activated);
    gtk_widget_class_bind_template_callback(widget, take_first);
}

static void lotse_unit_picker_init(LotseUnitPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->list = list_view_attach(self->view, GTK_TYPE_NO_SELECTION, USUAL_ROW_HEIGHT, self);
    signal_listen(self->text, "stop-search", gtk_popover_popdown, self);
}

static void prepare_popup(GtkMenuButton *button, gpointer data)
{
    const Setup *setup = data;
    if (!gtk_menu_button_get_popover(button)) {
        GtkWidget *picker = g_object_new(LOTSE_TYPE_UNIT_PICKER, NULL);
        signal_listen(setup->workspace->session, "world-changed", follow_world, picker);
        gtk_menu_button_set_popover(button, picker);
    }
    LotseUnitPicker *self = LOTSE_UNIT_PICKER(gtk_menu_button_get_popover(button));
    self->setup = *setup;
    g_list_store_remove_all(self->list);
    gtk_editable_set_text(self->text, "");
    query_changed(self);
}

void unit_picker_attach(GtkMenuButton *button, Workspace *workspace, Pick pick)
{
    /* The popover would inherit the tooltip, which GTK 4.8 shows even once its row is gone. */
    const char *tooltip = gtk_widget_get_tooltip_text(GTK_WIDGET(button));
    if (tooltip) {
        widget_set_title(gtk_widget_get_first_child(GTK_WIDGET(button)), tooltip);
        gtk_widget_set_tooltip_text(GTK_WIDGET(button), NULL);
    }
    gtk_menu_button_set_create_popup_func(
        button, prepare_popup, g_memdup2(&(Setup){workspace, pick}, sizeof(Setup)), g_free);
}
