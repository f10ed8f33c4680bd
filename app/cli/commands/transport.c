#include "app/cli/output.h"
#include "app/cli/route-output.h"
#include "app/cli/source.h"
#include "app/cli/transport-output.h"
#include "app/cli/values.h"
#include "engine/plans/transport-plan.h"
#include "engine/transport/planning.h"

#include <glib/gi18n.h>

static char *units, *to, *goods, *giver, *receiver, *carriers, *port, *land_at, *back;
static GStrv pins;
static gboolean save, shuttle;

static const GOptionEntry options[] = {
    {"units", 0, 0, G_OPTION_ARG_FILENAME, &units, N_("The land units that travel"), N_("ID,…")},
    {"to", 0, 0, G_OPTION_ARG_FILENAME, &to, N_("Their target"), "X,Y"},
    {"goods", 0, 0, G_OPTION_ARG_FILENAME, &goods,
     N_("Or these goods, named as in the report: 100:Stein,20:Holz"), N_("N:ITEM,…")},
    {"giver", 0, 0, G_OPTION_ARG_FILENAME, &giver, N_("The unit that has them"), N_("ID")},
    {"receiver", 0, 0, G_OPTION_ARG_FILENAME, &receiver, N_("The unit that gets them"), N_("ID")},
    {"shuttle", 0, 0, G_OPTION_ARG_NONE, &shuttle,
     N_("Carry the goods lap after lap, as far as they fit; “all” for N takes all that fits"),
     NULL},
    {"back", 0, 0, G_OPTION_ARG_FILENAME, &back,
     N_("The goods that the shuttle brings back from the receiver"), N_("N:ITEM,…")},
    {"carriers", 0, 0, G_OPTION_ARG_FILENAME, &carriers,
     N_("Choose among these captains or land units, rather than among all idle ones"), N_("ID,…")},
    {"pin", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &pins,
     N_("This unit goes with this captain. Repeatable"), N_("UNIT:CAPTAIN")},
    {"board-at", 0, 0, G_OPTION_ARG_FILENAME, &port, N_("The units board here"), "X,Y"},
    {"land-at", 0, 0, G_OPTION_ARG_FILENAME, &land_at, N_("The units go ashore here"), "X,Y"},
    {"save", 0, 0, G_OPTION_ARG_NONE, &save, N_("Keep the transport in the atlas as one plan"),
     NULL},
    G_OPTION_ENTRY_NULL,
};

static bool read_lots(const char *option, const char *text, GArray *lots, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) words = g_strsplit(valid, ",", -1);
    for (char **word = words; *word; word++) {
        g_auto(GStrv) parts = g_strsplit(*word, ":", 2);
        int count = 0;
        if (g_strv_length(parts) != 2)
            return value_reject(option, *word, _("a number and an item, such as 100:Stein"), error);
        if (shuttle && g_str_equal(g_strstrip(parts[0]), "all"))
            count = LOT_MAX;
        else if (!value_int(option, g_strstrip(parts[0]), 1, LOT_MAX, &count, error))
            return false;
        g_array_append_vals(lots, &(Lot){g_intern_string(g_strstrip(parts[1])), count}, 1);
    }
    return true;
}

static bool read_pins(TransportRequest *request, GError **error)
{
    for (char **text = pins; text && *text; text++) {
        g_auto(GStrv) parts = g_strsplit(*text, ":", 2);
        ShipPin pin = {0};
        if (g_strv_length(parts) != 2)
            return value_reject("pin", *text, _("a unit and a captain, such as 1h6:k3x"), error);
        if (!value_id("pin", parts[0], &pin.unit, error) ||
            !value_id("pin", parts[1], &pin.carrier, error))
            return false;
        g_array_append_val(request->ship_pins, pin);
    }
    request->port.is_set = port;
    request->landing.is_set = land_at;
    return value_coord("board-at", port, &request->port.at, error) &&
           value_coord("land-at", land_at, &request->landing.at, error);
}

static bool read_cargo(TransportRequest *request, GError **error)
{
    request->is_shuttle = shuttle;
    if (shuttle ? !goods : back != NULL)
        return usage_fail(error, shuttle ? _("--shuttle needs --goods, --giver and --receiver")
                                         : _("--back needs --shuttle"));
    if (units && to && !goods && !giver && !receiver)
        return value_ids("units", units, request->units, error) &&
               value_coord("to", to, &request->to, error) && read_pins(request, error);
    if (goods && giver && receiver && !units && !to && !pins && !port && !land_at)
        return read_lots("goods", goods, request->goods, error) &&
               (!back || read_lots("back", back, request->return_goods, error)) &&
               value_id("giver", giver, &request->giver, error) &&
               value_id("receiver", receiver, &request->receiver, error);
    return usage_fail(error,
                      _("Say what to carry: either --units and --to, with any pins, or --goods, "
                        "--giver and --receiver"));
}

static TransportRequest *read_request(const RequestOptions *given, GError **error)
{
    g_autoptr(TransportRequest) request = transport_request_new();
    bool sound = read_cargo(request, error) &&
                 value_ids("carriers", carriers, request->carriers, error) &&
                 request_options_conditions(given, request->conditions, error);
    return sound ? g_steal_pointer(&request) : NULL;
}

static void print_answer(const World *world, const Transport *transport, const GError *failure,
                         bool json, gint64 elapsed)
{
    if (json) {
        json_t *answer = transport ? transport_output_json(world, transport)
                                   : route_output_refusal(failure->message);
        json_object_set_new(answer, "search_us", json_integer(elapsed));
        output_json(answer);
    } else if (transport) {
        transport_output_print(world, transport);
    } else {
        g_print(_("No transport. %s\n"), failure->message);
    }
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(TransportRequest) request = read_request(invocation->request, error);
    g_autoptr(Book) book = request ? source_open_book(invocation, save, error) : NULL;
    if (!book || !book_review(book, REVIEW_LOOK, error))
        return STATUS_BAD_INPUT;

    g_autoptr(GError) failure = NULL;
    g_autoptr(GHashTable) busy = book_busy_units(book);
    gint64 began = g_get_monotonic_time();
    book_inform_request(book, request, NULL);
    g_autoptr(Transport) transport = transport_plan(book->planner, request, busy, &failure);
    if (g_error_matches(failure, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return STATUS_BAD_INPUT;
    }
    print_answer(book->world, transport, failure, invocation->json, g_get_monotonic_time() - began);
    if (!transport)
        return STATUS_FINDING;
    g_autoptr(GPtrArray) plans = plan_array_new();
    if (save && transport->weeks > 0)
        g_ptr_array_add(plans, plan_of_transport(book->world, transport, NULL));
    return book_save(book, plans, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command transport_command = {
    .name = "transport",
    .usage = N_("SOURCE --units=ID,… --to=X,Y"),
    .summary = N_("Get people or goods there, by ship or caravan"),
    .details = N_("For goods: --goods=100:Stein --giver=ID --receiver=ID [--shuttle]"),
    .takes_json = true,
    .options = options,
    .takes_request = REQUEST_CONDITIONS,
    .takes_orders = true,
    .run = run,
};
