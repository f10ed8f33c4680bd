/* A transport as the command line shows it. It must have been rehearsed. */
#pragma once

#include "engine/transport/transport.h"

#include <jansson.h>

/* A new object: weeks, arrival_turn, least_weeks, timelines, meetings and notes. */
json_t *transport_output_json(const World *world, const Transport *transport);

/* Each member's weeks, for people. */
void transport_output_print(const World *world, const Transport *transport);
