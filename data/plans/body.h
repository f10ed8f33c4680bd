/* Plans and named routes as the JSON that the atlas holds. For the store only. */
#pragma once

#include "data/atlas/fields.h"
#include "engine/plans/plan.h"

/* Each turns the frame's coordinates into the atlas's. Free with g_free(). */
char *body_of_plan(const Plan *plan, const Frame *frame);
char *body_of_request(const Request *request, const Frame *frame);

/* Each is the reverse, and returns NULL for text that is damaged. */
Plan *plan_of_body(const char *body, const Frame *frame);
Request *request_of_body(const char *body, const Frame *frame);

/* The parts that transport-body.c shares. */
extern const Field request_fields[];
json_t *route_to_json(const Route *route, const Frame *frame);
Route *route_of_json(const json_t *object, const Frame *frame);
