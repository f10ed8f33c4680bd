#include "engine/memory.h"

#ifdef __linux__
#include <stdint.h>
#include <sys/mman.h>

/* Only a hint, so its failure is no matter. */
static void ask_for_large_pages(char *memory, size_t bytes)
{
    const size_t large_page = 2 << 20;
    size_t skipped = -(uintptr_t)memory % large_page;
    if (bytes >= skipped + large_page)
        madvise(memory + skipped, bytes - skipped, MADV_HUGEPAGE);
}
#endif

void *memory_new_large(size_t count, size_t size)
{
    void *memory = g_malloc_n(count, size);
#ifdef __linux__
    ask_for_large_pages(memory, count * size);
#endif
    return memory;
}
