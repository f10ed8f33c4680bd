#include "engine/travel/load.h"

#include <glib/gi18n.h>

char *weight_to_string(int64_t weight)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%" G_GINT64_FORMAT, ABS(weight) / 100);
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
        g_string_insert(text, at, C_("between thousands", ","));
    int hundredths = (int)(ABS(weight) % 100);
    if (hundredths > 0)
        g_string_append_printf(text, hundredths % 10 ? "%s%02d" : "%s%d",
                               C_("before decimals", "."),
                               hundredths % 10 ? hundredths : hundredths / 10);
    return g_string_free(g_string_prepend(text, weight < 0 ? "-" : ""), FALSE);
}

char *weights_describe(const char *format, int64_t load, int64_t limit)
{
    g_autofree char *carried = weight_to_string(load);
    g_autofree char *most = weight_to_string(limit);
    return g_strdup_printf(format, carried, most);
}
