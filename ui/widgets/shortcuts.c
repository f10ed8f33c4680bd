#include "ui/widgets/shortcuts.h"

#include "ui/canvas/modifier.h"
#include "ui/widgets/dialogs/list-dialog.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title;
    const char *keys;    /* alternatives are apart by | */
    const char *action;  /* NULL if a widget handles the keys itself */
    const char *gesture; /* in place of keys; a heading has neither */
} Shortcut;

static const Shortcut shortcuts[] = {
    {N_("Route"), .keys = NULL},
    {N_("Copy orders"), PRIMARY "c", .action = "win.copy-orders"},
    {N_("Keep as plan"), PRIMARY "s", .action = "win.keep"},
    {N_("Export orders"), PRIMARY "e", .action = "win.export-orders"},
    {N_("Undo"), PRIMARY "z", .action = "win.undo"},
    {N_("Redo"), PRIMARY "<Shift>z|" PRIMARY "y", .action = "win.redo"},
    {N_("Clear the route, or go back"), "Escape", .action = "win.back"},

    {N_("Travellers"), .keys = NULL},
    {N_("Select all"), PRIMARY "a", .action = NULL},
    {N_("Remove the selected plans"), "Delete", .action = NULL},
    {N_("Repair all plans"), PRIMARY "r", .action = "win.repair-all"},
    {N_("Link and check the order file"), PRIMARY "k", .action = "win.choose-order-file"},

    {N_("Map"), .keys = NULL},
    {N_("Go to the map"), PRIMARY "m", .action = "win.focus-map"},
    {N_("Move the cursor"), "Left|Right|Up|Down", .action = NULL},
    {N_("Pan"), "<Shift>Left|<Shift>Right", .action = NULL},
    {N_("Pick the region"), "Return", .action = NULL},
    {N_("Pass through the region"), PRIMARY "Return", .action = NULL},
    {N_("Open the region’s menu"), "Menu|<Shift>F10", .action = NULL},
    {N_("Zoom in"), PRIMARY "plus|" PRIMARY "equal", .action = "win.zoom-in"},
    {N_("Zoom out"), PRIMARY "minus", .action = "win.zoom-out"},
    {N_("Show the whole map"), PRIMARY "0", .action = "win.show-all"},
    {N_("Show your units"), "<Alt>Home", .action = "win.show-home"},
    {N_("Search"), PRIMARY "f", .action = "win.search"},

    {N_("Window"), .keys = NULL},
    {N_("Open reports"), PRIMARY "o", .action = "win.choose-reports"},
    {N_("Show the route"), "<Alt>1", .action = "win.show-page::route"},
    {N_("Show the travellers"), "<Alt>2", .action = "win.show-page::travellers"},
    {N_("Show the region"), "<Alt>3", .action = "win.show-page::region"},
    {N_("Show or hide the sidebar"), "F9", .action = "win.toggle-sidebar"},
    {N_("Show the keyboard shortcuts"), PRIMARY "question", .action = "win.show-shortcuts"},
    {N_("Quit"), PRIMARY "q|" PRIMARY "w", .action = "window.close"},

    {N_("With the Pointer"), .keys = NULL},
    {N_("Add a stop"), .gesture = N_("Drag the route, or Ctrl+click")},
    {N_("Move a stop or the target"), .gesture = N_("Drag it")},
    {N_("Choose the side to arrive from"), .gesture = N_("Click the target’s rim")},
    {N_("Select several travellers"), .gesture = N_("Shift+drag")},
};

void shortcuts_install(GtkWindow *window)
{
    /* The window gets a key last, so that a text field keeps its own copy and undo. */
    GtkEventController *controller = gtk_shortcut_controller_new();
    for (const Shortcut *row = shortcuts; row < shortcuts + G_N_ELEMENTS(shortcuts); row++) {
        g_autofree char *name = NULL;
        g_autoptr(GVariant) target = NULL;
        if (!row->action || !g_action_parse_detailed_name(row->action, &name, &target, NULL))
            continue;
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(row->keys),
                                                 gtk_named_action_new(name));
        gtk_shortcut_set_arguments(shortcut, target);
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    }
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

static GtkWidget *build_row(G_GNUC_UNUSED gpointer owner, const Shortcut *row)
{
    if (!row->keys && !row->gesture)
        return paragraph_new(_(row->title), "list-heading");
    GtkBox *line = line_new(NULL, _(row->title), row->gesture ? _(row->gesture) : NULL);
    g_auto(GStrv) alternatives = g_strsplit(row->keys ? row->keys : "", "|", -1);
    for (char **keys = alternatives; *keys; keys++) {
        guint key = 0;
        GdkModifierType modifiers = 0;
        gtk_accelerator_parse(*keys, &key, &modifiers);
        g_autofree char *text = gtk_accelerator_get_label(key, modifiers);
        GtkWidget *label = gtk_label_new(text);
        gtk_widget_add_css_class(label, "keys");
        gtk_box_append(line, label);
    }
    return GTK_WIDGET(line);
}

DEFINE_ITEM_TYPE(LotseShortcutItem, shortcut_item, Shortcut, build_row)

void shortcuts_show(GtkWindow *parent)
{
    LotseListDialog *dialog = lotse_list_dialog_new(parent, _("Keyboard Shortcuts"), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(dialog), "shortcut-list");
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        list_put(dialog->list, i, 0, shortcut_item_get_type(), &shortcuts[i]);
    gtk_window_present(GTK_WINDOW(dialog));
}
