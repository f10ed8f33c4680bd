/* Asks a question in the background, and shows the answer in the sidebar and on the map. */
#pragma once

#include "ui/widgets/map-feed.h"
#include "ui/widgets/questions/topic.h"

#include <adwaita.h>

#define LOTSE_TYPE_ANSWER_PAGE (lotse_answer_page_get_type())
G_DECLARE_FINAL_TYPE(LotseAnswerPage, lotse_answer_page, LOTSE, ANSWER_PAGE, AdwBin)

/* All three must outlive its use. */
LotseAnswerPage *lotse_answer_page_new(Workspace *workspace, LotseMapFeed *feed, LotseMapView *map);

/* `ship` is the one that is meant, or ID_NONE. */
void lotse_answer_page_ask(LotseAnswerPage *self, const Topic *topic, Coord at, Id ship);

/* Asks the same of another place, if it can be asked there. */
void lotse_answer_page_move(LotseAnswerPage *self, Coord at);

/* NULL until there is an answer. */
const AnswerSheet *lotse_answer_page_get_sheet(LotseAnswerPage *self);
