/* The answer to a question, as the sidebar and the map show it. It owns all that it points to, but
 * for the `const` texts. */
#pragma once

#include "engine/route/request.h"
#include "engine/route/route.h"

typedef enum {
    ROW_OFFERS_NOTHING,
    ROW_OFFERS_DRAFT,    /* the button opens `request` on the route page */
    ROW_OFFERS_PLAN,     /* it keeps `request` and `route` as a plan */
    ROW_OFFERS_QUESTION, /* it asks `question` about the ship `id` */
} RowOffer;

typedef struct {
    const char *icon; /* may be NULL, as may all but the title */
    char *title, *detail, *caution;
    Id id;
    /* While the row is chosen, the map shows its route and rings these places. */
    Route *route;
    GArray *places; /* Coord */
    RowOffer offer;
    const char *button;
    const char *question; /* a Topic.key */
    Request *request;
} AnswerRow;

typedef struct {
    char *summary; /* above the rows */
    GArray *rows;  /* AnswerRow */
    bool chooses_first_row;

    GPtrArray *routes; /* Route: drawn in the background */
    GArray *places;    /* Coord: ringed while no row is chosen */
    uint8_t *threats;  /* NULL, or as for scene_set_threats() */
} AnswerSheet;

AnswerSheet *answer_sheet_new(void);
void answer_sheet_free(AnswerSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AnswerSheet, answer_sheet_free)

/* Takes over what the row points to. */
void answer_sheet_add(AnswerSheet *sheet, AnswerRow row);

/* An array of that one place, for AnswerRow.places. */
GArray *places_of_one(Coord at);
