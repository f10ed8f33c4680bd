#include "app/cli/output.h"
#include "app/cli/source.h"
#include "engine/travel/pace.h"
#include "engine/travel/traveller.h"

#include <glib/gi18n.h>

static const char *const mode_keys[] = {
    [TRAVEL_SAILING] = "sailing",   [TRAVEL_WALKING] = "walking", [TRAVEL_RIDING] = "riding",
    [TRAVEL_SWIMMING] = "swimming", [TRAVEL_FLYING] = "flying",
};

static void print_json(const World *world, const Unit *unit, const Traveller *traveller)
{
    int points = traveller_first_points(world, traveller);
    const char *ship_type = traveller->ship_type ? traveller->ship_type->names.key : NULL;
    const char *cannot = traveller->hindrance ? hindrance_text(traveller->hindrance) : NULL;
    output_json(json_pack("{s:o, s:s?, s:o, s:s, s:o, s:s?, s:s?, s:i, s:i, s:s?}", "unit",
                          output_id(unit->id), "name", unit->name, "at",
                          output_coord(traveller->at), "travels", mode_keys[traveller->mode],
                          "ship", output_id(unit->ship), "ship_type", ship_type, "shore",
                          direction_key(traveller->shore), "range", points / traveller->step_points,
                          "road_range", points / traveller->road_points, "cannot", cannot));
}

static void print_words(const World *world, const Unit *unit, const Traveller *traveller)
{
    g_autofree char *place = world_describe_place(world, traveller->at);
    g_autofree char *pace = traveller_describe(world, traveller);
    g_print("%-5s %s; %s; %s", id_text(unit->id).text, unit->name ? unit->name : "", place, pace);
    if (traveller->hindrance)
        g_print(". %s", hindrance_text(traveller->hindrance));
    g_print("\n");
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(World) world = source_load_world(invocation, error);
    if (!world)
        return STATUS_BAD_INPUT;
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (!world_is_ours(world, unit))
            continue;
        Traveller traveller = traveller_of_unit(world, unit, NULL);
        if (invocation->json)
            print_json(world, unit, &traveller);
        else
            print_words(world, unit, &traveller);
    }
    return STATUS_DONE;
}

const Command units_command = {
    .name = "units",
    .usage = N_("SOURCE"),
    .summary = N_("List our units, and how far each travels"),
    .takes_json = true,
    .takes_orders = true,
    .run = run,
};
