#include "ui/widgets/sidebar/transport-phrases.h"

#include "data/orders/transport-orders.h"
#include "engine/transport/shuttle.h"
#include "engine/transport/wording.h"
#include "engine/travel/grammar.h"
#include "ui/widgets/sidebar/phrases.h"

#include <glib/gi18n.h>

static GPtrArray *texts_new(void)
{
    return g_ptr_array_new_null_terminated(0, g_free, TRUE);
}

/* Takes over `text`, which may be NULL. */
static void texts_add_once(GPtrArray *texts, char *text)
{
    if (text && !g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
        g_ptr_array_add(texts, text);
    else
        g_free(text);
}

static char *texts_join(const GPtrArray *texts, const char *separator)
{
    return texts->len > 0 ? g_strjoinv(separator, (char **)texts->pdata) : NULL;
}

char *phrase_carriers(const Transport *transport, const World *world)
{
    guint count = 0;
    for (guint i = 0; i < transport->timelines->len; i++)
        count += role_carries(transport_timeline(transport, i)->role);
    if (count == 0)
        return g_strdup(_("Transport without a carrier"));
    /* Translators: this follows "Transport by" or "Shuttle by". */
    const char *format = ngettext("%u carrier", "%u carriers", count);
    g_autofree char *carriers =
        count == 1 ? timeline_label(transport, world, transport_timeline(transport, 0))
                   : g_strdup_printf(format, count);
    /* Translators: %s is a ship, a unit, or a number of carriers. */
    return g_strdup_printf(
        transport->request->is_shuttle ? _("Shuttle by %s") : _("Transport by %s"), carriers);
}

static char *label_of_ship(const Transport *transport, const World *world, Id ship)
{
    const Timeline *carrier = transport_find_ship(transport, ship);
    return carrier ? timeline_label(transport, world, carrier) : NULL;
}

/* "A → B ↔ C" for one that comes from A, and then goes to and fro. */
static char *phrase_carrier(const Transport *transport, const World *world,
                            const Timeline *timeline)
{
    g_autoptr(GPtrArray) places = texts_new();
    g_ptr_array_add(places, world_describe_place(world, timeline->start));
    guint here = 0, lap_start = G_MAXUINT;
    for (guint i = 0; i < transport->meetings->len; i++) {
        const MeetingPlace *meeting = &g_array_index(transport->meetings, MeetingPlace, i);
        if (meeting->carrier != timeline->unit)
            continue;
        g_autofree char *place = world_describe_place(world, meeting->at);
        guint before = here;
        if (!g_ptr_array_find_with_equal_func(places, place, g_str_equal, &here)) {
            here = places->len;
            g_ptr_array_add(places, g_steal_pointer(&place));
        }
        if (here < before || transport->shuttle)
            lap_start = MIN(lap_start, here);
    }
    GString *text = g_string_new(places->pdata[0]);
    for (guint i = 1; i < places->len; i++)
        g_string_append_printf(text, i > lap_start ? " ↔ %s" : " → %s", (char *)places->pdata[i]);
    return g_string_free(text, FALSE);
}

static char *phrase_progress(const PlanStatus *status, const Transport *transport)
{
    if (transport->shuttle) /* off course, it moves no steady amount */
        return status->transport ? shuttle_weekly_amount(transport) : NULL;
    return g_strdup_printf(status->transport ? _("Arrives in turn %d")
                                             : _("Was to arrive in turn %d"),
                           transport_arrival_turn(transport));
}

/* NULL if the giver or the receiver is gone. */
static char *phrase_ends(const World *world, const TransportRequest *request)
{
    const Unit *giver = world_find_unit(world, request->giver);
    const Unit *receiver = world_find_unit(world, request->receiver);
    if (!giver || !receiver)
        return NULL;
    g_autofree char *from = world_describe_place(world, world_region(world, giver->region)->at);
    g_autofree char *to = world_describe_place(world, world_region(world, receiver->region)->at);
    return g_strjoin(request->is_shuttle ? " ↔ " : " → ", from, to, NULL);
}

char *phrase_transport(const World *world, const PlanStatus *status)
{
    const Transport *transport = status->transport ? status->transport : status->plan->transport;
    if (!status->request)
        return transport_describe(transport, world);
    g_autoptr(GPtrArray) lines = texts_new();
    /* Goods are titled by their depots, which may all have one name. */
    texts_add_once(lines, phrase_ends(world, transport->request));
    texts_add_once(lines, phrase_progress(status, transport));
    return texts_join(lines, "\n");
}

/* NULL if it only gives food, or if the laps never end. */
static char *phrase_depot(const Transport *transport, const Timeline *depot, const char *place)
{
    const TransportRequest *request = transport->request;
    bool gives = depot->unit == request->giver;
    if (transport->shuttle || (!gives && depot->unit != request->receiver))
        return NULL;
    g_autoptr(GArray) all = transport_request_all_goods(request);
    g_autofree char *goods = lots_describe(gives ? request->goods : all);
    /* Translators: goods such as "100 Stein", then "in" and a region. */
    return g_strdup_printf(gives ? _("Gives %s %s") : _("Gets %s %s"), goods, place);
}

char *phrase_timeline(const Transport *transport, const World *world, const Timeline *timeline)
{
    if (role_carries(timeline->role))
        return phrase_carrier(transport, world, timeline);
    g_autofree char *start = world_describe_place(world, timeline->start);
    g_autofree char *in_start = grammar_in_place(world, timeline->start);
    char *part = timeline->role == ROLE_DEPOT ? phrase_depot(transport, timeline, in_start) : NULL;
    if (part)
        return part;
    for (int week = 0; timeline->role == ROLE_PASSENGER && week < transport->weeks; week++) {
        g_autofree char *ship =
            label_of_ship(transport, world, timeline_week(timeline, week)->ship);
        if (ship) /* Translators: a region, and a ship. */
            return g_strdup_printf(_("From %s with %s"), start, ship);
    }
    if (timeline->routes->len > 0) /* Translators: %s is a region. */
        return g_strdup_printf(_("From %s over land"), start);
    /* Translators: %s is "in" and a region. */
    return g_strdup_printf(_("Stays %s"), in_start);
}

char *phrase_timeline_week(const Transport *transport, const World *world, const Timeline *timeline,
                           int week)
{
    g_autoptr(GPtrArray) lines = texts_new();
    for (guint i = 0; i < timeline->actions->len; i++)
        if (timeline_action(timeline, i)->week == week)
            texts_add_once(lines, action_describe(transport, world, timeline_action(timeline, i)));
    const TimelineWeek *now = timeline_week(timeline, week);
    bool moves = now->leg && now->leg->n_steps > 0;
    g_autofree char *place = moves || now->activity == ACTIVITY_ABOARD
                                 ? grammar_to_place(world, now->end)
                                 : grammar_in_place(world, now->end);
    /* Translators: %s is a region, after "in" for one who waits and after "to" otherwise. */
    const char *format = now->activity == ACTIVITY_ABOARD ? _("Aboard, on the way %s")
                         : !moves                         ? _("Waits %s")
                         : timeline->role == ROLE_SHIP    ? _("Sails %s")
                                                          : _("Marches %s");
    texts_add_once(lines, g_strdup_printf(format, place));
    if (moves && now->leg->storm_chance > 0)
        texts_add_once(lines, phrase_storms(now->leg->storm_chance));
    return texts_join(lines, "\n");
}

/* Those aboard have no row of their own, so their orders stand in the ship's. */
static bool stands_for(const World *world, const Timeline *timeline, Id unit)
{
    const Unit *found = world_find_unit(world, unit);
    return unit == timeline->unit ||
           (timeline->role == ROLE_SHIP && found && found->ship == timeline->ship);
}

char *phrase_standing_orders(const Transport *transport, const World *world,
                             const Timeline *timeline)
{
    const Shuttle *shuttle = transport->shuttle;
    g_autoptr(GPtrArray) lines = texts_new();
    for (guint i = 0; shuttle && i < shuttle->orders->len; i++)
        if (stands_for(world, timeline, shuttle_order(shuttle, i)->unit))
            texts_add_once(lines, standing_order_text(world, shuttle_order(shuttle, i)));
    return texts_join(lines, "\n");
}

char *phrase_timeline_dangers(const World *world, const Timeline *timeline)
{
    g_autoptr(GPtrArray) lines = texts_new();
    for (guint i = 0; i < timeline->routes->len; i++)
        texts_add_once(lines, phrase_dangers(world, timeline->routes->pdata[i]));
    return texts_join(lines, "\n");
}
