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
                        _("“%s” is not a direction in the faction’s language."), written);
            return false;
        }
        course_append(marks, mark, 1);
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

static void append_steps(GByteArray *marks, const Route *route, const Leg *leg)
{
    for (guint i = 0; i < leg->n_steps; i++)
        course_append(marks, (uint8_t)route_step(route, leg->first_step + i)->direction, 1);
}

char *movement_weekly_order(const Route *route, guint week, const char *locale)
{
    g_autoptr(GByteArray) marks = g_byte_array_new();
    append_steps(marks, route, route_leg(route, week));
    return marks->len > 0 ? movement_format(KEYWORD_MOVE, marks, locale) : NULL;
}

bool movement_runs_on(const Route *route, guint week)
{
    const Leg *leg = route_leg(route, week);
    return leg->n_steps > 0 && !leg->needs_leave &&
           leg->marching == route_leg(route, week - 1)->marching;
}

static bool same_steps(const Route *route, const Leg *a, const Leg *b)
{
    for (guint i = 0; a->n_steps == b->n_steps && i < a->n_steps; i++)
        if (route_step(route, a->first_step + i)->direction !=
            route_step(route, b->first_step + i)->direction)
            return false;
    return a->n_steps == b->n_steps;
}

/* The length of the lap if the route repeats it from week `first` on, else 0. It may do so before
 * `lap_start`: in the middle of a lap, or if the first lap differs only in its shore. */
static guint lap_weeks_from(const Route *route, guint first)
{
    if (route->lap_start < (int)first)
        return 0;
    guint lap = route->legs->len - (guint)route->lap_start;
    for (guint week = first; week < (guint)route->lap_start; week++)
        if (!same_steps(route, route_leg(route, week), route_leg(route, week + lap)))
            return 0;
    return lap;
}

/* Marchers differ in pace, and a lap's weeks must end alike on every lap. On land, a road that no
 * report shows would carry the unit past a halt. */
static bool pauses_after(const Route *route, guint week)
{
    const Leg *leg = route_leg(route, week);
    bool calls = leg->stops_passed > (week > 0 ? route_leg(route, week - 1)->stops_passed : 0);
    return leg->needs_pause || leg->marching || route->lap_start >= 0 ||
           (calls && route->ship == ID_NONE);
}

/* Appends whole weeks before `end` while they fit, and returns the first that is left out. */
static guint append_weeks(GByteArray *marks, const Route *route, guint first, guint end,
                          const char *locale)
{
    const size_t room = ROUTE_SAFE_LENGTH - 2 * (1 + mark_kept_length(COURSE_WEEK_END, locale));
    append_steps(marks, route, route_leg(route, first));
    guint week = first + 1;
    for (; week < end && movement_runs_on(route, week); week++) {
        guint before = marks->len;
        if (pauses_after(route, week - 1))
            course_append(marks, COURSE_WEEK_END, 1);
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

    guint lap = lap_weeks_from(route, week);
    guint wanted = lap > 0 ? week + lap : route->legs->len;
    g_autoptr(GByteArray) marks = g_byte_array_new();
    guint end = append_weeks(marks, route, week, wanted, locale);
    bool loops = lap > 0 && end == wanted;
    /* The server passes over one PAUSE after a step, and stops for good at a second. */
    course_append(marks, COURSE_WEEK_END, loops ? 1 : 2);
    if (reach)
        *reach = (RouteReach){end - week, loops, loops || (end == wanted && route->lap_start < 0)};
    return movement_format(KEYWORD_ROUTE, marks, locale);
}

/* The server looks for a line's comment without regard to escapes, so what the order has in double
 * quotes is outside DEFAULT's. There a quote or a semicolon would move the comment. */
static bool would_move_comment(const char *order)
{
    bool quoted = false;
    for (const char *at = order; *at; at++) {
        quoted ^= *at == '"';
        if (quoted && strchr("';", *at))
            return true;
    }
    return quoted;
}

static char *with_single_quotes(const char *order)
{
    GString *text = g_string_new(NULL);
    bool quoted = false;
    for (const char *at = order; *at; at++) {
        quoted ^= *at == '"';
        if (quoted && *at == '\'')
            g_string_append_c(text, '\\');
        g_string_append_c(text, *at == '"' ? '\'' : *at);
    }
    return g_string_free(text, FALSE);
}

char *movement_default_order(const char *order, const char *locale)
{
    g_autofree char *safe = would_move_comment(order) ? with_single_quotes(order) : g_strdup(order);
    GString *text = g_string_new(keyword_spelling(KEYWORD_DEFAULT, locale));
    g_string_append(text, " \"");
    for (const char *at = safe; *at; at++) {
        /* The server reads a bare tilde as a space. */
        if (strchr("\"\\~", *at))
            g_string_append_c(text, '\\');
        g_string_append_c(text, *at);
    }
    return g_string_free(g_string_append_c(text, '"'), FALSE);
}

char *movement_displace_route(const char *locale)
{
    return movement_default_order(keyword_spelling(KEYWORD_WORK, locale), locale);
}
