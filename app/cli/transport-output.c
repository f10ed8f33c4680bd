#include "app/cli/transport-output.h"

#include "app/cli/output.h"
#include "data/orders/movement.h"
#include "data/orders/transport-orders.h"
#include "engine/transport/wording.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* NULL unless it moves by itself. */
static char *order_of(const World *world, const TimelineWeek *week)
{
    if (!week->leg)
        return NULL;
    return movement_weekly_order(week->route, (guint)(week->leg - route_leg(week->route, 0)),
                                 world->locale);
}

static json_t *action_json(const Action *action)
{
    json_t *object = json_pack("{s:s}", "do", action_key(action->kind));
    if (action->other != ID_NONE)
        json_object_set_new(object, action->kind == ACTION_BOARD ? "ship" : "unit",
                            output_id(action->other));
    if (action->lot.item)
        json_object_set_new(object, "item", json_string(action->lot.item));
    if (action->lot.count > 0)
        json_object_set_new(object, "count", json_integer(action->lot.count));
    return object;
}

static json_t *week_json(const World *world, const Timeline *timeline, int number)
{
    const TimelineWeek *week = timeline_week(timeline, number);
    json_t *actions = json_array();
    for (guint i = 0; i < timeline->actions->len; i++)
        if (timeline_action(timeline, i)->week == number)
            json_array_append_new(actions, action_json(timeline_action(timeline, i)));
    g_autofree char *order = order_of(world, week);
    json_t *object = json_pack(
        "{s:s, s:s?, s:o, s:o, s:o}", "activity", activity_key(week->activity), "order", order,
        "end", output_coord(week->end), "ship", output_id(week->ship), "actions", actions);
    if (role_carries(timeline->role)) {
        json_object_set_new(object, "load", json_integer(week->load.aboard.cargo));
        json_object_set_new(object, "capacity", json_integer(week->load.limit.cargo));
    }
    return object;
}

static json_t *timeline_json(const World *world, const Timeline *timeline)
{
    json_t *legs = json_array();
    for (int week = 0; week < (int)timeline->weeks->len; week++)
        json_array_append_new(legs, week_json(world, timeline, week));
    return json_pack("{s:o, s:s, s:i, s:o, s:o}", "unit", output_id(timeline->unit), "role",
                     role_key(timeline->role), "people", timeline->people, "start",
                     output_coord(timeline->start), "legs", legs);
}

static json_t *amounts_json(const GArray *lots, int lap_weeks)
{
    json_t *amounts = json_array();
    for (guint i = 0; i < lots->len; i++) {
        Lot lot = g_array_index(lots, Lot, i);
        json_array_append_new(amounts,
                              json_pack("{s:s, s:i, s:f}", "item", lot.item, "count", lot.count,
                                        "per_week", (double)lot.count / lap_weeks));
    }
    return amounts;
}

static json_t *shuttle_json(const World *world, const Transport *transport)
{
    const Shuttle *shuttle = transport->shuttle;
    json_t *orders = json_array();
    for (guint i = 0; i < shuttle->orders->len; i++) {
        const StandingOrder *order = shuttle_order(shuttle, i);
        g_autofree char *text = standing_order_text(world, order);
        json_array_append_new(
            orders, json_pack("{s:o, s:s}", "unit", output_id(order->unit), "order", text));
    }
    int32_t next = transport_next_export(transport, EXPORT_ROUTE, world->locale);
    return json_pack(
        "{s:i, s:b, s:o, s:o, s:o, s:o?}", "lap_weeks", shuttle->lap_weeks, "adopted",
        shuttle->is_adopted, "delivers", amounts_json(shuttle->delivers, shuttle->lap_weeks),
        "brings_back", amounts_json(shuttle->brings_back, shuttle->lap_weeks), "orders", orders,
        "next_export", next < transport_arrival_turn(transport) ? json_integer(next) : NULL);
}

