/* A delta is the target's size, then any number of: new bytes, and a stretch of the base to copy,
 * as its distance from the end of the last one and its length. */
#include "data/atlas/delta.h"

#include "data/report/pack.h"

enum {
    BLOCK = 16,
    /* SQLite holds no larger value, so a delta that claims one is damaged. */
    TARGET_SIZE_MAX = 1000000000,
};

typedef struct {
    const char *base, *target;
    size_t base_size, target_size;
    uint32_t *blocks; /* for a hash, where in the base a block with it starts */
    guint hash_bits;
    GString *delta;
    size_t base_done, target_done; /* where the last copy ended */
} Differ;

static size_t hash_block(const Differ *differ, const char *block)
{
    uint64_t words[2];
    memcpy(words, block, BLOCK);
    uint64_t mixed = (words[0] * UINT64_C(0x9e3779b97f4a7c15) ^ words[1]);
    return (size_t)(((mixed ^ (mixed >> 29)) * UINT64_C(0xbf58476d1ce4e5b9)) >>
                    (64 - differ->hash_bits));
}

static void index_base(Differ *differ)
{
    differ->hash_bits = g_bit_storage((gulong)(differ->base_size / BLOCK + 1));
    differ->blocks = g_new0(uint32_t, (size_t)1 << differ->hash_bits);
    for (size_t at = 0; at + BLOCK <= differ->base_size; at += BLOCK)
        differ->blocks[hash_block(differ, differ->base + at)] = (uint32_t)at;
}

static size_t common_length(const Differ *differ, size_t from, size_t at)
{
    size_t most =
        from < differ->base_size ? MIN(differ->base_size - from, differ->target_size - at) : 0;
    size_t length = 0;
    while (length + BLOCK <= most &&
           memcmp(differ->base + from + length, differ->target + at + length, BLOCK) == 0)
        length += BLOCK;
    while (length > 0 && length < most &&
           differ->base[from + length] == differ->target[at + length])
        length++;
    return length;
}

/* Ends the new bytes at `at`, and copies from there on. */
static void add_step(Differ *differ, size_t from, size_t at, size_t length)
{
    pack_block(differ->delta, (Cursor){differ->target + differ->target_done, differ->target + at});
    pack_number(differ->delta, (int64_t)from - (int64_t)differ->base_done);
    pack_number(differ->delta, (int64_t)length);
    differ->base_done = from + length;
    differ->target_done = at + length;
}

/* Most changes replace a few bytes with as many, so the base is first tried straight on. */
static bool try_copy(Differ *differ, size_t at)
{
    size_t from = differ->base_done + (at - differ->target_done);
    size_t length = common_length(differ, from, at);
    if (length == 0) {
        from = differ->blocks[hash_block(differ, differ->target + at)];
        length = common_length(differ, from, at);
    }
    if (length == 0)
        return false;
    while (from > 0 && at > differ->target_done &&
           differ->base[from - 1] == differ->target[at - 1]) {
        from--;
        at--;
        length++;
    }
    add_step(differ, from, at, length);
    return true;
}

GBytes *delta_make(GBytes *base, GBytes *target)
{
    Differ differ = {.delta = g_string_new(NULL)};
    differ.base = g_bytes_get_data(base, &differ.base_size);
    differ.target = g_bytes_get_data(target, &differ.target_size);
    index_base(&differ);

    pack_number(differ.delta, (int64_t)differ.target_size);
    for (size_t at = 0; at + BLOCK <= differ.target_size;)
        at = try_copy(&differ, at) ? differ.target_done : at + 1;
    if (differ.target_done < differ.target_size)
        add_step(&differ, differ.base_done, differ.target_size, 0);
    g_free(differ.blocks);
    return g_string_free_to_bytes(differ.delta);
}

GBytes *delta_apply(GBytes *base, GBytes *delta)
{
    Cursor source = cursor_on_bytes(base);
    Cursor steps = cursor_on_bytes(delta);
    uint64_t claimed = (uint64_t)unpack_number(&steps);
    size_t size = claimed <= TARGET_SIZE_MAX ? (size_t)claimed : 0;
    GString *target = g_string_sized_new(size);

    uint64_t from = 0;
    while (!cursor_is_empty(steps) && target->len < size) {
        pack_raw(target, unpack_block(&steps));
        from += (uint64_t)unpack_number(&steps);
        uint64_t length = (uint64_t)unpack_number(&steps);
        if (length == 0 || from > cursor_size(source) || length > cursor_size(source) - from)
            break;
        pack_raw(target, (Cursor){source.at + from, source.at + from + length});
        from += length;
    }
    return g_string_free_to_bytes(target);
}
