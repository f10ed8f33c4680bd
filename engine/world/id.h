/* The numbers of units, ships, buildings and factions, which players read in base 36. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Real ids are positive. What this week's orders create has a negative one; see id_of_temp(). */
typedef int32_t Id;
enum {
    ID_NONE = 0
};

/* Returned by value, so that `id_text(id).text` can be passed straight to printf. */
typedef struct {
    char text[12];
} IdText;

/* "1h6", or "TEMP t1" for a new unit. */
IdText id_text(Id id);

/* Reads base 36 in any letter case. */
bool id_parse(const char *text, Id *id);

/* The same, or "TEMP t1" for the first new unit with that alias. */
bool id_parse_unit(const char *text, Id *id);

/* The Ids of an array as a set, whose keys are GINT_TO_POINTER(id). */
GHashTable *id_set_new(const GArray *ids);

/* The id of the new unit that orders call TEMP `alias`. An alias need be unique only in its region,
 * so `serial` counts from 0 those that share it. ID_NONE if there are too many of them. */
Id id_of_temp(Id alias, int32_t serial);

/* What orders call the new unit after TEMP. */
Id id_temp_alias(Id id);

static inline bool id_is_temp(Id id)
{
    return id < 0;
}
