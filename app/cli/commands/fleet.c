#include "app/cli/command.h"

const Command fleet_command = {.name = "fleet"};
