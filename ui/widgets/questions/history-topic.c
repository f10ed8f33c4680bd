#include "data/atlas/traffic.h"
#include "ui/model/roster.h"
#include "ui/widgets/questions/topic.h"

#include <glib/gi18n.h>

static void list_ships(const World *world, RegionId region, GArray *subjects)
{
    Span ships = world_ships_in(world, world_region(world, region));
    for (uint32_t i = 0; i < ships.count; i++) {
        const Ship *ship = world_ship_at(world, ships.first + i);
        TopicSubject subject = {ship->id, ship->id, name_with_id(ship->name, ship->id)};
        g_array_append_val(subjects, subject);
    }
}

/* A row that shows how it came there, and rings the entry's regions that this line leaves out. */
static AnswerRow row_of_entry(const World *world, const Logbook *logbook, const LogEntry *entry)
{
    Route *wake = logbook_wake(logbook, entry, world);
    guint n_drawn = wake ? route_leg(wake, wake->legs->len - 1)->n_steps + 1 : 0;
    GArray *places = g_array_copy(entry->way);
    if (n_drawn == places->len)
        g_array_remove_range(places, 0, n_drawn - 1);
    return (AnswerRow){.route = wake, .places = places};
}

static char *name_with_faction(const World *world, const Logbook *logbook, const char *text)
{
    if (logbook->faction == ID_NONE)
        return g_strdup(text);
    g_autofree char *faction = roster_faction_name(world, logbook->faction);
    return g_strjoin("\n", text, faction, NULL);
}

static void answer_history(Planner *planner, const Inquiry *inquiry, AnswerSheet *sheet)
{
    const World *world = planner_world(planner);
    g_autoptr(GError) error = NULL;
    g_autoptr(Logbook) logbook =
        atlas_logbook(inquiry->atlas, world, (Wayfarer){true, inquiry->subject}, &error);
    if (!logbook || logbook->entries->len == 0) {
        sheet->summary = g_strdup(error ? error->message : _("No report shows a track of it."));
        return;
    }
    for (guint i = logbook->entries->len; i-- > 0;) {
        const LogEntry *entry = logbook_entry(logbook, i);
        AnswerRow row = row_of_entry(world, logbook, entry);
        row.title = log_entry_turns(entry);
        row.detail = log_entry_describe(entry, world);
        answer_sheet_add(sheet, row);
        g_ptr_array_extend_and_steal(sheet->routes, log_entry_routes(entry, world));
        g_array_append_vals(sheet->places, &g_array_index(entry->way, Coord, entry->way->len - 1),
                            1);
    }
    g_autofree char *title = logbook_title(logbook, world);
    sheet->summary = name_with_faction(world, logbook, title);
    sheet->chooses_first_row = true;
}

static void answer_traffic(Planner *planner, const Inquiry *inquiry, AnswerSheet *sheet)
{
    const World *world = planner_world(planner);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) logbooks = atlas_logbooks_at(inquiry->atlas, world, inquiry->at, &error);
    g_array_append_vals(sheet->places, &inquiry->at, 1);
    if (!logbooks || logbooks->len == 0)
        sheet->summary =
            g_strdup(error ? error->message : _("No report shows a ship or a passage here."));
    for (guint i = 0; logbooks && i < logbooks->len; i++) {
        const Logbook *logbook = logbooks->pdata[i];
        const LogEntry *visit = logbook_last_visit(logbook, inquiry->at);
        g_autofree char *turns = log_entry_turns(visit);
        g_autofree char *way = log_entry_describe(visit, world);
        g_autofree char *text = g_strjoin(": ", turns, way, NULL);
        AnswerRow row = row_of_entry(world, logbook, visit);
        row.icon = logbook->who.is_ship ? "lotse-ship-symbolic" : "lotse-walker-symbolic";
        row.title = logbook_title(logbook, world);
        row.detail = name_with_faction(world, logbook, text);
        row.id = logbook->who.id;
        if (logbook->who.is_ship) {
            row.offer = ROW_OFFERS_QUESTION;
            row.question = "history";
            row.button = _("Track");
        }
        answer_sheet_add(sheet, row);
    }
}

const Topic history_topic = {
    .key = "history",
    .title = N_("What Has This Ship Done?"),
    .subjects = list_ships,
    .takes_any_ship = true,
    .answer = answer_history,
};

const Topic traffic_topic = {
    .key = "traffic",
    .title = N_("Who Has Come By?"),
    .answer = answer_traffic,
};
