/* Reports and order files of a given size, written into the current folder. */
#pragma once

#include "tests/bench/bench.h"

typedef struct {
    uint32_t seed;
    /* Some of our units, for a command to name. */
    Id captain;
    char army[100]; /* ids, with commas between them */
} Inputs;

/* A faction of some years in now.cr, and in next.cr after a turn in which nobody moved.
 * voyages.txt sends each of its units some way off. */
void inputs_of_units(Inputs *inputs, guint n_units);
void inputs_of_regions(Inputs *inputs, guint n_regions);

/* Ships with standing orders in one port: now.cr and next.cr likewise, and none left in sunk.cr. */
void inputs_of_port(Inputs *inputs, guint n_ships);

/* The same without sunk.cr, where each takes silver to a depot lap after lap. */
void inputs_of_shuttles(Inputs *inputs, guint n_ships);

/* 1.cr, 2.cr and so on, each by the faction with that number. */
void inputs_of_factions(Inputs *inputs, guint n_factions);

/* For now.cr: long.txt with 120 bytes a line, short.txt with one letter a line, and endless.txt
 * with such lines in the bytes of the first. */
void inputs_of_orders(Inputs *inputs, guint n_lines);
