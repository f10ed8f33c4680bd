/* Numbers and text as compact bytes. Reading never passes the end: what is missing reads as 0. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Bytes that belong to someone else, and shrink from the front as they are read. */
typedef struct {
    const char *at, *end;
} Cursor;

static inline size_t cursor_size(Cursor cursor)
{
    return (size_t)(cursor.end - cursor.at);
}

static inline bool cursor_is_empty(Cursor cursor)
{
    return cursor.at == cursor.end;
}

static inline Cursor cursor_on_string(const GString *string)
{
    return (Cursor){string->str, string->str + string->len};
}

static inline Cursor cursor_on_bytes(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size > 0 ? (Cursor){data, data + size} : (Cursor){0};
}

/* Seven bits a byte, lowest first, with the sign in the lowest bit of all. */
static inline void pack_number(GString *out, int64_t number)
{
    uint64_t rest = number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
    for (; rest >= 0x80; rest >>= 7)
        g_string_append_c(out, (char)(rest | 0x80));
    g_string_append_c(out, (char)rest);
}

static inline int64_t unpack_number(Cursor *in)
{
    uint64_t bits = 0;
    for (int shift = 0; shift < 64 && in->at != in->end; shift += 7) {
        uint8_t byte = (uint8_t)*in->at++;
        bits |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            break;
    }
    return (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
}

static inline int32_t unpack_int(Cursor *in)
{
    return (int32_t)unpack_number(in);
}

static inline void pack_raw(GString *out, Cursor bytes)
{
    if (!cursor_is_empty(bytes))
        g_string_append_len(out, bytes.at, (gssize)cursor_size(bytes));
}

/* Bytes after their size, so that a reader can skip them. */
static inline void pack_block(GString *out, Cursor bytes)
{
    pack_number(out, (int64_t)cursor_size(bytes));
    pack_raw(out, bytes);
}

static inline Cursor unpack_block(Cursor *in)
{
    uint64_t size = (uint64_t)unpack_number(in);
    Cursor block = {in->at, size < cursor_size(*in) ? in->at + size : in->end};
    in->at = block.end;
    return block;
}

/* Keeps the closing NUL, so that text is used where it lies. NULL and "" both come back as NULL. */
static inline void pack_text(GString *out, const char *text)
{
    pack_block(out, text && *text ? (Cursor){text, text + strlen(text) + 1} : (Cursor){0});
}

static inline const char *unpack_text(Cursor *in)
{
    Cursor text = unpack_block(in);
    return !cursor_is_empty(text) && text.end[-1] == '\0' ? text.at : NULL;
}
