#include "engine/travel/grammar.h"

#include <glib/gi18n.h>

/* The translators' phrase for an entry of the rules, or NULL if they have none. po/messages
 * offers them the keys of the built-in rules under each `context`. */
static const char *own_phrase(const char *context, const Names *names)
{
    const char *phrase = g_dpgettext2(NULL, context, names->key);
    return g_str_equal(phrase, names->key) ? NULL : phrase;
}

static char *phrase_entry(const char *context, const char *format, const Names *names)
{
    const char *phrase = own_phrase(context, names);
    return phrase ? g_strdup(phrase) : g_strdup_printf(format, names->title);
}

static char *phrase_place(const char *context, const char *format, const World *world, Coord at)
{
    RegionId id = world_find_region(world, at);
    const Region *region = id != REGION_NONE ? world_region(world, id) : NULL;
    const char *phrase =
        region && !region->name ? own_phrase(context, &region->terrain->names) : NULL;
    g_autofree char *place = phrase ? coord_to_string(at) : world_describe_place(world, at);
    return phrase ? g_strdup_printf("%s (%s)", phrase, place) : g_strdup_printf(format, place);
}

char *grammar_in_place(const World *world, Coord at)
{
    return phrase_place("in the terrain", C_("a region", "in %s"), world, at);
}

char *grammar_to_place(const World *world, Coord at)
{
    return phrase_place("to the terrain", C_("a region", "to %s"), world, at);
}

char *grammar_on_terrain(const Terrain *terrain)
{
    return phrase_entry("landing on a terrain", C_("landing on a terrain", "on %s"),
                        &terrain->names);
}

char *grammar_a_ship(const ShipType *type)
{
    return phrase_entry("A ship of the type", C_("A ship of the type", "A %s"), &type->names);
}
