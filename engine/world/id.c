#include "engine/world/id.h"

#include <glib.h>

enum {
    ID_BASE = 36,
    /* A new unit's id packs its serial, its alias, and how many digits that has. */
    ALIAS_DIGITS_MAX = 5,
    DIGITS_RANGE = 8,
};

static int32_t alias_range(int digits)
{
    int32_t range = 1;
    while (digits-- > 0)
        range *= ID_BASE;
    return range;
}

Id id_of_temp(Id alias, int32_t serial)
{
    int digits = 1;
    while (digits < ALIAS_DIGITS_MAX && alias >= alias_range(digits))
        digits++;
    int32_t range = alias_range(digits);
    int64_t packed = ((int64_t)serial * range + alias % range) * DIGITS_RANGE + digits;
    return packed <= G_MAXINT32 ? (Id)-packed : ID_NONE;
}

Id id_temp_alias(Id id)
{
    uint32_t packed = 0U - (uint32_t)id;
    int n_digits = (int)MIN(packed % DIGITS_RANGE, ALIAS_DIGITS_MAX);
    return (Id)(packed / DIGITS_RANGE % (uint32_t)alias_range(n_digits));
}

IdText id_text(Id id)
{
    /* The game writes L, since l looks like 1. */
    static const char digits[] = "0123456789abcdefghijkLmnopqrstuvwxyz";
    IdText result = {{0}};
    uint32_t rest = (uint32_t)(id_is_temp(id) ? id_temp_alias(id) : id);
    size_t start = g_strlcpy(result.text, id_is_temp(id) ? "TEMP " : "", sizeof result.text);
    size_t length = start;
    do {
        result.text[length++] = digits[rest % ID_BASE];
        rest /= ID_BASE;
    } while (rest > 0);
    g_strreverse(result.text + start);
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

bool id_parse_unit(const char *text, Id *id)
{
    static const char prefix[] = "TEMP ";
    if (g_ascii_strncasecmp(text, prefix, sizeof prefix - 1) != 0)
        return id_parse(text, id);
    g_autofree char *word = g_strstrip(g_strdup(text + sizeof prefix - 1));
    Id alias = ID_NONE;
    if (!id_parse(word, &alias))
        return false;
    *id = id_of_temp(alias, 0);
    return true;
}

GHashTable *id_set_new(const GArray *ids)
{
    GHashTable *set = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < ids->len; i++)
        g_hash_table_add(set, GINT_TO_POINTER(g_array_index(ids, Id, i)));
    return set;
}
