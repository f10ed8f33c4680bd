/* What a plan asks of one unit this week, and how that is put among the unit's orders. */
#pragma once

#include "data/orders/editor.h"
#include "data/orders/export.h"

typedef enum {
    DUTY_LEAD, /* gives the orders of the route's first week, which may be a week of waiting */
    DUTY_STAY, /* a passenger who must not walk off yet */
    DUTY_DONE, /* its part of the journey is over */
} DutyKind;

typedef struct {
    DutyKind kind;
    const Unit *unit;
    const PlanStatus *status;
} Duty;

/* Whether the unit must give LEAVE this week. */
bool duty_leaves(const World *world, const Duty *duty);

/* Whether the unit belongs in the file even if that lacks it. */
bool duty_needs_unit(const World *world, const Duty *duty);

/* Edits the orders of the unit, which the editor's file must name. */
void duty_write(const World *world, const Duty *duty, ExportOptions options, Editor *editor);
