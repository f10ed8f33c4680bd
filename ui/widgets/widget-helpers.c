#include "ui/widgets/widget-helpers.h"

#include "engine/world/shorten.h"
#include "ui/widgets/column.h"
#include "ui/widgets/widgets-resources.h"

enum {
    /* Without a least width, GTK finds one by setting the text a letter to a line, which is slow.
     */
    PARAGRAPH_CHARS_MIN = 14
};

static void add_style_sheet(GdkDisplay *display, const char *resource)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(style, resource);
    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void widgets_set_up(void)
{
    static bool is_set_up;
    if (is_set_up)
        return;
    is_set_up = true;
    widgets_register_resource();
    g_type_ensure(LOTSE_TYPE_COLUMN);

    GdkDisplay *display = gdk_display_get_default();
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(display),
                                     WIDGETS_RESOURCE("icons"));
    add_style_sheet(display, WIDGETS_RESOURCE("style.css"));
    if (!gdk_display_is_composited(display))
        add_style_sheet(display, WIDGETS_RESOURCE("opaque.css"));
}

GtkWidget *paragraph_new(const char *text, const char *style)
{
    g_autofree char *shown = shorten(text, SHOWN_TEXT_MAX);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "width-chars", PARAGRAPH_CHARS_MIN, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

void widget_set_style(GtkWidget *widget, const char *style, bool has_it)
{
    if (has_it)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

void label_show_text(GtkLabel *label, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
    g_autofree char *shown = shorten(text, SHOWN_TEXT_MAX);
    if (shown && !g_str_equal(shown, gtk_label_get_text(label)))
        gtk_label_set_text(label, shown);
}

GtkBox *line_new(const char *icon, const char *title, const char *detail)
{
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    gtk_widget_add_css_class(GTK_WIDGET(line), "line");
    if (icon)
        gtk_box_append(line, gtk_image_new_from_icon_name(icon));
    GtkWidget *texts =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "hexpand",
                     TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(line, lotse_column_new(texts));
    g_object_set_data(G_OBJECT(line), "texts", texts);
    line_add_text(line, title, NULL);
    if (detail)
        line_add_text(line, detail, "detail");
    return line;
}

void line_add_text(GtkBox *line, const char *text, const char *style)
{
    gtk_box_append(g_object_get_data(G_OBJECT(line), "texts"), paragraph_new(text, style));
}

void line_add_button(GtkBox *line, GtkWidget *button)
{
    g_object_set(button, "halign", GTK_ALIGN_START, "margin-top", 4, NULL);
    gtk_box_append(g_object_get_data(G_OBJECT(line), "texts"), button);
}

void line_tint_icon(GtkBox *line, const char *style)
{
    gtk_widget_add_css_class(gtk_widget_get_first_child(GTK_WIDGET(line)), style);
}

GtkWidget *list_append_line(GtkListBox *list, GtkBox *line)
{
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE,
                                  "focusable", FALSE, NULL);
    gtk_list_box_append(list, row);
    return row;
}

void list_clear(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

void box_clear(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
}

void button_set_action(GtkWidget *button, const char *action, GVariant *target)
{
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
}

static GtkWidget *wire_button(GtkWidget *button, const char *action, GVariant *target)
{
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    button_set_action(button, action, target);
    return button;
}

GtkWidget *icon_button_new(const char *icon, const char *name, const char *action, GVariant *target)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_add_css_class(button, "flat");
    widget_set_title(button, name);
    return wire_button(button, action, target);
}

GtkWidget *text_button_new(const char *label, const char *action, GVariant *target)
{
    GtkWidget *text = paragraph_new(label, NULL);
    g_object_set(text, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "width-chars", -1, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", text, NULL);
    widget_set_name(button, label);
    return wire_button(button, action, target);
}

void widget_wrap_buttons(GtkWidget *widget)
{
    if (GTK_IS_BUTTON(widget) && gtk_button_get_label(GTK_BUTTON(widget)))
        g_object_set(gtk_button_get_child(GTK_BUTTON(widget)), "wrap", TRUE, "justify",
                     GTK_JUSTIFY_CENTER, NULL);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        widget_wrap_buttons(child);
}

void widget_set_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    /* These two pass the focus on to a button inside them. */
    if (GTK_IS_MENU_BUTTON(widget) || GTK_IS_DROP_DOWN(widget))
        widget_set_name(gtk_widget_get_first_child(widget), name);
}

void widget_set_title(GtkWidget *widget, const char *title)
{
    gtk_widget_set_tooltip_text(widget, title);
    widget_set_name(widget, title);
}

static GtkLabel *find_label(GtkWidget *widget)
{
    GtkLabel *label = GTK_IS_LABEL(widget) ? GTK_LABEL(widget) : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !label;
         child = gtk_widget_get_next_sibling(child))
        label = find_label(child);
    return label;
}

void widget_name_after_text(GtkWidget *widget)
{
    GtkLabel *label = find_label(widget);
    if (label)
        widget_set_name(widget, gtk_label_get_text(label));
}

void widget_name_controls(GtkWidget *widget)
{
    const char *tooltip = gtk_widget_get_tooltip_text(widget);
    if (tooltip)
        widget_set_name(widget, tooltip);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        widget_name_controls(child);
}

void menu_add(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

char *menu_escape(const char *name)
{
    g_autofree char *shown = shorten(name, 2 * SHOWN_NAME_MAX);
    GString *label = g_string_new(shown);
    g_string_replace(label, "_", "__", 0);
    return g_string_free(label, FALSE);
}

void menu_add_name(GMenu *menu, const char *name, const char *action, GVariant *target)
{
    g_autofree char *label = menu_escape(name);
    menu_add(menu, label, action, target);
}

GMenu *menu_add_section(GMenu *menu, const char *label)
{
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_section(menu, label, G_MENU_MODEL(section));
    return section;
}

GMenu *menu_add_submenu(GMenu *menu, const char *label)
{
    g_autoptr(GMenu) submenu = g_menu_new();
    g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
    return submenu;
}

GVariant *place_to_variant(Coord at)
{
    return g_variant_new(PLACE_TYPE, at.x, at.y, at.plane);
}

Coord place_from_variant(GVariant *variant)
{
    Coord at;
    g_variant_get(variant, PLACE_TYPE, &at.x, &at.y, &at.plane);
    return at;
}
