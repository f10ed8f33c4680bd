/* The expected values come from sail() in the server's move.c, and from its kernel/ship.c. */
#include "tests/engine/journeys.h"

#include "engine/travel/pace.h"
#include "engine/travel/simulate.h"

enum {
    CAPTAIN = 10,
    CREW = 11
};

static Unit *unit_of(World *world, Id id)
{
    for (guint i = 0; i < world->units->len; i++)
        if (world_unit_at(world, i)->id == id)
            return &g_array_index(world->units, Unit, i);
    g_assert_not_reached();
}

static void set_sailing(World *world, Id id, int level)
{
    g_array_index(world->amounts, Amount, unit_of(world, id)->skills.first).count = level;
}

static void set_race_aboard(World *world, const char *race)
{
    unit_of(world, CAPTAIN)->race = unit_of(world, CREW)->race = rules_race(world->rules, race);
}

static Traveller finish(World *world, const Adjustments *adjustments)
{
    world_finish(world);
    return traveller_of_unit(world, world_find_unit(world, CAPTAIN), adjustments);
}

/* `order` holds a digit for each direction: 0 is north-west, 2 east. */
static WeekOutcome sail(const World *world, const Traveller *traveller, const char *order)
{
    g_autoptr(GByteArray) marks = g_byte_array_new();
    for (const char *digit = order; *digit; digit++)
        course_append(marks, (guint8)(*digit - '0'), 1);
    return simulate_week(world, traveller, 0, traveller->at, traveller->shore, marks);
}

static void test_steps(void)
{
    static const struct {
        const char *type, *row;
        int age;
        int end;
        Direction shore;
        Refusal refusal;
    } cases[] = {
        {"caravel", "........", 2, 5, DIRECTION_NONE, REFUSAL_NONE},
        {"caravel", "..p.....", 2, 2, DIRECTION_W, REFUSAL_NONE},
        {"caravel", "..m.....", 2, 1, DIRECTION_NONE, REFUSAL_NO_LANDING},
        {"boat", "..m.....", 2, 2, DIRECTION_W, REFUSAL_NONE},
        {"caravel", "..H.....", 2, 2, DIRECTION_NONE, REFUSAL_NONE},
        {"caravel", "pp......", 2, 0, DIRECTION_NONE, REFUSAL_OVER_LAND},
        {"caravel", "..#.....", 2, 1, DIRECTION_NONE, REFUSAL_FORBIDDEN},
        {"caravel", ".. .....", 2, 1, DIRECTION_NONE, REFUSAL_UNKNOWN_REGION},
        {"flyingcarpet", "pg......", 2, 1, DIRECTION_NONE, REFUSAL_NONE},
        {"canoe", "p.m.....", 3, 2, DIRECTION_NONE, REFUSAL_NONE},
        {"barge", "p.......", 3, 1, DIRECTION_NONE, REFUSAL_OPEN_SEA},
        {"barge", "p..#....", 3, 2, DIRECTION_NONE, REFUSAL_FORBIDDEN},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(cases[i].age, cases[i].row);
        sketch_ship(world, 0, 0, CAPTAIN, cases[i].type);
        Traveller traveller = finish(world, NULL);
        WeekOutcome outcome = sail(world, &traveller, "2222222");
        g_test_message("%s in %s", cases[i].type, cases[i].row);
        g_assert_cmpint(outcome.end.x, ==, cases[i].end);
        g_assert_cmpint(outcome.shore, ==, cases[i].shore);
        g_assert_cmpint(outcome.refusal, ==, cases[i].refusal);
    }
}

static DirectionSet departures(char centre, Direction shore)
{
    g_autofree char *rows = g_strdup_printf("...\n.%c.\n...", centre);
    g_autoptr(World) world = sketch_world(2, rows);
    sketch_ship(world, 1, 1, CAPTAIN, "boat")->shore = shore;
    Traveller traveller = finish(world, NULL);
    return step_departures(world, &traveller);
}

static void test_shores(void)
{
    g_assert_cmpint(departures('p', DIRECTION_NW), ==,
                    direction_bit(DIRECTION_W) | direction_bit(DIRECTION_NW) |
                        direction_bit(DIRECTION_NE));
    g_assert_cmpint(departures('p', DIRECTION_NONE), ==, 63);
    g_assert_cmpint(departures('H', DIRECTION_NW), ==, 63);
}

