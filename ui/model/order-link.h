/* The order file that the player has linked for this turn. Whenever it is saved, the session shows
 * the world after its orders. If it cannot be read, the orders as they were last read still count.
 */
#pragma once

#include "ui/model/session.h"

#define LOTSE_TYPE_ORDER_LINK (lotse_order_link_get_type())
G_DECLARE_FINAL_TYPE(LotseOrderLink, lotse_order_link, LOTSE, ORDER_LINK, GObject)

struct _LotseOrderLink {
    GObject parent;
    /* Properties. */
    char *path; /* NULL unless a file is linked */
    /* Sentences that say why it cannot be read now, and what counts instead; or NULL. */
    char *problem;

    /*< private >*/
    LotseSession *session;
    GKeyFile *settings;

    GCancellable *reading; /* NULL unless a file is being read */
    char *chosen;          /* that file, if it is yet to be linked */
    bool unlinking;

    guint timer;
    GCancellable *looking;         /* NULL between looks */
    char *seen_stamp, *read_stamp; /* NULL until there is one */
};

/* Both must outlive the link, which the settings remember until the next turn. */
LotseOrderLink *lotse_order_link_new(LotseSession *session, GKeyFile *settings);

/* Links the file as soon as it is read. One that holds no orders of the faction is a failure for
 * the session, and leaves the link as it was. NULL unlinks. */
void lotse_order_link_set(LotseOrderLink *self, const char *path);
