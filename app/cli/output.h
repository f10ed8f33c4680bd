/* JSON lines. Commands write UTF-8 with stdio, since g_print() would recode it to the locale. */
#pragma once

#include "engine/world/hex.h"

#include <json-glib/json-glib.h>

/* Prints the object as one line of standard output. */
void output_json(JsonObject *object);

/* Sets [x, y], with the plane as a third number unless it is 0. */
void output_set_coord(JsonObject *object, const char *member, Coord at);
