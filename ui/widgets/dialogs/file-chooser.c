/* The file chooser of dialogs.h. It has a file of its own, so that tests can stand in for it. */
#include "ui/widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void files_chosen(GtkNativeDialog *chooser, int response, GtkWidget *asker)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(chooser));
    if (response == GTK_RESPONSE_ACCEPT)
        widget_hand_over_files(asker, g_object_get_data(G_OBJECT(chooser), "action"), files);
    g_object_set_data(G_OBJECT(asker), "chooser", NULL);
}

static void add_filters(GtkFileChooser *chooser, const FileQuestion *question)
{
    g_autoptr(GtkFileFilter) usual = gtk_file_filter_new();
    gtk_file_filter_set_name(usual, question->filter);
    for (const char *const *suffix = question->suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(usual, *suffix);
    gtk_file_chooser_add_filter(chooser, usual);

    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
}

void dialog_choose_files(GtkWidget *asker, const FileQuestion *question)
{
    GtkFileChooserAction action = question->choice == CHOOSE_NEW_FILE ? GTK_FILE_CHOOSER_ACTION_SAVE
                                  : question->choice == CHOOSE_FOLDER
                                      ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                      : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        question->title, GTK_WINDOW(gtk_widget_get_root(asker)), action, NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    gtk_file_chooser_set_select_multiple(chooser, question->choice == CHOOSE_FILES);
    g_autoptr(GFile) folder = question->folder ? g_file_new_for_path(question->folder) : NULL;
    if (folder)
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (question->name)
        gtk_file_chooser_set_current_name(chooser, question->name);
    if (question->filter)
        add_filters(chooser, question);

    g_object_set_data_full(G_OBJECT(native), "action", g_strdup(question->action), g_free);
    g_object_set_data_full(G_OBJECT(asker), "chooser", native, g_object_unref);
    g_signal_connect_object(native, "response", G_CALLBACK(files_chosen), asker, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

G_GNUC_END_IGNORE_DEPRECATIONS
