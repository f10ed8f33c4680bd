#include "ui/widgets/shortcuts.h"

#include "ui/canvas/modifier.h"
#include "ui/widgets/dialogs/list-dialog.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title;
    const char *keys;   /* NULL for a heading; alternatives are apart by | */
    const char *action; /* NULL if a widget handles the keys itself */
} Shortcut;

static const Shortcut shortcuts[] = {
    {N_("Route"), NULL, NULL},
    {N_("Copy orders"), PRIMARY "c", "win.copy-orders"},
    {N_("Keep as plan"), PRIMARY "s", "win.keep"},
    {N_("Export orders"), PRIMARY "e", "win.export-orders"},
    {N_("Undo"), PRIMARY "z", "win.undo"},
    {N_("Redo"), PRIMARY "<Shift>z|" PRIMARY "y", "win.redo"},
    {N_("Clear the route, or go back"), "Escape", "win.back"},

    {N_("Travellers"), NULL, NULL},
    {N_("Select all"), PRIMARY "a", NULL},
    {N_("Remove the selected plans"), "Delete", NULL},
    {N_("Repair all plans"), PRIMARY "r", "win.repair-all"},
    {N_("Link and check the order file"), PRIMARY "k", "win.choose-order-file"},

    {N_("Map"), NULL, NULL},
    {N_("Go to the map"), PRIMARY "m", "win.focus-map"},
    {N_("Move the cursor"), "Left|Right|Up|Down", NULL},
    {N_("Pan"), "<Shift>Left|<Shift>Right", NULL},
    {N_("Pick the region"), "Return", NULL},
    {N_("Pass through the region"), PRIMARY "Return", NULL},
    {N_("Open the region’s menu"), "Menu|<Shift>F10", NULL},
    {N_("Zoom in"), PRIMARY "plus|" PRIMARY "equal", "win.zoom-in"},
    {N_("Zoom out"), PRIMARY "minus", "win.zoom-out"},
    {N_("Show the whole map"), PRIMARY "0", "win.show-all"},
    {N_("Show your units"), "<Alt>Home", "win.show-home"},
    {N_("Search"), PRIMARY "f", "win.search"},

    {N_("Window"), NULL, NULL},
    {N_("Open reports"), PRIMARY "o", "win.choose-reports"},
    {N_("Show the route"), "<Alt>1", "win.show-page::route"},
    {N_("Show the travellers"), "<Alt>2", "win.show-page::travellers"},
    {N_("Show the region"), "<Alt>3", "win.show-page::region"},
    {N_("Show or hide the sidebar"), "F9", "win.toggle-sidebar"},
    {N_("Show the keyboard shortcuts"), PRIMARY "question", "win.show-shortcuts"},
    {N_("Quit"), PRIMARY "q|" PRIMARY "w", "window.close"},
};

/* What the pointer does, and how. */
static const char *const gestures[][2] = {
    {N_("Add a stop"), N_("Drag the route, or Ctrl+click")},
    {N_("Move a stop or the target"), N_("Drag it")},
    {N_("Choose the side to arrive from"), N_("Click the target’s rim")},
    {N_("Select several travellers"), N_("Shift+drag")},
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

static GtkWidget *heading_new(const char *title)
{
    return paragraph_new(title, "list-heading");
}

static GtkWidget *build_gesture(guint position)
{
    if (position == 0)
        return heading_new(_("With the Pointer"));
    return GTK_WIDGET(line_new(NULL, _(gestures[position - 1][0]), _(gestures[position - 1][1])));
}

static GtkWidget *build_row(G_GNUC_UNUSED gpointer data, guint position)
{
    if (position >= G_N_ELEMENTS(shortcuts))
        return build_gesture(position - (guint)G_N_ELEMENTS(shortcuts));
    const Shortcut *row = &shortcuts[position];
    if (!row->keys)
        return heading_new(_(row->title));
    GtkBox *line = line_new(NULL, _(row->title), NULL);
    g_auto(GStrv) alternatives = g_strsplit(row->keys, "|", -1);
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

void shortcuts_show(GtkWindow *parent)
{
    LotseListDialog *dialog =
        lotse_list_dialog_new(parent, _("Keyboard Shortcuts"), build_row, NULL, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(dialog), "shortcut-list");
    lotse_list_dialog_reset(dialog, G_N_ELEMENTS(shortcuts) + 1 + G_N_ELEMENTS(gestures));
    gtk_window_present(GTK_WINDOW(dialog));
}
