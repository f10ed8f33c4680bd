#include "app/cli/batch.h"
#include "app/cli/meter.h"
#include "app/cli/output.h"
#include "app/cli/route-output.h"
#include "app/cli/source.h"
#include "app/cli/transport-output.h"
#include "data/orders/movement.h"
#include "engine/transport/planning.h"
#include "engine/transport/wording.h"

#include <glib/gi18n.h>

static char *batch_path;
static gboolean save;
static gboolean compare;

static const GOptionEntry options[] = {
    {"batch", 0, 0, G_OPTION_ARG_FILENAME, &batch_path,
     N_("Answer the request in each line with a line of JSON"), N_("FILE")},
    {"save", 0, 0, G_OPTION_ARG_NONE, &save, N_("Keep the route in the atlas as the unit’s plan"),
     NULL},
    {"compare", 0, 0, G_OPTION_ARG_NONE, &compare,
     N_("Show the fastest and the safest route too, and what each condition costs"), NULL},
    G_OPTION_ENTRY_NULL,
};

typedef struct {
    const char *key, *title;
    Request *(*derive)(const Request *request);
} Alternative;

static const Alternative alternatives[] = {
    {"fastest", N_("Fastest"), request_fastest},
    {"safest", N_("Safest"), request_safest},
};

static Route *plan_alternative(Planner *planner, const Request *request,
                               const Alternative *alternative)
{
    g_autoptr(Request) derived = alternative->derive(request);
    return planner_route(planner, derived, NULL, NULL);
}

static void fill_comparison(json_t *answer, Planner *planner, const Request *request,
                            const Route *route)
{
    for (size_t i = 0; i < G_N_ELEMENTS(alternatives); i++) {
        g_autoptr(Route) other = plan_alternative(planner, request, &alternatives[i]);
        json_object_set_new(answer, alternatives[i].key,
                            other ? route_output_json(planner_world(planner), other) : json_null());
    }
    int weeks[CONDITIONS_MAX];
    planner_condition_costs(planner, request, route, weeks);
    json_t *costs = json_object();
    for (int i = 0; i < conditions_count(); i++)
        json_object_set_new(costs, condition_at(i)->key, json_integer(weeks[i]));
    json_object_set_new(answer, "condition_weeks", costs);
}

