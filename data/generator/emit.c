#include "data/generator/emit.h"

static void append_number(GString *report, int64_t value)
{
    char digits[24];
    int length = g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, value);
    g_string_append_len(report, digits, length);
}

static void append_tag(GString *report, const char *tag)
{
    g_string_append_c(report, ';');
    g_string_append(report, tag);
    g_string_append_c(report, '\n');
}

void emit_block(GString *report, const char *block, int32_t id)
{
    g_string_append(report, block);
    g_string_append_c(report, ' ');
    append_number(report, id);
    g_string_append_c(report, '\n');
}

void emit_number(GString *report, const char *tag, int64_t value)
{
    append_number(report, value);
    append_tag(report, tag);
}

void emit_text(GString *report, const char *tag, const char *value)
{
    g_string_append_c(report, '"');
    g_string_append(report, value);
    g_string_append_c(report, '"');
    append_tag(report, tag);
}
