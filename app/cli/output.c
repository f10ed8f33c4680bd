#include "app/cli/output.h"

#include <stdio.h>

void output_json(JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
    g_autofree char *line = json_to_string(node, FALSE);
    puts(line);
}

void output_set_coord(JsonObject *object, const char *member, Coord at)
{
    JsonArray *numbers = json_array_new();
    json_array_add_int_element(numbers, at.x);
    json_array_add_int_element(numbers, at.y);
    if (at.plane != 0)
        json_array_add_int_element(numbers, at.plane);
    json_object_set_array_member(object, member, numbers);
}
