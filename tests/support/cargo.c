#include "tests/support/cargo.h"

Unit *cargo_unit(World *world, int x, int y, Id id, int people)
{
    Unit *unit = sketch_unit(world, x, y, id, "human");
    unit->people = people;
    unit->weight *= people;
    return unit;
}

void cargo_give(World *world, Unit *unit, const char *item, int count)
{
    world_add_amount(world, &unit->items, item, count);
    unit->weight += (int64_t)count * rules_item(world->rules, item)->weight;
}

Unit *cargo_riders(World *world, int x, int y, Id id, int people)
{
    Unit *unit = cargo_unit(world, x, y, id, people);
    world_add_amount(world, &unit->skills, "Reiten", 2);
    cargo_give(world, unit, "Pferd", people);
    return unit;
}

TransportRequest *cargo_people(Id first, Id last, int x, int y)
{
    TransportRequest *request = transport_request_new();
    for (Id id = first; id <= last; id++)
        g_array_append_val(request->units, id);
    request->to = (Coord){x, y, 0};
    return request;
}

TransportRequest *cargo_goods(const char *item, int count, Id giver, Id receiver)
{
    TransportRequest *request = transport_request_new();
    lots_add(request->goods, g_intern_string(item), count);
    request->giver = giver;
    request->receiver = receiver;
    return request;
}
