#include "engine/questions/arrivals.h"
#include "engine/travel/load.h"
#include "ui/model/roster.h"
#include "ui/widgets/questions/topic.h"
#include "ui/widgets/sidebar/phrases.h"

#include <glib/gi18n.h>

enum {
    BY_TURN,
    ROOM,
    SHIPS_ONLY,
};

static bool applies(const World *world, G_GNUC_UNUSED RegionId region)
{
    return world->faction != ID_NONE;
}

typedef struct {
    const Review *review;
    GHashTable *routed; /* the set of units with a ROUTE */
} Errands;

static const char *errand_of(const Errands *errands, Id unit)
{
    const PlanStatus *status = review_find(errands->review, unit);
    if (status && status->request)
        return _("Has a plan");
    return g_hash_table_contains(errands->routed, GINT_TO_POINTER(unit)) ? _("Has a ROUTE") : NULL;
}

/* A ship's crew could walk there too, but is seldom the one to send. */
static bool is_free_to_go(const Errands *errands, const Arrival *arrival)
{
    return !errand_of(errands, arrival->unit) && !arrival_caution(arrival);
}

static int compare_arrivals(gconstpointer first, gconstpointer second, gpointer errands)
{
    const Arrival *a = first, *b = second;
    return a->weeks != b->weeks ? a->weeks - b->weeks
                                : is_free_to_go(errands, b) - is_free_to_go(errands, a);
}

static AnswerRow row_of(const World *world, const Inquiry *inquiry, const Arrival *arrival,
                        const char *errand)
{
    const char *caution = arrival_caution(arrival);
    const Unit *unit = world_find_unit(world, arrival->unit);
    const Ship *ship = ship_commanded_by(world, unit);
    g_autofree char *text = arrival_describe(world, arrival);
    g_autofree char *who =
        ship ? g_strdup(roster_ship_type(ship)) : roster_count_heads(unit->people);
    g_autofree char *place = world_describe_place(world, world_region(world, unit->region)->at);
    AnswerRow row = {
        .icon = traveller_icon(arrival->mode),
        .title = roster_name(world, arrival->unit),
        .detail = g_strdup_printf("%s\n%s · %s", text, who, place),
        .caution = errand ? g_strjoin(" · ", errand, caution, NULL) : g_strdup(caution),
        .id = arrival->unit,
    };
    if (!arrival->route)
        return row;
    row.route = route_ref(arrival->route);
    row.offer = ROW_OFFERS_DRAFT;
    /* Translators: a button that sends a ship or unit to a region. */
    row.button = _("Send");
    row.request = request_copy(inquiry->conditions);
    row.request->unit = arrival->unit;
    row.request->to = inquiry->at;
    return row;
}

static void answer(Planner *planner, const Inquiry *inquiry, AnswerSheet *sheet)
{
    const World *world = planner_world(planner);
    g_autoptr(Request) request = request_copy(inquiry->conditions);
    request->to = inquiry->at;
    ArrivalTerms terms = {request, inquiry->dials[BY_TURN],
                          (int64_t)inquiry->dials[ROOM] * WEIGHT_UNIT, inquiry->dials[SHIPS_ONLY]};
    g_autoptr(GArray) arrivals = arrivals_find(planner, terms);
    g_autoptr(GHashTable) routed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < inquiry->standing->len; i++)
        g_hash_table_add(routed, GINT_TO_POINTER(((Route *)inquiry->standing->pdata[i])->unit));

    /* Those who are here come last, or they would push those who can be sent out of view. Of those
     * who need as many weeks, the free ones come first. */
    guint n_here = 0;
    while (n_here < arrivals->len && g_array_index(arrivals, Arrival, n_here).weeks == 0)
        n_here++;
    Errands errands = {inquiry->review, routed};
    g_array_sort_with_data(arrivals, compare_arrivals, &errands);
    for (guint i = 0; i < arrivals->len; i++) {
        const Arrival *arrival = &g_array_index(arrivals, Arrival, (n_here + i) % arrivals->len);
        answer_sheet_add(sheet,
                         row_of(world, inquiry, arrival, errand_of(&errands, arrival->unit)));
    }
    guint n_coming = arrivals->len - n_here;
    g_autofree char *coming =
        g_strdup_printf(ngettext("%u can come.", "%u can come.", n_coming), n_coming);
    g_autofree char *here =
        g_strdup_printf(ngettext("%u is here already.", "%u are here already.", n_here), n_here);
    sheet->summary = g_strjoin(" ", n_coming > 0 ? coming : _("Nobody can come by then."),
                               n_here > 0 ? here : NULL, NULL);
    g_array_append_vals(sheet->places, &inquiry->at, 1);
    sheet->chooses_first_row = n_coming > 0;
}

const Topic arrivals_topic = {
    .key = "arrivals",
    .title = N_("Who Can Be Here?"),
    .dials = {[BY_TURN] = {N_("By turn"), DIAL_TURN, 8, 1, 200, 1},
              [ROOM] = {N_("With room for (WU)"), DIAL_NUMBER, 0, 0, 999999, 100},
              [SHIPS_ONLY] = {N_("Ships only"), .kind = DIAL_SWITCH}},
    .applies = applies,
    .answer = answer,
};
