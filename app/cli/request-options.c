#include "app/cli/request-options.h"

#include "app/cli/batch.h"
#include "app/cli/values.h"
#include "engine/planner/planner.h"
#include "engine/travel/choice.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum {
    COUNT_MAX = 100000000,
};

/* Stands in Request.march_kind until there is a world to find them in. */
#define ALL_PASSENGERS "passengers"

typedef enum {
    TEXT_UNIT,
    TEXT_FROM,
    TEXT_AS,
    TEXT_RANGE,
    TEXT_LOAD,
    TEXT_HORSES,
    TEXT_CAPTAIN_OF,
    TEXT_TO,
    TEXT_LAND_FROM,
    TEXT_UNKNOWN,
    TEXT_TRIP,
    TEXT_WAIT,
    TEXT_WAIT_HOME,
    TEXT_MARCH,
    TEXT_MARCH_AS,
    TEXT_HEURISTIC,
    TEXT_WEIGHT,
    N_TEXTS,
} TextOption;

struct RequestOptions {
    char *texts[N_TEXTS];
    char *modes[CONDITIONS_MAX];
    GStrv vias, avoids, prices;
    gboolean ready, leave_ship;
};

void request_options_free(RequestOptions *options)
{
    for (int i = 0; i < N_TEXTS; i++)
        g_free(options->texts[i]);
    for (int i = 0; i < CONDITIONS_MAX; i++)
        g_free(options->modes[i]);
    g_strfreev(options->vias);
    g_strfreev(options->avoids);
    g_strfreev(options->prices);
    g_free(options);
}

bool request_options_given(const RequestOptions *options)
{
    bool given = options->vias || options->avoids || options->prices || options->ready ||
                 options->leave_ship;
    for (int i = 0; i < N_TEXTS; i++)
        given = given || options->texts[i];
    for (int i = 0; i < CONDITIONS_MAX; i++)
        given = given || options->modes[i];
    return given;
}

#define TEXT_ENTRY(name, option, help, value)                                                      \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_FILENAME, &options->texts[option], help, value                    \
    }

