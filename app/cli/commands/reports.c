#include "app/cli/command.h"

const Command reports_command = {.name = "reports"};
