/* Names with the preposition or article that a sentence needs. These depend on the name in other
 * languages than English: German has "in Datles", but "im Ozean". */
#pragma once

#include "engine/world/world.h"

/* All are in the interface language. Free them with g_free(). */

/* "in Datles (-18,8)" and "to Datles (-18,8)", with the terrain where there is no name. */
char *grammar_in_place(const World *world, Coord at);
char *grammar_to_place(const World *world, Coord at);

/* "on Swamp", as where a ship lands. */
char *grammar_on_terrain(const Terrain *terrain);

/* "A Caravel", to start a sentence. */
char *grammar_a_ship(const ShipType *type);
