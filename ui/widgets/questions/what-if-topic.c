#include "data/plans/what-if.h"
#include "ui/model/roster.h"
#include "ui/widgets/questions/topic.h"
#include "ui/widgets/sidebar/phrases.h"

#include <glib/gi18n.h>

static bool lacks_harbour(const World *world, RegionId region)
{
    return !supposition_obstacle(world, (Supposition){SUPPOSE_HARBOUR, region});
}

static bool lacks_roads(const World *world, RegionId region)
{
    return !supposition_obstacle(world, (Supposition){SUPPOSE_ROADS, region});
}

/* No row offers its route, which would fail in the real world. */
static void add_gain(const World *world, const Gains *gains, const Gain *gain, AnswerSheet *sheet)
{
    g_autofree char *text = gain_describe(gain);
    g_autofree char *way = phrase_way(world, gain->route, NULL);
    g_autofree char *roads = gain_roads(gains, gain);
    answer_sheet_add(sheet,
                     (AnswerRow){.icon = gain->route->ship != ID_NONE ? "lotse-ship-symbolic"
                                                                      : "lotse-walker-symbolic",
                                 .title = roster_name(world, gain->unit),
                                 .detail = g_strjoin("\n", text, way, roads, NULL),
                                 .caution = gain_caution(gain),
                                 .id = gain->unit,
                                 .route = route_ref(gain->route)});
    g_ptr_array_add(sheet->routes, route_ref(gain->route));
}

static void answer(Planner *planner, const Inquiry *inquiry, SuppositionKind kind,
                   AnswerSheet *sheet)
{
    const World *world = planner_world(planner);
    Supposition supposition = {kind, world_find_region(world, inquiry->at)};
    g_array_append_vals(sheet->places, &inquiry->at, 1);
    if (supposition.region == REGION_NONE)
        return;
    sheet->summary = g_strdup(supposition_obstacle(world, supposition));
    if (sheet->summary)
        return;
    g_autoptr(GArray) suppositions = g_array_new(FALSE, FALSE, sizeof(Supposition));
    g_array_append_val(suppositions, supposition);
    g_autoptr(Gains) gains =
        what_if(planner, inquiry->review, inquiry->supplies->forecast, suppositions);
    for (guint i = 0; i < gains->gains->len; i++)
        add_gain(world, gains, &g_array_index(gains->gains, Gain, i), sheet);
    g_autofree char *summary = gains_summary(gains);
    sheet->summary =
        g_strjoin(" ", summary,
                  _("This changes no plan and no order. Click another region to try it."), NULL);
    sheet->chooses_first_row = true;
}

static void answer_harbour(Planner *planner, const Inquiry *inquiry, AnswerSheet *sheet)
{
    answer(planner, inquiry, SUPPOSE_HARBOUR, sheet);
}

static void answer_roads(Planner *planner, const Inquiry *inquiry, AnswerSheet *sheet)
{
    answer(planner, inquiry, SUPPOSE_ROADS, sheet);
}

const Topic harbour_topic = {
    .key = "harbour",
    .title = N_("What If There Were a Harbour?"),
    .applies = lacks_harbour,
    .answer = answer_harbour,
};

const Topic roads_topic = {
    .key = "roads",
    .title = N_("What If There Were Roads?"),
    .applies = lacks_roads,
    .answer = answer_roads,
};
