/* Reads rule sets from XML, checked against rules.xsd. */
#pragma once

#include "engine/world/rules.h"

/* The built-in rules for a report of that age; E2's for an age that has none. Each is read once. */
RuleSet *rule_file_builtin(int age);

/* Errors are G_MARKUP_ERROR, with the file's name and line, or G_FILE_ERROR. */
RuleSet *rule_file_load(const char *path, GError **error);
RuleSet *rule_file_parse(GBytes *xml, const char *name, GError **error);
