/* The kinds of line in a report. The generator's text holds nothing that would need an escape. */
#pragma once

#include <glib.h>
#include <stdint.h>

void emit_block(GString *report, const char *block, int32_t id);
void emit_number(GString *report, const char *tag, int64_t value);
void emit_text(GString *report, const char *tag, const char *value);
