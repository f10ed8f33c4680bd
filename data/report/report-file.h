/* Reads the computer reports of a file, plain or packed, as a stream. */
#pragma once

#include "data/report/report.h"

/* At least one Report, freed by the array; or NULL with REPORT_ERROR or G_IO_ERROR_CANCELLED.
 * No password or e-mail address is in it. */
GPtrArray *report_read_file(const char *path, const ReadOptions *options, GError **error);
