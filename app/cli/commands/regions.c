#include "app/cli/source.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

/* A tab in a name would start another field, and a spreadsheet would run one that looks like a
 * formula, or read on to the end of a quote. */
static void print_field(const char *text, char end)
{
    const char *first = text ? text + strspn(text, " \t") : "";
    if (*first && strchr("=+-@\"", *first))
        putchar('\'');
    for (; text && *text; text++)
        putchar(g_ascii_iscntrl(*text) ? ' ' : *text);
    putchar(end);
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(World) world = source_load_world(invocation, error);
    if (!world)
        return STATUS_BAD_INPUT;
    puts("x\ty\tplane\tterrain\tturn\tname");
    for (RegionId id = 0; (guint)id < world->regions->len; id++) {
        const Region *region = world_region(world, id);
        printf("%d\t%d\t%d\t", region->at.x, region->at.y, region->at.plane);
        print_field(region->terrain->names.name, '\t');
        printf("%d\t", region->turn);
        print_field(region->name, '\n');
    }
    return STATUS_DONE;
}

const Command regions_command = {
    .name = "regions",
    .usage = N_("SOURCE"),
    .summary = N_("List every region, with tabs between the columns"),
    .run = run,
};
