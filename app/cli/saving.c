#include "app/cli/saving.h"

#include "app/cli/source.h"

#include <glib/gi18n.h>

World *saving_open(const Invocation *invocation, bool will_save, Atlas **atlas, GError **error)
{
    g_autoptr(World) world = source_open(invocation, atlas, error);
    if (world && will_save && !atlas_path(*atlas)) {
        g_set_error_literal(
            error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
            _("--save needs an atlas. Make one with: lotse-cli import ATLAS REPORT"));
        return NULL;
    }
    return g_steal_pointer(&world);
}

bool saving_check_request(const World *world, const Request *request, GError **error)
{
    const Unit *unit = world_find_unit(world, request->unit);
    /* The planner has the better words for a unit that does not exist. */
    if (request->unit != ID_NONE && (!unit || world_is_ours(world, unit)))
        return true;
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("--save needs one of our own units"));
    return false;
}
