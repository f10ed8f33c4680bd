#include "app/cli/batch.h"
#include "app/cli/output.h"
#include "app/cli/request-options.h"
#include "app/cli/route-output.h"
#include "app/cli/source.h"
#include "app/cli/values.h"

#include <glib/gi18n.h>

static char *batch_path, *max_per_region, *arrive, *meeting, *window, *method;
static gboolean sail_together, save;

static const GOptionEntry options[] = {
    {"batch", 0, 0, G_OPTION_ARG_FILENAME, &batch_path,
     N_("The members: one request in each line, with the options of “route”"), N_("FILE")},
    {"max-per-region", 0, 0, G_OPTION_ARG_FILENAME, &max_per_region,
     N_("Keep apart: at most N end a week in one region"), "N"},
    {"arrive", 0, 0, G_OPTION_ARG_FILENAME, &arrive,
     N_("Each as early as it can, all together, or all in that turn"),
     N_("earliest|together|TURN")},
    {"sail-together", 0, 0, G_OPTION_ARG_NONE, &sail_together,
     N_("Gather, and from there end every week in the same region"), NULL},
    {"meet", 0, 0, G_OPTION_ARG_FILENAME, &meeting, N_("Gather here; implies --sail-together"),
     "X,Y"},
    {"window", 0, 0, G_OPTION_ARG_FILENAME, &window, N_("Keep apart for the next weeks only"),
     N_("WEEKS")},
    {"method", 0, 0, G_OPTION_ARG_FILENAME, &method, N_("How to search"),
     "hierarchical|cooperative|local"},
    {"save", 0, 0, G_OPTION_ARG_NONE, &save, N_("Keep the routes in the atlas as plans"), NULL},
    G_OPTION_ENTRY_NULL,
};

static bool read_terms(FleetTerms *terms, GError **error)
{
    static const char *const arrivals[] = {"earliest", "together", NULL};
    static const char *const methods[] = {"hierarchical", "cooperative", "local", NULL};
    int together = 0;
    int method_index = FLEET_HIERARCHICAL;
    *terms = (FleetTerms){.sail_together = sail_together || meeting, .has_meeting = meeting};
    if (!value_choice("arrive", arrive, arrivals, &together, NULL) &&
        !value_int("arrive", arrive, 1, G_MAXINT, &terms->arrival_turn, NULL))
        return value_reject("arrive", arrive, _("earliest, together or a turn"), error);
    terms->arrive_together = together || terms->arrival_turn > 0;
    bool sound =
        value_int("max-per-region", max_per_region, 1, FLEET_MAX, &terms->max_per_region, error) &&
        value_int("window", window, 1, G_MAXINT16, &terms->window, error) &&
        value_coord("meet", meeting, &terms->meeting, error) &&
        value_choice("method", method, methods, &method_index, error);
    terms->method = (FleetMethod)method_index;
    return sound;
}

/* A fleet is planned as one, so one bad line refuses it all. */
static GPtrArray *read_requests(GError **error)
{
    if (!batch_path) {
        usage_fail(error, _("Name the members, with --batch"));
        return NULL;
    }
    g_auto(GStrv) lines = batch_read(batch_path, error);
    g_autoptr(GPtrArray) requests = request_array_new();
    for (char **line = lines; line && *line; line++) {
        Request *request = request_of_line(*line, error);
        if (!request) {
            g_prefix_error(error, "%s: ", *line);
            return NULL;
        }
        g_ptr_array_add(requests, request);
    }
    return lines ? g_steal_pointer(&requests) : NULL;
}

static void print_answers(Book *book, const GPtrArray *requests, const GPtrArray *routes,
                          const GError *failure, gint64 elapsed)
{
    Planner *planner = book->planner;
    g_autoptr(Lookahead) lookahead =
        routes ? lookahead_of_fleet(book_supplies(book), requests, routes) : NULL;
    PlannerStats stats = planner_stats(planner);
    for (guint i = 0; i < requests->len; i++) {
        json_t *answer = routes ? route_output_json(planner_world(planner), routes->pdata[i])
                                : route_output_refusal(failure->message);
        Id unit = ((const Request *)requests->pdata[i])->unit;
        route_output_set_prospect(answer, book->world, lookahead_find(lookahead, unit));
        /* The first line carries the whole fleet's figures, so that the lines add up. */
        route_output_set_stats(answer, i == 0 ? stats : (PlannerStats){0}, i == 0 ? elapsed : 0);
        output_json(answer);
    }
}

static Status run(const Invocation *invocation, GError **error)
{
    FleetTerms terms;
    g_autoptr(GPtrArray) requests = read_terms(&terms, error) ? read_requests(error) : NULL;
    g_autoptr(Book) book = requests ? source_open_book(invocation, save, error) : NULL;
    if (!book || !book_review(book, save ? REVIEW_RECORD : REVIEW_LOOK, error))
        return STATUS_BAD_INPUT;
    for (guint i = 0; i < requests->len; i++) {
        request_complete(book->world, requests->pdata[i]);
        if (!source_check_unit(book->world, ((Request *)requests->pdata[i])->unit, error) ||
            (save && !plan_check_request(book->world, requests->pdata[i], error)))
            return STATUS_BAD_INPUT;
    }

    gint64 began = g_get_monotonic_time();
    g_autoptr(GPtrArray) routes =
        plans_route_fleet(book->planner, book->review->statuses, requests, &terms, error);
    if (g_error_matches(*error, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST))
        return STATUS_BAD_INPUT;
    print_answers(book, requests, routes, *error, g_get_monotonic_time() - began);
    if (!routes)
        return STATUS_FINDING;

    g_autoptr(GPtrArray) plans =
        save ? plans_of_fleet(book->world, requests, routes, &terms) : NULL;
    return !plans || book_save(book, plans, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command fleet_command = {
    .name = "fleet",
    .usage = N_("SOURCE --batch=FILE"),
    .summary = N_("Plan many travellers together"),
    .details = N_("The answer is a line of JSON for each request."),
    .takes_json = true,
    .options = options,
    .takes_orders = true,
    .run = run,
};