static void test_usable_harbours(void)
{
    static const struct {
        int size;
        Id faction, group;
        bool unpaid, usable;
        int ruling;
    } cases[] = {
        {25, SKETCH_ALLY, ID_NONE, false, true, -1},
        {24, SKETCH_FACTION, ID_NONE, false, false, -1},
        {25, SKETCH_FACTION, ID_NONE, true, false, -1},
        {25, ID_NONE, ID_NONE, false, false, -1},
        {25, SKETCH_STRANGER, ID_NONE, false, false, -1},
        /* The owner helps our faction, whatever the captain's group. */
        {25, SKETCH_ALLY, 7, false, true, -1},
        {25, SKETCH_STRANGER, 7, false, true, -1},
        {25, SKETCH_STRANGER, ID_NONE, false, true, RULING_FRIEND},
        {25, SKETCH_ALLY, ID_NONE, false, false, RULING_FOE},
        {25, SKETCH_STRANGER, ID_NONE, false, true, RULING_HARBOUR_USABLE},
        {25, SKETCH_FACTION, ID_NONE, false, false, RULING_HARBOUR_CLOSED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(2, ".m");
        sketch_ship(world, 0, 0, CAPTAIN, "caravel");
        unit_of(world, CAPTAIN)->group = cases[i].group;
        sketch_building(world, 1, 0, TERM_HARBOUR, cases[i].size, cases[i].faction)->unpaid =
            cases[i].unpaid;
        g_array_append_vals(
            world->alliances,
            &(Alliance){7, cases[i].group ? SKETCH_STRANGER : SKETCH_ALLY, HELP_GUARD}, 1);
        if (cases[i].ruling >= 0)
            g_array_append_vals(world->rulings,
                                &(Ruling){(RulingKind)cases[i].ruling, cases[i].faction, AT(1, 0)},
                                1);
        Traveller traveller = finish(world, NULL);
        g_test_message("case %zu", i);
        g_assert_cmpint(sail(world, &traveller, "2").end.x, ==, cases[i].usable);
    }
}

/* sail() asks who owns the harbour, but not whether it is paid; can_takeoff() asks both. */
static void test_unpaid_harbour_leaves_no_shore(void)
{
    for (int friendly = 0; friendly <= 1; friendly++) {
        g_autoptr(World) world = sketch_world(2, ".p.");
        sketch_ship(world, 0, 0, CAPTAIN, "caravel");
        sketch_building(world, 1, 0, TERM_HARBOUR, 25, friendly ? SKETCH_ALLY : SKETCH_STRANGER)
            ->unpaid = true;
        Traveller traveller = finish(world, NULL);
        g_assert_cmpint(sail(world, &traveller, "2").shore, ==,
                        friendly ? DIRECTION_NONE : DIRECTION_W);
        g_autoptr(Request) request = request_for(CAPTAIN, AT(2, 0));
        g_assert_cmpint(weeks_for(world, request), ==, friendly ? 2 : 0);

        traveller.at = AT(1, 0);
        traveller.shore = DIRECTION_W;
        g_assert_cmpint(sail(world, &traveller, "2").refusal, ==, REFUSAL_WRONG_SHORE);
    }
}

static void test_airship_starts_a_loop(void)
{
    g_autoptr(World) world = sketch_world(2, "p.p");
    sketch_ship(world, 0, 0, CAPTAIN, "boat")->airborne = true;
    world_finish(world);
    g_autoptr(Request) request = request_for(CAPTAIN, AT(2, 0));
    request->trip = TRIP_LOOP;
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E E|W W|");
}

/* Under the spell it would land on no shore, and the lap needs the eastern one. */
static void test_airship_waits_to_join_a_loop(void)
{
    g_autoptr(World) world = sketch_world(2, "p....p");
    sketch_ship(world, 1, 0, CAPTAIN, "caravel")->airborne = true;
    world_finish(world);
    g_autoptr(Request) request = request_for(CAPTAIN, AT(5, 0));
    request->trip = TRIP_LOOP;
    request->has_home = true;
    request->stops_passed = 1;
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "|W|E E E E E|W W W W W|");
}

