#include "ui/widgets/dialogs/dialogs.h"

#include "engine/world/shorten.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

bool widget_hand_over_files(GtkWidget *widget, const char *action, GListModel *files)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        if (g_file_peek_path(file))
            g_strv_builder_add(builder, g_file_peek_path(file));
    }
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    return paths[0] && gtk_widget_activate_action(widget, action, "^" PATHS_TYPE, paths);
}

static gboolean files_dropped(GtkDropTarget *target, const GValue *value, G_GNUC_UNUSED double x,
                              G_GNUC_UNUSED double y, gpointer action)
{
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
        g_list_store_append(files, file->data);
    return widget_hand_over_files(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(target)),
                                  action, G_LIST_MODEL(files));
}

void widget_accept_files(GtkWidget *widget, const char *action)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect(target, "drop", G_CALLBACK(files_dropped), (gpointer)g_intern_string(action));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}

/* Lives as long as its dialog. The actions are interned, and the other text is not kept. */
typedef struct {
    Question question;
    GtkEditable *field;
} Asking;

static const char *const reply_ids[] = {"first", "second"};

static void asking_free(gpointer data)
{
    Asking *asking = data;
    for (guint i = 0; i < G_N_ELEMENTS(reply_ids); i++)
        g_clear_pointer(&asking->question.replies[i].target, g_variant_unref);
    g_free(asking);
}

static void text_changed(AdwMessageDialog *dialog)
{
    const Asking *asking = g_object_get_data(G_OBJECT(dialog), "asking");
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(asking->field)));
    bool accepted = asking->question.accepts ? asking->question.accepts(text) : *text != '\0';
    for (guint i = 0; i < G_N_ELEMENTS(reply_ids); i++)
        if (asking->question.replies[i].takes_text)
            adw_message_dialog_set_response_enabled(dialog, reply_ids[i], accepted);
}

static GVariant *reply_target(const Asking *asking, const Reply *reply)
{
    if (!reply->takes_text)
        return reply->target ? g_variant_ref(reply->target) : NULL;
    char *text = g_strstrip(g_strdup(gtk_editable_get_text(asking->field)));
    GVariant *parts[] = {reply->target, g_variant_new_take_string(text)};
    return g_variant_ref_sink(reply->target ? g_variant_new_tuple(parts, 2) : parts[1]);
}

static void replied(AdwMessageDialog *dialog, const char *response, GtkWidget *asker)
{
    const Asking *asking = g_object_get_data(G_OBJECT(dialog), "asking");
    for (guint i = 0; i < G_N_ELEMENTS(reply_ids); i++) {
        if (!g_str_equal(response, reply_ids[i]))
            continue;
        g_autoptr(GVariant) target = reply_target(asking, &asking->question.replies[i]);
        gtk_widget_activate_action_variant(asker, asking->question.replies[i].action, target);
    }
}

static void add_field(AdwMessageDialog *dialog, Asking *asking)
{
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", asking->question.field,
                                    "activates-default", TRUE, NULL);
    widget_set_title(field, asking->question.field);
    asking->field = GTK_EDITABLE(field);
    g_autofree char *text = shorten(asking->question.text, SHOWN_NAME_MAX);
    if (text)
        gtk_editable_set_text(asking->field, text);
    adw_message_dialog_set_extra_child(dialog, field);
    g_signal_connect_object(field, "changed", G_CALLBACK(text_changed), dialog, G_CONNECT_SWAPPED);
    text_changed(dialog);
    gtk_window_set_focus(GTK_WINDOW(dialog), field);
}

void dialog_ask(GtkWidget *asker, const Question *question)
{
    g_autofree char *body = shorten(question->body, SHOWN_TEXT_MAX);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(asker)), question->heading, body));
    Asking *asking = g_new0(Asking, 1);
    asking->question = *question;
    g_object_set_data_full(G_OBJECT(dialog), "asking", asking, asking_free);

    adw_message_dialog_add_response(dialog, "close",
                                    question->replies[0].label ? _("_Cancel") : _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    for (guint i = 0; i < G_N_ELEMENTS(reply_ids) && question->replies[i].label; i++) {
        Reply *reply = &asking->question.replies[i];
        reply->action = g_intern_string(reply->action);
        if (reply->target)
            g_variant_ref_sink(reply->target);
        adw_message_dialog_add_response(dialog, reply_ids[i], reply->label);
        if (reply->destructive) {
            adw_message_dialog_set_response_appearance(dialog, reply_ids[i],
                                                       ADW_RESPONSE_DESTRUCTIVE);
        } else if (i == 1 || !question->replies[1].label) {
            adw_message_dialog_set_response_appearance(dialog, reply_ids[i],
                                                       ADW_RESPONSE_SUGGESTED);
            adw_message_dialog_set_default_response(dialog, reply_ids[i]);
        }
    }
    if (question->field)
        add_field(dialog, asking);
    g_signal_connect_object(dialog, "response", G_CALLBACK(replied), asker, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

void dialog_show_about(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", "Lotse", "application-icon", LOTSE_APP_ID,
                          "version", LOTSE_VERSION, "comments",
                          _("Plans routes for Eressea and writes their orders."),
                          "destroy-with-parent", TRUE, NULL);
}

G_GNUC_END_IGNORE_DEPRECATIONS
