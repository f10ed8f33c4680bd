/* Small pieces from which the window's rows and menus are built. Text is never markup. */
#pragma once

#include "engine/world/hex.h"

#include <adwaita.h>

#define WIDGETS_RESOURCE(name) "/org/lotse/widgets/" name

/* Registers the window's templates, icons and style sheet, the first time. Never call it while a
 * class is initialised: GTK's thread that loads icons would wait for us, and we for it. */
void widgets_set_up(void);

/* A label that wraps. `style` is a CSS class, or NULL. */
GtkWidget *paragraph_new(const char *text, const char *style);

/* Adds or removes a CSS class. */
void widget_set_style(GtkWidget *widget, const char *style, bool has_it);

/* Hides the label for NULL. */
void label_show_text(GtkLabel *label, const char *text);

/* A line of a list, to which more can be appended: an icon, then a title above a detail. The icon
 * and the detail may be NULL. */
GtkBox *line_new(const char *icon, const char *title, const char *detail);

/* Each adds something below the line's detail. */
void line_add_text(GtkBox *line, const char *text, const char *style);
void line_add_button(GtkBox *line, GtkWidget *button);

/* `style` is a CSS class that gives a colour, such as "warning". */
void line_tint_icon(GtkBox *line, const char *style);

/* Appends a row that cannot be activated, and returns it. */
GtkWidget *list_append_line(GtkListBox *list, GtkBox *line);

void list_clear(GtkListBox *list);
void box_clear(GtkBox *box);

/* Buttons for an action. `target` is NULL or a floating value. */
void button_set_action(GtkWidget *button, const char *action, GVariant *target);
GtkWidget *icon_button_new(const char *icon, const char *name, const char *action,
                           GVariant *target);
GtkWidget *text_button_new(const char *label, const char *action, GVariant *target);

/* Lets the label of each button below `widget` wrap, so that a long one does not widen its page. */
void widget_wrap_buttons(GtkWidget *widget);

/* Each names a widget for screen readers, the second after the first label inside it. */
void widget_set_name(GtkWidget *widget, const char *name);
void widget_name_after_text(GtkWidget *widget);

/* Gives a control without a label its name, as a tooltip and for screen readers. */
void widget_set_title(GtkWidget *widget, const char *title);

/* Names each control in and below `widget` after its tooltip, for screen readers. */
void widget_name_controls(GtkWidget *widget);

void menu_add(GMenu *menu, const char *label, const char *action, GVariant *target);

/* A name as a menu's label, in which an underscore is no mnemonic. Free with g_free(). */
char *menu_escape(const char *name);

/* As menu_add(), for a label that is a name. */
void menu_add_name(GMenu *menu, const char *name, const char *action, GVariant *target);

/* Appends a section, which the menu owns. `label` may be NULL. */
GMenu *menu_add_section(GMenu *menu, const char *label);
GMenu *menu_add_submenu(GMenu *menu, const char *label);

/* A place as the target of an action. */
#define PLACE_TYPE "(iii)"
GVariant *place_to_variant(Coord at);
Coord place_from_variant(GVariant *variant);
