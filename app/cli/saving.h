/* What --save needs, for the commands that plan. */
#pragma once

#include "app/cli/command.h"
#include "data/plans/store.h"

/* The world of SOURCE and its atlas. If plans are to be saved, that must be an atlas on disk. */
World *saving_open(const Invocation *invocation, bool will_save, Atlas **atlas, GError **error);

/* Only our own units can have a plan. */
bool saving_check_request(const World *world, const Request *request, GError **error);
