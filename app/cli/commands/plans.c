#include "app/cli/command.h"

const Command plans_command = {.name = "plans"};
