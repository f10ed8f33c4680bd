#include "engine/questions/exploration.h"
#include "engine/travel/pace.h"
#include "ui/model/roster.h"
#include "ui/widgets/questions/topic.h"
#include "ui/widgets/sidebar/phrases.h"

#include <glib/gi18n.h>

enum {
    WEEKS,
    RETURNS,
};

static void list_scouts(const World *world, RegionId region, GArray *subjects)
{
    g_autoptr(GArray) units = roster_at(world, world_region(world, region)->at, true);
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(units, Id, i));
        if (traveller_of_unit(world, unit, NULL).hindrance != HINDRANCE_NONE)
            continue;
        TopicSubject scout = {unit->id, unit->ship, roster_name(world, unit->id)};
        g_array_append_val(subjects, scout);
    }
}

static bool is_kept(const Inquiry *inquiry, const Route *route)
{
    const PlanStatus *status = review_find(inquiry->review, inquiry->subject);
    const GByteArray *kept = status && status->remaining ? status->remaining->course : NULL;
    return kept && kept->len == route->course->len &&
           memcmp(kept->data, route->course->data, kept->len) == 0;
}

static const char *keep_label(const Inquiry *inquiry)
{
    const PlanStatus *status = review_find(inquiry->review, inquiry->subject);
    if (status && status->request)
        return _("Replace Its Plan");
    for (guint i = 0; i < inquiry->standing->len; i++)
        if (((const Route *)inquiry->standing->pdata[i])->unit == inquiry->subject)
            return _("Replace Its ROUTE");
    return _("Keep as Plan");
}

/* Appends the line unless it is NULL, and frees it. */
static void add_line(GString *text, char *line)
{
    if (line)
        g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", line);
    g_free(line);
}

static char *cautions_of(const World *world, const Inquiry *inquiry, const Exploration *exploration)
{
    const Route *route = exploration->route;
    Prospect prospect = prospect_of_route(inquiry->supplies, route, exploration->request->marchers);
    GString *text = g_string_new(NULL);
    add_line(text, exploration_gamble(exploration));
    add_line(text, route_meets_danger(route) ? phrase_dangers(world, route) : NULL);
    add_line(text, prospect_headline(world, &prospect));
    return g_string_free(text, text->len == 0);
}

static void add_voyage(const World *world, const Inquiry *inquiry, const Exploration *exploration,
                       AnswerSheet *sheet)
{
    bool kept = is_kept(inquiry, exploration->route);
    bool gambles = exploration->gamble_week > 0;
    GString *detail = g_string_new(NULL);
    add_line(detail, phrase_way(world, exploration->route, NULL));
    add_line(detail, gambles ? NULL : g_strdup(_("Enters only regions that a report shows.")));
    add_line(detail, kept ? g_strdup(_("This is its plan now.")) : NULL);
    AnswerRow row = {
        .icon = gambles ? "dialog-warning-symbolic" : "lotse-route-symbolic",
        .title = exploration_summary(exploration),
        .detail = g_string_free(detail, FALSE),
        .caution = cautions_of(world, inquiry, exploration),
        .route = route_ref(exploration->route),
        .places = g_array_ref(exploration->shown),
        .offer = kept ? ROW_OFFERS_NOTHING : ROW_OFFERS_PLAN,
        .button = keep_label(inquiry),
        .request = request_copy(exploration->request),
    };
    /* The first row is the one on the map. */
    g_array_insert_val(sheet->rows, kept ? 0 : sheet->rows->len, row);
}

static void answer(Planner *planner, const Inquiry *inquiry, AnswerSheet *sheet)
{
    const World *world = planner_world(planner);
    g_autoptr(Request) request = request_copy(inquiry->conditions);
    request->unit = inquiry->subject;
    ExplorationTerms terms = {request, inquiry->dials[WEEKS], inquiry->dials[RETURNS],
                              inquiry->review, inquiry->standing};
    g_autoptr(GError) error = NULL;
    g_autoptr(Exploration) sure = exploration_plan(planner, &terms, &error);
    if (sure)
        add_voyage(world, inquiry, sure, sheet);

    const Unit *unit = world_find_unit(world, inquiry->subject);
    request->unknown_is_sea = true;
    g_autoptr(Exploration) bold =
        ship_commanded_by(world, unit) ? exploration_plan(planner, &terms, NULL) : NULL;
    if (bold && bold->gamble_week > 0)
        add_voyage(world, inquiry, bold, sheet);

    sheet->chooses_first_row = true;
    sheet->summary =
        g_strdup(sheet->rows->len == 0 ? error->message
                                       : _("The marked regions are new. What our other plans and "
                                           "ROUTEs will show is left to them."));
    g_array_append_vals(sheet->places, &inquiry->at, 1);
    for (guint i = 0; i < inquiry->review->statuses->len; i++) {
        const PlanStatus *status = inquiry->review->statuses->pdata[i];
        if (status->remaining && status->unit != inquiry->subject)
            g_ptr_array_add(sheet->routes, route_ref(status->remaining));
    }
}

const Topic exploration_topic = {
    .key = "exploration",
    .title = N_("Where Should I Explore?"),
    .dials = {[WEEKS] = {N_("For weeks"), DIAL_NUMBER, EXPLORATION_WEEKS_USUAL, 1,
                         EXPLORATION_WEEKS_MAX, 1},
              [RETURNS] = {N_("With the way home"), .kind = DIAL_SWITCH}},
    .subjects = list_scouts,
    .answer = answer,
};
