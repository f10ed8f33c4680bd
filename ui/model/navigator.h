/* Keeps the draft answered, in the background.
 *
 *   answered ()     the answer, its appraisal or being busy has changed
 *   reached ()      the reach has changed
 *   previewed ()    the preview has changed */
#pragma once

#include "ui/model/draft.h"
#include "ui/model/plan-book.h"

typedef struct {
    Route *route; /* NULL if there is none */
    char *reason; /* why there is none */
    Advice advice;
    Prospect prospect; /* all zero for a saved route, whose plan has its own */
} Answer;

/* What is worth knowing about a route, but takes more searches. */
typedef struct {
    int condition_weeks[CONDITIONS_MAX];
    Route *fastest, *safest; /* both NULL unless they differ */
} Appraisal;

/* Whether both take the same steps in the same weeks. */
bool routes_agree(const Route *a, const Route *b);

#define LOTSE_TYPE_NAVIGATOR (lotse_navigator_get_type())
G_DECLARE_FINAL_TYPE(LotseNavigator, lotse_navigator, LOTSE, NAVIGATOR, GObject)

struct _LotseNavigator {
    GObject parent;
    /* Properties. */
    bool busy;      /* then the answer is that of the draft as it was before */
    bool comparing; /* the player is looking at the fastest and the safest route */

    /* Each is NULL while there is none. */
    const Traveller *traveller;
    Answer *answer, *preview;
    Appraisal *appraisal;
    uint8_t *reach;

    /*< private >*/
    LotseSession *session;
    LotseDraft *draft;
    LotsePlanBook *book;
    GCancellable *answering;
    Traveller found; /* what `traveller` points to */
    /* One preview is sought at a time, and only the latest wish waits behind it. */
    GCancellable *previewing;
    Request *next_preview;
};

/* All must outlive the navigator. */
LotseNavigator *lotse_navigator_new(LotseSession *session, LotseDraft *draft, LotsePlanBook *book);

/* The route that answers the draft as it is now, or NULL. */
Route *lotse_navigator_get_route(LotseNavigator *self);

/* The food and load along the answer's route; NULL if there is nothing to tell. */
const Prospect *lotse_navigator_get_prospect(LotseNavigator *self);

/* Whether there is such a route for a unit of ours, and it is neither a saved plan's nor its
 * repair. */
bool lotse_navigator_has_new_plan(LotseNavigator *self);
Plan *lotse_navigator_make_plan(LotseNavigator *self);

/* Answers a request that the player is only pointing at, and takes it over. NULL ends that. */
void lotse_navigator_preview(LotseNavigator *self, Request *request);