static void add_traveller_entries(RequestOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        TEXT_ENTRY("unit", TEXT_UNIT, N_("Who travels; for a ship, its captain"), N_("ID")),
        TEXT_ENTRY("from", TEXT_FROM, N_("Or start here, on foot or in the usual ship"), "X,Y"),
        TEXT_ENTRY("as", TEXT_AS, N_("foot, rider or a ship type such as caravel"), N_("KIND")),
        {"ready", 0, 0, G_OPTION_ARG_NONE, &options->ready,
         N_("Plan as if nothing kept it from moving"), NULL},
        TEXT_ENTRY("range", TEXT_RANGE, N_("Assume this range; on land, these points a week"), "N"),
        TEXT_ENTRY("load", TEXT_LOAD, N_("Assume this cargo, or this weight of the unit"),
                   N_("WEIGHT")),
        TEXT_ENTRY("horses", TEXT_HORSES, N_("Assume so many horses"), "N"),
        TEXT_ENTRY("captain-of", TEXT_CAPTAIN_OF,
                   N_("Assume that the unit takes command of this ship"), N_("ID")),
        {"leave-ship", 0, 0, G_OPTION_ARG_NONE, &options->leave_ship,
         N_("The captain leaves the ship and goes by land"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

static void add_condition_entries(RequestOptions *options, GOptionContext *context)
{
    const GOptionEntry places[] = {
        {"avoid", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->avoids,
         N_("Never enter this region. Repeatable"), "X,Y"},
        TEXT_ENTRY("land-from", TEXT_LAND_FROM,
                   N_("Arrive from one of these sides: NW, NE, E, SE, SW, W"), N_("SIDE,…")),
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, places, GETTEXT_PACKAGE);
    for (int i = 0; i < conditions_count(); i++) {
        const GOptionEntry mode[] = {
            {condition_at(i)->key, 0, 0, G_OPTION_ARG_FILENAME, &options->modes[i],
             condition_at(i)->summary, N_("MODE")},
            G_OPTION_ENTRY_NULL,
        };
        g_option_context_add_main_entries(context, mode, GETTEXT_PACKAGE);
    }
    const GOptionEntry prices[] = {
        {"price", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->prices,
         N_("What a breach of a preferred condition costs, as in coast=0.5. Repeatable"),
         N_("NAME=WEEKS")},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, prices, GETTEXT_PACKAGE);
}

static void add_journey_entries(RequestOptions *options, GOptionContext *context)
{
    const GOptionEntry places[] = {
        TEXT_ENTRY("to", TEXT_TO, N_("The target, or the nearest harbour, landing or frontier"),
                   "X,Y"),
        {"via", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->vias,
         N_("Pass here; with :N, end the week here and wait N more. Repeatable"), "X,Y[:N]"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, places, GETTEXT_PACKAGE);
    add_condition_entries(options, context);
    const GOptionEntry rest[] = {
        TEXT_ENTRY("unknown", TEXT_UNKNOWN, N_("Take regions that no report shows for sea"),
                   "sea|closed"),
        TEXT_ENTRY("trip", TEXT_TRIP, N_("Go there and back, once or lap after lap"),
                   "one-way|round|loop"),
        TEXT_ENTRY("wait", TEXT_WAIT, N_("On a round trip or loop, wait at the target"),
                   N_("WEEKS")),
        TEXT_ENTRY("wait-home", TEXT_WAIT_HOME, N_("On a loop, wait at the start between laps"),
                   N_("WEEKS")),
        TEXT_ENTRY("march", TEXT_MARCH, N_("These passengers go on by land from the best landing"),
                   N_("ID,…|passengers")),
        TEXT_ENTRY("march-as", TEXT_MARCH_AS, N_("Or go on by land as this kind"), "foot|rider"),
        TEXT_ENTRY("heuristic", TEXT_HEURISTIC,
                   N_("What guides the search; the route costs the same"), "default|hex|none"),
        TEXT_ENTRY("weight", TEXT_WEIGHT,
                   N_("Search faster, for a route that costs at most W times the best"), "W"),
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, rest, GETTEXT_PACKAGE);
}

RequestOptions *request_options_new(GOptionContext *context, RequestParts parts)
{
    RequestOptions *options = g_new0(RequestOptions, 1);
    if (parts & REQUEST_TRAVELLER)
        add_traveller_entries(options, context);
    if (parts & REQUEST_CONDITIONS)
        add_condition_entries(options, context);
    if (parts & REQUEST_JOURNEY)
        add_journey_entries(options, context);
    return options;
}

static bool read_traveller(const RequestOptions *options, Request *request, GError **error)
{
    char *const *texts = options->texts;
    if (texts[TEXT_UNIT] ? texts[TEXT_FROM] || texts[TEXT_AS] : !texts[TEXT_FROM])
        return usage_fail(error, _("Say who travels, with either --unit or --from"));

    Adjustments *adjustments = &request->adjustments;
    request->kind = texts[TEXT_AS] ? g_utf8_make_valid(texts[TEXT_AS], -1) : NULL;
    *adjustments = (Adjustments){.ready = options->ready,
                                 .leave_ship = options->leave_ship,
                                 .has_load = texts[TEXT_LOAD],
                                 .has_horses = texts[TEXT_HORSES]};
    return value_id("unit", texts[TEXT_UNIT], &request->unit, error) &&
           value_coord("from", texts[TEXT_FROM], &request->from, error) &&
           value_int("range", texts[TEXT_RANGE], 1, POINTS_MAX, &adjustments->range, error) &&
           value_weight("load", texts[TEXT_LOAD], &adjustments->load, error) &&
           value_int("horses", texts[TEXT_HORSES], 0, COUNT_MAX, &adjustments->horses, error) &&
           value_id("captain-of", texts[TEXT_CAPTAIN_OF], &adjustments->ship, error);
}

static bool read_places(const RequestOptions *options, Request *request, GError **error)
{
    static const char *const goals[] = {"", "harbour", "landing", "frontier", NULL};
    const char *to = options->texts[TEXT_TO];
    int goal = GOAL_REGION;
    if (!to)
        return usage_fail(error, _("Say where to go, with --to"));
    if ((*to == '\0' || !value_choice("to", to, goals, &goal, NULL)) &&
        !value_coord("to", to, &request->to, error))
        return false;
    request->goal = (Goal)goal;

    for (char **via = options->vias; via && *via; via++) {
        g_auto(GStrv) parts = g_strsplit(*via, ":", 2);
        const char *wait = parts[0] ? parts[1] : NULL;
        Stop stop = {.halts = wait};
        if (!value_coord("via", parts[0] ? parts[0] : "", &stop.at, error) ||
            !value_int("via", wait, 0, WAIT_WEEKS_MAX, &stop.wait_weeks, error))
            return false;
        g_array_append_val(request->stops, stop);
    }
    return true;
}

static bool read_price(const char *text, Request *request, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "=", 2);
    int condition = g_strv_length(parts) == 2 ? condition_find(parts[0]) : -1;
    double weeks = 0;
    if (condition < 0)
        return value_reject("price", text, _("a condition and its price, such as coast=0.5"),
                            error);
    if (!value_real("price", parts[1], 0, (double)PRICE_MAX / COST_WEEK, &weeks, error))
        return false;
    request->prices[condition] = (Cost)lround(weeks * COST_WEEK);
    return true;
}

bool request_options_conditions(const RequestOptions *options, Request *request, GError **error)
{
    for (char **avoid = options->avoids; avoid && *avoid; avoid++) {
        Coord at;
        if (!value_coord("avoid", *avoid, &at, error))
            return false;
        g_array_append_val(request->avoid, at);
    }
    for (int i = 0; i < conditions_count(); i++)
        if (options->modes[i] && !mode_from_key(options->modes[i], &request->modes[i]))
            return value_reject(condition_at(i)->key, options->modes[i], "off, prefer, strict",
                                error);
    for (char **price = options->prices; price && *price; price++)
        if (!read_price(*price, request, error))
            return false;

    const char *land_from = options->texts[TEXT_LAND_FROM];
    g_auto(GStrv) sides = g_strsplit(land_from ? land_from : "", ",", -1);
    for (char **side = sides; *side; side++) {
        Direction direction = direction_from_key(g_strstrip(*side));
        if (direction == DIRECTION_NONE)
            return value_reject("land-from", *side, "NW, NE, E, SE, SW, W", error);
        request->land_from |= direction_bit(direction);
    }
    return true;
}

static bool read_march(const RequestOptions *options, Request *request, GError **error)
{
    const char *march = options->texts[TEXT_MARCH];
    if (march && options->texts[TEXT_MARCH_AS])
        return usage_fail(error, _("Give either --march or --march-as"));
    if (options->texts[TEXT_MARCH_AS])
        request->march_kind = g_utf8_make_valid(options->texts[TEXT_MARCH_AS], -1);
    if (g_strcmp0(march, ALL_PASSENGERS) == 0) {
        request->march_kind = g_strdup(ALL_PASSENGERS);
        return true;
    }
    return value_ids("march", march, request->marchers, error);
}

static bool read_manner(const RequestOptions *options, Request *request, GError **error)
{
    static const char *const unknowns[] = {"closed", "sea", NULL};
    static const char *const trips[] = {"one-way", "round", "loop", NULL};
    static const char *const heuristics[] = {"default", "hex", "none", NULL};
    char *const *texts = options->texts;
    int unknown = 0;
    int trip = TRIP_ONE_WAY;
    int heuristic = HEURISTIC_DEFAULT;
    if (!value_choice("unknown", texts[TEXT_UNKNOWN], unknowns, &unknown, error) ||
        !value_choice("trip", texts[TEXT_TRIP], trips, &trip, error) ||
        !value_choice("heuristic", texts[TEXT_HEURISTIC], heuristics, &heuristic, error) ||
        !value_int("wait", texts[TEXT_WAIT], 0, WAIT_WEEKS_MAX, &request->target_wait_weeks,
                   error) ||
        !value_int("wait-home", texts[TEXT_WAIT_HOME], 0, WAIT_WEEKS_MAX, &request->home_wait_weeks,
                   error) ||
        !value_real("weight", texts[TEXT_WEIGHT], 1, WEIGHT_MAX, &request->weight, error))
        return false;
    if ((texts[TEXT_WAIT] && trip == TRIP_ONE_WAY) || (texts[TEXT_WAIT_HOME] && trip != TRIP_LOOP))
        return usage_fail(
            error,
            _("--wait needs --trip=round or --trip=loop, and --wait-home needs --trip=loop"));
    request->unknown_is_sea = unknown;
    request->trip = (Trip)trip;
    request->heuristic = (Heuristic)heuristic;
    return true;
}

Request *request_options_traveller(const RequestOptions *options, GError **error)
{
    g_autoptr(Request) request = request_new();
    return read_traveller(options, request, error) ? g_steal_pointer(&request) : NULL;
}

Request *request_options_request(const RequestOptions *options, GError **error)
{
    g_autoptr(Request) request = request_options_traveller(options, error);
    if (!request || !read_places(options, request, error) ||
        !request_options_conditions(options, request, error) ||
        !read_march(options, request, error) || !read_manner(options, request, error))
        return NULL;
    return g_steal_pointer(&request);
}

Request *request_of_line(const char *line, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(RequestOptions) options =
        request_options_new(context, REQUEST_TRAVELLER | REQUEST_JOURNEY);
    return batch_parse_line(context, line, error) ? request_options_request(options, error) : NULL;
}

void request_complete(const World *world, Request *request)
{
    if (request->unit == ID_NONE && !request->kind)
        request->kind = g_strdup(traveller_suitable_kind(world, request->from, NULL));
    if (g_strcmp0(request->march_kind, ALL_PASSENGERS) != 0)
        return;
    g_free(request->march_kind);
    request->march_kind = g_strdup("foot");
    Traveller ship;
    if (request_traveller(world, request, &ship, NULL))
        traveller_choose_marchers(world, &ship, request->marchers);
}
