#include "engine/plans/prospect.h"

#include "engine/travel/grammar.h"
#include "engine/travel/load.h"

#include <glib/gi18n.h>

bool prospect_add_hunger(Prospect *prospect, const Eater *eater)
{
    bool is_first =
        eater->lack > 0 && (prospect->shortfall == 0 || eater->hunger_week < prospect->hunger_week);
    prospect->shortfall += eater->lack;
    if (is_first)
        prospect->hunger_week = eater->hunger_week;
    return is_first;
}

/* With the same separators as a weight. */
static char *silver_to_string(int64_t silver)
{
    return weight_to_string(silver * 100);
}

char *prospect_describe_hunger(const World *world, const Prospect *prospect)
{
    if (!prospect || prospect->hunger_week == 0)
        return NULL;
    g_autofree char *silver = silver_to_string(prospect->shortfall);
    g_autofree char *place = grammar_in_place(world, prospect->hunger_at);
    /* Translators: the last %s is "in" and a region. */
    return g_strdup_printf(_("%s silver short: hunger starts in week %d, %s."), silver,
                           prospect->hunger_week, place);
}

char *prospect_describe_overload(const World *world, const Prospect *prospect)
{
    if (!prospect || prospect->overload_week == 0)
        return NULL;
    g_autofree char *place = grammar_in_place(world, prospect->overload_at);
    g_autofree char *load = weight_to_string(prospect->load);
    g_autofree char *capacity = weight_to_string(prospect->capacity);
    /* Translators: the first %s is "in" and a region. */
    return g_strdup_printf(_("In week %d, %s, the load will be %s of %s."), prospect->overload_week,
                           place, load, capacity);
}

char *prospect_headline(const World *world, const Prospect *prospect)
{
    g_autofree char *hunger = prospect_describe_hunger(world, prospect);
    g_autofree char *overload = prospect_describe_overload(world, prospect);
    return hunger ? g_strjoin(" ", hunger, overload, NULL) : g_steal_pointer(&overload);
}

char *prospect_describe_reserve(const Prospect *prospect)
{
    if (!prospect || prospect->reserve == 0)
        return NULL;
    g_autofree char *silver = silver_to_string(prospect->reserve);
    return g_strdup_printf(_("The export reserves %s silver for food on the way."), silver);
}
