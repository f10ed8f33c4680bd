/* The window's actions, as tables. Each says what it needs, and one function enables them all. */
#pragma once

#include "ui/widgets/window-private.h"

typedef enum {
    NEEDS_NOTHING,
    NEEDS_ATLAS,
    NEEDS_WORLD,
    NEEDS_FACTION,
    NEEDS_UNDO,
    NEEDS_REDO,
    NEEDS_TRAVELLER,
    NEEDS_JOURNEY, /* a traveller, or the transport's page */
    NEEDS_UNIT,    /* rather than a stand-in */
    NEEDS_TARGET,
    NEEDS_ROUTE,
    NEEDS_ORDERS,    /* the draft's route or the fleet's, whichever is shown */
    NEEDS_NEW_PLANS, /* the draft's or the fleet's, whichever is shown */
    NEEDS_ANY_PLAN,
    NEEDS_REPAIRABLE,
    NEEDS_SELECTION,
    NEEDS_SELECTED_PLAN,
    NEEDS_SELECTED_ROUTE,
    NEEDS_SELECTED_PASSENGER,
    N_NEEDS,
} Need;

/* An action has either `run`, or a `type` and `run_with`. */
typedef struct {
    const char *name;
    Need need;
    void (*run)(LotseWindow *self);
    const char *type;
    void (*run_with)(LotseWindow *self, GVariant *target);
} WindowAction;

/* Each ends with an empty row. */
extern const WindowAction atlas_actions[], route_actions[], plan_actions[], transport_actions[],
    view_actions[];

void actions_install(LotseWindow *self);
void actions_update(LotseWindow *self);

/* GTK may keep the actions for longer than the window, and some hold on to its models. */
void actions_uninstall(LotseWindow *self);

/* That of the draft on show, or NULL. */
UndoStack *actions_undo_stack(LotseWindow *self);

/* Lets the window tell what has become of the plan actions. */
void plan_actions_connect(LotseWindow *self);
