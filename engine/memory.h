/* Arrays with an entry for each region. On a large map, writing one for the first time costs more
 * in page faults than in work, unless the pages are large. */
#pragma once

#include <glib.h>

/* As g_malloc_n(). Free with g_free(), and do not resize. */
void *memory_new_large(size_t count, size_t size);
