/* The kinds of line in a report. The generator's text holds nothing that would need an escape. */
#pragma once

#include <glib.h>
#include <stdint.h>

void line_block(GString *report, const char *block, int32_t id);
void line_number(GString *report, const char *tag, int64_t value);
void line_text(GString *report, const char *tag, const char *value);
