/* Turns the elements of a rule file into the entries of a rule set. */
#pragma once

#include "engine/world/rules.h"

#include <libxml/tree.h>

/* Applies one child of the root, which the schema has passed. An entry replaces an earlier one
 * with its key. */
bool rule_element_apply(RuleSet *rules, xmlNode *element, GError **error);
