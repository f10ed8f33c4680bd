#include "ui/widgets/sidebar/lots-editor.h"

#include "ui/model/transport-edits.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    COUNT_CHARS = 7,
};

typedef struct {
    const char *item;
    GtkEditable *count;
    GtkLabel *stock;
    int32_t shown; /* what `count` last stood for; 0 at first */
} LotLine;

struct _LotseLotsEditor {
    GtkBox parent;
    GtkBox *lines_box;
    GtkMenuButton *add;

    Workspace *workspace;
    bool returns;
    GArray *lines; /* LotLine, one for each lot */
    bool refreshing;
};

G_DEFINE_FINAL_TYPE(LotseLotsEditor, lotse_lots_editor, GTK_TYPE_BOX)

static const TransportRequest *request_of(LotseLotsEditor *self)
{
    return self->workspace->transport_draft->state.request;
}

static GArray *lots_in(LotseLotsEditor *self, const TransportRequest *request)
{
    return self->returns ? request->return_goods : request->goods;
}

static Id giver_of(LotseLotsEditor *self)
{
    return self->returns ? request_of(self)->receiver : request_of(self)->giver;
}

static int32_t all_of(LotseLotsEditor *self, const char *item)
{
    return transport_all_of(request_of(self), workspace_world(self->workspace), giver_of(self),
                            item);
}

/* 0 takes the item out. */
static void set_count(LotseLotsEditor *self, const char *item, int32_t count)
{
    GArray *lots = lots_in(self, lotse_transport_draft_begin(self->workspace->transport_draft));
    lots_add(lots, item, count - lots_count(lots, item));
    lotse_transport_draft_commit(self->workspace->transport_draft);
}

/* 0 unless it is a count, or empty for all. */
static int32_t read_count(LotseLotsEditor *self, const LotLine *line)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(line->count)));
    gint64 count = 0;
    if (!*text)
        return all_of(self, line->item);
    return g_ascii_string_to_signed(text, 10, 1, LOT_MAX, &count, NULL) ? (int32_t)count : 0;
}

static void count_changed(LotseLotsEditor *self, GtkEditable *entry)
{
    for (guint i = 0; !self->refreshing && i < self->lines->len; i++) {
        LotLine *line = &g_array_index(self->lines, LotLine, i);
        if (line->count != entry)
            continue;
        int32_t count = read_count(self, line);
        widget_set_style(GTK_WIDGET(entry), "error", count == 0);
        if (count > 0 && count != line->shown) {
            line->shown = count;
            set_count(self, line->item, count);
        }
    }
}

static void add_item(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *name)
{
    const char *item = g_intern_string(g_variant_get_string(name, NULL));
    set_count(LOTSE_LOTS_EDITOR(widget), item, all_of(LOTSE_LOTS_EDITOR(widget), item));
}

static void remove_item(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *name)
{
    set_count(LOTSE_LOTS_EDITOR(widget), g_intern_string(g_variant_get_string(name, NULL)), 0);
}

static void add_line(LotseLotsEditor *self, const char *item)
{
    GtkWidget *count =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", COUNT_CHARS, "max-width-chars", COUNT_CHARS,
                     "xalign", 1.0, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "placeholder-text",
                     C_("amount of goods", "All"), NULL);
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", item, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *stock = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(stock, "detail");
    widget_set_name(count, item);
    signal_listen(count, "changed", count_changed, self);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(box, count);
    gtk_box_append(box, name);
    gtk_box_append(box, stock);
    gtk_box_append(box, icon_button_new("window-close-symbolic", _("Leave These Goods"),
                                        "lots.remove", g_variant_new_string(item)));
    gtk_box_append(self->lines_box, GTK_WIDGET(box));
    g_array_append_vals(self->lines, &(LotLine){item, GTK_EDITABLE(count), GTK_LABEL(stock), 0}, 1);
}

static bool has_lines_for(LotseLotsEditor *self, const GArray *lots)
{
    bool same = self->lines->len == lots->len;
    for (guint i = 0; same && i < lots->len; i++)
        same = g_array_index(self->lines, LotLine, i).item == g_array_index(lots, Lot, i).item;
    return same;
}

