/* Makes a unit's orders in a file what its plan wants, with as few changes as will do. This is the
 * only code that decides which orders an export adds, keeps, removes or gives back. */
#pragma once

#include "data/orders/authorship.h"
#include "data/orders/editor.h"

/* A long order in the file that would have to make way although it is newer than the plan, or
 * NULL. The file must name the unit. */
const Order *reconcile_find_objection(const Evidence *evidence, const OrderFile *file);

/* Edits the unit, which the editor's file must name, over any objection. Returns what the ledger
 * must say of it once the result is written, which is over the file itself if `in_place`. */
LedgerEntry *reconcile(const Evidence *evidence, Editor *editor, bool in_place);

/* What the ledger must say of a unit that gets a plan: the work that the report shows is lost from
 * the next one if the player pastes the plan's order. NULL if there is nothing to note. */
LedgerEntry *reconcile_note_work(const Evidence *evidence);
