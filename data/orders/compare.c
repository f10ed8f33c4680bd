#include "data/orders/compare.h"

#include "data/orders/movement.h"

#include <string.h>

#define PREFIXES "@!"

bool order_is_kept(const char *order)
{
    return memchr(order, '@', strspn(order, PREFIXES)) != NULL;
}

/* NULL unless the order is a MOVE or ROUTE that the server can read to its end. */
static GByteArray *marks_of(const char *order, const char *locale)
{
    g_autoptr(GByteArray) marks = g_byte_array_new();
    return movement_parse(order, locale, marks, NULL, NULL) ? g_steal_pointer(&marks) : NULL;
}

/* The server passes over one PAUSE after a step, and stops for good at any other. */
static guint length_to_halt(const GByteArray *marks)
{
    for (guint i = 0; i < marks->len; i++)
        if (marks->data[i] == COURSE_WEEK_END && (i == 0 || marks->data[i - 1] == COURSE_WEEK_END))
            return i + 1;
    return marks->len;
}

static bool same_way(const GByteArray *a, const GByteArray *b)
{
    return length_to_halt(a) == length_to_halt(b) &&
           memcmp(a->data, b->data, length_to_halt(a)) == 0;
}

static bool same_words(const char *a, const char *b)
{
    Word first;
    Word second;
    for (;;) {
        bool goes_on = order_next_word(&a, &first);
        if (goes_on != order_next_word(&b, &second) || strcmp(first.text, second.text) != 0)
            return false;
        if (!goes_on)
            return true;
    }
}

/* One Keyword can stand for several orders, and the server writes abbreviations out. */
static bool same_first_word(const char *a, const char *b)
{
    Word first;
    Word second;
    a += strspn(a, PREFIXES);
    b += strspn(b, PREFIXES);
    order_next_word(&a, &first);
    order_next_word(&b, &second);
    return g_str_has_prefix(first.text, second.text) || g_str_has_prefix(second.text, first.text);
}

bool orders_do_the_same(const char *a, const char *b, const char *locale)
{
    const char *rest_a = NULL;
    const char *rest_b = NULL;
    Keyword keyword = order_keyword(a, locale, &rest_a);
    if (keyword != order_keyword(b, locale, &rest_b))
        return false;
    g_autoptr(GByteArray) marks_a = keyword_is_movement(keyword) ? marks_of(a, locale) : NULL;
    g_autoptr(GByteArray) marks_b = marks_a ? marks_of(b, locale) : NULL;
    if (marks_b)
        return same_way(marks_a, marks_b);
    return same_first_word(a, b) && same_words(rest_a, rest_b);
}

bool orders_agree(const char *a, const char *b, const char *locale)
{
    return orders_do_the_same(a, b, locale) && (order_is_kept(a) == order_is_kept(b) ||
                                                keyword_is_long(order_keyword(a, locale, NULL)));
}

static bool is_rotation(const GByteArray *a, const GByteArray *b)
{
    for (guint shift = 0; a->len == b->len && shift < a->len; shift++)
        if (memcmp(a->data + shift, b->data, a->len - shift) == 0 &&
            memcmp(a->data, b->data + a->len - shift, shift) == 0)
            return true;
    return false;
}

bool order_can_become(const char *written, const char *reported, const char *locale)
{
    if (order_keyword(written, locale, NULL) != KEYWORD_ROUTE ||
        order_keyword(reported, locale, NULL) != KEYWORD_ROUTE)
        return orders_agree(written, reported, locale);
    g_autoptr(GByteArray) before = marks_of(written, locale);
    g_autoptr(GByteArray) after = marks_of(reported, locale);
    return before && after && is_rotation(before, after);
}
