/* The order file that the player has linked for this turn. Whenever it is saved, the session shows
 * the world after its orders. If it cannot be read, the orders as they were last read still count.
 *
 *   changed ()     the path or the problem has */
#pragma once

#include "ui/model/session.h"

#define LOTSE_TYPE_ORDER_LINK (lotse_order_link_get_type())
G_DECLARE_FINAL_TYPE(LotseOrderLink, lotse_order_link, LOTSE, ORDER_LINK, GObject)

/* Both must outlive the link, which the settings remember until the next turn. */
LotseOrderLink *lotse_order_link_new(LotseSession *session, GKeyFile *settings);

/* Links the file as soon as it is read. One that holds no orders of the faction is a failure for
 * the session, and leaves the link as it was. NULL unlinks. */
void lotse_order_link_set(LotseOrderLink *self, const char *path);

/* NULL unless a file is linked. */
const char *lotse_order_link_get_path(LotseOrderLink *self);

/* Sentences that say why the linked file cannot be read now, and what counts instead; or NULL. */
const char *lotse_order_link_get_problem(LotseOrderLink *self);
