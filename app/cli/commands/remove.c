#include "app/cli/command.h"

const Command remove_command = {.name = "remove"};
