#include "data/report/report.h"

void report_free(Report *report)
{
    g_free(report->game);
    g_clear_pointer(&report->snapshot, g_bytes_unref);
    g_clear_pointer(&report->passages, g_bytes_unref);
    g_array_unref(report->events);
    g_ptr_array_unref(report->notices);
    g_free(report);
}
