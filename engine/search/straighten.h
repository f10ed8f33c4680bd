#pragma once

#include "engine/route/query.h"

/* Replaces stretches of a lawful course with straight lines wherever that changes neither its
 * weeks, steps nor prices. */
void straighten(const Query *query, GByteArray *course);
