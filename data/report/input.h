/* The lines of a file, or of each report in an archive. */
#pragma once

#include "data/report/report.h"

typedef struct Input Input;

/* A reader, not yet open, for plain files and for all the ways in which the server packs them. */
struct archive *input_archive_new(void);

/* Never NULL. The first error sticks, and ends the lines and the members. */
Input *input_open(const char *path, const ReadOptions *options);

/* Frees it, and tells whether all went well. */
bool input_close(Input *input, GError **error);

/* Moves on to the next text: the file itself, or a member of an archive whose name ends in .cr. */
bool input_next_member(Input *input);

/* The next line without its line feed, ours to change until the next call; NULL at the end. */
char *input_next_line(Input *input, size_t *length);

/* Whether the member ended in the line given last, with no line feed. */
bool input_line_is_open(const Input *input);

/* Fails with a sentence, which is put after the name of the file and the number of the line. */
void input_fail(Input *input, ReportError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool input_failed(const Input *input);
