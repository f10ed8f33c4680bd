#include "ui/model/undo.h"

gpointer undo_present(const UndoStack *stack)
{
    return stack->steps->data + (gsize)stack->present * g_array_get_element_size(stack->steps);
}

void undo_push(UndoStack *stack, gconstpointer step)
{
    g_array_set_size(stack->steps, stack->present + 1);
    if (stack->steps->len == stack->most)
        g_array_remove_index(stack->steps, 0);
    stack->present = g_array_append_vals(stack->steps, step, 1)->len - 1;
}

void undo_restart(UndoStack *stack, gconstpointer step)
{
    g_array_append_vals(g_array_set_size(stack->steps, 0), step, 1);
    stack->present = 0;
}

bool undo_can_move(const UndoStack *stack, UndoDirection direction)
{
    return direction == UNDO ? stack->present > 0 : stack->present + 1 < stack->steps->len;
}

void undo_move(UndoStack *stack, UndoDirection direction)
{
    g_return_if_fail(undo_can_move(stack, direction));
    stack->present = direction == UNDO ? stack->present - 1 : stack->present + 1;
    stack->moved(stack->owner);
}
