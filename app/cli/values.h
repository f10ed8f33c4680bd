/* Reads the values of options. Each error is a G_OPTION_ERROR that names the option and the value.
 */
#pragma once

#include "engine/world/world.h"

/* Sets the error, and returns false. */
bool usage_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for a value. `expected` is a translated noun, such as "a whole number". */
bool value_reject(const char *option, const char *text, const char *expected, GError **error);

/* Each leaves the result alone, and succeeds, if `text` is NULL. */
bool value_coord(const char *option, const char *text, Coord *coord, GError **error);
bool value_id(const char *option, const char *text, Id *id, GError **error);
bool value_int(const char *option, const char *text, int least, int most, int *number,
               GError **error);
bool value_real(const char *option, const char *text, double least, double most, double *number,
                GError **error);
/* As players read weights; the result is in the reports' hundredths. */
bool value_weight(const char *option, const char *text, int64_t *weight, GError **error);

/* A region of the world. This one fails if `text` is NULL. */
bool value_region(const char *option, const char *text, const World *world, Coord *coord,
                  GError **error);

/* The index of the text in `choices`, which ends with NULL. */
bool value_choice(const char *option, const char *text, const char *const *choices, int *index,
                  GError **error);

/* Appends a list with commas to an array of Id. */
bool value_ids(const char *option, const char *text, GArray *ids, GError **error);
