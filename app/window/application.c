#include "app/window/application.h"

#include "data/rules/rule-file.h"
#include "ui/widgets/window.h"

#include <glib/gi18n.h>

enum {
    EXIT_BAD_INPUT = 2,
    CARRY_ON = -1,
};

struct _LotseApplication {
    AdwApplication parent;
    RuleSet *rules;
};

G_DEFINE_FINAL_TYPE(LotseApplication, lotse_application, ADW_TYPE_APPLICATION)

static LotseWindow *find_window(GApplication *application)
{
    const GList *windows = gtk_application_get_windows(GTK_APPLICATION(application));
    return windows ? windows->data : NULL;
}

static LotseWindow *present_window(GApplication *application)
{
    LotseWindow *window = find_window(application);
    if (!window)
        window =
            lotse_window_new(GTK_APPLICATION(application), LOTSE_APPLICATION(application)->rules);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

static void lotse_application_activate(GApplication *application)
{
    bool first = !find_window(application);
    LotseWindow *window = present_window(application);
    if (first)
        lotse_window_resume(window);
}

static void lotse_application_open(GApplication *application, GFile **files, int n_files,
                                   G_GNUC_UNUSED const char *hint)
{
    lotse_window_open(present_window(application), files, n_files);
}

static int lotse_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("lotse %s\n", LOTSE_VERSION);
        return EXIT_SUCCESS;
    }
    const char *path = NULL;
    if (!g_variant_dict_lookup(options, "rules", "^&ay", &path))
        return CARRY_ON;

    g_autoptr(GError) error = NULL;
    LOTSE_APPLICATION(application)->rules = rule_file_load(path, &error);
    if (error) {
        g_printerr("lotse: %s\n", error->message);
        return EXIT_BAD_INPUT;
    }
    /* A window that is already open would go by its own rules. */
    g_application_set_flags(application,
                            g_application_get_flags(application) | G_APPLICATION_NON_UNIQUE);
    return CARRY_ON;
}

/* GIO answers a bad option with a status that means something else in lotse-cli. */
static gboolean lotse_application_local_command_line(GApplication *application, char ***arguments,
                                                     int *status)
{
    gboolean handled = G_APPLICATION_CLASS(lotse_application_parent_class)
                           ->local_command_line(application, arguments, status);
    if (handled && *status == EXIT_FAILURE)
        *status = EXIT_BAD_INPUT;
    return handled;
}

static void lotse_application_finalize(GObject *object)
{
    g_clear_pointer(&LOTSE_APPLICATION(object)->rules, rules_unref);
    G_OBJECT_CLASS(lotse_application_parent_class)->finalize(object);
}

static void lotse_application_class_init(LotseApplicationClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_application_finalize;
    G_APPLICATION_CLASS(klass)->activate = lotse_application_activate;
    G_APPLICATION_CLASS(klass)->open = lotse_application_open;
    G_APPLICATION_CLASS(klass)->local_command_line = lotse_application_local_command_line;
    G_APPLICATION_CLASS(klass)->handle_local_options = lotse_application_handle_local_options;
}

static void lotse_application_init(LotseApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[REPORT…|FOLDER|ATLAS]"));
    g_application_set_option_context_summary(
        application, _("Plans routes for Eressea and writes their orders."));
    g_application_add_main_option(application, "rules", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_FILENAME,
                                  _("Use this rule set instead of the built-in ones"), _("FILE"));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
}

GApplication *lotse_application_new(void)
{
    g_set_application_name("Lotse");
    return g_object_new(LOTSE_TYPE_APPLICATION, "application-id", LOTSE_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
