/* The SOURCE argument: an atlas, or a report that is read into a temporary one. */
#pragma once

#include "app/cli/command.h"
#include "engine/world.h"

/* The world of the invocation's first argument, with its --rules and --faction. */
World *source_load_world(const Invocation *invocation, GError **error);
