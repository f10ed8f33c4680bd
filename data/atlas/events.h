/* Keeps the messages of each report that matter to routes. */
#pragma once

#include "data/atlas/catalogue.h"
#include "data/report/report.h"

void events_store(Transaction *transaction, int32_t report, const GArray *events);

/* Appends a report's ReportEvent to `events`, with places in the atlas's coordinates. */
void events_read(Transaction *transaction, const Entry *entry, GArray *events);
