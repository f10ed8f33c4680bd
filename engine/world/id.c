#include "engine/world/id.h"

#include <glib.h>

enum {
    ID_BASE = 36
};

IdText id_text(Id id)
{
    /* The game writes L, since l looks like 1. */
    static const char digits[] = "0123456789abcdefghijkLmnopqrstuvwxyz";
    IdText result = {{0}};
    uint32_t rest = (uint32_t)id;
    size_t length = 0;
    do {
        result.text[length++] = digits[rest % ID_BASE];
        rest /= ID_BASE;
    } while (rest > 0);
    g_strreverse(result.text);
    return result;
}

bool id_parse(const char *text, Id *id)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text, ID_BASE, 1, G_MAXINT32, &number, NULL))
        return false;
    *id = (Id)number;
    return true;
}

GHashTable *id_set_new(const GArray *ids)
{
    GHashTable *set = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < ids->len; i++)
        g_hash_table_add(set, GINT_TO_POINTER(g_array_index(ids, Id, i)));
    return set;
}
