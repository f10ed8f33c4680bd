#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): asks for SA_RESTART */

#include "app/platform/platform.h"

#include <glib/gi18n.h>
#include <signal.h>

GStrv platform_start(char **argv)
{
    return g_strdupv(argv);
}

void platform_catch_interrupt(void (*handler)(int))
{
    struct sigaction action;
    sigaction(SIGINT, NULL, &action);
    /* A job that a script runs in the background ignores the key, and must go on doing so. */
    if (action.sa_handler == SIG_IGN)
        return;
    action.sa_handler = handler;
    action.sa_flags = (int)(SA_RESTART | SA_RESETHAND);
    sigaction(SIGINT, &action, NULL);
}

void platform_bind_translations(const char *domain, const char *folder)
{
    bindtextdomain(domain, folder);
}
