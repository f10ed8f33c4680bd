/* Takes a report into an atlas: checks that it belongs there, aligns it and merges it. */
#pragma once

#include "data/atlas/transaction.h"
#include "data/report/report.h"

/* Returns whether the report was new; a refusal fails the transaction. `offset` is as in
 * ImportOptions. Adds to the report's notices. */
bool admit_report(Transaction *transaction, Report *report, const char *path, const Coord *offset);

/* Merges the planes that could not be aligned when their reports came, if they now can. */
void admit_waiting_planes(Transaction *transaction);
