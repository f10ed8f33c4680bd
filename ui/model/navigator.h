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

/* All must outlive the navigator. */
LotseNavigator *lotse_navigator_new(LotseSession *session, LotseDraft *draft, LotsePlanBook *book);

/* While it is busy, the answer is that of the draft as it was before. */
bool lotse_navigator_is_busy(LotseNavigator *self);

/* Each is NULL while there is none. */
const Traveller *lotse_navigator_get_traveller(LotseNavigator *self);
const Answer *lotse_navigator_get_answer(LotseNavigator *self);
const Appraisal *lotse_navigator_get_appraisal(LotseNavigator *self);
const uint8_t *lotse_navigator_get_reach(LotseNavigator *self);
const Answer *lotse_navigator_get_preview(LotseNavigator *self);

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
