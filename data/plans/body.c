#include "data/plans/body.h"

/* One list of fields serves for writing and for reading, so that the two cannot disagree. */
typedef struct {
    GKeyFile *keys;
    const Frame *frame;
    const char *group;
    bool writing;
    bool damaged;
} Body;

/* Numbers under one key, which are put or taken one after the other. */
typedef struct {
    Body *body;
    const char *key;
    GArray *numbers; /* int */
    guint next;
} Row;

static Row row_open(Body *body, const char *key)
{
    Row row = {body, key, g_array_new(FALSE, FALSE, sizeof(int)), 0};
    gsize count = 0;
    g_autofree int *numbers =
        body->writing ? NULL
                      : g_key_file_get_integer_list(body->keys, body->group, key, &count, NULL);
    g_array_append_vals(row.numbers, numbers, (guint)count);
    return row;
}

static void row_close(Row *row)
{
    if (row->body->writing && row->numbers->len > 0)
        g_key_file_set_integer_list(row->body->keys, row->body->group, row->key,
                                    (int *)(void *)row->numbers->data, row->numbers->len);
    g_array_unref(row->numbers);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Row, row_close)

/* Writes `value` and returns it, or returns what is read in its place. */
static int pass_number(Row *row, int value, int least, int most)
{
    if (row->body->writing) {
        g_array_append_val(row->numbers, value);
        return value;
    }
    bool present = row->next < row->numbers->len;
    int read = present ? g_array_index(row->numbers, int, row->next++) : 0;
    row->body->damaged |= !present || read < least || read > most;
    return CLAMP(read, least, most);
}

static int pass_count(Row *row, int value)
{
    return pass_number(row, value, 0, G_MAXINT / 2);
}

static bool pass_flag(Row *row, bool value)
{
    return pass_number(row, value, 0, 1);
}

static Id pass_id(Row *row, Id id)
{
    return pass_number(row, id, 0, G_MAXINT);
}

static Direction pass_shore(Row *row, Direction shore)
{
    return (Direction)pass_number(row, (int)shore, 0, DIRECTION_NONE);
}

static Coord pass_place(Row *row, Coord at)
{
    Coord stored = frame_to_atlas(row->body->frame, at);
    stored.x = pass_number(row, stored.x, -4 * COORD_LIMIT, 4 * COORD_LIMIT);
    stored.y = pass_number(row, stored.y, -4 * COORD_LIMIT, 4 * COORD_LIMIT);
    stored.plane = pass_number(row, stored.plane, G_MININT, G_MAXINT);
    return frame_from_atlas(row->body->frame, stored);
}

/* Entry `index` of a list; when reading, a new one for as long as the row has numbers left. */
static gpointer pass_entry(Row *row, GArray *list, guint index)
{
    if (!row->body->writing && row->next < row->numbers->len) {
        g_autofree char *zeros = g_malloc0(g_array_get_element_size(list));
        g_array_append_vals(list, zeros, 1);
    }
    return index < list->len ? list->data + (size_t)index * g_array_get_element_size(list) : NULL;
}

static void pass_adjustments(Body *body, Adjustments *adjustments)
{
    g_auto(Row) row = row_open(body, "adjustments");
    adjustments->ready = pass_flag(&row, adjustments->ready);
    adjustments->leave_ship = pass_flag(&row, adjustments->leave_ship);
    adjustments->range = pass_count(&row, adjustments->range);
    adjustments->has_load = pass_flag(&row, adjustments->has_load);
    adjustments->has_horses = pass_flag(&row, adjustments->has_horses);
    adjustments->horses = pass_number(&row, adjustments->horses, 0, G_MAXINT);
    adjustments->ship = pass_id(&row, adjustments->ship);
    if (body->writing)
        g_key_file_set_int64(body->keys, body->group, "load", adjustments->load);
    else
        adjustments->load = g_key_file_get_int64(body->keys, body->group, "load", NULL);
}

