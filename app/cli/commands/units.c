#include "app/cli/output.h"
#include "app/cli/source.h"
#include "engine/travel/pace.h"
#include "engine/travel/traveller.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const char *const mode_keys[] = {
    [TRAVEL_SAILING] = "sailing",   [TRAVEL_WALKING] = "walking", [TRAVEL_RIDING] = "riding",
    [TRAVEL_SWIMMING] = "swimming", [TRAVEL_FLYING] = "flying",
};

static void print_json(const World *world, const Unit *unit, const Traveller *traveller)
{
    int points = traveller_first_points(world, traveller);
    IdText id = id_text(unit->id);
    IdText ship = id_text(unit->ship);
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "unit", id.text);
    json_object_set_string_member(object, "name", unit->name);
    output_set_coord(object, "at", traveller->at);
    json_object_set_string_member(object, "travels", mode_keys[traveller->mode]);
    json_object_set_string_member(object, "ship", unit->ship != ID_NONE ? ship.text : NULL);
    json_object_set_string_member(object, "ship_type",
                                  traveller->ship_type ? traveller->ship_type->names.key : NULL);
    json_object_set_string_member(object, "shore", direction_key(traveller->shore));
    json_object_set_int_member(object, "range", points / traveller->step_points);
    json_object_set_int_member(object, "road_range", points / traveller->road_points);
    json_object_set_string_member(
        object, "cannot", traveller->hindrance ? hindrance_text(traveller->hindrance) : NULL);
    output_json(object);
}

static void print_words(const World *world, const Unit *unit, const Traveller *traveller)
{
    g_autofree char *place = world_describe_place(world, traveller->at);
    g_autofree char *pace = traveller_describe(world, traveller);
    printf("%-5s %s; %s; %s", id_text(unit->id).text, unit->name ? unit->name : "", place, pace);
    if (traveller->hindrance)
        printf(". %s", hindrance_text(traveller->hindrance));
    putchar('\n');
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
    .min_arguments = 1,
    .max_arguments = 1,
    .takes_json = true,
    .run = run,
};
