/* Checks the orders of every world that the session shows, in the background: those of the linked
 * file, and the report's for all others.
 *
 *   changed ()     there is another check, or none */
#pragma once

#include "data/orders/check.h"
#include "ui/model/session.h"

#define LOTSE_TYPE_CHECKER (lotse_checker_get_type())
G_DECLARE_FINAL_TYPE(LotseChecker, lotse_checker, LOTSE, CHECKER, GObject)

struct _LotseChecker {
    GObject parent;
    /* NULL until the turn's first check is done. After that, each stays until the next is there. */
    OrderCheck *check;
    GHashTable *gravest;    /* maps each unit that has findings to the gravest Finding among them */
    GCancellable *checking; /* NULL unless a check is running */

    /*< private >*/
    LotseSession *session;
};

/* The session must outlive the checker. */
LotseChecker *lotse_checker_new(LotseSession *session);

/* The unit's gravest finding; NULL if it has none. */
const Finding *lotse_checker_find(LotseChecker *self, Id unit);
