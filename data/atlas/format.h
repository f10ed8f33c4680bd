/* The tables of an atlas, and the way to them from older formats. */
#pragma once

#include "data/atlas/transaction.h"

enum {
    ATLAS_APPLICATION_ID = 0x4c6f7473, /* "Lots" */
    ATLAS_FORMAT = 2,
};

bool format_is_blank(Transaction *transaction);

/* These two need a connection on which no BEGIN has been run. */
void format_create_if_blank(Transaction *transaction);
void format_prepare_migration(Transaction *transaction);

/* Brings an atlas of format 1 up to date. */
void format_migrate(Transaction *transaction);

/* The same, but leaves out the history of reports, which only writing needs. */
void format_migrate_for_reading(Transaction *transaction);
