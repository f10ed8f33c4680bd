#include "app/cli/command.h"

const Command route_command = {.name = "route"};
