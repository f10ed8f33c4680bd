/* Why a file was not read as a report. The message names the file, and the line if there is one. */
#pragma once

#include <glib.h>

#define REPORT_ERROR (report_error_quark())
GQuark report_error_quark(void);

typedef enum {
    REPORT_ERROR_UNREADABLE, /* missing, or not ours to read */
    REPORT_ERROR_NO_REPORT,
    REPORT_ERROR_DAMAGED,
    REPORT_ERROR_LIMIT,
} ReportError;
