/* To store another field, add its row to one of the tables. Atlases hold the names and the numbers
 * of enums, so these never change; what an atlas lacks has its default. */
#include "data/plans/body.h"

#include "data/plans/route-body.h"
#include "data/plans/transport-body.h"
#include "engine/plans/transport-plan.h"

static const Field terms_fields[] = {
    {"max_per_region", FIELD(NUMBER, FleetTerms, max_per_region)},
    {"arrive_together", FIELD(FLAG, FleetTerms, arrive_together)},
    {"arrival_turn", FIELD(NUMBER, FleetTerms, arrival_turn)},
    {"sail_together", FIELD(FLAG, FleetTerms, sail_together)},
    {"has_meeting", FIELD(FLAG, FleetTerms, has_meeting)},
    {"meeting", FIELD(PLACE, FleetTerms, meeting)},
    {"window", FIELD(NUMBER, FleetTerms, window)},
    {"method", FIELD(NUMBER, FleetTerms, method), .most = FLEET_LOCAL_REPAIR},
    {0},
};

static const Field plan_fields[] = {
    {"request", FIELD(POINTER, Plan, request), .parts = request_fields},
    {"route", FIELD(POINTER, Plan, route), .parts = route_fields},
    {"ship", FIELD(ID, Plan, ship)},
    {"arrived_turn", FIELD(NUMBER, Plan, arrived_turn)},
    {"renumbered_turn", FIELD(NUMBER, Plan, renumbered_turn)},
    {"transport_key", FIELD(ID, Plan, transport_key)},
    {"fleet", FIELD(ID, Plan, fleet)},
    {"terms", FIELD(OBJECT, Plan, terms), .parts = terms_fields},
    {0},
};

char *body_of_plan(const Plan *plan, const Frame *frame)
{
    json_auto_t *object = fields_write(plan_fields, plan, frame);
    route_write_steps(plan->route, object, frame);
    if (plan->transport)
        json_object_set_new(object, "transport", transport_to_json(plan->transport, frame));
    return json_dumps(object, JSON_COMPACT);
}

char *body_of_request(const Request *request, const Frame *frame)
{
    json_auto_t *object =
        json_pack("{s:o}", "request", fields_write(request_fields, request, frame));
    return json_dumps(object, JSON_COMPACT);
}

Plan *plan_of_body(const char *body, const Frame *frame)
{
    json_auto_t *object = json_loads(body, 0, NULL);
    g_autoptr(Plan) plan = plan_assemble(NULL, request_new(), route_new());
    bool sound = fields_read(plan_fields, object, plan, frame) &&
                 route_read_steps(plan->route, object, frame) && plan->request->unit != ID_NONE;
    const json_t *transport = json_object_get(object, "transport");
    if (sound && transport)
        plan->transport = transport_of_json(transport, frame);
    else if (sound && plan->transport_key != 0) /* format 1 kept only a march's route */
        plan_divide_march(plan);
    sound &= plan->transport ? plan->transport_key != 0
                             : plan->transport_key == 0 && !plan_marches(plan);
    return sound ? g_steal_pointer(&plan) : NULL;
}

Request *request_of_body(const char *body, const Frame *frame)
{
    json_auto_t *object = json_loads(body, 0, NULL);
    g_autoptr(Request) request = request_new();
    bool sound = fields_read(request_fields, json_object_get(object, "request"), request, frame);
    return sound ? g_steal_pointer(&request) : NULL;
}
