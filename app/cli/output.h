/* JSON lines. Commands write UTF-8 with stdio, since g_print() would recode it to the locale. */
#pragma once

#include "engine/world/hex.h"
#include "engine/world/id.h"

#include <jansson.h>

/* Prints the object as one line of standard output, and releases it. */
void output_json(json_t *object);

/* [x, y], with the plane as a third number unless it is 0. */
json_t *output_coord(Coord at);

/* The id as the game writes it, or null for ID_NONE. */
json_t *output_id(Id id);
