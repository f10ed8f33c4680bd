#include "app/cli/source.h"

#include <glib/gi18n.h>
#include <string.h>

/* A tab in a name would start another field, and a spreadsheet would run one that looks like a
 * formula, or read on to the end of a quote. */
static void add_field(GString *line, const char *text, char end)
{
    const char *first = text ? text + strspn(text, " \t") : "";
    if (*first && strchr("=+-@\"", *first))
        g_string_append_c(line, '\'');
    for (; text && *text; text++)
        g_string_append_c(line, g_ascii_iscntrl(*text) ? ' ' : *text);
    g_string_append_c(line, end);
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(World) world = source_load_world(invocation, error);
    if (!world)
        return STATUS_BAD_INPUT;
    g_print("%s\n", "x\ty\tplane\tterrain\tturn\tname");
    g_autoptr(GString) line = g_string_new(NULL);
    for (RegionId id = 0; (guint)id < world->regions->len; id++) {
        const Region *region = world_region(world, id);
        g_string_printf(line, "%d\t%d\t%d\t", region->at.x, region->at.y, region->at.plane);
        add_field(line, region->terrain->names.name, '\t');
        g_string_append_printf(line, "%d\t", region->turn);
        add_field(line, region->name, '\n');
        g_print("%s", line->str);
    }
    return STATUS_DONE;
}

const Command regions_command = {
    .name = "regions",
    .usage = N_("SOURCE"),
    .summary = N_("List every region, with tabs between the columns"),
    .run = run,
};
