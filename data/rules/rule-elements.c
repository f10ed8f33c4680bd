#include "data/rules/rule-elements.h"

#include <glib/gi18n.h>
#include <stddef.h>
#include <string.h>

typedef enum {
    FIELD_INT,
    FIELD_INT64,
    FIELD_BOOL,
    FIELD_TEXT,
    FIELD_CHOICE,
    FIELD_COLOUR,
    FIELD_TERRAINS,
} FieldType;

/* An attribute, and the member that takes its value. */
typedef struct {
    const char *attribute;
    FieldType type;
    size_t offset;
    const char *const *choices; /* in the order of the member's enum */
} Field;

static const char *const terrain_kinds[] = {"forbidden", "sea", "land", NULL};
static const char *const item_roles[] = {
    "animal", "vehicle", "boots",         "belt",     "speed-potion", "strength-potion",
    "cargo",  "bag",     "warmth-potion", "material", "herb",         "luxury",
    NULL};
static const char *const terms[] = {
    "",       "road",         "wall",  "fire-wall", "harbour",        "lighthouse", "sailing",
    "riding", "astral-haste", "magic", "trading",   "disabled-order", "academy",    NULL};
static const char *const spell_kinds[] = {
    "",      "airship",     "calm",        "sun-sail",     "warmth",
    "haste", "magic-roads", "holy-ground", "sweet-dreams", "nightmares",
    "skill", NULL};

static const Field game_fields[] = {
    {"walking-points", FIELD_INT, offsetof(RuleSet, walking_points), NULL},
    {"riding-points", FIELD_INT, offsetof(RuleSet, riding_points), NULL},
    {"step-points", FIELD_INT, offsetof(RuleSet, step_points), NULL},
    {"road-points", FIELD_INT, offsetof(RuleSet, road_points), NULL},
    {"animals-per-vehicle", FIELD_INT, offsetof(RuleSet, animals_per_vehicle), NULL},
    {"harbour-size", FIELD_INT, offsetof(RuleSet, harbour_size), NULL},
    {"lighthouse-size", FIELD_INT, offsetof(RuleSet, lighthouse_size), NULL},
    {"skill-per-range", FIELD_INT, offsetof(RuleSet, skill_per_range), NULL},
    {"hunted-cargo", FIELD_INT64, offsetof(RuleSet, hunted_cargo), NULL},
    {"storm-damage", FIELD_INT, offsetof(RuleSet, storm_damage_percent), NULL},
    {"monster-faction", FIELD_INT, offsetof(RuleSet, monster_faction), NULL},
    {"astral-plane", FIELD_INT, offsetof(RuleSet, astral_plane), NULL},
    {"owners-must-leave", FIELD_BOOL, offsetof(RuleSet, owners_must_leave), NULL},
    {"people-stay", FIELD_BOOL, offsetof(RuleSet, people_stay), NULL},
    {"unit-limit", FIELD_INT, offsetof(RuleSet, unit_limit), NULL},
    {"first-turn", FIELD_INT, offsetof(RuleSet, first_turn), NULL},
    {"winter-first", FIELD_INT, offsetof(RuleSet, winter_first), NULL},
    {"winter-last", FIELD_INT, offsetof(RuleSet, winter_last), NULL},
    {"weeks-per-month", FIELD_INT, offsetof(RuleSet, weeks_per_month), NULL},
    {"thaw-month", FIELD_INT, offsetof(RuleSet, thaw_month), NULL},
    {"thaw-months", FIELD_INT, offsetof(RuleSet, thaw_months), NULL},
    {0},
};

static const Field name_fields[] = {
    {"key", FIELD_TEXT, offsetof(Names, key), NULL},
    {"name", FIELD_TEXT, offsetof(Names, name), NULL},
    {"title", FIELD_TEXT, offsetof(Names, title), NULL},
    {0},
};

