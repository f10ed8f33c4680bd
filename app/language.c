#include "app/language.h"

#include <glib/gi18n.h>
#include <locale.h>

void language_set_up(void)
{
    setlocale(LC_ALL, "");
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
