#include "app/platform/platform.h"

#include <glib/gi18n.h>

GStrv platform_start(char **argv)
{
    return g_strdupv(argv);
}

void platform_bind_translations(const char *domain, const char *folder)
{
    bindtextdomain(domain, folder);
}
