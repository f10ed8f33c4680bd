/* The state of reading one report, shared by the files that read its parts. */
#pragma once

#include "data/report/input.h"
#include "data/report/line.h"
#include "data/report/snapshot-builder.h"

typedef struct RegionReader RegionReader;
typedef struct FactionReader FactionReader;
typedef struct Annotations Annotations;

typedef struct {
    Input *input;
    Report *report;
    RuleSet *rules; /* NULL until the header has been read */
    SnapshotBuilder *snapshot, *passages;
    Block block; /* the one that the next tag belongs to */
    char *charset;
    char *converted; /* the text that reader_text() gave last, if it needed a copy */
    GHashTable *unknown_terrains, *unknown_ship_types;
    char *password;      /* only to keep it out of the orders */
    int64_t people_seen; /* in the units of the report's faction */

    FactionReader *factions;
    RegionReader *regions;
    Annotations *annotations;
} Reader;

Reader *reader_new(Input *input);
void reader_free(Reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, reader_free)

/* Text of the current line as UTF-8 without addresses, valid until the next call; "" for NULL. */
const char *reader_decode(Reader *reader, char *text);

/* The same for the line's value, without its escapes. Call it once a line. */
const char *reader_text(Reader *reader, const Line *line);

/* The line's numbers as a place. Fails the input if they are none, or past the limit. */
bool reader_coord(Reader *reader, const Line *line, Coord *at);

/* The number of a block that needs one. Fails the input if there is none. */
Id reader_id(Reader *reader, const Line *line);

/* Each part is shown every block and the tags of its own, and returns whether a tag was of use. */

/* Factions, their groups and allies, and their messages. */
FactionReader *faction_reader_new(void);
void faction_reader_free(FactionReader *factions);
void faction_reader_block(Reader *reader, const Line *line);
bool faction_reader_tag(Reader *reader, const Line *line);
/* Whether a report of the server has so far shown fewer people than its faction has. */
bool faction_reader_misses_people(const Reader *reader);
void faction_reader_finish(Reader *reader);

/* Regions, with all that is in them. */
RegionReader *region_reader_new(void);
void region_reader_free(RegionReader *regions);
void region_reader_block(Reader *reader, const Line *line);
bool region_reader_tag(Reader *reader, const Line *line);
/* Whether the last region, or the last thing in it, lacks what every one has. */
bool region_reader_is_midway(const Reader *reader);
void region_reader_finish(Reader *reader);

/* Islands, hotspots and wraps, which refer to regions anywhere in the file. */
Annotations *annotations_new(void);
void annotations_free(Annotations *annotations);
void annotations_block(Reader *reader, const Line *line);
bool annotations_tag(Reader *reader, const Line *line);
/* `island` is the number of an ISLAND block, or else the island's name. */
void annotations_add_island_region(Annotations *annotations, Coord at, const char *island);
void annotations_add_region_id(Annotations *annotations, Coord at, int32_t id, bool is_wrap);
void annotations_finish(Reader *reader);

void reader_add_text_layer(Reader *reader, Coord at, LayerKind kind, const char *text);
