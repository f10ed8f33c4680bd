#include "app/cli/output.h"
#include "app/cli/source.h"

#include <glib/gi18n.h>

/* What was seen in an earlier turn may well be gone. */
typedef struct {
    guint units, ships;
} Census;

static Census take_census(const World *world)
{
    Census census = {0};
    for (guint i = 0; i < world->units->len; i++)
        census.units += world_unit_at(world, i)->turn >= world->turn;
    for (guint i = 0; i < world->ships->len; i++)
        census.ships += world_ship_at(world, i)->turn >= world->turn;
    return census;
}

static void print_json(const World *world, const Faction *faction, Census census)
{
    output_json(json_pack("{s:s?, s:i, s:o, s:i, s:i, s:i}", "game", world->game, "turn",
                          world->turn, "faction", output_id(faction ? faction->id : ID_NONE),
                          "regions", (int)world->regions->len, "units", (int)census.units, "ships",
                          (int)census.ships));
}

static void print_text(const World *world, const Faction *faction, Census census)
{
    if (world->game)
        g_print(_("Game: %s\n"), world->game);
    g_print(_("Turn: %d\n"), world->turn);
    if (faction)
        g_print(_("Faction: %s (%s)\n"), faction->name, id_text(faction->id).text);
    g_print(_("Regions: %u\nUnits: %u\nShips: %u\n"), world->regions->len, census.units,
            census.ships);
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(World) world = source_load_world(invocation, error);
    if (!world)
        return STATUS_BAD_INPUT;
    (invocation->json ? print_json : print_text)(world, world_find_faction(world, world->faction),
                                                 take_census(world));
    return STATUS_DONE;
}

const Command info_command = {
    .name = "info",
    .usage = N_("SOURCE"),
    .summary = N_("Show the game, turn and faction, and count what is there now"),
    .takes_json = true,
    .run = run,
};
