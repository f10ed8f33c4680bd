#include "app/cli/command.h"

const Command orders_command = {.name = "orders"};
