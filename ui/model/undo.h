/* The steps of a draft, through which the player can go back and forth. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    UNDO = -1,
    REDO = 1,
} UndoDirection;

typedef struct {
    GArray *steps; /* the owner makes it, with a clear function, and frees it */
    guint most;    /* the oldest make way beyond that */
    void (*moved)(gpointer owner);
    gpointer owner;
    guint present;
} UndoStack;

gpointer undo_present(const UndoStack *stack);

/* Each takes over what `step` holds, and makes it the present one. Pushing drops the steps that
 * could be redone, and restarting drops all. */
void undo_push(UndoStack *stack, gconstpointer step);
void undo_restart(UndoStack *stack, gconstpointer step);

bool undo_can_move(const UndoStack *stack, UndoDirection direction);
void undo_move(UndoStack *stack, UndoDirection direction);
