/* Made-up names. */
#pragma once

#include <glib.h>

/* Returned by value, so that there is nothing to free. */
typedef struct {
    char text[32];
} Name;

Name name_of_place(GRand *dice);
Name name_of_ship(GRand *dice);
