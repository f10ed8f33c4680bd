/* The numbers of units, ships, buildings and factions, which players read in base 36. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Real ids are positive. */
typedef int32_t Id;
enum {
    ID_NONE = 0
};

/* Returned by value, so that `id_text(id).text` can be passed straight to printf. */
typedef struct {
    char text[8];
} IdText;

IdText id_text(Id id);

/* Reads base 36 in any letter case. */
bool id_parse(const char *text, Id *id);

/* The Ids of an array as a set, whose keys are GINT_TO_POINTER(id). */
GHashTable *id_set_new(const GArray *ids);
