#include "data/orders/movement.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK(lotse - movement - error, movement_error)

static bool parse_marks(const char *text, const char *locale, GByteArray *marks, GError **error)
{
    Word word;
    for (const char *start = text; order_next_word(&text, &word); start = text) {
        uint8_t mark = 0;
        if (!word_mark(&word, locale, &mark)) {
            g_autofree char *written = g_strstrip(g_strndup(start, (size_t)(text - start)));
            g_set_error(error, MOVEMENT_ERROR, MOVEMENT_ERROR_DIRECTION,
                        _("“%s” is not a direction in the faction's language."), written);
            return false;
        }
        g_byte_array_append(marks, &mark, 1);
    }
    return true;
}

bool movement_parse(const char *order, const char *locale, GByteArray *marks, Keyword *keyword,
                    GError **error)
{
    g_autofree char *text = g_utf8_make_valid(order, -1);
    const char *rest = NULL;
    Keyword found = order_keyword(text, locale, &rest);
    if (!keyword_is_movement(found)) {
        g_set_error(error, MOVEMENT_ERROR, MOVEMENT_ERROR_KEYWORD,
                    _("“%s” is not a movement order, which starts with %s or ROUTE."), text,
                    keyword_spelling(KEYWORD_MOVE, locale));
        return false;
    }
    if (keyword)
        *keyword = found;
    guint before = marks->len;
    if (!parse_marks(rest, locale, marks, error))
        return false;
    if (marks->len == before)
        g_set_error(error, MOVEMENT_ERROR, MOVEMENT_ERROR_DIRECTION, _("“%s” names no direction."),
                    text);
    return marks->len > before;
}

char *movement_format(Keyword keyword, const GByteArray *marks, const char *locale)
{
    GString *order = g_string_new(keyword_spelling(keyword, locale));
    for (guint i = 0; i < marks->len; i++)
        g_string_append(g_string_append_c(order, ' '), mark_spelling(marks->data[i], locale));
    return g_string_free(order, FALSE);
}

size_t movement_kept_length(const GByteArray *marks, const char *locale)
{
    size_t length = strlen(keyword_spelling(KEYWORD_ROUTE, locale));
    for (guint i = 0; i < marks->len; i++)
        length += 1 + mark_kept_length(marks->data[i], locale);
    return length;
}

static void append_mark(GByteArray *marks, uint8_t mark)
{
    g_byte_array_append(marks, &mark, 1);
}

static void append_steps(GByteArray *marks, const Route *route, const Leg *leg)
{
    for (guint i = 0; i < leg->n_steps; i++)
        append_mark(marks, (uint8_t)route_step(route, leg->first_step + i)->direction);
}

char *movement_weekly_order(const Route *route, guint week, const char *locale)
{
    g_autoptr(GByteArray) marks = g_byte_array_new();
    append_steps(marks, route, route_leg(route, week));
    return marks->len > 0 ? movement_format(KEYWORD_MOVE, marks, locale) : NULL;
}

/* Whether the order that carried out the week before can go on with this one. */
static bool runs_on(const Route *route, guint week)
{
    const Leg *leg = route_leg(route, week);
    return leg->n_steps > 0 && !leg->needs_leave &&
           leg->marching == route_leg(route, week - 1)->marching;
}

/* Appends whole weeks while they fit, and returns the first week that is left out. */
static guint append_weeks(GByteArray *marks, const Route *route, guint first, const char *locale)
{
    const size_t room = ROUTE_SAFE_LENGTH - 2 * (1 + mark_kept_length(COURSE_WEEK_END, locale));
    append_steps(marks, route, route_leg(route, first));
    guint week = first + 1;
    for (; week < route->legs->len && runs_on(route, week); week++) {
        guint before = marks->len;
        if (route_leg(route, week - 1)->needs_pause)
            append_mark(marks, COURSE_WEEK_END);
        append_steps(marks, route, route_leg(route, week));
        if (movement_kept_length(marks, locale) > room) {
            g_byte_array_set_size(marks, before);
            break;
        }
    }
    return week;
}

char *movement_route_order(const Route *route, guint week, const char *locale, RouteReach *reach)
{
    if (reach)
        *reach = (RouteReach){0};
    if (route_leg(route, week)->n_steps == 0)
        return NULL;

    g_autoptr(GByteArray) marks = g_byte_array_new();
    guint end = append_weeks(marks, route, week, locale);
    bool whole = end == route->legs->len;
    bool loops = whole && route->lap_start == (int)week;
    /* The server passes over one PAUSE after a step, and stops for good at a second. */
    append_mark(marks, COURSE_WEEK_END);
    if (!loops)
        append_mark(marks, COURSE_WEEK_END);
    if (reach)
        *reach = (RouteReach){end - week, loops, loops || (whole && route->lap_start < 0)};
    return movement_format(KEYWORD_ROUTE, marks, locale);
}