json_t *transport_output_json(const World *world, const Transport *transport)
{
    json_t *timelines = json_array();
    for (guint i = 0; i < transport->timelines->len; i++)
        json_array_append_new(timelines, timeline_json(world, transport_timeline(transport, i)));
    json_t *meetings = json_array();
    for (guint i = 0; i < transport->meetings->len; i++) {
        const MeetingPlace *place = &g_array_index(transport->meetings, MeetingPlace, i);
        json_array_append_new(meetings,
                              json_pack("{s:i, s:o, s:o, s:b}", "week", place->week + 1, "at",
                                        output_coord(place->at), "carrier",
                                        output_id(place->carrier), "loads", place->loads));
    }
    json_t *notes = json_array();
    for (guint i = 0; i < transport->notes->len; i++) {
        const TransportNote *note = &g_array_index(transport->notes, TransportNote, i);
        json_array_append_new(notes,
                              json_pack("{s:o, s:s, s:s}", "unit", output_id(note->unit), "cause",
                                        note_key(note->kind), "message", note->text));
    }
    return json_pack("{s:i, s:i, s:i, s:o, s:o, s:o, s:o*}", "weeks", transport->weeks,
                     "arrival_turn", transport_arrival_turn(transport), "least_weeks",
                     transport->least_weeks, "timelines", timelines, "meetings", meetings, "notes",
                     notes, "shuttle", transport->shuttle ? shuttle_json(world, transport) : NULL);
}

/* Returns the week after the last one that the line covers. */
static int print_stay(const World *world, const Timeline *timeline, int first, int end)
{
    Activity activity = timeline_week(timeline, first)->activity;
    int next = first + 1;
    while (next < end && timeline_week(timeline, next)->activity == activity)
        next++;
    g_autofree char *weeks =
        next - first > 1 ? g_strdup_printf("%d-%d", first + 1, next) : g_strdup_printf("%d", next);
    g_autofree char *place = world_describe_place(world, timeline_week(timeline, next - 1)->end);
    if (timeline->role != ROLE_DEPOT &&
        (activity == ACTIVITY_ABOARD || next < (int)timeline->weeks->len))
        printf("%7s  %-28s  %s\n", weeks,
               activity == ACTIVITY_ABOARD ? _("(aboard)") : _("(waits)"), place);
    return next;
}

static void print_move(const World *world, const Timeline *timeline, int number)
{
    const TimelineWeek *week = timeline_week(timeline, number);
    g_autofree char *order = order_of(world, week);
    g_autofree char *place = world_describe_place(world, week->end);
    printf("%7d  %-28s  %s\n", number + 1, order ? order : _("(waits)"), place);
    if (role_carries(timeline->role) && week->leg == route_leg(week->route, 0)) {
        g_autofree char *text =
            weights_describe(_("Load: %s of %s"), week->load.aboard.cargo, week->load.limit.cargo);
        printf("%11s%s\n", "", text);
    }
    for (unsigned warning = 1; warning <= WARNING_LAST; warning <<= 1)
        if (week->leg->warnings & warning && warning != WARNING_OPEN_SEA)
            printf("%11s%s\n", "", warning_text(warning));
}

static void print_timeline(const World *world, const Transport *transport, const Timeline *timeline)
{
    g_autofree char *label = timeline_label(transport, world, timeline);
    printf("\n%s\n", label);
    guint next = 0;
    for (int week = 0; week < transport->weeks;) {
        for (; next < timeline->actions->len && timeline_action(timeline, next)->week == week;
             next++) {
            g_autofree char *text =
                action_describe(transport, world, timeline_action(timeline, next));
            printf("%7d  %s\n", week + 1, text);
        }
        int end = next < timeline->actions->len ? timeline_action(timeline, next)->week
                                                : transport->weeks;
        if (timeline_week(timeline, week)->leg)
            print_move(world, timeline, week++);
        else
            week = print_stay(world, timeline, week, end);
    }
}

static void print_standing_orders(const World *world, const Transport *transport)
{
    int32_t next = transport_next_export(transport, EXPORT_ROUTE, world->locale);
    if (next < transport_arrival_turn(transport))
        printf(_("Its first lap differs from the others, so export once more by turn %d.\n"), next);
    printf("\n%s\n", _("Standing orders"));
    for (guint i = 0; i < transport->shuttle->orders->len; i++) {
        const StandingOrder *order = shuttle_order(transport->shuttle, i);
        g_autofree char *text = standing_order_text(world, order);
        printf("%7s  %s\n", id_text(order->unit).text, text);
    }
}

void transport_output_print(const World *world, const Transport *transport)
{
    g_autofree char *summary = transport_summary(transport);
    puts(transport->weeks > 0 ? summary : _("Everybody is there already."));
    for (guint i = 0; i < transport->notes->len; i++)
        puts(g_array_index(transport->notes, TransportNote, i).text);
    if (transport->shuttle)
        print_standing_orders(world, transport);
    for (guint i = 0; transport->weeks > 0 && i < transport->timelines->len; i++)
        if (timeline_goes_on(transport_timeline(transport, i), transport->first_turn,
                             transport->first_turn))
            print_timeline(world, transport, transport_timeline(transport, i));
}
