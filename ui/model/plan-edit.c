#include "ui/model/plan-edit.h"

#include "data/orders/standing.h"

/* Adopts those that can be, and fails with the reason of the first that cannot. */
static bool adopt(PlanEdit *edit, Atlas *atlas, Planner *planner, GError **error)
{
    const World *world = planner_world(planner);
    g_autoptr(GError) refusal = NULL;
    edit->plans = plan_array_new();
    for (guint i = 0; i < edit->units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(edit->units, Id, i));
        Plan *plan = unit ? standing_route_adopt(planner, unit, refusal ? NULL : &refusal) : NULL;
        if (plan)
            g_ptr_array_add(edit->plans, plan);
    }
    if (!plan_store_save(atlas, world, edit->plans, error))
        return false;
    if (!refusal)
        return true;
    g_propagate_error(error, g_steal_pointer(&refusal));
    return false;
}

static bool change(PlanEdit *edit, Atlas *atlas, Planner *planner, GError **error)
{
    const World *world = planner_world(planner);
    switch (edit->kind) {
    case PLAN_EDIT_SAVE:
        return plan_store_save(atlas, world, edit->plans, error);
    case PLAN_EDIT_REMOVE:
        return plan_store_remove(atlas, world, edit->plans, error);
    case PLAN_EDIT_ADOPT:
        return adopt(edit, atlas, planner, error);
    case PLAN_EDIT_NAME_ROUTE:
        return named_route_save(atlas, world, edit->name, edit->request, edit->route, error);
    case PLAN_EDIT_FORGET_ROUTE:
        return named_route_remove(atlas, edit->name, error);
    case PLAN_EDIT_NONE:
        break;
    }
    return true;
}

void plan_edit_apply(PlanEdit *edit, Atlas *atlas, Planner *planner, GError **error)
{
    if (!change(edit, atlas, planner, error))
        error = NULL; /* the first failure is the one to tell */
    edit->statuses = plan_store_review(atlas, planner, error);
    if (edit->statuses)
        edit->route_names = named_route_names(atlas, error);
}

void plan_edit_free(PlanEdit *edit)
{
    g_clear_pointer(&edit->plans, g_ptr_array_unref);
    g_clear_pointer(&edit->units, g_array_unref);
    g_clear_pointer(&edit->request, request_free);
    g_clear_pointer(&edit->route, route_unref);
    g_clear_pointer(&edit->statuses, g_ptr_array_unref);
    g_strfreev(edit->route_names);
    g_free(edit->name);
    g_free(edit);
}
