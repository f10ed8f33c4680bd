#include "app/cli/command.h"

const Command export_command = {.name = "export"};
