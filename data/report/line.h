/* The syntax of one line of a report, and the words that Lotse knows. */
#pragma once

#include "data/report/snapshot.h"

typedef enum {
    BLOCK_OTHER,
    BLOCK_VERSION,
    BLOCK_FACTION,
    BLOCK_GROUP,
    BLOCK_ALLIANCE,
    BLOCK_MESSAGE,
    BLOCK_ISLAND,
    BLOCK_HOTSPOT,
    BLOCK_TRANSLATION,
    BLOCK_REGION,
    BLOCK_BORDER,
    BLOCK_SIGN,
    BLOCK_BUILDING,
    BLOCK_SHIP,
    BLOCK_UNIT,
    BLOCK_FORMER_UNIT,
    BLOCK_ORDERS,
    BLOCK_SKILLS,
    BLOCK_ITEMS,
    BLOCK_EFFECTS,
    BLOCK_PASSING_SHIPS,
    BLOCK_PASSING_UNITS,
    N_BLOCKS,
} Block;

typedef enum {
    TAG_OTHER,
    TAG_AGE,
    TAG_ALIAS,
    TAG_BOOKMARK,
    TAG_BOOKMARK_NAME,
    TAG_BUILDING,
    TAG_CAPACITY,
    TAG_CAPTAIN,
    TAG_CARGO,
    TAG_CHARSET,
    TAG_COORD,
    TAG_COUNT,
    TAG_DAMAGE,
    TAG_DIRECTION,
    TAG_FACTION,
    TAG_FACTION_NAME,
    TAG_FIGHTING,
    TAG_GAME,
    TAG_GROUP,
    TAG_GUARDS,
    TAG_HERO,
    TAG_HUNGER,
    TAG_ID,
    TAG_ISLAND,
    TAG_LOCALE,
    TAG_MAGIC,
    TAG_MESSAGE_BUILDING,
    TAG_MESSAGE_GUARD,
    TAG_MESSAGE_REGION,
    TAG_MESSAGE_SHIP,
    TAG_MESSAGE_TYPE,
    TAG_MESSAGE_UNIT,
    TAG_NAME,
    TAG_OWNER,
    TAG_PASSWORD,
    TAG_PEOPLE,
    TAG_PERCENT,
    TAG_RECRUITS,
    TAG_REPORT_OWNER,
    TAG_SHIP,
    TAG_SHORE,
    TAG_SIZE,
    TAG_SPEED,
    TAG_STATUS,
    TAG_TEMP,
    TAG_TERRAIN,
    TAG_TEXT,
    TAG_TRAITOR,
    TAG_TRUE_TYPE,
    TAG_TURN,
    TAG_TYPE,
    TAG_VISIBILITY,
    TAG_WEIGHT,
    TAG_WRITER,
    N_TAGS,
} Tag;

/* As reports spell them. */
extern const char *const block_names[N_BLOCKS];
extern const char *const tag_names[N_TAGS];
extern const char *const visibility_names[SIGHT_PRESENT + 1]; /* NULL where the tag is left out */

/* The tag that gives a figure of some kind of thing. */
typedef struct {
    ThingKind kind;
    Tag tag;
    Figure figure;
} FigureTag;

enum {
    N_FIGURE_TAGS = 19
};
extern const FigureTag figure_tags[N_FIGURE_TAGS];

typedef enum {
    LINE_BLANK,
    LINE_BLOCK,
    LINE_TAG,
    LINE_TEXT,
    LINE_BROKEN,
} LineKind;

enum {
    LINE_NUMBERS_MAX = 3
};

typedef struct {
    LineKind kind;
    Block block;
    Tag tag;
    char *name; /* of the block or tag, as written */
    char *text; /* still escaped, and in the file's encoding; NULL if it has numbers */
    int64_t numbers[LINE_NUMBERS_MAX]; /* 0 where there is none */
    int n_numbers;
} Line;

/* Remembers the names of blocks and tags that a file has used. */
typedef struct Vocabulary Vocabulary;

Vocabulary *vocabulary_new(void);
void vocabulary_free(Vocabulary *vocabulary);

/* Whether the name is unknown, has been used only once, and starts a known or used one. */
bool vocabulary_is_stump(const Vocabulary *vocabulary, const char *name);

/* Splits `text` in place. */
void line_parse(Line *line, char *text, size_t length, Vocabulary *vocabulary);

/* Removes the escapes from a line's text, in place. */
void line_unescape(char *text);

/* The last number, brought into the range from 0 to G_MAXINT32. */
int32_t line_count(const Line *line);
