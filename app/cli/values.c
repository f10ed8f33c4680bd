#include "app/cli/values.h"

#include "engine/travel/load.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    WEIGHT_MOST = 100000000,
};

bool usage_fail(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
    va_end(arguments);
    return false;
}

bool value_reject(const char *option, const char *text, const char *expected, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return usage_fail(error, _("--%s cannot be “%s”. Expected: %s"), option, valid, expected);
}

bool value_coord(const char *option, const char *text, Coord *coord, GError **error)
{
    return !text || coord_parse(text, coord) ||
           value_reject(option, text, _("coordinates such as -3,4"), error);
}

bool value_id(const char *option, const char *text, Id *id, GError **error)
{
    return !text || id_parse_unit(text, id) ||
           value_reject(option, text, _("an id such as 1h6"), error);
}

bool value_int(const char *option, const char *text, int least, int most, int *number,
               GError **error)
{
    gint64 parsed = *number;
    if (text && !g_ascii_string_to_signed(text, 10, least, most, &parsed, NULL)) {
        g_autofree char *expected = g_strdup_printf(_("a whole number from %d to %d"), least, most);
        return value_reject(option, text, expected, error);
    }
    *number = (int)parsed;
    return true;
}

bool value_real(const char *option, const char *text, double least, double most, double *number,
                GError **error)
{
    if (!text)
        return true;
    g_autofree char *with_point = g_strdelimit(g_strdup(text), ",", '.');
    char *end = NULL;
    double parsed = g_ascii_strtod(with_point, &end);
    if (end == with_point || *end != '\0' || !(parsed >= least && parsed <= most)) {
        g_autofree char *expected = g_strdup_printf(_("a number from %.0f to %.0f"), least, most);
        return value_reject(option, text, expected, error);
    }
    *number = parsed;
    return true;
}

bool value_weight(const char *option, const char *text, int64_t *weight, GError **error)
{
    double parsed = 0;
    if (!value_real(option, text, 0, WEIGHT_MOST, &parsed, error))
        return false;
    *weight = text ? llround(parsed * WEIGHT_UNIT) : *weight;
    return true;
}

bool value_region(const char *option, const char *text, const World *world, Coord *coord,
                  GError **error)
{
    if (!text)
        return usage_fail(error, _("Name a region, with --%s"), option);
    return value_coord(option, text, coord, error) &&
           (world_find_region(world, *coord) != REGION_NONE ||
            value_reject(option, text, _("a region on the map"), error));
}

bool value_choice(const char *option, const char *text, const char *const *choices, int *index,
                  GError **error)
{
    if (!text)
        return true;
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(text, choices[i]) == 0) {
            *index = i;
            return true;
        }
    }
    g_autofree char *expected = g_strjoinv(", ", (char **)choices);
    return value_reject(option, text, expected, error);
}

bool value_ids(const char *option, const char *text, GArray *ids, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text ? text : "", ",", -1);
    for (char **word = words; *word; word++) {
        Id id = ID_NONE;
        if (!value_id(option, g_strstrip(*word), &id, error))
            return false;
        g_array_append_val(ids, id);
    }
    return true;
}
