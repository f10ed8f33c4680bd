/* Reads what lotse-cli prints. */
#pragma once

#include "tests/support/outside.h"

#include <json-glib/json-glib.h>

/* Writes the example world's report, and returns its path. Free it. */
char *example_report(void);

/* Asserts the status of the run, clears it, and returns a JsonObject for each line of output. */
GPtrArray *answers_of(CliRun outcome, int status);

/* The weeks of an answer, or 0 if it has no route. */
int answer_weeks(const GPtrArray *answers, guint index);
