/* Takes a report into an atlas: checks that it belongs there, aligns it and merges it. */
#pragma once

#include "data/atlas/transaction.h"
#include "data/report/report.h"

enum {
    /* Raise this when a release keeps more of a report, so that importing one again adds it. */
    REPORT_READER = 2
};

/* Any number of reports on their way in, within one transaction. */
typedef struct Intake Intake;

Intake *intake_new(Transaction *transaction);
void intake_free(Intake *intake);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Intake, intake_free)

/* Returns whether the atlas learns from the report. A refusal sets `error` and changes nothing.
 * `offset` is as in ImportOptions. Adds to the report's notices. */
bool intake_admit(Intake *intake, Report *report, const char *path, const Coord *offset,
                  GError **error);

/* Stores the merged map; call it before the commit. */
void intake_finish(Intake *intake);

/* Merges the planes that could not be aligned when their reports came, if they now can. */
void admit_waiting_planes(Transaction *transaction);
