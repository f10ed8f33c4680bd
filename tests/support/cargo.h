/* People, goods and requests for tests of transports, on worlds from sketch.h. */
#pragma once

#include "engine/transport/request.h"
#include "tests/support/sketch.h"

/* A unit of ours, of humans, to which cargo_give() can add items until the next unit is added. */
Unit *cargo_unit(World *world, int x, int y, Id id, int people);
void cargo_give(World *world, Unit *unit, const char *item, int count);

/* With a horse each, which they can ride. */
Unit *cargo_riders(World *world, int x, int y, Id id, int people);

/* For the units `first` to `last`. */
TransportRequest *cargo_people(Id first, Id last, int x, int y);
TransportRequest *cargo_goods(const char *item, int count, Id giver, Id receiver);
