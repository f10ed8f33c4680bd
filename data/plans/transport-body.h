/* A transport as JSON, for body.c. */
#pragma once

#include "data/atlas/fields.h"
#include "engine/transport/transport.h"

json_t *transport_to_json(const Transport *transport, const Frame *frame);

/* Without notes, meetings and loads, which a review works out anew. NULL if it is damaged. */
Transport *transport_of_json(const json_t *object, const Frame *frame);
