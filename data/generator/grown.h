/* The people of a faction that has played for years, and of its allies. */
#pragma once

#include "data/generator/site.h"

/* How many units and ships each plot gets. */
typedef struct Census Census;

/* `growth` is as in GeneratorOptions. */
Census *census_new(const RuleSet *rules, const Landscape *landscape, GRand *dice, int growth);
void census_free(Census *census);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Census, census_free)

void grown_settle(Site *site);
