/* The SOURCE argument: an atlas, or a report that is read into a temporary one. */
#pragma once

#include "app/cli/command.h"
#include "data/plans/book.h"

/* The world of the invocation's first argument, with its --rules, --faction and --orders. Names on
 * standard error what the rules do not know. */
World *source_load_world(const Invocation *invocation, GError **error);

/* The same without --orders, and sets `atlas` to a new reference. It is temporary if the source is
 * a report. */
World *source_open(const Invocation *invocation, Atlas **atlas, GError **error);

/* The same as a book, not yet reviewed. If plans are to be saved, the source must be an atlas. */
Book *source_open_book(const Invocation *invocation, bool will_save, GError **error);

/* Fails for a new unit that the world lacks, or that shares its alias. */
bool source_check_unit(const World *world, Id unit, GError **error);

/* Sets `rules` to those of --rules, or to NULL without that option. */
bool source_load_rules(const Invocation *invocation, RuleSet **rules, GError **error);
