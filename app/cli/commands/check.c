#include "app/cli/command.h"

const Command check_command = {.name = "check"};
