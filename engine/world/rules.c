#include "engine/world/rules.h"

typedef struct {
    GRegex *pattern;
    Spell spell;
} Effect;

static void effect_clear(gpointer effect)
{
    g_regex_unref(((Effect *)effect)->pattern);
}

RuleSet *rules_new(void)
{
    RuleSet *rules = g_atomic_rc_box_new0(RuleSet);
    rules->terrains = g_ptr_array_new_with_free_func(g_free);
    rules->ship_types = g_ptr_array_new_with_free_func(g_free);
    rules->races = g_ptr_array_new_with_free_func(g_free);
    rules->items = g_ptr_array_new_with_free_func(g_free);
    rules->strings = g_string_chunk_new(4096);
    for (int kind = 0; kind < N_ENTRY_KINDS; kind++)
        rules->by_name[kind] = g_hash_table_new(g_str_hash, g_str_equal);
    rules->terms = g_hash_table_new(g_str_hash, g_str_equal);
    rules->fees = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    rules->effects = g_array_new(FALSE, FALSE, sizeof(Effect));
    g_array_set_clear_func(rules->effects, effect_clear);
    return rules;
}

static void rules_clear(gpointer data)
{
    RuleSet *rules = data;
    g_ptr_array_unref(rules->terrains);
    g_ptr_array_unref(rules->ship_types);
    g_ptr_array_unref(rules->races);
    g_ptr_array_unref(rules->items);
    g_string_chunk_free(rules->strings);
    for (int kind = 0; kind < N_ENTRY_KINDS; kind++)
        g_hash_table_unref(rules->by_name[kind]);
    g_hash_table_unref(rules->terms);
    g_hash_table_unref(rules->fees);
    g_array_unref(rules->effects);
}

RuleSet *rules_ref(RuleSet *rules)
{
    return g_atomic_rc_box_acquire(rules);
}

void rules_unref(RuleSet *rules)
{
    g_atomic_rc_box_release_full(rules, rules_clear);
}

const char *rules_keep_text(RuleSet *rules, const char *text)
{
    return g_string_chunk_insert_const(rules->strings, text);
}

bool rules_add_name(RuleSet *rules, EntryKind kind, const char *name, const Names *entry)
{
    const Names *taken = g_hash_table_lookup(rules->by_name[kind], name);
    if (!taken)
        g_hash_table_insert(rules->by_name[kind], (gpointer)name, (gpointer)entry);
    return !taken || taken == entry;
}

void rules_add_fee(RuleSet *rules, const char *name, Fee fee)
{
    g_hash_table_insert(rules->fees, (gpointer)name, g_memdup2(&fee, sizeof fee));
}

void rules_add_term(RuleSet *rules, const char *name, Term term)
{
    g_hash_table_insert(rules->terms, (gpointer)name, GINT_TO_POINTER(term));
}

bool rules_add_effect(RuleSet *rules, const char *pattern, Spell spell, GError **error)
{
    Effect effect = {g_regex_new(pattern, G_REGEX_RAW, 0, error), spell};
    if (effect.pattern)
        g_array_append_val(rules->effects, effect);
    return effect.pattern != NULL;
}

static gconstpointer look_up(GHashTable *table, const char *name)
{
    return name ? g_hash_table_lookup(table, name) : NULL;
}

const Terrain *rules_terrain(const RuleSet *rules, const char *name)
{
    return look_up(rules->by_name[ENTRY_TERRAIN], name);
}

const ShipType *rules_ship_type(const RuleSet *rules, const char *name)
{
    return look_up(rules->by_name[ENTRY_SHIP_TYPE], name);
}

const Race *rules_race(const RuleSet *rules, const char *name)
{
    return look_up(rules->by_name[ENTRY_RACE], name);
}

const Item *rules_item(const RuleSet *rules, const char *name)
{
    return look_up(rules->by_name[ENTRY_ITEM], name);
}

TerrainSet terrains_of_kind(const RuleSet *rules, TerrainKind kind)
{
    TerrainSet set = 0;
    for (guint i = 0; i < rules->terrains->len; i++)
        if (((const Terrain *)g_ptr_array_index(rules->terrains, i))->kind == kind)
            set |= 1U << i;
    return set;
}

int rules_month(const RuleSet *rules, int64_t turn)
{
    return (int)(MAX(turn - rules->first_turn, 0) / rules->weeks_per_month % rules->n_months);
}

const Fee *rules_fee(const RuleSet *rules, const char *name)
{
    return look_up(rules->fees, name);
}

Term rules_term(const RuleSet *rules, const char *name)
{
    return (Term)GPOINTER_TO_INT(look_up(rules->terms, name));
}

static int32_t number_in(const GMatchInfo *match, const char *group, int32_t otherwise)
{
    g_autofree char *digits = g_match_info_fetch_named(match, group);
    if (!digits || !*digits)
        return otherwise;
    guint64 number = g_ascii_strtoull(digits, NULL, 10);
    return (int32_t)MIN(number, G_MAXINT32);
}

Spell rules_spell(const RuleSet *rules, const char *sentence)
{
    for (guint i = 0; i < rules->effects->len; i++) {
        const Effect *effect = &g_array_index(rules->effects, Effect, i);
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(effect->pattern, sentence, 0, &match))
            return (Spell){effect->spell.kind, number_in(match, "weeks", effect->spell.weeks),
                           number_in(match, "people", effect->spell.people)};
    }
    return (Spell){SPELL_NONE, 0, 0};
}
