/* Turns a struct into a JSON object and back, after a table of its fields. A field that has its
 * default is left out, and one that is left out has its default. */
#pragma once

#include "data/atlas/frame.h"

#include <jansson.h>

typedef enum {
    FIELD_FLAG,         /* bool */
    FIELD_NUMBER,       /* an integer or enum of 1, 4 or 8 bytes */
    FIELD_ID,           /* Id */
    FIELD_CHANCE,       /* double, from 0 to 1 */
    FIELD_PLACE,        /* Coord, which is stored in the atlas's coordinates */
    FIELD_TEXT,         /* char *, or NULL */
    FIELD_NAME,         /* const char * from g_intern_string(), or NULL */
    FIELD_DIGITS,       /* GByteArray * of numbers below 10 */
    FIELD_BY_CONDITION, /* 32 bits for each condition; one that is left out stays as it is */
    FIELD_OBJECT,       /* a struct of `parts` */
    FIELD_POINTER,      /* to such a struct, which must be there before it is read */
    FIELD_LIST,         /* GArray * of `entry`, made on reading if it is NULL */
} FieldKind;

/* A table ends in a row without a name. */
typedef struct Field {
    const char *name;
    FieldKind kind;
    size_t offset, size;
    /* The range of a number, or of a list's length. If `most` is 0, that is a billion. */
    int64_t least, most;
    int64_t usual; /* a number's default */
    const struct Field *parts, *entry;
} Field;

#define FIELD(field_kind, Struct, member)                                                          \
    .kind = FIELD_##field_kind, .offset = offsetof(Struct, member),                                \
    .size = G_SIZEOF_MEMBER(Struct, member)
#define ENTRIES(entry_kind, Entry, fields)                                                         \
    .entry = &(const Field)                                                                        \
    {                                                                                              \
        .kind = FIELD_##entry_kind, .size = sizeof(Entry), .parts = (fields)                       \
    }

/* A new object. */
json_t *fields_write(const Field *fields, const void *from, const Frame *frame);

/* Fills a blank struct. False if a value is of the wrong type or out of range. */
bool fields_read(const Field *fields, const json_t *object, void *into, const Frame *frame);