/* Round an islet, several laps take two weeks, and each shore has one that needs no lead-in. */
static void test_loop_has_no_needless_lead_in(void)
{
    for (Direction shore = 0; shore < DIRECTION_NONE; shore++) {
        g_autoptr(World) world = sketch_world(2, "...\n.p.\n...");
        sketch_ship(world, 1, 1, CAPTAIN, "boat")->shore = shore;
        world_finish(world);
        for (Direction turn = 1; turn <= 2; turn++) {
            Coord target = coord_step(AT(1, 1), (shore + turn) % N_DIRECTIONS);
            g_autoptr(Request) request = request_for(CAPTAIN, target);
            request->trip = TRIP_LOOP;
            g_autoptr(Route) route = route_for(world, request);
            g_assert_cmpint(route->lap_start, ==, 0);
            g_assert_cmpint(route_weeks(route), ==, 2);
        }
    }
}

static void test_range(void)
{
    static const struct {
        int age;
        const char *type, *race;
        int skill, damage, speed, range;
    } cases[] = {
        {2, "caravel", "human", 3, 0, UNREPORTED, 5},
        {2, "caravel", "human", 30, 0, UNREPORTED, 5},
        {2, "caravel", "human", 3, 0, 9, 9},
        {2, "caravel", "aquarian", 3, 0, UNREPORTED, 6},
        {2, "caravel", "human", 3, 19, UNREPORTED, 5},
        {2, "caravel", "human", 3, 20, UNREPORTED, 4},
        {2, "dragonship", "human", 5, 0, UNREPORTED, 5},
        {2, "dragonship", "human", 6, 0, UNREPORTED, 6},
        {2, "dragonship", "human", 18, 0, UNREPORTED, 7},
        {2, "dragonship", "aquarian", 54, 50, UNREPORTED, 5},
        {3, "cog", "human", 7, 0, UNREPORTED, 4},
        {3, "cog", "human", 8, 0, UNREPORTED, 5},
        {3, "trireme", "human", 16, 0, UNREPORTED, 8},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(cases[i].age, ".");
        Ship *ship = sketch_ship(world, 0, 0, CAPTAIN, cases[i].type);
        ship->damage_percent = cases[i].damage;
        ship->speed = cases[i].speed;
        world->race = unit_of(world, CAPTAIN)->race = rules_race(world->rules, cases[i].race);
        set_sailing(world, CAPTAIN, cases[i].skill);
        Traveller traveller = finish(world, NULL);
        g_test_message("case %zu", i);
        g_assert_cmpint(traveller_first_points(world, &traveller), ==, cases[i].range);
    }
}

