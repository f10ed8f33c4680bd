/* What the player should know about a transport, and where its members meet. */
#pragma once

#include "engine/transport/transport.h"

/* Fills the notes and meeting places of a transport that has been rehearsed. `busy` is as for
 * transport_plan(). */
void transport_annotate(Transport *transport, const World *world, GHashTable *busy);