static const Field terrain_fields[] = {
    {"kind", FIELD_CHOICE, offsetof(Terrain, kind), terrain_kinds},
    {"arctic", FIELD_BOOL, offsetof(Terrain, arctic), NULL},
    {"hot", FIELD_BOOL, offsetof(Terrain, hot), NULL},
    {"wrecks", FIELD_BOOL, offsetof(Terrain, wrecks), NULL},
    {"erupts", FIELD_BOOL, offsetof(Terrain, erupts), NULL},
    {"drifts", FIELD_BOOL, offsetof(Terrain, drifts), NULL},
    {"thaws", FIELD_BOOL, offsetof(Terrain, thaws), NULL},
    {"colour", FIELD_COLOUR, offsetof(Terrain, colour), NULL},
    {"symbol", FIELD_TEXT, offsetof(Terrain, symbol), NULL},
    {0},
};

static const Field ship_fields[] = {
    {"range", FIELD_INT, offsetof(ShipType, range), NULL},
    {"coasts", FIELD_TERRAINS, offsetof(ShipType, coasts), NULL},
    {"cargo", FIELD_INT64, offsetof(ShipType, cargo), NULL},
    {"cabins", FIELD_INT64, offsetof(ShipType, cabins), NULL},
    {"captain", FIELD_INT, offsetof(ShipType, captain_skill), NULL},
    {"crew", FIELD_INT, offsetof(ShipType, crew_skill), NULL},
    {"sailor", FIELD_INT, offsetof(ShipType, sailor_skill), NULL},
    {"size", FIELD_INT, offsetof(ShipType, size), NULL},
    {"storm", FIELD_INT, offsetof(ShipType, storm_percent), NULL},
    {"flies", FIELD_BOOL, offsetof(ShipType, flies), NULL},
    {"coastal", FIELD_BOOL, offsetof(ShipType, coastal), NULL},
    {"shoreless", FIELD_BOOL, offsetof(ShipType, shoreless), NULL},
    {"fishers", FIELD_INT, offsetof(ShipType, fishers), NULL},
    {"speedy", FIELD_BOOL, offsetof(ShipType, speedy), NULL},
    {0},
};

static const Field race_fields[] = {
    {"weight", FIELD_INT, offsetof(Race, weight), NULL},
    {"capacity", FIELD_INT, offsetof(Race, capacity), NULL},
    {"speed", FIELD_INT, offsetof(Race, speed_percent), NULL},
    {"points", FIELD_INT, offsetof(Race, points), NULL},
    {"ship-bonus", FIELD_INT, offsetof(Race, ship_bonus), NULL},
    {"food", FIELD_INT, offsetof(Race, food), NULL},
    {"per-cart", FIELD_INT, offsetof(Race, people_per_cart), NULL},
    {"walks", FIELD_BOOL, offsetof(Race, walks), NULL},
    {"swims", FIELD_BOOL, offsetof(Race, swims), NULL},
    {"flies", FIELD_BOOL, offsetof(Race, flies), NULL},
    {"wades", FIELD_BOOL, offsetof(Race, wades), NULL},
    {"shuns-cold", FIELD_BOOL, offsetof(Race, shuns_cold), NULL},
    {"undead", FIELD_BOOL, offsetof(Race, undead), NULL},
    {"hunts-ships", FIELD_BOOL, offsetof(Race, hunts_ships), NULL},
    {"eats-peasants", FIELD_BOOL, offsetof(Race, eats_peasants), NULL},
    {"riding", FIELD_INT, offsetof(Race, riding), NULL},
    {"sailing", FIELD_INT, offsetof(Race, sailing), NULL},
    {0},
};

static const Field item_fields[] = {
    {"role", FIELD_CHOICE, offsetof(Item, role), item_roles},
    {"weight", FIELD_INT, offsetof(Item, weight), NULL},
    {"capacity", FIELD_INT, offsetof(Item, capacity), NULL},
    {"points", FIELD_INT, offsetof(Item, points), NULL},
    {"points-skill", FIELD_INT, offsetof(Item, points_skill), NULL},
    {"price", FIELD_INT, offsetof(Item, price), NULL},
    {"bulky", FIELD_BOOL, offsetof(Item, bulky), NULL},
    {"cursed", FIELD_BOOL, offsetof(Item, cursed), NULL},
    {"plural", FIELD_TEXT, offsetof(Item, plural), NULL},
    {"en", FIELD_TEXT, offsetof(Item, english), NULL},
    {"en-plural", FIELD_TEXT, offsetof(Item, english_plural), NULL},
    {0},
};

