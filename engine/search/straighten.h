#pragma once

#include "engine/route/query.h"

/* Replaces stretches of a lawful course with straight lines wherever that adds nothing to its
 * weeks, steps, prices or risk of a storm. */
void straighten(const Query *query, GByteArray *course);
