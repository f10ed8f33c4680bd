#include "data/orders/item-names.h"

#include <string.h>

typedef struct {
    Word word;
    const char *item;
} Entry;

struct ItemNames {
    GArray *entries; /* Entry, by word */
};

static void add(ItemNames *names, const char *spelling, const char *item)
{
    if (spelling)
        g_array_append_vals(names->entries, &(Entry){word_of(spelling), item}, 1);
}

static void add_unknown_items(ItemNames *names, const World *world)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint u = 0; u < world->units->len; u++) {
        const Unit *unit = world_unit_at(world, u);
        for (uint32_t i = 0; world_is_ours(world, unit) && i < unit->items.count; i++) {
            const char *name = g_array_index(world->amounts, Amount, unit->items.first + i).name;
            if (!rules_item(world->rules, name) && g_hash_table_add(seen, (gpointer)name))
                add(names, name, name);
        }
    }
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return strcmp(((const Entry *)a)->word.text, ((const Entry *)b)->word.text);
}

ItemNames *item_names_new(const World *world)
{
    ItemNames *names = g_new(ItemNames, 1);
    names->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    bool english = g_str_has_prefix(world->locale, "en");
    for (guint i = 0; i < world->rules->items->len; i++) {
        const Item *item = g_ptr_array_index(world->rules->items, i);
        const char *in_english = item->english ? item->english : item->names.key;
        add(names, english ? in_english : item->names.name, item->names.name);
        add(names, english ? item->english_plural : item->plural, item->names.name);
    }
    add_unknown_items(names, world);
    g_array_sort(names->entries, compare_entries);
    return names;
}

void item_names_free(ItemNames *names)
{
    g_array_unref(names->entries);
    g_free(names);
}

const char *item_names_find(const ItemNames *names, const Word *word)
{
    guint low = 0;
    guint high = names->entries->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (strcmp(g_array_index(names->entries, Entry, middle).word.text, word->text) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == names->entries->len || !word->text[0])
        return NULL;
    const Entry *entry = &g_array_index(names->entries, Entry, low);
    return g_str_has_prefix(entry->word.text, word->text) ? entry->item : NULL;
}
