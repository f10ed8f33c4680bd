#include "ui/widgets/sidebar/conditions-list.h"

#include "ui/model/signals.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>
#include <math.h>

#define PRICE_STEP_WEEKS 0.25

struct _LotseConditionsList {
    AdwBin parent;
    GtkListBox *list;
    GtkGrid *prices_grid;
    GtkLabel *summary;
    GtkSwitch *unknown_is_sea;
    GtkWidget *unknown_row;

    GtkWidget *rows[CONDITIONS_MAX];
    GtkDropDown *modes[CONDITIONS_MAX];
    GtkSpinButton *prices[CONDITIONS_MAX];
    bool refreshing;
};

G_DEFINE_FINAL_TYPE(LotseConditionsList, lotse_conditions_list, ADW_TYPE_BIN)

static guint changed_signal;

const char *condition_mode_title(Mode mode)
{
    static const char *const titles[] = {NC_("condition", "Off"), NC_("condition", "Prefer"),
                                         NC_("condition", "Strict")};
    return g_dpgettext2(NULL, "condition", titles[mode]);
}

static void conditions_changed(LotseConditionsList *self)
{
    if (!self->refreshing)
        g_signal_emit(self, changed_signal, 0);
}

void lotse_conditions_list_read(LotseConditionsList *self, Request *request)
{
    for (int i = 0; i < conditions_count(); i++) {
        request->modes[i] = gtk_drop_down_get_selected(self->modes[i]);
        request->prices[i] = (Cost)lround(gtk_spin_button_get_value(self->prices[i]) * COST_WEEK);
    }
    request->unknown_is_sea = gtk_switch_get_active(self->unknown_is_sea);
}

static bool goes_to_sea(const Traveller *traveller)
{
    return traveller->mode == TRAVEL_SAILING || traveller->swims || traveller->flies;
}

bool condition_concerns(int condition, const Traveller *traveller, DirectionSet land_from)
{
    Breaches breaches = condition_at(condition)->breaches(traveller, land_from);
    unsigned never_met = goes_to_sea(traveller) ? 0 : TRAIT_SEA | TRAIT_OPEN_SEA;
    return (breaches.entering | breaches.resting) & ~never_met || breaches.arriving;
}

static void show_conditions(LotseConditionsList *self, const Request *request,
                            const Traveller *travellers, size_t n_travellers, bool may_gamble)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_new_null_terminated(CONDITIONS_MAX, NULL, TRUE);
    self->refreshing = true;
    for (int i = 0; i < conditions_count(); i++) {
        bool concerns = false;
        for (size_t k = 0; k < n_travellers; k++)
            concerns |= condition_concerns(i, &travellers[k], request->land_from);
        gtk_drop_down_set_selected(self->modes[i], request->modes[i]);
        gtk_spin_button_set_value(self->prices[i], (double)request->prices[i] / COST_WEEK);
        gtk_widget_set_visible(self->rows[i], concerns);
        gtk_widget_set_visible(GTK_WIDGET(self->prices[i]), concerns);
        if (concerns && request->modes[i] != MODE_OFF)
            g_ptr_array_add(chosen, _(condition_at(i)->title));
    }
    gtk_switch_set_active(self->unknown_is_sea, request->unknown_is_sea);
    gtk_widget_set_visible(self->unknown_row, may_gamble);
    if (may_gamble && request->unknown_is_sea)
        g_ptr_array_add(chosen, _("Take the unknown for sea"));
    g_autofree char *summary = g_strjoinv(", ", (char **)chosen->pdata);
    gtk_label_set_text(self->summary, summary);
    self->refreshing = false;
}

void lotse_conditions_list_show(LotseConditionsList *self, const Request *request,
                                const Traveller *traveller)
{
    show_conditions(self, request, traveller, traveller != NULL,
                    traveller && goes_to_sea(traveller));
}

void lotse_conditions_list_show_for_transport(LotseConditionsList *self, const Request *request)
{
    const Traveller both[] = {{.mode = TRAVEL_SAILING, .storm_percent = 100},
                              {.mode = TRAVEL_WALKING}};
    show_conditions(self, request, both, G_N_ELEMENTS(both), false);
}

static void add_condition(LotseConditionsList *self, int index)
{
    const char *title = _(condition_at(index)->title);
    GtkWidget *mode = gtk_drop_down_new_from_strings(
        (const char *[]){condition_mode_title(MODE_OFF), condition_mode_title(MODE_PREFER),
                         condition_mode_title(MODE_STRICT), NULL});
    gtk_widget_set_valign(mode, GTK_ALIGN_CENTER);
    widget_set_title(mode, title);
    signal_listen(mode, "notify::selected", conditions_changed, self);
    GtkBox *line = line_new(NULL, title, NULL);
    gtk_box_append(line, mode);
    self->modes[index] = GTK_DROP_DOWN(mode);
    self->rows[index] = list_append_line(self->list, line);
    gtk_widget_set_tooltip_text(gtk_widget_get_first_child(GTK_WIDGET(line)),
                                _(condition_at(index)->summary));

    GtkWidget *price =
        gtk_spin_button_new_with_range(0, (double)PRICE_MAX / COST_WEEK, PRICE_STEP_WEEKS);
    widget_set_title(price, title);
    self->prices[index] = GTK_SPIN_BUTTON(price);
    gtk_spin_button_set_digits(self->prices[index], 2);
    signal_listen(price, "value-changed", conditions_changed, self);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL);
    g_object_bind_property(price, "visible", label, "visible", G_BINDING_DEFAULT);
    gtk_grid_attach(self->prices_grid, label, 0, index, 1, 1);
    gtk_grid_attach(self->prices_grid, price, 1, index, 1, 1);
}

static void add_unknown_sea(LotseConditionsList *self)
{
    const char *title = _("Take the unknown for sea");
    GtkBox *line = line_new(NULL, title, NULL);
    self->unknown_is_sea = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_title(GTK_WIDGET(self->unknown_is_sea), title);
    signal_listen(self->unknown_is_sea, "notify::active", conditions_changed, self);
    gtk_box_append(line, GTK_WIDGET(self->unknown_is_sea));
    self->unknown_row = list_append_line(self->list, line);
}

static void lotse_conditions_list_class_init(LotseConditionsListClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    changed_signal = signal_new(klass, "changed");
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("sidebar/conditions-list.ui"));
    gtk_widget_class_bind_template_child(widget, LotseConditionsList, list);
    gtk_widget_class_bind_template_child(widget, LotseConditionsList, summary);
    gtk_widget_class_bind_template_child(widget, LotseConditionsList, prices_grid);
}

static void lotse_conditions_list_init(LotseConditionsList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < conditions_count(); i++)
        add_condition(self, i);
    add_unknown_sea(self);
}