static void show_lot(LotLine *line, int32_t count, int32_t held)
{
    g_autofree char *number = count == LOT_MAX ? g_strdup("") : g_strdup_printf("%d", count);
    /* Translators: how many of some goods the giver has. */
    g_autofree char *stock = g_strdup_printf(_("%d in stock"), held);
    gtk_label_set_text(line->stock, stock);
    /* What the player is typing stays as it is, for as long as it means the same. */
    if (line->shown != count) {
        line->shown = count;
        gtk_editable_set_text(line->count, number);
        widget_set_style(GTK_WIDGET(line->count), "error", false);
    }
}

static void refresh(LotseLotsEditor *self)
{
    const World *world = workspace_world(self->workspace);
    if (!world)
        return;
    const GArray *lots = lots_in(self, request_of(self));
    g_autoptr(GArray) stock = transport_stock_of(world, giver_of(self));
    self->refreshing = true;
    if (!has_lines_for(self, lots)) {
        g_array_set_size(self->lines, 0);
        box_clear(self->lines_box);
        for (guint i = 0; i < lots->len; i++)
            add_line(self, g_array_index(lots, Lot, i).item);
    }
    for (guint i = 0; i < lots->len; i++) {
        Lot lot = g_array_index(lots, Lot, i);
        show_lot(&g_array_index(self->lines, LotLine, i), lot.count, lots_count(stock, lot.item));
    }
    self->refreshing = false;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

/* A shuttle may well carry what is yet to be made. */
static void offer_other_goods(GMenu *menu, const RuleSet *rules, const TransportRequest *request)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < rules->items->len; i++) {
        const char *item = g_intern_string(((const Item *)rules->items->pdata[i])->names.name);
        if (!transport_request_names(request, item))
            g_ptr_array_add(names, (gpointer)item);
    }
    g_ptr_array_sort(names, compare_names);
    for (guint i = 0; i < names->len; i++)
        menu_add_name(menu, names->pdata[i], "lots.add", g_variant_new_string(names->pdata[i]));
}

/* Goods that go either way are left out, since a shuttle that names them for both is refused. */
static void prepare_menu(GtkMenuButton *button, gpointer data)
{
    LotseLotsEditor *self = data;
    const World *world = workspace_world(self->workspace);
    const TransportRequest *request = request_of(self);
    g_autoptr(GArray) stock = transport_stock_of(world, giver_of(self));
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < stock->len; i++) {
        Lot lot = g_array_index(stock, Lot, i);
        g_autofree char *label = g_strdup_printf("%d %s", lot.count, lot.item);
        if (!transport_request_names(request, lot.item))
            menu_add_name(menu, label, "lots.add", g_variant_new_string(lot.item));
    }
    if (request->is_shuttle)
        offer_other_goods(menu_add_submenu(menu, _("Other Goods")), world->rules, request);
    else if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
        menu_add(menu, _("The giver has nothing else"), "lots.none", NULL);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void lotse_lots_editor_finalize(GObject *object)
{
    g_array_unref(LOTSE_LOTS_EDITOR(object)->lines);
    G_OBJECT_CLASS(lotse_lots_editor_parent_class)->finalize(object);
}

static void lotse_lots_editor_class_init(LotseLotsEditorClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = lotse_lots_editor_finalize;
    gtk_widget_class_set_template_from_resource(widget, WIDGETS_RESOURCE("sidebar/lots-editor.ui"));
    gtk_widget_class_bind_template_child(widget, LotseLotsEditor, lines_box);
    gtk_widget_class_bind_template_child(widget, LotseLotsEditor, add);
    gtk_widget_class_install_action(widget, "lots.add", "s", add_item);
    gtk_widget_class_install_action(widget, "lots.remove", "s", remove_item);
}

static void lotse_lots_editor_init(LotseLotsEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->lines = g_array_new(FALSE, FALSE, sizeof(LotLine));
    gtk_menu_button_set_create_popup_func(self->add, prepare_menu, self, NULL);
}

GtkWidget *lotse_lots_editor_new(Workspace *workspace, bool returns)
{
    LotseLotsEditor *self = g_object_new(LOTSE_TYPE_LOTS_EDITOR, NULL);
    self->workspace = workspace;
    self->returns = returns;
    gtk_menu_button_set_label(self->add, returns ? _("Add Goods to Bring Back") : _("Add Goods"));
    signal_listen(workspace->transport_draft, "changed", refresh, self);
    return GTK_WIDGET(self);
}
