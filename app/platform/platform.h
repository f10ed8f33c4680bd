/* What the two programs do differently from one system to the next. Each system has a file here. */
#pragma once

#include <glib.h>

/* Prepares the standard streams and the environment. Call it first in main(). Returns the
 * arguments as GLib takes file names. Free with g_strfreev(). */
GStrv platform_start(char **argv);

/* Lets the next Ctrl+C call `handler` instead of ending the program, and disturb no output. */
void platform_catch_interrupt(void (*handler)(int));

/* bindtextdomain() for a folder that is named as GLib names files. */
void platform_bind_translations(const char *domain, const char *folder);
