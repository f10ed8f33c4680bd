#include "engine/transport/notes.h"

#include "engine/transport/hunger.h"
#include "engine/transport/wording.h"

#include <glib/gi18n.h>

static bool sets_out(const Timeline *timeline)
{
    for (guint i = 0; i < timeline->actions->len; i++)
        if (timeline_action(timeline, i)->kind == ACTION_BOARD)
            return true;
    return timeline->routes->len > 0;
}

/* What is lost when it goes, or NULL. */
static const char *post_of(const World *world, const Unit *unit)
{
    Span buildings = world_region(world, unit->region)->buildings;
    for (uint32_t i = 0; i < buildings.count; i++) {
        const Building *building = world_building_at(world, buildings.first + i);
        if (building->id != unit->building)
            continue;
        if (building->role == TERM_HARBOUR)
            return _("It leaves a harbour, which ships can use only while it has an owner.");
        if (building->role == TERM_LIGHTHOUSE)
            return _("It leaves a lighthouse.");
        if (building->owner == unit->id)
            return _("It gives up a building that it owns.");
    }
    return unit->guards ? _("It stops guarding its region.") : NULL;
}

static void note_member(Transport *transport, const World *world, const Timeline *timeline,
                        GHashTable *busy)
{
    const Unit *unit = world_find_unit(world, timeline->unit);
    if (!unit || timeline->role == ROLE_DEPOT)
        return;
    g_autofree char *label = timeline_label(transport, world, timeline);
    const char *post = sets_out(timeline) ? post_of(world, unit) : NULL;
    if (post)
        transport_add_note(transport, NOTE_POST, unit->id, g_strdup_printf("%s: %s", label, post));
    if (busy && g_hash_table_contains(busy, GINT_TO_POINTER(unit->id)))
        transport_add_note(
            transport, NOTE_TAKEN, unit->id,
            g_strdup_printf(_("%s has a plan or a ROUTE, which this one replaces."), label));

    int n_parts = 1;
    for (guint i = 0; i < timeline->actions->len; i++)
        n_parts += timeline_action(timeline, i)->kind == ACTION_SPLIT;
    if (n_parts > 1)
        transport_add_note(
            transport, NOTE_SPLIT, unit->id,
            g_strdup_printf(_("%s fits no ship that can take it there, so it is split in %d."),
                            label, n_parts));

    for (int week = 0; week < transport->weeks; week++) {
        const TimelineWeek *now = timeline_week(timeline, week);
        if (!now->leg || now->leg->storm_chance == 0 ||
            weight_fits(now->load.aboard, now->load.storm_limit))
            continue;
        transport_add_note(
            transport, NOTE_STORM, unit->id,
            g_strdup_printf(_("In week %d, one storm would leave %s too weak for its load."),
                            week + 1, label));
        break;
    }
}

static int compare_hunger_weeks(gconstpointer a, gconstpointer b)
{
    return (*(const Eater *const *)a)->hunger_week - (*(const Eater *const *)b)->hunger_week;
}

/* The first note is the headline, so it is for whoever starves first. */
static void note_hunger(Transport *transport, const World *world)
{
    g_autofree Eater *eaters = hunger_count(transport, world);
    g_autoptr(GPtrArray) hungry = g_ptr_array_new();
    for (guint i = 0; i < transport->timelines->len; i++)
        if (eaters[i].lack > 0)
            g_ptr_array_add(hungry, &eaters[i]);
    g_ptr_array_sort(hungry, compare_hunger_weeks);
    for (guint i = 0; i < hungry->len; i++) {
        const Eater *eater = hungry->pdata[i];
        const Timeline *timeline = transport_timeline(transport, (guint)(eater - eaters));
        g_autofree char *label = timeline_label(transport, world, timeline);
        transport_add_note(
            transport, NOTE_HUNGER, timeline->unit,
            g_strdup_printf(_("%s lacks %d silver for food, and goes hungry from week %d on."),
                            label, (int)MIN(eater->lack, G_MAXINT), eater->hunger_week));
    }
}

static void add_meeting(Transport *transport, const Timeline *carrier, int week, bool loads)
{
    GArray *meetings = transport->meetings;
    guint index = meetings->len;
    for (guint i = 0; i < meetings->len; i++) {
        const MeetingPlace *other = &g_array_index(meetings, MeetingPlace, i);
        if (other->week == week && other->carrier == carrier->unit && other->loads == loads)
            return;
        if (other->week > week)
            index = MIN(index, i);
    }
    MeetingPlace meeting = {timeline_place(carrier, week), week, carrier->unit, loads};
    g_array_insert_val(meetings, index, meeting);
}

static void add_passenger_meetings(Transport *transport, const Timeline *passenger)
{
    Id before = passenger->ship;
    for (int week = 0; week <= transport->weeks; week++) {
        Id ship = week < transport->weeks ? timeline_week(passenger, week)->ship : ID_NONE;
        const Timeline *left = ship != before ? transport_find_ship(transport, before) : NULL;
        const Timeline *boarded = ship != before ? transport_find_ship(transport, ship) : NULL;
        if (left)
            add_meeting(transport, left, week, false);
        if (boarded)
            add_meeting(transport, boarded, week, true);
        before = ship;
    }
}

static void add_goods_meetings(Transport *transport, const Timeline *timeline)
{
    for (guint i = 0; i < timeline->actions->len; i++) {
        const Action *action = timeline_action(timeline, i);
        const Timeline *taker = transport_find_timeline(transport, action->other);
        if (action->kind != ACTION_GIVE)
            continue;
        if (role_carries(timeline->role))
            add_meeting(transport, timeline, action->week, false);
        else if (taker && role_carries(taker->role))
            add_meeting(transport, taker, action->week, true);
    }
}

void transport_annotate(Transport *transport, const World *world, GHashTable *busy)
{
    if (!transport->shuttle)
        note_hunger(transport, world);
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        note_member(transport, world, timeline, busy);
        if (timeline->role == ROLE_PASSENGER)
            add_passenger_meetings(transport, timeline);
        else
            add_goods_meetings(transport, timeline);
    }
}
