#include "app/cli/command.h"

const Command units_command = {.name = "units"};
