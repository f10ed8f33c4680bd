#include "app/cli/source.h"
