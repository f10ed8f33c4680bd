/* Takes a book with one transport through its weeks: exported, and played by the forecast. */
#pragma once

#include "tests/data/orders/books.h"

/* The server's turn, in which the orders of `idler` get lost. Returns the orders on one line. */
char *play_without(Book **book, Id idler);

void play(Book **book, int weeks);

/* Plays a week, whose new orders must include each of "unit: order|unit: order". */
void assert_week(Book **book, const char *expected);

/* Returns the weeks that remain. */
int repair(Book *book);
