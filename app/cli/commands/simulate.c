#include "app/cli/command.h"

const Command simulate_command = {.name = "simulate"};
