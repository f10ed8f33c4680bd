#include "app/cli/output.h"
#include "app/cli/source.h"
#include "app/cli/values.h"
#include "engine/questions/arrivals.h"

#include <glib/gi18n.h>

static char *to_text, *by_text, *room_text;
static gboolean only_ships;

static const GOptionEntry options[] = {
    {"to", 0, 0, G_OPTION_ARG_FILENAME, &to_text, N_("Where they are to be"), "X,Y"},
    {"by", 0, 0, G_OPTION_ARG_FILENAME, &by_text, N_("Only those who are there by this turn"),
     N_("TURN")},
    {"room", 0, 0, G_OPTION_ARG_FILENAME, &room_text,
     N_("Only those who can take on this much more"), N_("WEIGHT")},
    {"ships", 0, 0, G_OPTION_ARG_NONE, &only_ships, N_("Only ships"), NULL},
    G_OPTION_ENTRY_NULL,
};

static void print_json(const World *world, const Arrival *arrival)
{
    const Unit *unit = world_find_unit(world, arrival->unit);
    output_json(json_pack("{s:o, s:i, s:i, s:I, s:o, s:b, s:b}", "unit", output_id(unit->id),
                          "weeks", arrival->weeks, "arrival_turn", world->turn + arrival->weeks,
                          "room", (json_int_t)arrival->room, "ship", output_id(unit->ship),
                          "leaves_ship", arrival->leaves_ship, "meets_danger",
                          arrival->route && route_meets_danger(arrival->route)));
}

static void print_words(const World *world, const Arrival *arrival)
{
    const Unit *unit = world_find_unit(world, arrival->unit);
    const Ship *ship = arrival->mode == TRAVEL_SAILING ? world_find_ship(world, unit->ship) : NULL;
    const char *name = ship ? ship->name : unit->name;
    g_autofree char *place = world_describe_place(world, world_region(world, unit->region)->at);
    g_autofree char *text = arrival_describe(world, arrival);
    g_print("%-5s %s; %s; %s", id_text(unit->id).text, name ? name : "", place, text);
    if (arrival_caution(arrival))
        g_print(". %s", arrival_caution(arrival));
    g_print("\n");
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(Request) request = request_new();
    ArrivalTerms terms = {request, G_MAXINT, .only_ships = only_ships};
    int by = 0;
    if (!value_weight("room", room_text, &terms.least_room, error) ||
        !request_options_conditions(invocation->request, request, error))
        return STATUS_BAD_INPUT;
    g_autoptr(World) world = source_load_world(invocation, error);
    if (!world || !value_region("to", to_text, world, &request->to, error) ||
        !value_int("by", by_text, world->turn, G_MAXINT, &by, error))
        return STATUS_BAD_INPUT;
    if (by_text)
        terms.most_weeks = by - world->turn;

    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GArray) arrivals = arrivals_find(planner, terms);
    for (guint i = 0; i < arrivals->len; i++)
        (invocation->json ? print_json : print_words)(world, &g_array_index(arrivals, Arrival, i));
    if (arrivals->len == 0 && !invocation->json)
        g_print("%s\n", _("None of our ships and units can."));
    return arrivals->len > 0 ? STATUS_DONE : STATUS_FINDING;
}

const Command reach_command = {
    .name = "reach",
    .usage = N_("SOURCE --to=X,Y"),
    .summary = N_("List who of us can be in a region, the soonest first"),
    .takes_json = true,
    .takes_orders = true,
    .options = options,
    .takes_request = REQUEST_CONDITIONS,
    .run = run,
};