static const Field fee_fields[] = {
    {"silver", FIELD_INT, offsetof(Fee, silver), NULL},
    {"grows", FIELD_BOOL, offsetof(Fee, grows), NULL},
    {"per-peasant", FIELD_INT, offsetof(Fee, per_peasant), NULL},
    {"goods", FIELD_TEXT, offsetof(Fee, goods), NULL},
    {"count", FIELD_INT, offsetof(Fee, count), NULL},
    {"falls-to-lord", FIELD_BOOL, offsetof(Fee, falls_to_lord), NULL},
    {0},
};

static const Field spell_fields[] = {
    {"means", FIELD_CHOICE, offsetof(Spell, kind), spell_kinds},
    {"weeks", FIELD_INT, offsetof(Spell, weeks), NULL},
    {0},
};

static const struct {
    const char *element;
    const Field *fields;
    size_t size;
    size_t list_offset;
} entry_formats[N_ENTRY_KINDS] = {
    [ENTRY_TERRAIN] = {"terrain", terrain_fields, sizeof(Terrain), offsetof(RuleSet, terrains)},
    [ENTRY_SHIP_TYPE] = {"ship", ship_fields, sizeof(ShipType), offsetof(RuleSet, ship_types)},
    [ENTRY_RACE] = {"race", race_fields, sizeof(Race), offsetof(RuleSet, races)},
    [ENTRY_ITEM] = {"item", item_fields, sizeof(Item), offsetof(RuleSet, items)},
};

static bool is_named(const xmlNode *element, const char *name)
{
    return xmlStrEqual(element->name, BAD_CAST name);
}

/* Hands libxml2's string over to the rule set. */
static const char *keep(RuleSet *rules, xmlChar *text)
{
    const char *kept = text ? rules_keep_text(rules, g_strstrip((char *)text)) : NULL;
    xmlFree(text);
    return kept;
}

static const char *attribute(RuleSet *rules, const xmlNode *element, const char *name)
{
    return keep(rules, xmlGetNoNsProp(element, BAD_CAST name));
}

static int choice_index(const char *const *choices, const char *value)
{
    int index = 0;
    while (choices[index + 1] && strcmp(choices[index], value) != 0)
        index++;
    return index;
}

static GStrv split_list(const char *list)
{
    return g_regex_split_simple("\\s+", list, 0, 0);
}

static bool read_terrains(const RuleSet *rules, const char *list, TerrainSet *set, GError **error)
{
    g_auto(GStrv) keys = split_list(list);
    for (char **key = keys; *key; key++) {
        const Terrain *terrain = rules_terrain(rules, *key);
        if (!terrain) {
            g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                        _("No terrain “%s” has been defined"), *key);
            return false;
        }
        *set |= 1U << terrain->index;
    }
    return true;
}

static bool read_fields(RuleSet *rules, const xmlNode *element, const Field *fields, void *record,
                        GError **error)
{
    for (const Field *field = fields; field->attribute; field++) {
        const char *value = attribute(rules, element, field->attribute);
        void *member = (char *)record + field->offset;
        if (!value)
            continue;
        switch (field->type) {
        case FIELD_INT:
            *(int *)member = (int)g_ascii_strtoll(value, NULL, 10);
            break;
        case FIELD_INT64:
            *(int64_t *)member = g_ascii_strtoll(value, NULL, 10);
            break;
        case FIELD_BOOL:
            *(bool *)member = strcmp(value, "true") == 0 || strcmp(value, "1") == 0;
            break;
        case FIELD_TEXT:
            *(const char **)member = value;
            break;
        case FIELD_CHOICE:
            *(int *)member = choice_index(field->choices, value);
            break;
        case FIELD_COLOUR:
            *(uint32_t *)member = (uint32_t)g_ascii_strtoull(value + 1, NULL, 16);
            break;
        case FIELD_TERRAINS:
            if (!read_terrains(rules, value, member, error))
                return false;
            break;
        }
    }
    return true;
}

