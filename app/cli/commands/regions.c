#include "app/cli/command.h"

const Command regions_command = {.name = "regions"};
