/* The text of movement orders. `locale` is the faction's, as in World.locale. */
#pragma once

#include "data/orders/words.h"
#include "engine/route/route.h"

#define MOVEMENT_ERROR (movement_error_quark())
GQuark movement_error_quark(void);

typedef enum {
    MOVEMENT_ERROR_KEYWORD, /* neither MOVE nor ROUTE */
    MOVEMENT_ERROR_DIRECTION,
} MovementError;

enum {
    /* The server cuts a ROUTE at about ROUTE_CUT_LENGTH characters, so ours keep a margin. */
    ROUTE_SAFE_LENGTH = 1000,
    ROUTE_CUT_LENGTH = 1023,
};

/* Appends the order's directions to `marks`, with COURSE_WEEK_END for PAUSE. After a word that is
 * no direction it fails, and `marks` holds what the server would still carry out. `keyword`, unless
 * NULL, is set to KEYWORD_MOVE or KEYWORD_ROUTE. */
bool movement_parse(const char *order, const char *locale, GByteArray *marks, Keyword *keyword,
                    GError **error);

/* The reverse. Free with g_free(). */
char *movement_format(Keyword keyword, const GByteArray *marks, const char *locale);

/* The length of a ROUTE of these marks once the server has rewritten it. */
size_t movement_kept_length(const GByteArray *marks, const char *locale);

/* "NACH NO O" for week `week`, from 0; NULL for a week without steps. Free with g_free(). */
char *movement_weekly_order(const Route *route, guint week, const char *locale);

/* Whether whoever moved in the week before simply moves on in week `week`, which is not 0. */
bool movement_runs_on(const Route *route, guint week);

/* How much of a route one ROUTE order carries out. */
typedef struct {
    guint weeks;
    bool loops;    /* the order is a loop's lap, and repeats */
    bool complete; /* no later order is needed */
} RouteReach;

/* One ROUTE from week `week` up to the first wait, LEAVE, change of mover or the length limit; NULL
 * if that week has no steps. Unless it loops, it ends in PAUSE PAUSE. `reach` may be NULL. Free
 * with g_free(). */
char *movement_route_order(const Route *route, guint week, const char *locale, RouteReach *reach);

/* The DEFAULT that makes `order` next week's. Free with g_free(). */
char *movement_default_order(const char *order, const char *locale);

/* The short order that keeps an old ROUTE from coming back after a MOVE. Free with g_free(). */
char *movement_displace_route(const char *locale);
