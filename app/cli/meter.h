/* A line of progress for every command, and what Ctrl+C does. Commands print with g_print() and
 * g_printerr(), which take that line away first. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* For main(), around the command. Whenever that is silent for a while and standard error is a
 * terminal, a line there shows that it is at work. */
void meter_start(void);
void meter_finish(void);

/* g_print() for what need not be text. */
void meter_print_bytes(GBytes *bytes);

/* Ctrl+C ends the program at once. From this call on, the first one only asks the work to stop. */
void meter_hold_stop(void);

/* Shows how much is done, from 0 to 1, in place of the time. Returns whether to go on. */
bool meter_advance(double done);

/* For main(), once all is written: after a Ctrl+C, ends the program as that key does, so that a
 * script around it stops too. */
void meter_exit_if_stopped(void);
