/* Shares out the screen among labels, so that no two overlap. First come, first served. */
#pragma once

#include "ui/map/geometry.h"

typedef struct Labels Labels;

Labels *labels_new(int width, int height);
void labels_free(Labels *labels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Labels, labels_free)

/* Takes the box, unless a part of it is taken already or all of it is off the screen. */
bool labels_claim(Labels *labels, Box box);

/* As labels_claim(), but tries the places around as well, and moves `centre` to the one taken. */
bool labels_claim_near(Labels *labels, Point *centre, double width, double height);
