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

char *name_with_id(const char *name, Id id)
{
    g_autofree char *shown = shorten(name, SHOWN_NAME_MAX);
    /* A new unit may have no name but its id. */
    return name && !g_str_equal(name, id_text(id).text)
               ? g_strdup_printf("%s (%s)", shown, id_text(id).text)
               : g_strdup(id_text(id).text);
}
