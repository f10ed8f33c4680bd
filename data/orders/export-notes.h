/* What the player should know about an export before sending it. */
#pragma once

#include "data/orders/authorship.h"
#include "data/orders/editor.h"

/* Something that the player should know before sending the orders. */
typedef struct {
    Id unit;
    bool left_out; /* the plan could not be exported, so the unit's orders are as they were */
    char *message;
} ExportNote;

typedef struct {
    const World *world;
    ExportStyle style;
    const OrderFile *file; /* the result */
    GHashTable *riders;    /* from passengers_find() */
    GArray *notes;         /* ExportNote; what is added to */
} Noter;

/* When to export again, dangers on the way, and orders that can upset the move. */
void note_unit(const Noter *noter, const Evidence *evidence);

/* Names each order of the report that the editor cannot write when it adds the unit. */
void note_omissions(const Noter *noter, const Editor *editor, const Unit *unit);
