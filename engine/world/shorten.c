#include "engine/world/shorten.h"

char *shorten(const char *text, int most)
{
    if (!text)
        return NULL;
    const char *end = text;
    for (int i = 0; i < most && *end; i++)
        end = g_utf8_next_char(end);
    g_autofree char *start = g_strndup(text, (gsize)(end - text));
    return g_strconcat(start, *end ? "…" : NULL, NULL);
}