static void print_comparison(Planner *planner, const Request *request, const Route *route)
{
    int weeks[CONDITIONS_MAX];
    planner_condition_costs(planner, request, route, weeks);
    for (int i = 0; i < conditions_count(); i++)
        if (weeks[i] > 0)
            g_print(ngettext("%s: %d week more\n", "%s: %d weeks more\n", (gulong)weeks[i]),
                    _(condition_at(i)->title), weeks[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(alternatives); i++) {
        g_autoptr(Route) other = plan_alternative(planner, request, &alternatives[i]);
        if (!other)
            continue;
        g_print(_("\n%s: weeks %d, open-sea steps %d, dangers %d, chance of a storm %.1f%%\n"),
                _(alternatives[i].title), route_weeks(other), other->open_sea_steps, other->dangers,
                100 * other->storm_chance);
        g_autofree char *order =
            movement_route_order(other, 0, planner_world(planner)->locale, NULL);
        if (order)
            g_print("%s\n", order);
    }
}

/* A batch asks for routes alone, and should not wait for more. */
static Transport *find_offer(Book *book, const Request *request, const GError *failure)
{
    if (batch_path || !g_error_matches(failure, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE) ||
        !book_review(book, REVIEW_LOOK, NULL))
        return NULL;
    g_autoptr(GHashTable) busy = book_busy_units(book);
    g_autoptr(Commitments) commitments = book_commitments(book);
    g_autoptr(Transport) transport =
        transport_in_place_of_route(book->planner, request, busy, commitments);
    return transport && transport->weeks > 0 ? g_steal_pointer(&transport) : NULL;
}

static void print_offer(const Transport *offer)
{
    g_autoptr(GString) units = g_string_new(NULL);
    for (guint i = 0; i < offer->request->units->len; i++)
        g_string_append_printf(units, "%s%s", i > 0 ? "," : "",
                               id_text(g_array_index(offer->request->units, Id, i)).text);
    g_autofree char *summary = transport_summary(offer);
    g_autofree char *to = coord_to_string(offer->request->to);
    g_print(_("By ship: %s. See “transport --units=%s --to=%s”.\n"), summary, units->str, to);
}

static Prospect look_ahead(Book *book, const Request *request, const Route *route)
{
    return route && request->unit != ID_NONE ? book_prospect(book, route, request->marchers)
                                             : (Prospect){0};
}

/* Prints a route or the reason against one; a bad request only sets `error`. */
static Route *answer_in_json(Book *book, const Request *request, GError **error)
{
    Planner *planner = book->planner;
    g_autoptr(GError) failure = NULL;
    gint64 began = g_get_monotonic_time();
    Route *route = planner_route(planner, request, NULL, &failure);
    gint64 elapsed = g_get_monotonic_time() - began;
    PlannerStats stats = planner_stats(planner);
    if (g_error_matches(failure, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }

    json_t *answer = route ? route_output_json(planner_world(planner), route)
                           : route_output_refusal(failure->message);
    Prospect prospect = look_ahead(book, request, route);
    route_output_set_prospect(answer, book->world, &prospect);
    if (route && request->weight > 1)
        json_object_set_new(answer, "bound", json_real(request->weight));
    if (route && compare)
        fill_comparison(answer, planner, request, route);
    g_autoptr(Transport) offer = find_offer(book, request, failure);
    if (offer)
        json_object_set_new(answer, "transport", transport_output_json(book->world, offer));
    route_output_set_stats(answer, stats, elapsed);
    output_json(answer);
    return route;
}

static Route *answer_in_words(Book *book, const Request *request, GError **error)
{
    Planner *planner = book->planner;
    g_autoptr(GError) failure = NULL;
    Route *route = planner_route(planner, request, NULL, &failure);
    if (g_error_matches(failure, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE))
        g_print(_("No route. %s\n"), failure->message);
    else if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    g_autoptr(Transport) offer = find_offer(book, request, failure);
    if (offer)
        print_offer(offer);
    if (!route)
        return NULL;

    Prospect prospect = look_ahead(book, request, route);
    g_autofree char *headline = prospect_headline(book->world, &prospect);
    g_autofree char *reserve = prospect_describe_reserve(&prospect);
    if (headline)
        g_print("%s\n", headline);
    route_output_print(book->world, route);
    if (reserve)
        g_print("%s\n", reserve);
    if (request->weight > 1)
        g_print(_("This route may not be the best: it costs at most %g times as much.\n"),
                request->weight);
    if (compare)
        print_comparison(planner, request, route);
    return route;
}

/* Answers one request, and adds its plan to `plans` if it is to be saved. */
static Status answer(Book *book, Request *request, bool json, GPtrArray *plans, GError **error)
{
    request_complete(book->world, request);
    if (!source_check_unit(book->world, request->unit, error) ||
        (save && !plan_check_request(book->world, request, error)))
        return STATUS_BAD_INPUT;
    g_autoptr(Route) route =
        json ? answer_in_json(book, request, error) : answer_in_words(book, request, error);
    if (route && save)
        g_ptr_array_add(plans, plan_new(book->world, request, route));
    return route ? STATUS_DONE : *error ? STATUS_BAD_INPUT : STATUS_FINDING;
}

static void answer_batch(Book *book, char **lines, GPtrArray *plans)
{
    meter_hold_stop();
    double count = g_strv_length(lines);
    for (char **line = lines; *line && meter_advance((double)(line - lines) / count); line++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Request) request = request_of_line(*line, &error);
        if (request)
            answer(book, request, true, plans, &error);
        if (error)
            batch_print_error(error);
    }
}

static Status run(const Invocation *invocation, GError **error)
{
    if (batch_path && !batch_check_alone(request_options_given(invocation->request), error))
        return STATUS_BAD_INPUT;
    g_auto(GStrv) lines = batch_path ? batch_read(batch_path, error) : NULL;
    g_autoptr(Request) request =
        batch_path ? NULL : request_options_request(invocation->request, error);
    g_autoptr(Book) book = lines || request ? source_open_book(invocation, save, error) : NULL;
    if (!book)
        return STATUS_BAD_INPUT;

    g_autoptr(GPtrArray) plans = plan_array_new();
    Status status = request ? answer(book, request, invocation->json, plans, error) : STATUS_DONE;
    if (lines)
        answer_batch(book, lines, plans);
    return book_save(book, plans, error) ? status : STATUS_BAD_INPUT;
}

const Command route_command = {
    .name = "route",
    .usage = N_("SOURCE --unit=ID --to=X,Y"),
    .summary = N_("Find the best route"),
    .details =
        N_("MODE is off, prefer or strict. By default danger is prefer, landing is strict once\n"
           "--land-from is given, and the others are off."),
    .takes_json = true,
    .options = options,
    .takes_request = REQUEST_TRAVELLER | REQUEST_JOURNEY,
    .takes_orders = true,
    .run = run,
};
