#include "ui/widgets/sidebar/traveller-row.h"

#include "engine/travel/pace.h"
#include "ui/widgets/list-items.h"
#include "ui/widgets/sidebar/adjustments-popover.h"
#include "ui/widgets/sidebar/figures.h"
#include "ui/widgets/sidebar/phrases.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    USUAL_ROW_HEIGHT = 64,
};

struct _LotseTravellerRow {
    GtkListBoxRow parent;
    GtkImage *icon;
    GtkLabel *title, *detail, *figures;
    GtkPopover *chooser;
    GtkListView *choices_view;
    GtkMenuButton *adjust;

    Workspace *workspace;
    GListStore *choices; /* the units, then the kinds */
};

G_DEFINE_FINAL_TYPE(LotseTravellerRow, lotse_traveller_row, GTK_TYPE_LIST_BOX_ROW)

/* NULL for a unit of ours. */
static char *describe_foreign_owner(const World *world, const Unit *unit)
{
    if (!unit || world_is_ours(world, unit))
        return NULL;
    g_autofree char *faction = roster_faction_name(world, unit->faction);
    return g_strdup_printf(_("Owned by %s"), faction);
}

static GtkWidget *build_kind(LotseTravellerRow *self, const Names *kind)
{
    Traveller stand_in = *self->workspace->navigator->traveller;
    traveller_of_kind(workspace_world(self->workspace), kind->key, stand_in.at, &stand_in);
    return GTK_WIDGET(line_new(traveller_icon(stand_in.mode), kind->title, _("Any of this type")));
}

DEFINE_ITEM_TYPE(LotseKindItem, kind_item, Names, build_kind)

static GtkWidget *build_unit(LotseTravellerRow *self, const Id *id)
{
    const World *world = workspace_world(self->workspace);
    const Unit *unit = world_find_unit(world, *id);
    Traveller traveller = traveller_of_unit(world, unit, NULL);
    g_autofree char *name = roster_name(world, unit->id);
    g_autofree char *load = figures_in_brief(world, workspace_supplies(self->workspace), unit);
    GtkBox *line = line_new(traveller_icon(traveller.mode), name, load);
    const PlanStatus *status = lotse_plan_book_find(self->workspace->book, unit->id);
    g_autofree char *foreign = describe_foreign_owner(world, unit);
    if (foreign || status)
        line_add_text(line, foreign ? foreign : plan_state_title(status->state), "state");
    return GTK_WIDGET(line);
}

DEFINE_ITEM_TYPE(LotseTravellerItem, traveller_item, Id, build_unit)

static void chooser_shown(LotseTravellerRow *self)
{
    const World *world = workspace_world(self->workspace);
    const Traveller *traveller = self->workspace->navigator->traveller;
    g_autoptr(GArray) units = roster_at(world, traveller->at, false);
    g_autoptr(GArray) kinds = traveller_kinds(world->rules);
    g_list_store_remove_all(self->choices);
    list_add_records(self->choices, traveller_item_get_type(), units);
    list_add_records(self->choices, kind_item_get_type(), kinds);
}

static void choice_activated(LotseTravellerRow *self, guint position)
{
    const Id *unit = traveller_item_at(self->choices, position);
    gtk_popover_popdown(self->chooser);
    if (unit)
        workspace_switch_unit(self->workspace, *unit);
    else
        workspace_switch_kind(self->workspace, kind_item_at(self->choices, position)->key);
}

static void refresh(LotseTravellerRow *self)
{
    const World *world = workspace_world(self->workspace);
    const Traveller *traveller = self->workspace->navigator->traveller;
    /* The choices are those of one place in one world. */
    gtk_popover_popdown(self->chooser);
    g_list_store_remove_all(self->choices);
    gtk_widget_set_sensitive(GTK_WIDGET(self), traveller != NULL);
    if (!traveller)
        return;

    g_autofree char *name = traveller->unit ? roster_name(world, traveller->unit)
                                            : world_describe_place(world, traveller->at);
    g_autofree char *pace = traveller_describe(world, traveller);
    gtk_image_set_from_icon_name(self->icon, traveller_icon(traveller->mode));
    label_show_text(self->title, name);
    const Unit *unit = world_find_unit(world, traveller->unit);
    g_autofree char *owner = describe_foreign_owner(world, unit);
    g_autofree char *figures =
        unit ? figures_in_full(world, workspace_supplies(self->workspace), unit) : NULL;
    g_autofree char *detail = g_strjoin("\n", pace, owner, NULL);
    label_show_text(self->figures, figures);
    gtk_label_set_text(self->detail, detail);
    gtk_widget_set_visible(GTK_WIDGET(self->adjust), traveller->unit != ID_NONE);
}

static void lotse_traveller_row_class_init(LotseTravellerRowClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("sidebar/traveller-row.ui"));
    gtk_widget_class_bind_template_child(widget, LotseTravellerRow, icon);
    gtk_widget_class_bind_template_child(widget, LotseTravellerRow, title);
    gtk_widget_class_bind_template_child(widget, LotseTravellerRow, detail);
    gtk_widget_class_bind_template_child(widget, LotseTravellerRow, figures);
    gtk_widget_class_bind_template_child(widget, LotseTravellerRow, chooser);
    gtk_widget_class_bind_template_child(widget, LotseTravellerRow, choices_view);
    gtk_widget_class_bind_template_child(widget, LotseTravellerRow, adjust);
    gtk_widget_class_bind_template_callback(widget, chooser_shown);
    gtk_widget_class_bind_template_callback(widget, choice_activated);
}

static void lotse_traveller_row_init(LotseTravellerRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* A menu button centres what it holds. */
    GtkWidget *face = gtk_widget_get_parent(GTK_WIDGET(self->icon));
    gtk_widget_set_halign(gtk_widget_get_parent(face), GTK_ALIGN_FILL);
    self->choices =
        list_view_attach(self->choices_view, GTK_TYPE_NO_SELECTION, USUAL_ROW_HEIGHT, self);
}

GtkWidget *lotse_traveller_row_new(Workspace *workspace)
{
    LotseTravellerRow *self = g_object_new(LOTSE_TYPE_TRAVELLER_ROW, NULL);
    self->workspace = workspace;
    gtk_menu_button_set_popover(self->adjust, lotse_adjustments_popover_new(workspace));
    signal_listen(workspace->draft, "changed", refresh, self);
    return GTK_WIDGET(self);
}
