#include "engine/turn/forecast-text.h"

#include "engine/travel/grammar.h"
#include "engine/travel/load.h"

#include <glib/gi18n.h>

static void append_figures(GString *text, const UnitForecast *unit)
{
    Bounds people = unit->people_bounds;
    if (people.least == people.most)
        g_string_append_printf(text, ngettext("%d person", "%d people", (gulong)unit->people),
                               unit->people);
    else
        g_string_append_printf(text, _("%d to %d people"), (int)people.least, (int)people.most);
    g_string_append(text, "; ");

    g_autofree char *least = weight_to_string(unit->weight_bounds.least);
    g_autofree char *most = weight_to_string(unit->weight_bounds.most);
    if (unit->weight_bounds.least == unit->weight_bounds.most)
        g_string_append_printf(text, _("weight %s"), least);
    else
        g_string_append_printf(text, _("weight %s to %s"), least, most);
}

char *unit_forecast_describe(const Forecast *forecast, const UnitForecast *unit)
{
    if (unit->people_bounds.most == 0)
        return g_strdup(_("is gone by the end of the week"));
    GString *text = g_string_new(NULL);
    append_figures(text, unit);
    g_string_append(text, "; ");
    bool goes = unit->end_sure && unit->passage != PASSAGE_NONE;
    g_autofree char *place = goes ? grammar_to_place(forecast->start, unit->end)
                                  : grammar_in_place(forecast->start, unit->end);
    /* Translators: %s is a region, after "to" for one who goes and after "in" otherwise. */
    const char *format = goes ? _("goes %s") : unit->end_sure ? _("stays %s") : _("may end %s");
    g_string_append_printf(text, format, place);
    if (unit->ship != ID_NONE) {
        g_string_append(text, "; ");
        g_string_append_printf(text, _("aboard ship %s"), id_text(unit->ship).text);
    }
    return g_string_free(text, FALSE);
}

static char *describe_effect(const TurnChange *change)
{
    int amount = (int)CLAMP(change->amount, -G_MAXINT32, G_MAXINT32);
    switch (change->kind) {
    case TURN_GOODS:
        return g_strdup_printf("%+d %s", amount, change->name);
    case TURN_PEOPLE:
        return g_strdup_printf(ngettext("%+d person", "%+d people", (gulong)ABS(amount)), amount);
    case TURN_SKILL:
        /* Translators: a skill and its new level. */
        return g_strdup_printf(_("%s is now %d"), change->name, amount);
    case TURN_BOARDS:
        return g_strdup_printf(_("boards ship %s"), id_text(amount).text);
    case TURN_LEAVES:
        return g_strdup_printf(_("leaves ship %s"), id_text(amount).text);
    case TURN_COMMAND:
        return g_strdup_printf(_("takes command of ship %s"), id_text(amount).text);
    case TURN_FAILURE:
        return g_strdup(_("no effect"));
    }
    g_assert_not_reached();
}

char *turn_change_describe(const TurnChange *change)
{
    g_autofree char *effect = describe_effect(change);
    IdText by = id_text(change->by);
    if (!change->order)
        return g_strdup_printf(change->is_upkeep ? _("%s: upkeep of the building of unit %s")
                                                 : _("%s: unit %s has no people left"),
                               effect, by.text);
    const char *order = change->order->text ? change->order->text : "";
    if (change->by == change->unit)
        return g_strdup_printf(_("%s: “%s”"), effect, order);
    return g_strdup_printf(_("%s: “%s” of unit %s"), effect, order, by.text);
}
