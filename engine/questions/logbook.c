#include "engine/questions/logbook.h"

#include "engine/world/shorten.h"

#include <glib/gi18n.h>

enum {
    /* More than any ship passes in a week. Of a longer list, no order is sought. */
    PASSAGES_ORDERED_MAX = 40,
    /* More would hide each other where a ship goes to and fro. */
    WAKE_WEEKS_MAX = 6,
};

static void clear_entry(gpointer entry)
{
    g_array_unref(((LogEntry *)entry)->way);
}

Logbook *logbook_new(Wayfarer who)
{
    Logbook logbook = {.who = who,
                       .entries = g_array_new(FALSE, FALSE, sizeof(LogEntry)),
                       .traces = g_array_new(FALSE, FALSE, sizeof(Trace))};
    g_array_set_clear_func(logbook.entries, clear_entry);
    return g_memdup2(&logbook, sizeof logbook);
}

void logbook_free(Logbook *logbook)
{
    g_free(logbook->name);
    g_free(logbook->type);
    g_array_unref(logbook->entries);
    g_array_unref(logbook->traces);
    g_free(logbook);
}

static void keep_newer(char **kept, int32_t *kept_turn, const char *text, int32_t turn)
{
    if (!text || turn <= *kept_turn)
        return;
    g_free(*kept);
    *kept = shorten(text, SHOWN_NAME_MAX);
    *kept_turn = turn;
}

void logbook_note(Logbook *logbook, const Trace *trace)
{
    if (trace->type && (trace->turn > logbook->typed_turn ||
                        (trace->turn == logbook->typed_turn && trace->faction != ID_NONE)))
        logbook->faction = trace->faction;
    keep_newer(&logbook->name, &logbook->named_turn, trace->name, trace->turn);
    keep_newer(&logbook->type, &logbook->typed_turn, trace->type, trace->turn);
    Trace bare = *trace;
    bare.name = bare.type = NULL;
    g_array_append_val(logbook->traces, bare);
}

/* The order of a week's places */

static Coord place_at(const GArray *places, guint index)
{
    return g_array_index(places, Coord, index);
}

static Coord last_place(const GArray *places)
{
    return place_at(places, places->len - 1);
}

/* Which of the places `left` comes next: the nearest; then the one with the fewest ways on, which
 * would otherwise be cut off; then the farthest from the end. `from` and `end` may be NULL. */
