#include "app/platform/platform.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <io.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static UINT shells_code_page;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(shells_code_page);
}

static void print_unconverted(const char *text)
{
    fputs(text, stdout);
}

/* A console and a pipe both get UTF-8, and an order file keeps its own line ends. The buffers keep
 * the bytes of one letter together, which a console needs. */
static void write_utf8(void)
{
    shells_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    FILE *streams[] = {stdout, stderr};
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++) {
        _setmode(_fileno(streams[i]), _O_BINARY);
        setvbuf(streams[i], NULL, _IOFBF, BUFSIZ);
    }
    g_set_print_handler(print_unconverted);
}

/* gettext would go by the regional format, which many set apart from the language. */
static void follow_display_language(void)
{
    char language[LOCALE_NAME_MAX_LENGTH];
    if (GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, language,
                       sizeof language))
        g_setenv("LANGUAGE", language, FALSE);
}

GStrv platform_start(G_GNUC_UNUSED char **argv)
{
    write_utf8();
    follow_display_language();
    /* GTK's OpenGL renderer has not been tried here. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);

    /* `argv` has lost whatever the system's code page lacks. */
    return g_win32_get_command_line();
}

void platform_catch_interrupt(void (*handler)(int))
{
    signal(SIGINT, handler);
}

void platform_bind_translations(const char *domain, const char *folder)
{
    g_autofree gunichar2 *wide = g_utf8_to_utf16(folder, -1, NULL, NULL, NULL);
    wbindtextdomain(domain, wide);
}
