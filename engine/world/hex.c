#include "engine/world/hex.h"

#include <glib/gi18n.h>

static const struct {
    const char *key, *title;
} directions[N_DIRECTIONS] = {
    {"NW", N_("north-west")}, {"NE", N_("north-east")}, {"E", N_("east")},
    {"SE", N_("south-east")}, {"SW", N_("south-west")}, {"W", N_("west")},
};

guint coord_key_hash(gconstpointer key)
{
    const Coord *at = key;
    return (guint)at->x * 0x9e3779b1U + (guint)at->y * 0x85ebca77U + (guint)at->plane;
}

gboolean coord_key_equal(gconstpointer a, gconstpointer b)
{
    return coord_equal(*(const Coord *)a, *(const Coord *)b);
}

bool coord_parse(const char *text, Coord *coord)
{
    g_autofree char *bare = g_strdelimit(g_strdup(text), "()", ' ');
    g_auto(GStrv) parts = g_strsplit(bare, ",", 3);
    gint64 numbers[3] = {0};
    if (g_strv_length(parts) < 2)
        return false;
    for (int i = 0; parts[i]; i++) {
        /* A plane is only a label, so it need not stay within the limit. */
        gint64 limit = i < 2 ? COORD_LIMIT : G_MAXINT32;
        if (!g_ascii_string_to_signed(g_strstrip(parts[i]), 10, -limit, limit, &numbers[i], NULL))
            return false;
    }
    *coord = (Coord){(int32_t)numbers[0], (int32_t)numbers[1], (int32_t)numbers[2]};
    return true;
}

char *coord_to_string(Coord coord)
{
    if (coord.plane == 0)
        return g_strdup_printf("%d,%d", coord.x, coord.y);
    return g_strdup_printf("%d,%d,%d", coord.x, coord.y, coord.plane);
}

const char *direction_key(Direction direction)
{
    return direction == DIRECTION_NONE ? NULL : directions[direction].key;
}

Direction direction_from_key(const char *key)
{
    Direction direction = 0;
    while (direction < DIRECTION_NONE && g_ascii_strcasecmp(key, directions[direction].key) != 0)
        direction++;
    return direction;
}

const char *direction_title(Direction direction)
{
    return _(directions[direction].title);
}
