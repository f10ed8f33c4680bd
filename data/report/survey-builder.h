/* Collects layers in any order, and packs them as a survey. */
#pragma once

#include "data/report/survey.h"

typedef struct SurveyBuilder SurveyBuilder;

SurveyBuilder *survey_builder_new(void);
void survey_builder_free(SurveyBuilder *builder);

/* Copies the layer. Of two layers of one kind in one place, the first counts. */
void survey_builder_add(SurveyBuilder *builder, Coord at, const Layer *layer);

/* The bytes held so far. */
size_t survey_builder_size(const SurveyBuilder *builder);

GBytes *survey_builder_finish(SurveyBuilder *builder);
