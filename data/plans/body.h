/* Plans and named routes as the JSON that the atlas holds. For the store only. */
#pragma once

#include "data/atlas/frame.h"
#include "engine/plans/plan.h"

/* Each turns the frame's coordinates into the atlas's. Free with g_free(). */
char *body_of_plan(const Plan *plan, const Frame *frame);
char *body_of_request(const Request *request, const Frame *frame);

/* Each is the reverse, and returns NULL for text that is damaged. */
Plan *plan_of_body(const char *body, const Frame *frame);
Request *request_of_body(const char *body, const Frame *frame);