static bool apply_game(RuleSet *rules, const xmlNode *element, GError **error)
{
    const char *storms = attribute(rules, element, "storms");
    if (storms) {
        g_auto(GStrv) months = split_list(storms);
        rules->n_months = (int)MIN(g_strv_length(months), MONTHS_MAX);
        for (int i = 0; i < rules->n_months; i++)
            rules->storms[i] = (int)g_ascii_strtoll(months[i], NULL, 10);
    }
    return read_fields(rules, element, game_fields, rules, error);
}

static bool apply_skills(RuleSet *rules, const xmlNode *element, Race *race, GError **error)
{
    TerrainSet terrains = 0;
    if (!read_terrains(rules, attribute(rules, element, "in"), &terrains, error))
        return false;
    int8_t bonus = (int8_t)g_ascii_strtoll(attribute(rules, element, "bonus"), NULL, 10);
    for (int i = 0; i < TERRAINS_MAX; i++)
        if (terrains & 1U << i)
            race->skill_bonus[i] = bonus;
    return true;
}

static bool add_name(RuleSet *rules, EntryKind kind, const char *name, const Names *entry,
                     GError **error)
{
    if (rules_add_name(rules, kind, name, entry))
        return true;
    g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                _("The name “%s” is already taken"), name);
    return false;
}

/* A blank entry for `key`: in the place of the one that had the key, or else a new one. */
static Names *blank_entry(RuleSet *rules, EntryKind kind, const char *key, guint *index)
{
    GPtrArray *list = G_STRUCT_MEMBER(GPtrArray *, rules, entry_formats[kind].list_offset);
    Names *earlier = g_hash_table_lookup(rules->by_name[kind], key);
    if (earlier && strcmp(earlier->key, key) == 0 && g_ptr_array_find(list, earlier, index))
        return memset(earlier, 0, entry_formats[kind].size);
    *index = list->len;
    g_ptr_array_add(list, g_malloc0(entry_formats[kind].size));
    return g_ptr_array_index(list, *index);
}

static bool apply_entry(RuleSet *rules, EntryKind kind, xmlNode *element, GError **error)
{
    guint index = 0;
    Names *entry = blank_entry(rules, kind, attribute(rules, element, "key"), &index);
    if (!read_fields(rules, element, name_fields, entry, error) ||
        !read_fields(rules, element, entry_formats[kind].fields, entry, error) ||
        !add_name(rules, kind, entry->key, entry, error) ||
        !add_name(rules, kind, entry->name, entry, error))
        return false;
    entry->title = entry->title && *entry->title ? _(entry->title) : entry->name;

    if (kind == ENTRY_TERRAIN) {
        if (index >= TERRAINS_MAX) {
            g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                        _("A rule set can have at most %d terrains"), TERRAINS_MAX);
            return false;
        }
        ((Terrain *)entry)->index = (uint8_t)index;
    }
    for (xmlNode *child = xmlFirstElementChild(element); child;
         child = xmlNextElementSibling(child)) {
        bool applied =
            is_named(child, "alias")
                ? add_name(rules, kind, keep(rules, xmlNodeGetContent(child)), entry, error)
                : apply_skills(rules, child, (Race *)entry, error);
        if (!applied)
            return false;
    }
    return true;
}

bool rule_element_apply(RuleSet *rules, xmlNode *element, GError **error)
{
    if (is_named(element, "game"))
        return apply_game(rules, element, error);
    for (EntryKind kind = 0; kind < N_ENTRY_KINDS; kind++)
        if (is_named(element, entry_formats[kind].element))
            return apply_entry(rules, kind, element, error);

    const char *text = keep(rules, xmlNodeGetContent(element));
    if (is_named(element, "effect")) {
        Spell spell = {0};
        return read_fields(rules, element, spell_fields, &spell, error) &&
               rules_add_effect(rules, text, spell, error);
    }
    if (is_named(element, "fee")) {
        Fee fee = {0};
        bool read = read_fields(rules, element, fee_fields, &fee, error);
        rules_add_fee(rules, text, fee);
        return read;
    }
    rules_add_term(rules, text, (Term)choice_index(terms, attribute(rules, element, "means")));
    return true;
}
