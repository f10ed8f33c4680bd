#include "engine/questions/threats.h"
#include "engine/world/shorten.h"
#include "ui/model/roster.h"
#include "ui/widgets/questions/topic.h"

#include <glib/gi18n.h>

enum {
    WEEKS,
    WITH_FRIENDS,
};

static GArray *find_comers(const World *world, const Inquiry *inquiry)
{
    return threats_find(world, (ThreatTerms){world_find_region(world, inquiry->at),
                                             inquiry->dials[WEEKS], inquiry->dials[WITH_FRIENDS]});
}

/* "Longboat · Gull (a1)", or "12 Skeletons (b2)". */
static char *name_comer(const Comer *comer)
{
    g_autofree char *type = shorten(comer_type_title(comer), SHOWN_NAME_MAX);
    if (!comer->ship)
        return g_strdup_printf("%d %s (%s)", comer->unit->people, type,
                               id_text(comer->unit->id).text);
    g_autofree char *name = name_with_id(comer->ship->name, comer->ship->id);
    return g_strjoin(" · ", type, name, NULL);
}

static char *detail_of(const World *world, const Comer *comer)
{
    g_autofree char *text = comer_describe(comer);
    g_autofree char *place = world_describe_place(world, world_region(world, comer->region)->at);
    if (comer->kind == COMER_MONSTER)
        return g_strjoin("\n", text, place, NULL);
    g_autofree char *faction =
        roster_faction_name(world, comer->unit ? comer->unit->faction : ID_NONE);
    return g_strdup_printf("%s\n%s\n%s: %s", text, place, comer_kind_title(comer->kind), faction);
}

static void answer(Planner *planner, const Inquiry *inquiry, AnswerSheet *sheet)
{
    const World *world = planner_world(planner);
    g_autoptr(GArray) comers = find_comers(world, inquiry);
    for (guint i = 0; i < comers->len; i++) {
        const Comer *comer = &g_array_index(comers, Comer, i);
        GArray *places = places_of_one(world_region(world, comer->region)->at);
        g_array_append_vals(sheet->places, places->data, 1);
        answer_sheet_add(
            sheet,
            (AnswerRow){.icon = comer->ship ? "lotse-ship-symbolic" : "dialog-warning-symbolic",
                        .title = name_comer(comer),
                        .detail = detail_of(world, comer),
                        .caution = g_strdup(comer_caution(comer)),
                        .id = (Id)i,
                        .places = g_array_append_vals(places, &inquiry->at, 1)});
    }
    g_array_append_vals(sheet->places, &inquiry->at, 1);
    if (comers->len == 0) {
        sheet->summary = g_strdup(_("No foreign ship or monster that we have seen can."));
        return;
    }
    sheet->threats =
        threats_shade(world, &g_array_index(comers, Comer, 0), comers->len, inquiry->dials[WEEKS]);
    sheet->summary = g_strdup(_("The deeper the red, the sooner they can be there from where they "
                                "were seen. Choose one to see it alone."));
}

static uint8_t *shade_row(Planner *planner, const Inquiry *inquiry, Id row)
{
    const World *world = planner_world(planner);
    g_autoptr(GArray) comers = find_comers(world, inquiry);
    if ((guint)row >= comers->len)
        return NULL;
    const Comer *comer = &g_array_index(comers, Comer, row);
    return threats_shade(world, comer, 1, MAX(inquiry->dials[WEEKS], comer->weeks));
}

const Topic threats_topic = {
    .key = "threats",
    .title = N_("Who Can Reach Me?"),
    .dials = {[WEEKS] = {N_("Within weeks"), DIAL_NUMBER, THREAT_WEEKS_USUAL, 1, THREAT_WEEKS_MAX,
                         1},
              [WITH_FRIENDS] = {N_("Friends’ ships too"), .kind = DIAL_SWITCH}},
    .answer = answer,
    .shade_row = shade_row,
};
