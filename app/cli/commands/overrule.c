#include "app/cli/command.h"

const Command overrule_command = {.name = "overrule"};
