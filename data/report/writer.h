/* Appends the blocks of a report, in UTF-8. The caller keeps to the order of these functions. */
#pragma once

#include "data/report/snapshot.h"

/* `game` may be NULL, and `age` 0. */
void write_header(GString *out, const char *game, int32_t age, int32_t turn, const char *locale);

/* The report's own faction comes first, and is the only one with a `profile`. */
void write_faction(GString *out, Id id, const char *name, const Profile *profile);

void write_island(GString *out, int32_t number, const char *name);

typedef struct {
    Coord at;
    Ground ground;
    Sight sight;
    int32_t turn;         /* 0 for that of the report */
    int32_t island;       /* 0 for none */
    const char *bookmark; /* or NULL */
    Cursor signs, borders;
} RegionEntry;

void write_region(GString *out, const RegionEntry *region);

/* The buildings, then the ships, then the units of the region written last. */
void write_thing(GString *out, const Thing *thing);

/* Says that the region with that id lies `beyond` the edge of the world as well. */
void write_wrap(GString *out, Coord beyond, int32_t id);

/* Closes the last block, so that no reader takes it for cut off. */
void write_end(GString *out);
