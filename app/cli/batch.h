/* Batch files: the options of one request in each line. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The file's lines, without blank ones and those that start with #. */
GStrv batch_read(const char *path, GError **error);

/* Splits the line as a shell would and gives it to the context. Nothing may be left over. */
bool batch_parse_line(GOptionContext *context, const char *line, GError **error);

/* Prints the answer to a line that cannot be answered. */
void batch_print_error(const GError *error);

/* Fails if a request's options were given beside --batch, where they would be ignored. */
bool batch_check_alone(bool has_request_options, GError **error);
