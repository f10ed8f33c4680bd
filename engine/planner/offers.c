#include "engine/planner/offers.h"

#include "engine/travel/choice.h"

/* Takes the request over. */
static bool has_route(Planner *planner, Request *request)
{
    g_autoptr(Request) owned = request;
    g_autoptr(Route) route = planner_route(planner, owned, NULL, NULL);
    return route != NULL;
}

static Request *with_landing(const Request *original, const Advice *advice)
{
    Request *request = request_copy(original);
    if (advice->stop >= 0) {
        g_array_index(request->stops, Stop, advice->stop).at = advice->landing;
    } else {
        request->to = advice->landing;
        request->land_from = 0;
    }
    return request;
}

static Request *with_march(const World *world, const Request *original)
{
    Request *request = request_copy(original);
    Traveller traveller;
    g_array_set_size(request->marchers, 0);
    g_free(request->march_kind);
    request->march_kind = g_strdup("foot");
    if (request_traveller(world, original, &traveller, NULL))
        traveller_choose_marchers(world, &traveller, request->marchers);
    return request;
}

void advice_confirm(Planner *planner, const Request *request, Advice *advice)
{
    if (advice->has_landing)
        advice->has_landing = has_route(planner, with_landing(request, advice));
    if (advice->march)
        advice->march = has_route(planner, with_march(planner_world(planner), request));
    if (advice->hindered) {
        Request *ready = request_copy(request);
        ready->adjustments.ready = true;
        advice->hindered = has_route(planner, ready);
    }
    if (advice->unknown) {
        Request *gamble = request_copy(request);
        gamble->unknown_is_sea = true;
        advice->unknown = has_route(planner, gamble);
    }
}
