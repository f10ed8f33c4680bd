#include "app/cli/output.h"
#include "app/cli/route-output.h"
#include "app/cli/source.h"
#include "app/cli/values.h"
#include "data/orders/standing.h"
#include "engine/questions/exploration.h"

#include <glib/gi18n.h>

static char *weeks_text, *home_text;
static gboolean returns, gambles, save;

static const GOptionEntry options[] = {
    {"weeks", 0, 0, G_OPTION_ARG_FILENAME, &weeks_text,
     N_("For at most so many weeks: up to 12, and 4 by default"), "N"},
    {"return", 0, 0, G_OPTION_ARG_NONE, &returns, N_("Be back at the start by then"), NULL},
    {"home", 0, 0, G_OPTION_ARG_FILENAME, &home_text, N_("Or be in this region by then"), "X,Y"},
    {"gamble", 0, 0, G_OPTION_ARG_NONE, &gambles,
     N_("Enter regions that no report shows, and take them for sea"), NULL},
    {"save", 0, 0, G_OPTION_ARG_NONE, &save, N_("Keep the route in the atlas as the unit’s plan"),
     NULL},
    G_OPTION_ENTRY_NULL,
};

static void print_json(const World *world, const Exploration *exploration, const Prospect *prospect)
{
    json_t *shown = json_array();
    for (guint i = 0; i < exploration->shown->len; i++)
        json_array_append_new(shown, output_coord(g_array_index(exploration->shown, Coord, i)));
    json_t *answer = route_output_json(world, exploration->route);
    route_output_set_prospect(answer, world, prospect);
    json_object_set_new(answer, "shows", shown);
    json_object_set_new(answer, "gamble",
                        exploration->gamble_week == 0
                            ? json_null()
                            : json_pack("{s:i, s:o}", "week", exploration->gamble_week, "at",
                                        output_coord(exploration->gamble_at)));
    output_json(answer);
}

static void print_words(const World *world, const Exploration *exploration,
                        const Prospect *prospect)
{
    g_autofree char *summary = exploration_summary(exploration);
    g_autofree char *gamble = exploration_gamble(exploration);
    g_autofree char *headline = prospect_headline(world, prospect);
    g_print("%s\n", summary);
    if (headline)
        g_print("%s\n", headline);
    if (gamble)
        g_print("%s\n", gamble);
    route_output_print(world, exploration->route);
}

static Status refuse(GError *failure, bool json, GError **error)
{
    if (!g_error_matches(failure, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE)) {
        *error = g_error_copy(failure);
        return STATUS_BAD_INPUT;
    }
    if (json)
        output_json(route_output_refusal(failure->message));
    else
        g_print(_("No route. %s\n"), failure->message);
    return STATUS_FINDING;
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(Request) request = request_options_traveller(invocation->request, error);
    ExplorationTerms terms = {request, EXPLORATION_WEEKS_USUAL, .returns = returns};
    if (!request || !request_options_conditions(invocation->request, request, error) ||
        !value_int("weeks", weeks_text, 1, EXPLORATION_WEEKS_MAX, &terms.weeks, error))
        return STATUS_BAD_INPUT;
    g_autoptr(Book) book = source_open_book(invocation, save, error);
    if (!book || !book_review(book, REVIEW_LOOK, error) ||
        (home_text && !value_region("home", home_text, book->world, &request->home, error)) ||
        (save && !plan_check_request(book->world, request, error)))
        return STATUS_BAD_INPUT;
    request_complete(book->world, request);
    request->has_home = home_text != NULL;
    request->unknown_is_sea = gambles;
    g_autoptr(GPtrArray) standing = standing_routes(book->world);
    terms.review = book->review;
    terms.standing = standing;

    g_autoptr(GError) failure = NULL;
    g_autoptr(Exploration) exploration = exploration_plan(book->planner, &terms, &failure);
    if (!exploration)
        return refuse(failure, invocation->json, error);
    Prospect prospect = {0};
    if (request->unit != ID_NONE)
        prospect = book_prospect(book, exploration->route, request->marchers);
    (invocation->json ? print_json : print_words)(book->world, exploration, &prospect);
    g_autoptr(GPtrArray) plans = plan_array_new();
    if (save)
        g_ptr_array_add(plans, plan_new(book->world, exploration->request, exploration->route));
    return book_save(book, plans, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command explore_command = {
    .name = "explore",
    .usage = N_("SOURCE --unit=ID"),
    .summary = N_("Find a voyage that shows many unknown regions"),
    .takes_json = true,
    .takes_orders = true,
    .options = options,
    .takes_request = REQUEST_TRAVELLER | REQUEST_CONDITIONS,
    .run = run,
};
