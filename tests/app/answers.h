/* Reads what lotse-cli prints. */
#pragma once

#include "tests/support/outside.h"

#include <jansson.h>

/* Writes the example world's report, and returns its path. Free it. */
char *example_report(void);

/* Asserts the status of the run, clears it, and returns a json_t for each line of output. */
GPtrArray *answers_of(CliRun outcome, int status);

/* The text of an object's member, or NULL. */
const char *answer_text(const json_t *object, const char *member);

/* The weeks of an answer, or 0 if it has no route. */
int answer_weeks(const GPtrArray *answers, guint index);
