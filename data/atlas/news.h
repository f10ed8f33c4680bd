/* Keeps the messages of each report that matter to routes. */
#pragma once

#include "data/atlas/catalogue.h"
#include "data/report/report.h"

void news_store(Transaction *transaction, int32_t report, const GArray *news);

/* Appends a report's News to `news`, with places in the atlas's coordinates. */
void news_read(Transaction *transaction, const Entry *entry, GArray *news);
