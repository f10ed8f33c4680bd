#include "app/cli/output.h"
#include "app/cli/source.h"
#include "app/cli/values.h"
#include "data/atlas/traffic.h"

#include <glib/gi18n.h>

static char *ship_text, *unit_text, *at_text;

static const GOptionEntry options[] = {
    {"ship", 0, 0, G_OPTION_ARG_FILENAME, &ship_text, N_("Follow this ship, ours or foreign"),
     "ID"},
    {"unit", 0, 0, G_OPTION_ARG_FILENAME, &unit_text,
     N_("Follow this unit on land, or else the ship that it is aboard"), "ID"},
    {"at", 0, 0, G_OPTION_ARG_FILENAME, &at_text,
     N_("List who has come by this region, each with the last visit"), "X,Y"},
    G_OPTION_ENTRY_NULL,
};

static void print_json(const Logbook *logbook, const LogEntry *entry)
{
    json_t *way = json_array();
    for (guint i = 0; i < entry->way->len; i++)
        json_array_append_new(way, output_coord(g_array_index(entry->way, Coord, i)));
    Wayfarer who = logbook->who;
    output_json(json_pack("{s:o, s:o, s:s?, s:o, s:i, s:i, s:o, s:b, s:b, s:i}", "ship",
                          output_id(who.is_ship ? who.id : ID_NONE), "unit",
                          output_id(who.is_ship ? ID_NONE : who.id), "name", logbook->name,
                          "faction", output_id(logbook->faction), "first_turn", entry->first_turn,
                          "turn", entry->turn, "way", way, "arrived", entry->arrived, "directed",
                          entry->is_directed, "damage", entry->damage_percent));
}

static void print_entry(const Invocation *invocation, const World *world, const Logbook *logbook,
                        const LogEntry *entry, bool with_title)
{
    if (invocation->json) {
        print_json(logbook, entry);
        return;
    }
    g_autofree char *title = logbook_title(logbook, world);
    g_autofree char *turns = log_entry_turns(entry);
    g_autofree char *text = log_entry_describe(entry, world);
    if (with_title)
        g_print("%s\n", title);
    g_print("  %s: %s\n", turns, text);
}

static Status list_visits(const Invocation *invocation, Atlas *atlas, const World *world,
                          GError **error)
{
    Coord at;
    if (!value_region("at", at_text, world, &at, error))
        return STATUS_BAD_INPUT;
    at = world_region(world, world_find_region(world, at))->at;
    g_autoptr(GPtrArray) logbooks = atlas_logbooks_at(atlas, world, at, error);
    if (!logbooks)
        return STATUS_BAD_INPUT;
    for (guint i = 0; i < logbooks->len; i++)
        print_entry(invocation, world, logbooks->pdata[i],
                    logbook_last_visit(logbooks->pdata[i], at), true);
    if (logbooks->len == 0 && !invocation->json)
        g_print("%s\n", _("No report shows a ship or a passage here."));
    return logbooks->len > 0 ? STATUS_DONE : STATUS_FINDING;
}

static Status follow(const Invocation *invocation, Atlas *atlas, const World *world, GError **error)
{
    Wayfarer who = {.is_ship = ship_text != NULL};
    if (!value_id("ship", ship_text, &who.id, error) ||
        !value_id("unit", unit_text, &who.id, error))
        return STATUS_BAD_INPUT;
    const Unit *unit = who.is_ship ? NULL : world_find_unit(world, who.id);
    if (unit && unit->ship != ID_NONE)
        who = (Wayfarer){true, unit->ship};
    g_autoptr(Logbook) logbook = atlas_logbook(atlas, world, who, error);
    if (!logbook)
        return STATUS_BAD_INPUT;
    for (guint i = 0; i < logbook->entries->len; i++)
        print_entry(invocation, world, logbook, logbook_entry(logbook, i), i == 0);
    if (logbook->entries->len == 0 && !invocation->json)
        g_print("%s\n", _("No report shows a track of it."));
    return logbook->entries->len > 0 ? STATUS_DONE : STATUS_FINDING;
}

static Status run(const Invocation *invocation, GError **error)
{
    if ((ship_text != NULL) + (unit_text != NULL) + (at_text != NULL) != 1) {
        usage_fail(error, _("Give one of --ship, --unit and --at."));
        return STATUS_BAD_INPUT;
    }
    g_autoptr(Atlas) atlas = NULL;
    g_autoptr(World) world = source_open(invocation, &atlas, error);
    return world ? (at_text ? list_visits : follow)(invocation, atlas, world, error)
                 : STATUS_BAD_INPUT;
}

const Command history_command = {
    .name = "history",
    .usage = N_("SOURCE --ship=ID"),
    .summary = N_("Show what a ship has done, or who has come by a region"),
    .takes_json = true,
    .options = options,
    .run = run,
};
