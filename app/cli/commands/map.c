#include "app/cli/command.h"

const Command map_command = {.name = "map"};