static void pass_lists(Body *body, Request *request)
{
    g_auto(Row) stops = row_open(body, "stops");
    Stop *stop = NULL;
    for (guint i = 0; (stop = pass_entry(&stops, request->stops, i)); i++) {
        stop->at = pass_place(&stops, stop->at);
        stop->halts = pass_flag(&stops, stop->halts);
        stop->wait_weeks = pass_number(&stops, stop->wait_weeks, 0, WAIT_WEEKS_MAX);
    }
    body->damaged |= request->stops->len > STOPS_MAX;

    g_auto(Row) avoid = row_open(body, "avoid");
    Coord *place = NULL;
    for (guint i = 0; (place = pass_entry(&avoid, request->avoid, i)); i++)
        *place = pass_place(&avoid, *place);

    g_auto(Row) marchers = row_open(body, "marchers");
    Id *marcher = NULL;
    for (guint i = 0; (marcher = pass_entry(&marchers, request->marchers, i)); i++)
        *marcher = pass_id(&marchers, *marcher);

    if (!body->writing)
        request->march_kind = g_key_file_get_string(body->keys, body->group, "march-kind", NULL);
    else if (request->march_kind)
        g_key_file_set_string(body->keys, body->group, "march-kind", request->march_kind);
}

/* By key, so that conditions can come and go; one that is missing keeps its default. */
static void pass_conditions(Body *body, Request *request)
{
    body->group = "conditions";
    for (int i = 0; i < conditions_count(); i++) {
        g_auto(Row) row = row_open(body, condition_at(i)->key);
        if (!body->writing && row.numbers->len == 0)
            continue;
        request->modes[i] = (Mode)pass_number(&row, (int)request->modes[i], MODE_OFF, MODE_STRICT);
        request->prices[i] = pass_count(&row, request->prices[i]);
    }
}

static void pass_journey(Body *body, Request *request)
{
    g_auto(Row) row = row_open(body, "journey");
    request->unit = pass_id(&row, request->unit);
    request->to = pass_place(&row, request->to);
    request->trip = (Trip)pass_number(&row, (int)request->trip, TRIP_ONE_WAY, TRIP_LOOP);
    request->has_home = pass_flag(&row, request->has_home);
    request->home = pass_place(&row, request->home);
    request->stops_passed = (guint)pass_number(&row, (int)request->stops_passed, 0, STOPS_MAX + 2);
    request->start_wait_weeks = pass_count(&row, request->start_wait_weeks);
    request->target_wait_weeks = pass_count(&row, request->target_wait_weeks);
    request->home_wait_weeks = pass_count(&row, request->home_wait_weeks);
    request->land_from = (DirectionSet)pass_number(&row, request->land_from, 0, UINT8_MAX);
    request->unknown_is_sea = pass_flag(&row, request->unknown_is_sea);
}

static void pass_request(Body *body, Request *request)
{
    body->group = "request";
    pass_journey(body, request);
    pass_adjustments(body, &request->adjustments);
    pass_lists(body, request);
    pass_conditions(body, request);
}

static double pass_chance(Row *row, double chance)
{
    const int million = 1000000;
    return pass_number(row, (int)(chance * million + 0.5), 0, million) / (double)million;
}

static void pass_legs(Body *body, Route *route)
{
    g_auto(Row) row = row_open(body, "legs");
    guint steps = 0;
    Leg *leg = NULL;
    for (guint week = 0; (leg = pass_entry(&row, route->legs, week)); week++) {
        leg->first_step = steps;
        leg->n_steps =
            (guint)pass_number(&row, (int)leg->n_steps, 0, (int)(route->steps->len - steps));
        steps += leg->n_steps;
        leg->end = pass_place(&row, leg->end);
        leg->shore = pass_shore(&row, leg->shore);
        leg->marching = pass_flag(&row, leg->marching);
        leg->needs_leave = pass_flag(&row, leg->needs_leave);
        leg->needs_pause = pass_flag(&row, leg->needs_pause);
        leg->stops_passed = (guint)pass_number(&row, (int)leg->stops_passed, 0, STOPS_MAX + 2);
        leg->warnings = (unsigned)pass_count(&row, (int)leg->warnings);
        leg->storm_chance = pass_chance(&row, leg->storm_chance);
    }
    body->damaged |= route->legs->len == 0;
}

static void pass_steps(Body *body, Route *route)
{
    g_auto(Row) steps = row_open(body, "steps");
    RouteStep *step = NULL;
    for (guint i = 0; (step = pass_entry(&steps, route->steps, i)); i++) {
        step->direction = (Direction)pass_number(&steps, (int)step->direction, 0, N_DIRECTIONS - 1);
        step->to = pass_place(&steps, step->to);
        step->uncharted = pass_flag(&steps, step->uncharted);
    }

    g_auto(Row) course = row_open(body, "course");
    if (!body->writing)
        g_byte_array_set_size(route->course, course.numbers->len);
    for (guint i = 0; i < route->course->len; i++)
        route->course->data[i] = (uint8_t)pass_number(
            &course, body->writing ? route->course->data[i] : 0, 0, COURSE_DISEMBARK);
}

