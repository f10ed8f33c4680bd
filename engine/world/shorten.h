/* Players can write names of any length, and laying out text takes more than linear time. */
#pragma once

#include "engine/world/id.h"

/* In characters. */
enum {
    SHOWN_NAME_MAX = 80,
    SHOWN_TEXT_MAX = 1200, /* room for the longest ROUTE */
};

/* A copy that ends in an ellipsis after `most` characters; NULL for NULL. Free with g_free(). */
char *shorten(const char *text, int most);

/* "Name (id)", shortened. `name` may be NULL. Free with g_free(). */
char *name_with_id(const char *name, Id id);
