/* Long work on the command line: a line of progress, and Ctrl+C. */
#pragma once

#include "engine/planner/planner.h"

/* Until meter_end(), the first Ctrl+C only asks the work to stop. If the work lasts and standard
 * error is a terminal, a line there shows `title`, unless that is NULL. Print nothing meanwhile. */
void meter_begin(const char *title);

/* The same for searches, which tell how long they have run and give up when asked to. */
void meter_begin_search(Planner *planner);

/* `done` is from 0 to 1, or below 0 if unknown. Returns whether to go on. */
bool meter_advance(double done);

/* Takes the line away. Returns false if the work was asked to stop. */
bool meter_end(void);

/* For main(), once all is written: after a Ctrl+C, ends the program as that key does, so that a
 * script around it stops too. */
void meter_exit_if_stopped(void);
