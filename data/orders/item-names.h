/* Finds the item that a word of an order means, as the server does: the first in the alphabet of
 * those whose singular or plural, in the faction's language, starts with the word. */
#pragma once

#include "data/orders/words.h"
#include "engine/world/world.h"

typedef struct ItemNames ItemNames;

/* Knows the items of the rules, and by their names in the report any others that our units hold. */
ItemNames *item_names_new(const World *world);
void item_names_free(ItemNames *names);

/* The name that reports give the item, which lives as long as the world; NULL if there is none. */
const char *item_names_find(const ItemNames *names, const Word *word);
