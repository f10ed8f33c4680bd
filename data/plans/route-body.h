/* Requests and routes as parts of a stored plan or transport. */
#pragma once

#include "data/atlas/fields.h"
#include "engine/route/request.h"
#include "engine/route/route.h"

extern const Field any_unit_field; /* an entry of a list, which may be a new unit */
extern const Field request_fields[];
extern const Field route_fields[];

/* Adds to `object` what the steps need beyond route_fields. */
void route_write_steps(const Route *route, json_t *object, const Frame *frame);

/* Completes a route whose fields have been read. False if they do not agree with each other. */
bool route_read_steps(Route *route, const json_t *object, const Frame *frame);
