#include "app/cli/command.h"

const Command info_command = {.name = "info"};