/* All of these are reported as 20% damaged. Rounding in the server can add 1 to the capacity. */
static void test_capacity_refines_the_damage(void)
{
    static const struct {
        int64_t capacity;
        int range;
    } cases[] = {{UNREPORTED, 4}, {240000, 4}, {240001, 4}, {241500, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(2, ".");
        Ship *ship = sketch_ship(world, 0, 0, CAPTAIN, "caravel");
        ship->damage_percent = 20;
        ship->capacity = cases[i].capacity;
        g_test_message("case %zu", i);
        g_assert_cmpint(finish(world, NULL).most_points, ==, cases[i].range);
    }
}

/* At 1.2% damage, reported as 2, a galleon's 310 cabins hold 306 humans. */
static void test_damage_shrinks_the_cabins(void)
{
    for (int people = 306; people <= 307; people++) {
        g_autoptr(World) world = sketch_world(3, ".");
        Ship *ship = sketch_ship(world, 0, 0, CAPTAIN, "galleon");
        ship->damage_percent = 2;
        ship->capacity = 296400;
        unit_of(world, CREW)->people = people - 1;
        g_assert_cmpint(finish(world, NULL).hindrance, ==,
                        people == 306 ? HINDRANCE_NONE : HINDRANCE_CROWDED);
    }
}

static void test_aquarian_of_another_faction(void)
{
    g_autoptr(World) world = sketch_world(2, ".");
    sketch_ship(world, 0, 0, CAPTAIN, "caravel");
    unit_of(world, CAPTAIN)->race = rules_race(world->rules, "aquarian");
    g_assert_cmpint(finish(world, NULL).most_points, ==, 5);
}

static void test_readiness(void)
{
    static const struct {
        const char *type;
        int age;
        int count, size, captains, captain_skill, sailors, sailor_skill, damage;
        int64_t cargo;
        Hindrance hindrance;
    } cases[] = {
        {"caravel", 2, 1, 250, 1, 3, 27, 1, 0, 300000, HINDRANCE_NONE},
        {"caravel", 2, 1, 249, 1, 3, 27, 1, 0, 0, HINDRANCE_UNFINISHED},
        {"caravel", 2, 1, 250, 1, 2, 30, 1, 0, 0, HINDRANCE_CAPTAIN},
        {"caravel", 2, 1, 250, 1, 3, 26, 1, 0, 0, HINDRANCE_CREW},
        {"caravel", 2, 1, 250, 1, 3, 27, 1, 0, 300001, HINDRANCE_OVERLOADED},
        {"caravel", 2, 1, 250, 1, 3, 27, 1, 2, 294001, HINDRANCE_OVERLOADED},
        {"galleon", 2, 1, 2000, 1, 5, 300, 1, 0, 0, HINDRANCE_CREW},
        {"caravel", 2, 2, 500, 2, 3, 54, 1, 0, 600000, HINDRANCE_NONE},
        {"caravel", 2, 2, 500, 1, 3, 60, 1, 0, 0, HINDRANCE_CAPTAIN},
        {"caravel", 2, 2, 500, 2, 3, 53, 1, 0, 0, HINDRANCE_CREW},
        {"caravel", 2, 2, 499, 2, 3, 54, 1, 0, 0, HINDRANCE_UNFINISHED},
        {"cutter", 3, 1, 10, 1, 2, 4, 1, 0, 5500, HINDRANCE_NONE},
        {"cutter", 3, 1, 10, 1, 2, 5, 1, 0, 0, HINDRANCE_CROWDED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(cases[i].age, ".");
        Ship *ship = sketch_ship(world, 0, 0, CAPTAIN, cases[i].type);
        ship->count = cases[i].count;
        ship->size = cases[i].size;
        ship->damage_percent = cases[i].damage;
        ship->cargo = cases[i].cargo;
        unit_of(world, CAPTAIN)->people = cases[i].captains;
        unit_of(world, CREW)->people = cases[i].sailors;
        set_sailing(world, CAPTAIN, cases[i].captain_skill);
        set_sailing(world, CREW, cases[i].sailor_skill);
        g_test_message("case %zu", i);
        g_assert_cmpint(finish(world, NULL).hindrance, ==, cases[i].hindrance);
        Traveller ready = traveller_of_unit(world, world_find_unit(world, CAPTAIN),
                                            &(Adjustments){.ready = true});
        g_assert_cmpint(traveller_first_points(world, &ready), >, 0);
    }
}

static void test_ally_is_taken_at_its_slowest(void)
{
    g_autoptr(World) world = sketch_world(2, ".");
    sketch_ship(world, 0, 0, CAPTAIN, "dragonship")->cargo = UNREPORTED;
    for (Id id = CAPTAIN; id <= CREW; id++) {
        unit_of(world, id)->faction = SKETCH_ALLY;
        unit_of(world, id)->skills.count = 0;
        unit_of(world, id)->weight = UNREPORTED;
    }
    Traveller traveller = finish(world, NULL);
    g_assert_cmpint(traveller_first_points(world, &traveller), ==, 5);
    g_assert_cmpuint(traveller.assumptions, ==, ASSUMED_RANGE | ASSUMED_CREW | ASSUMED_LOAD);
}

static void test_new_captain(void)
{
    g_autoptr(World) world = sketch_world(2, ".");
    sketch_ship(world, 0, 0, CAPTAIN, "dragonship")->speed = 5;
    world_finish(world);
    Traveller traveller =
        traveller_of_unit(world, world_find_unit(world, CREW), &(Adjustments){.ship = CAPTAIN});
    g_assert_cmpint(traveller.mode, ==, TRAVEL_SAILING);
    /* The crew of the sketch is one sailor of level 50. */
    g_assert_cmpint(traveller.most_points, ==, 7);
}

/* Flying ships skip every check of shores and terrain, and the maelstrom's damage too. */
static void test_flying_types(void)
{
    g_autoptr(World) world = sketch_map(2, "p.@.mg");
    g_autoptr(Request) flight = request_as("flyingcarpet", AT(0, 0), AT(5, 0));
    g_autoptr(Route) route = route_for(world, flight);
    g_assert_cmpint(route_weeks(route), ==, 3);
    g_assert_cmpfloat(route->storm_chance, ==, 0);
    assert_simulates(world, flight, route);

    g_autoptr(Request) voyage = request_as("boat", AT(0, 0), AT(3, 0));
    g_assert_cmpint(weeks_for(world, voyage), ==, 0);
}

/* A sixth of the hull is 16.7%, which the report gives as 17. The server's range is then
 * 7 × 5/6 = 5.8, so 6, under the spell and 6 × 5/6 = 5 after it. */
static void test_damaged_ship_outlasts_its_wind(void)
{
    g_autoptr(World) world = sketch_world(2, ".");
    Ship *ship = sketch_ship(world, 0, 0, CAPTAIN, "caravel");
    ship->damage_percent = 17;
    ship->speed = 6;
    ship->calm_weeks = 1;
    ship->sun_sail = true;
    Traveller traveller = finish(world, NULL);
    uint8_t sea = world_region(world, 0)->terrain->index;
    g_assert_cmpint(traveller_points(&traveller, 0, sea), ==, 6);
    g_assert_cmpint(traveller_points(&traveller, 1, sea), ==, 5);
}

/* Without `cargo`, the load is the weight of all aboard. In E3 their bodies go to the cabins. */
static void test_load_is_summed(void)
{
    static const struct {
        const char *type;
        int age;
        int crew_weight;
        Hindrance hindrance;
    } cases[] = {
        {"boat", 2, 4000, HINDRANCE_NONE},
        {"boat", 2, 4001, HINDRANCE_OVERLOADED},
        {"cutter", 3, 6500, HINDRANCE_NONE},
        {"cutter", 3, 6501, HINDRANCE_OVERLOADED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(cases[i].age, ".");
        sketch_ship(world, 0, 0, CAPTAIN, cases[i].type)->cargo = UNREPORTED;
        unit_of(world, CREW)->weight = cases[i].crew_weight;
        g_test_message("case %zu", i);
        g_assert_cmpint(finish(world, NULL).hindrance, ==, cases[i].hindrance);
    }
}

/* A canoe's cabins hold 2000: two humans, three goblins or one troll. */
static void test_cabins_go_by_body_weight(void)
{
    static const struct {
        const char *race;
        int sailors;
        Hindrance hindrance;
    } cases[] = {
        {"human", 1, HINDRANCE_NONE},    {"human", 2, HINDRANCE_CROWDED},
        {"goblin", 2, HINDRANCE_NONE},   {"goblin", 3, HINDRANCE_CROWDED},
        {"troll", 1, HINDRANCE_CROWDED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(3, ".");
        sketch_ship(world, 0, 0, CAPTAIN, "canoe");
        set_race_aboard(world, cases[i].race);
        unit_of(world, CREW)->people = cases[i].sailors;
        g_test_message("case %zu", i);
        g_assert_cmpint(finish(world, NULL).hindrance, ==, cases[i].hindrance);
    }
}

/* Only swimmers and flyers can LEAVE at sea. For any other captain, the order moves the ship. */
static void test_captain_at_sea(void)
{
    static const struct {
        const char *race;
        Hindrance hindrance;
    } cases[] = {
        {"aquarian", HINDRANCE_AT_SEA}, {"turtle", HINDRANCE_NONE}, {"owl", HINDRANCE_NONE}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(2, ".m");
        sketch_ship(world, 0, 0, CAPTAIN, "caravel");
        set_race_aboard(world, cases[i].race);
        g_test_message("%s", cases[i].race);
        g_assert_cmpint(finish(world, &(Adjustments){.leave_ship = true}).hindrance, ==,
                        cases[i].hindrance);
        Traveller crew = traveller_of_unit(world, world_find_unit(world, CREW), NULL);
        g_assert_cmpint(sail(world, &crew, "2").end.x, ==, 1);
    }
}

static void test_insects(void)
{
    g_autoptr(World) world = sketch_world(2, ".g\n.m");
    sketch_ship(world, 0, 0, CAPTAIN, "boat");
    unit_of(world, CAPTAIN)->race = rules_race(world->rules, "insect");
    Traveller traveller = finish(world, NULL);
    g_assert_cmpint(sail(world, &traveller, "2").refusal, ==, REFUSAL_COLD);
    /* In the mountains the captain's one level is gone. */
    g_assert_cmpint(traveller_points(&traveller, 1, rules_terrain(world->rules, "mountain")->index),
                    ==, 0);
}

static void test_adjustments(void)
{
    g_autoptr(World) world = sketch_world(2, "..");
    sketch_ship(world, 0, 0, CAPTAIN, "boat")->cargo = 5001;
    Traveller laden = finish(world, NULL);
    g_assert_cmpint(sail(world, &laden, "2").refusal, ==, REFUSAL_HINDERED);
    g_autofree char *stuck = traveller_describe(world, &laden);
    g_assert_cmpstr(stuck, ==, "Boat, cannot move");

    Adjustments changes = {.has_load = true, .load = 5000, .range = 4};
    Traveller lightened = traveller_of_unit(world, world_find_unit(world, CAPTAIN), &changes);
    g_autofree char *ready = traveller_describe(world, &lightened);
    g_assert_cmpstr(ready, ==, "Boat, 4 regions a week");
}

static void test_route_rotates(void)
{
    static const guint8 order[] = {DIRECTION_E, DIRECTION_NE, COURSE_WEEK_END, COURSE_WEEK_END};
    static const guint8 rotated[] = {COURSE_WEEK_END, DIRECTION_E, DIRECTION_NE, COURSE_WEEK_END};
    g_autoptr(GByteArray) marks = g_byte_array_append(g_byte_array_new(), order, sizeof order);
    simulate_rotate(marks, 2);
    g_assert_cmpint(memcmp(marks->data, rotated, sizeof rotated), ==, 0);
    simulate_rotate(marks, 0);
    g_assert_cmpint(memcmp(marks->data, rotated, sizeof rotated), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ships/steps", test_steps);
    g_test_add_func("/ships/shores", test_shores);
    g_test_add_func("/ships/usable-harbours", test_usable_harbours);
    g_test_add_func("/ships/unpaid-harbour-leaves-no-shore", test_unpaid_harbour_leaves_no_shore);
    g_test_add_func("/ships/airship-starts-a-loop", test_airship_starts_a_loop);
    g_test_add_func("/ships/airship-waits-to-join-a-loop", test_airship_waits_to_join_a_loop);
    g_test_add_func("/ships/loop-has-no-needless-lead-in", test_loop_has_no_needless_lead_in);
    g_test_add_func("/ships/range", test_range);
    g_test_add_func("/ships/capacity-refines-the-damage", test_capacity_refines_the_damage);
    g_test_add_func("/ships/damage-shrinks-the-cabins", test_damage_shrinks_the_cabins);
    g_test_add_func("/ships/aquarian-of-another-faction", test_aquarian_of_another_faction);
    g_test_add_func("/ships/readiness", test_readiness);
    g_test_add_func("/ships/ally-is-taken-at-its-slowest", test_ally_is_taken_at_its_slowest);
    g_test_add_func("/ships/new-captain", test_new_captain);
    g_test_add_func("/ships/flying-types", test_flying_types);
    g_test_add_func("/ships/damaged-ship-outlasts-its-wind", test_damaged_ship_outlasts_its_wind);
    g_test_add_func("/ships/load-is-summed", test_load_is_summed);
    g_test_add_func("/ships/cabins-go-by-body-weight", test_cabins_go_by_body_weight);
    g_test_add_func("/ships/captain-at-sea", test_captain_at_sea);
    g_test_add_func("/ships/insects", test_insects);
    g_test_add_func("/ships/adjustments", test_adjustments);
    g_test_add_func("/ships/route-rotates", test_route_rotates);
    return g_test_run();
}