static guint choose_next(const World *world, const GArray *left, const Coord *from,
                         const Coord *end)
{
    guint best = 0;
    int64_t best_rank = G_MAXINT64;
    for (guint i = 0; i < left->len; i++) {
        Coord at = place_at(left, i);
        int64_t to_end = end ? MIN(world_distance(world, at, *end), G_MAXUINT16) : 0;
        int64_t ways_on = to_end == 1;
        for (guint k = 0; k < left->len; k++)
            ways_on += world_distance(world, at, place_at(left, k)) == 1;
        int64_t from_last = from ? world_distance(world, *from, at) : 0;
        int64_t rank = (from_last << 24) + (ways_on << 16) - to_end;
        if (rank < best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

static void extend_way(GArray *way, Coord at)
{
    if (way->len == 0 || !coord_equal(last_place(way), at))
        g_array_append_val(way, at);
}

/* A storm or a turn can bring a ship through a region twice, which closes what looks like a gap. */
static void retrace(const World *world, GArray *way, Coord to)
{
    if (way->len == 0 || world_distance(world, last_place(way), to) <= 1)
        return;
    for (guint back = way->len - 1; back-- > 0;) {
        if (world_distance(world, place_at(way, back), to) > 1)
            continue;
        for (guint i = way->len - 1; i-- > back;)
            extend_way(way, place_at(way, i));
        return;
    }
}

/* Empties `passed`. */
static GArray *find_way(const World *world, const Coord *start, GArray *passed, const Coord *end)
{
    GArray *way = g_array_new(FALSE, FALSE, sizeof(Coord));
    if (start)
        extend_way(way, *start);
    bool seeks_order = passed->len <= PASSAGES_ORDERED_MAX;
    while (passed->len > 0) {
        const Coord *from = way->len > 0 ? &g_array_index(way, Coord, way->len - 1) : NULL;
        guint next = seeks_order ? choose_next(world, passed, from, end) : passed->len - 1;
        if (seeks_order && way->len <= PASSAGES_ORDERED_MAX)
            retrace(world, way, place_at(passed, next));
        extend_way(way, place_at(passed, next));
        g_array_remove_index(passed, next);
    }
    if (end) {
        retrace(world, way, *end);
        extend_way(way, *end);
    }
    return way;
}

/* Entries */

static int compare_traces(gconstpointer a, gconstpointer b)
{
    const Trace *first = a;
    const Trace *second = b;
    return first->turn != second->turn ? (first->turn < second->turn ? -1 : 1)
                                       : coord_compare(first->at, second->at);
}

static bool lies_still(const LogEntry *entry)
{
    return entry->arrived && entry->way->len == 1;
}

/* `seen` is NULL if the report shows only passages. */
static void add_week(Logbook *logbook, const World *world, int32_t turn, GArray *passed,
                     const Trace *seen)
{
    GArray *entries = logbook->entries;
    LogEntry *last = entries->len > 0 ? &g_array_index(entries, LogEntry, entries->len - 1) : NULL;
    bool follows = last && last->turn == turn - 1 && last->arrived;
    Coord start = follows ? last_place(last->way) : (Coord){0};
    LogEntry entry = {turn,
                      turn,
                      find_way(world, follows ? &start : NULL, passed, seen ? &seen->at : NULL),
                      .arrived = seen != NULL,
                      .is_directed = follows || seen,
                      .damage_percent = seen ? seen->damage_percent : 0};
    if (follows && lies_still(last) && lies_still(&entry)) {
        last->turn = turn;
        last->damage_percent = entry.damage_percent;
        clear_entry(&entry);
    } else {
        g_array_append_val(entries, entry);
    }
}

void logbook_finish(Logbook *logbook, const World *world)
{
    GArray *traces = logbook->traces;
    g_array_sort(traces, compare_traces);
    g_autoptr(GArray) passed = g_array_new(FALSE, FALSE, sizeof(Coord));
    const Trace *seen = NULL;
    for (guint i = 0; i < traces->len; i++) {
        const Trace *trace = &g_array_index(traces, Trace, i);
        if (trace->passed)
            extend_way(passed, trace->at);
        else if (!seen || trace->damage_percent > seen->damage_percent)
            seen = trace;
        if (i + 1 == traces->len || trace[1].turn != trace->turn)
            add_week(logbook, world, trace->turn, passed, g_steal_pointer(&seen));
    }
    g_array_set_size(traces, 0);
}

const LogEntry *logbook_last_visit(const Logbook *logbook, Coord at)
{
    for (guint i = logbook->entries->len; i-- > 0;) {
        const LogEntry *entry = logbook_entry(logbook, i);
        for (guint k = 0; k < entry->way->len; k++)
            if (coord_equal(place_at(entry->way, k), at))
                return entry;
    }
    return NULL;
}

/* Drawing */

static Direction direction_between(const World *world, Coord from, Coord to)
{
    Direction direction = 0;
    while (direction < DIRECTION_NONE &&
           (from.plane != to.plane || world_distance(world, coord_step(from, direction), to) != 0))
        direction++;
    return direction;
}

static Route *route_of_stretch(const LogEntry *entry, const World *world, guint first)
{
    Route *route = route_new();
    route->start = place_at(entry->way, first);
    route->first_turn = entry->turn - 1;
    Leg leg = {.end = route->start, .shore = DIRECTION_NONE};
    for (guint i = first + 1; i < entry->way->len; i++) {
        RouteStep step = {.to = place_at(entry->way, i)};
        step.direction = direction_between(world, leg.end, step.to);
        if (step.direction == DIRECTION_NONE)
            break;
        g_array_append_val(route->steps, step);
        course_append(route->course, (guint8)step.direction, 1);
        leg.end = step.to;
        leg.n_steps++;
    }
    course_append(route->course, COURSE_WEEK_END, 1);
    g_array_append_val(route->legs, leg);
    return route;
}

GPtrArray *log_entry_routes(const LogEntry *entry, const World *world)
{
    GPtrArray *routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    for (guint first = 0; first + 1 < entry->way->len;) {
        g_autoptr(Route) route = route_of_stretch(entry, world, first);
        first += route->steps->len + 1;
        if (route->steps->len > 0)
            g_ptr_array_add(routes, g_steal_pointer(&route));
    }
    return routes;
}

static void append_week(Route *route, const Route *week)
{
    Leg leg = *route_leg(week, 0);
    leg.first_step = route->steps->len;
    g_array_append_val(route->legs, leg);
    g_array_append_vals(route->steps, week->steps->data, week->steps->len);
    g_byte_array_append(route->course, week->course->data, week->course->len);
}

Route *logbook_wake(const Logbook *logbook, const LogEntry *entry, const World *world)
{
    g_autoptr(GPtrArray) weeks = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    Coord at = last_place(entry->way);
    for (guint i = (guint)(entry - logbook_entry(logbook, 0)) + 1;
         i-- > 0 && weeks->len < WAKE_WEEKS_MAX;) {
        const LogEntry *earlier = logbook_entry(logbook, i);
        if (lies_still(earlier) && coord_equal(last_place(earlier->way), at))
            continue;
        g_autoptr(GPtrArray) stretches = log_entry_routes(earlier, world);
        Route *last = stretches->len > 0 ? stretches->pdata[stretches->len - 1] : NULL;
        if (!last || !coord_equal(route_end(last), at))
            break;
        g_ptr_array_insert(weeks, 0, route_ref(last));
        at = last->start;
    }
    Route *wake = weeks->len > 0 ? g_ptr_array_steal_index(weeks, 0) : NULL;
    for (guint i = 0; i < weeks->len; i++)
        append_week(wake, weeks->pdata[i]);
    return wake;
}

/* Wording */

char *logbook_title(const Logbook *logbook, const World *world)
{
    const char *kind = logbook->who.is_ship ? logbook->type : NULL;
    const ShipType *type = kind ? rules_ship_type(world->rules, kind) : NULL;
    kind = type ? type->names.title : kind ? kind : logbook->who.is_ship ? _("Ship") : _("Unit");
    IdText id = id_text(logbook->who.id);
    return logbook->name ? g_strdup_printf("%s · %s (%s)", kind, logbook->name, id.text)
                         : g_strdup_printf("%s (%s)", kind, id.text);
}

char *log_entry_turns(const LogEntry *entry)
{
    return entry->first_turn == entry->turn
               ? g_strdup_printf(_("Turn %d"), entry->turn)
               : g_strdup_printf(_("Turns %d to %d"), entry->first_turn, entry->turn);
}

static char *describe_way(const LogEntry *entry, const World *world)
{
    g_autofree char *first = world_describe_place(world, place_at(entry->way, 0));
    g_autofree char *last = world_describe_place(world, last_place(entry->way));
    if (entry->way->len == 1)
        return g_strdup_printf(entry->arrived ? _("In %s") : _("By way of %s, then out of sight"),
                               first);
    if (!entry->is_directed)
        return g_strdup_printf(_("Between %s and %s, one way or the other"), first, last);
    return g_strdup_printf(entry->arrived ? _("From %s to %s")
                                          : _("From %s by way of %s, then out of sight"),
                           first, last);
}

char *log_entry_describe(const LogEntry *entry, const World *world)
{
    g_autofree char *way = describe_way(entry, world);
    return entry->damage_percent > 0
               ? g_strdup_printf(_("%s; damage: %d%%"), way, entry->damage_percent)
               : g_steal_pointer(&way);
}