static void pass_route(Body *body, Route *route)
{
    body->group = "route";
    pass_steps(body, route);
    pass_legs(body, route);
    g_auto(Row) row = row_open(body, "summary");
    route->unit = pass_id(&row, route->unit);
    route->ship = pass_id(&row, route->ship);
    route->start = pass_place(&row, route->start);
    route->start_shore = pass_shore(&row, route->start_shore);
    route->first_turn = pass_number(&row, route->first_turn, UNREPORTED, G_MAXINT / 2);
    route->lap_start = pass_number(&row, route->lap_start, -1, route_weeks(route) - 1);
    route->cost = pass_count(&row, route->cost);
    route->assumptions = (unsigned)pass_count(&row, (int)route->assumptions);
    route->open_sea_steps = pass_count(&row, route->open_sea_steps);
    route->dangers = pass_count(&row, route->dangers);
    route->storm_chance = pass_chance(&row, route->storm_chance);
}

static void pass_fleet(Body *body, Plan *plan)
{
    FleetTerms *terms = &plan->terms;
    g_auto(Row) row = row_open(body, "fleet");
    plan->fleet = (guint32)pass_id(&row, (Id)plan->fleet);
    terms->max_per_region = pass_count(&row, terms->max_per_region);
    terms->arrive_together = pass_flag(&row, terms->arrive_together);
    terms->arrival_turn = pass_count(&row, terms->arrival_turn);
    terms->sail_together = pass_flag(&row, terms->sail_together);
    terms->has_meeting = pass_flag(&row, terms->has_meeting);
    terms->meeting = pass_place(&row, terms->meeting);
    terms->window = pass_count(&row, terms->window);
    terms->method = (FleetMethod)pass_number(&row, (int)terms->method, 0, FLEET_LOCAL_REPAIR);
}

static void pass_plan(Body *body, Plan *plan)
{
    pass_request(body, plan->request);
    pass_route(body, plan->route);
    body->group = "plan";
    pass_fleet(body, plan);
    g_auto(Row) row = row_open(body, "state");
    plan->ship = pass_id(&row, plan->ship);
    plan->arrived_turn = pass_count(&row, plan->arrived_turn);
}

/* Passing assigns to every field, and other threads may be reading the original. */
static Route *route_duplicate(const Route *route)
{
    Route *copy = route_new();
    Route empty = *copy;
    *copy = *route;
    copy->course = g_byte_array_append(empty.course, route->course->data, route->course->len);
    copy->steps = g_array_append_vals(empty.steps, route->steps->data, route->steps->len);
    copy->legs = g_array_append_vals(empty.legs, route->legs->data, route->legs->len);
    return copy;
}

char *body_of_plan(const Plan *plan, const Frame *frame)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autoptr(Plan) copy =
        plan_assemble(plan, request_copy(plan->request), route_duplicate(plan->route));
    pass_plan(&(Body){.keys = keys, .frame = frame, .writing = true}, copy);
    return g_key_file_to_data(keys, NULL, NULL);
}

char *body_of_request(const Request *request, const Frame *frame)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autoptr(Request) copy = request_copy(request);
    pass_request(&(Body){.keys = keys, .frame = frame, .writing = true}, copy);
    return g_key_file_to_data(keys, NULL, NULL);
}

static Body body_read(GKeyFile *keys, const char *text, const Frame *frame)
{
    bool loaded = text && g_key_file_load_from_data(keys, text, (gsize)-1, G_KEY_FILE_NONE, NULL);
    return (Body){.keys = keys, .frame = frame, .damaged = !loaded};
}

Plan *plan_of_body(const char *body, const Frame *frame)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    Body source = body_read(keys, body, frame);
    g_autoptr(Plan) plan = plan_assemble(NULL, request_new(), route_new());
    pass_plan(&source, plan);
    return source.damaged ? NULL : g_steal_pointer(&plan);
}

Request *request_of_body(const char *body, const Frame *frame)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    Body source = body_read(keys, body, frame);
    g_autoptr(Request) request = request_new();
    pass_request(&source, request);
    return source.damaged ? NULL : g_steal_pointer(&request);
}
