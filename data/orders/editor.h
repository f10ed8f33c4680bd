/* Changes single orders of a file, and leaves every other byte alone. */
#pragma once

#include "data/orders/change.h"

typedef struct Editor Editor;

/* Edits the units with these ids, all ours. One that the file lacks is added, with its orders from
 * the report. With NULL for `file`, it starts a file of its own. */
Editor *editor_new(const World *world, OrderFile *file, const GArray *units);
void editor_free(Editor *editor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Editor, editor_free)

/* Whether the editor leaves out this order of the report when it adds a unit, because it cannot
 * write it as it was. */
bool editor_omits(const Editor *editor, const char *order);

/* The file with the added units and without the edits, which take their orders from it. */
OrderFile *editor_file(const Editor *editor);

/* Each order may be replaced or removed once. Its comment stays. Text is UTF-8 on one line, and
 * is wrapped so that no mail program need do that. */
void editor_replace(Editor *editor, const Order *order, const char *text);
void editor_remove(Editor *editor, const Order *order);
void editor_insert_after(Editor *editor, const Order *order, const char *text);

/* Inserts an order with a comment by which a later export knows it as its own. */
void editor_insert_signed(Editor *editor, const Order *order, const char *text);
bool order_is_signed(const Order *order);

/* The file without the signed orders, and without the whole block of a signed MAKE TEMP. */
OrderFile *order_file_without_signed(const OrderFile *file, const World *world);

OrderChange *editor_finish(Editor *editor);

/* The orders that the report shows for these units, as a file. */
OrderFile *order_file_of_report(const World *world, const GArray *units);
