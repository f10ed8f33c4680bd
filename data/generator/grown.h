/* The people of a faction that has played for years, and of its allies. */
#pragma once

#include "data/generator/site.h"

/* Writes whom the census has put there, and who has passed through. */
void grown_settle(Site *site);
