#include "app/language.h"

#include "app/platform/platform.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Beside the program first, so that an installation can be moved and a build runs uninstalled. */
static char *find_translations(const char *program)
{
    static const char *const beside[] = {"../share/locale", "../po", "../../po"};
    g_autofree char *path = program ? g_find_program_in_path(program) : NULL;
    g_autofree char *home = path ? g_path_get_dirname(path) : NULL;
    for (size_t i = 0; home && i < G_N_ELEMENTS(beside); i++) {
        g_autofree char *folder = g_canonicalize_filename(beside[i], home);
        g_autofree char *german =
            g_build_filename(folder, "de", "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
        if (g_file_test(german, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&folder);
    }
    return g_strdup(LOTSE_LOCALE_DIR);
}

void language_set_up(const char *program)
{
    setlocale(LC_ALL, "");
    g_autofree char *folder = find_translations(program);
    platform_bind_translations(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
