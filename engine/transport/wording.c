#include "engine/transport/wording.h"

#include "engine/transport/shuttle.h"
#include "engine/world/shorten.h"

#include <glib/gi18n.h>

char *unit_label(const World *world, Id unit)
{
    const Unit *found = world_find_unit(world, unit);
    return name_with_id(found ? found->name : NULL, unit);
}

static char *ship_label(const World *world, Id ship)
{
    const Ship *found = world_find_ship(world, ship);
    return name_with_id(found ? found->name : _("Ship"), ship);
}

static char *member_label(const Transport *transport, const World *world, Id unit)
{
    Id whole = transport_find_whole(transport, unit);
    g_autofree char *label = unit_label(world, whole != ID_NONE ? whole : unit);
    return whole != ID_NONE ? g_strdup_printf(_("%s, a part of %s"), id_text(unit).text, label)
                            : g_steal_pointer(&label);
}

char *timeline_label(const Transport *transport, const World *world, const Timeline *timeline)
{
    return timeline->role == ROLE_SHIP ? ship_label(world, timeline->ship)
                                       : member_label(transport, world, timeline->unit);
}

static char *describe_weekly(const GArray *lots, int weeks)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lots->len; i++) {
        Lot lot = g_array_index(lots, Lot, i);
        int64_t hundredths = ((int64_t)lot.count * 100 + weeks / 2) / weeks;
        g_autofree char *amount = weight_to_string(hundredths);
        g_string_append_printf(text, "%s%s %s", i > 0 ? ", " : "", amount, lot.item);
    }
    return g_string_free(text, FALSE);
}

/* Its amounts are then the carrier's room, however little there is to fill it. */
static bool takes_all_that_fits(const Transport *transport)
{
    const GArray *directions[] = {transport->request->goods, transport->request->return_goods};
    for (size_t k = 0; !transport->shuttle->is_adopted && k < G_N_ELEMENTS(directions); k++)
        for (guint i = 0; i < directions[k]->len; i++)
            if (g_array_index(directions[k], Lot, i).count >= LOT_MAX)
                return true;
    return false;
}

char *shuttle_weekly_amount(const Transport *transport)
{
    const Shuttle *shuttle = transport->shuttle;
    g_autofree char *out = describe_weekly(shuttle->delivers, shuttle->lap_weeks);
    g_autofree char *back = describe_weekly(shuttle->brings_back, shuttle->lap_weeks);
    if (!*out && !*back)
        return g_strdup(_("Nothing to carry at present"));
    g_autofree char *amount = *out && *back
                                  ? g_strdup_printf(_("%s a week, and %s back"), out, back)
                                  : g_strdup_printf(_("%s a week"), *out ? out : back);
    /* Translators: %s is like "6.67 Stein a week". */
    return takes_all_that_fits(transport) ? g_strdup_printf(_("Up to %s"), amount)
                                          : g_steal_pointer(&amount);
}

static char *shuttle_summary(const Transport *transport)
{
    g_autofree char *amount = shuttle_weekly_amount(transport);
    int weeks = transport->shuttle->lap_weeks;
    /* Translators: %s is like "6.67 Stein a week". */
    return g_strdup_printf(
        ngettext("%s, in laps of %d week", "%s, in laps of %d weeks", (gulong)weeks), amount,
        weeks);
}

static char *shuttle_describe(const Transport *transport, const World *world)
{
    const TransportRequest *request = transport->request;
    g_autofree char *giver = unit_label(world, request->giver);
    g_autofree char *receiver = unit_label(world, request->receiver);
    return request->giver != ID_NONE && request->receiver != ID_NONE
               ? g_strdup_printf(_("Shuttle from %s to %s"), giver, receiver)
           : request->receiver != ID_NONE ? g_strdup_printf(_("Shuttle to %s"), receiver)
                                          : g_strdup(_("Shuttle"));
}

char *transport_summary(const Transport *transport)
{
    if (transport->shuttle)
        return shuttle_summary(transport);
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    ngettext("%d week, arrives in turn %d", "%d weeks, arrives in turn %d",
                             (gulong)transport->weeks),
                    transport->weeks, transport_arrival_turn(transport));
    int gap = transport->weeks - transport->least_weeks;
    if (gap > 0)
        g_string_append_printf(text,
                               ngettext(" (at most %d week more than the best)",
                                        " (at most %d weeks more than the best)", (gulong)gap),
                               gap);
    return g_string_free(text, FALSE);
}

char *transport_describe(const Transport *transport, const World *world)
{
    const TransportRequest *request = transport->request;
    if (transport->shuttle)
        return shuttle_describe(transport, world);
    if (transport_carries_people(request)) {
        g_autofree char *place = world_describe_place(world, request->to);
        return g_strdup_printf(ngettext("%u unit to %s", "%u units to %s", request->units->len),
                               request->units->len, place);
    }
    g_autoptr(GArray) all = transport_request_all_goods(request);
    g_autofree char *goods = lots_describe(all);
    g_autofree char *receiver = unit_label(world, request->receiver);
    return g_strdup_printf(C_("goods and their receiver", "%s to %s"), goods, receiver);
}

char *action_describe(const Transport *transport, const World *world, const Action *action)
{
    g_autofree char *other = action->kind == ACTION_BOARD ? ship_label(world, action->other)
                             : action_gives(action) ? member_label(transport, world, action->other)
                                                    : NULL;
    Lot lot = action->lot;
    switch (action->kind) {
    case ACTION_SPLIT:
        return g_strdup_printf(
            ngettext("Splits off %d person", "Splits off %d people", (gulong)lot.count), lot.count);
    case ACTION_LEAVE:
        return g_strdup(_("Leaves its ship or building"));
    case ACTION_BOARD:
        return g_strdup_printf(_("Boards %s"), other);
    case ACTION_RESERVE:
        return g_strdup_printf(_("Reserves its %s"), lot.item);
    case ACTION_FEED:
        return g_strdup_printf(_("Gives %d silver for food to %s"), lot.count, other);
    case ACTION_GIVE:
        break;
    }
    return g_strdup_printf(_("Gives %d %s to %s"), lot.count, lot.item, other);
}

const char *role_key(Role role)
{
    return (const char *[]){"ship", "caravan", "passenger", "depot"}[role];
}

const char *activity_key(Activity activity)
{
    return (const char *[]){"waiting", "moving", "aboard"}[activity];
}

const char *action_key(ActionKind kind)
{
    return (const char *[]){"split", "leave", "board", "reserve", "give", "feed"}[kind];
}

const char *note_key(NoteKind kind)
{
    return (const char *[]){"hunger", "split", "post",  "taken",
                            "storm",  "room",  "stock", "overload"}[kind];
}
