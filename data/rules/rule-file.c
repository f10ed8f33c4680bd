#include "data/rules/rule-file.h"
