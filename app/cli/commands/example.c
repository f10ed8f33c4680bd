#include "app/cli/command.h"

const Command example_command = {.name = "example"};
