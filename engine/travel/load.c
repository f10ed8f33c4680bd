#include "engine/travel/load.h"

#include "engine/travel/pace.h"
#include "engine/world/unit.h"

#include <glib/gi18n.h>

static Traveller walker_of_weight(const World *world, const Unit *unit, int64_t weight)
{
    Adjustments adjustments = {.leave_ship = true, .has_load = true, .load = weight};
    return traveller_of_unit(world, unit, &adjustments);
}

/* Asks the pace itself, which knows every kind of animal, cart, belt and potion. */
Load unit_load(const World *world, const Unit *unit)
{
    bool sure = true;
    int64_t weight = unit_weight(world, unit, &sure);
    Traveller now = walker_of_weight(world, unit, weight);
    int64_t bears = weight;
    /* Only a power of two halves down to the last hundredth. */
    int64_t stride = now.most_points > 0;
    while (stride > 0 && stride <= weight / 2)
        stride *= 2;
    for (bool grows = true; stride > 0; stride = grows ? stride * 2 : stride / 2) {
        Traveller laden = walker_of_weight(world, unit, bears + stride);
        if (traveller_moves_alike(&now, &laden))
            bears += stride;
        else
            grows = false;
    }
    return (Load){{weight, 0}, {bears, 0}, {bears, 0}};
}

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
