/* Reads the words of one order as the server does: in any letter case, abbreviated, with umlauts
 * spelt either way. Text is UTF-8. `locale` is the faction's, as in World.locale. */
#pragma once

#include "engine/world/hex.h"
#include "engine/world/id.h"

typedef enum {
    KEYWORD_NONE, /* nothing that the server understands */

    /* The frame of an order file. */
    KEYWORD_FACTION,
    KEYWORD_REGION,
    KEYWORD_UNIT,
    KEYWORD_NEXT,
    KEYWORD_MAKE_TEMP,
    KEYWORD_END,

    /* Short orders. */
    KEYWORD_ATTACK,
    KEYWORD_CARRY,
    KEYWORD_COMMENT, /* the kind that the server keeps, with two slashes */
    KEYWORD_DEFAULT,
    KEYWORD_EMAIL,
    KEYWORD_ENTER,
    KEYWORD_FOLLOW,
    KEYWORD_GIVE,
    KEYWORD_LEAVE,
    KEYWORD_PASSWORD,
    KEYWORD_QUIT,
    KEYWORD_RECRUIT,
    KEYWORD_OTHER_SHORT,

    /* Long orders, of which a unit has one a week. */
    KEYWORD_MOVE,
    KEYWORD_ROUTE,
    KEYWORD_RIDE,
    KEYWORD_WORK,
    KEYWORD_MAKE,
    KEYWORD_BUY,
    KEYWORD_SELL,
    KEYWORD_CAST,
    KEYWORD_DESTROY,
    KEYWORD_OTHER_LONG,
} Keyword;

typedef enum {
    PARAMETER_OTHER,
    PARAMETER_UNIT,
    PARAMETER_SHIP,
    PARAMETER_TEMP,
    PARAMETER_CONTROL,
    PARAMETER_PEOPLE,
    PARAMETER_SILVER,
    PARAMETER_ALL,
    PARAMETER_EACH,
    PARAMETER_HERBS,
    PARAMETER_BUILDING,
    PARAMETER_AUTO,
    PARAMETER_NOT,
    PARAMETER_ROAD,
} Parameter;

/* A word without its quotes, in lower case, with "ae" for "ä"; cut short if it is very long. */
typedef struct {
    char text[48];
} Word;

/* The language of orders that is not this one. */
const char *locale_other(const char *locale);

/* Reads the word at `*cursor` and moves past it. Returns false at the end of the order. */
bool order_next_word(const char **cursor, Word *word);

/* The first word whole and as it is spelled, such as the order in a DEFAULT. Free with g_free(). */
char *order_first_text(const char *text);

/* A whole text, such as a name with spaces, folded as a word is. */
Word word_of(const char *text);

/* As order_next_word(), for an id; false if the word is none. */
bool order_next_id(const char **cursor, Id *id);

/* What kind of order this is. `rest`, unless NULL, is set to the text after the keyword. */
Keyword order_keyword(const char *order, const char *locale, const char **rest);

/* The order's keyword in English and in full, such as "reserve"; NULL if it has none. `keyword` and
 * `rest` are set unless they are NULL. */
const char *order_verb(const char *order, const char *locale, Keyword *keyword, const char **rest);

/* For a DEFAULT order, the kind of order that it sets; else KEYWORD_NONE. */
Keyword order_default_keyword(const char *order, const char *locale);

/* Whether the order, in any language, gives away a password or an e-mail address. */
bool order_holds_secret(const char *order);

Parameter word_parameter(const Word *word, const char *locale);

/* The name in reports of a skill that moves somebody or costs silver; NULL for any other word. */
const char *word_skill(const Word *word, const char *locale);

/* Reads a Direction, or COURSE_WEEK_END for PAUSE. */
bool word_mark(const Word *word, const char *locale, uint8_t *mark);

/* Whether such a line ends the orders of the unit before it. */
static inline bool keyword_frames_units(Keyword keyword)
{
    return keyword >= KEYWORD_FACTION && keyword <= KEYWORD_NEXT;
}

static inline bool keyword_is_long(Keyword keyword)
{
    return keyword >= KEYWORD_MOVE;
}

static inline bool keyword_is_movement(Keyword keyword)
{
    return keyword == KEYWORD_MOVE || keyword == KEYWORD_ROUTE;
}

/* How orders spell a keyword or a mark, in ASCII. */
const char *keyword_spelling(Keyword keyword, const char *locale);
const char *mark_spelling(uint8_t mark, const char *locale);

/* The length of a mark once the server has rewritten a ROUTE in its own words. */
size_t mark_kept_length(uint8_t mark, const char *locale);
