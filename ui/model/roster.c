#include "ui/model/roster.h"

#include "data/orders/finding.h"
#include "engine/transport/wording.h"
#include "engine/travel/pace.h"
#include "engine/world/chart.h"
#include "engine/world/shorten.h"
#include "ui/model/finder.h"

#include <glib/gi18n.h>

typedef enum {
    RANK_UNSOUND,
    RANK_DOUBTFUL,
    RANK_ARRIVED,
    RANK_PLANNED,
    RANK_UNDER_ORDERS,
    RANK_IDLE_SHIP,
    RANK_IDLE,
} Rank;

typedef struct {
    Id unit;
    int64_t key;
    char *collated;
} Line;

char *roster_name(const World *world, Id id)
{
    const Unit *unit = world_find_unit(world, id);
    const Ship *ship = ship_commanded_by(world, unit);
    return ship ? name_with_id(ship->name, ship->id) : name_with_id(unit ? unit->name : NULL, id);
}

char *roster_faction_name(const World *world, Id id)
{
    if (id == ID_NONE)
        return g_strdup(_("Unknown faction"));
    const Faction *faction = world_find_faction(world, id);
    return name_with_id(faction ? faction->name : NULL, id);
}

const char *roster_ship_type(const Ship *ship)
{
    return ship->type ? ship->type->names.title : ship->type_name ? ship->type_name : "?";
}

const char *roster_race(const Unit *unit)
{
    return unit->race ? unit->race->names.title : unit->race_name ? unit->race_name : "?";
}

char *roster_count_heads(int64_t people)
{
    int count = (int)MIN(people, G_MAXINT);
    return g_strdup_printf(ngettext("%d person", "%d people", (gulong)count), count);
}

static void clear_group(gpointer group)
{
    g_ptr_array_unref(((UnitGroup *)group)->units);
}

static int group_rank(const UnitGroup *group)
{
    return group->ours ? 0 : group->dangerous ? 1 : 2;
}

static int compare_groups(gconstpointer first, gconstpointer second)
{
    const UnitGroup *a = first, *b = second;
    if (group_rank(a) != group_rank(b))
        return group_rank(a) - group_rank(b);
    return a->ours ? 0 : (a->faction > b->faction) - (a->faction < b->faction);
}

/* Notes in `index` under `id` where the group stands, counting from 1. */
static guint add_group(GArray *groups, GHashTable *index, Id id, UnitGroup group)
{
    group.units = g_ptr_array_new();
    g_array_append_val(groups, group);
    g_hash_table_insert(index, GINT_TO_POINTER(id), GUINT_TO_POINTER(groups->len));
    return groups->len;
}

static guint find_group(GHashTable *index, Id id)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(index, GINT_TO_POINTER(id)));
}

GArray *roster_groups(const World *world, RegionId id)
{
    const Region *region = world_region(world, id);
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(UnitGroup));
    g_array_set_clear_func(groups, clear_group);
    g_autoptr(GHashTable) ships = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) buildings = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) factions = g_hash_table_new(NULL, NULL);
    Span afloat = world_ships_in(world, region);
    for (uint32_t i = 0; i < afloat.count; i++) {
        const Ship *ship = world_ship_at(world, afloat.first + i);
        add_group(groups, ships, ship->id, (UnitGroup){.ship = ship});
    }
    for (uint32_t i = 0; i < region->buildings.count; i++) {
        const Building *building = world_building_at(world, region->buildings.first + i);
        add_group(groups, buildings, building->id, (UnitGroup){.building = building});
    }
    Span units = world_units_in(world, region);
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        guint number =
            unit->ship ? find_group(ships, unit->ship) : find_group(buildings, unit->building);
        if (!number)
            number = find_group(factions, unit->faction);
        if (!number)
            number = add_group(groups, factions, unit->faction, (UnitGroup){0});
        UnitGroup *group = &g_array_index(groups, UnitGroup, number - 1);
        if (group->units->len == 0 || ship_commanded_by(world, unit)) {
            group->faction = unit->faction;
            group->ours = world_is_ours(world, unit);
        }
        group->dangerous |= unit_is_danger(world, unit);
        g_ptr_array_add(group->units, (gpointer)unit);
    }
    g_array_sort(groups, compare_groups);
    return groups;
}

GArray *roster_at(const World *world, Coord at, bool independent)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(Id));
    RegionId region = world_find_region(world, at);
    Span span =
        region == REGION_NONE ? (Span){0} : world_units_in(world, world_region(world, region));
    for (int pass = 0; pass < (independent ? 2 : 3); pass++) {
        for (uint32_t i = 0; i < span.count; i++) {
            const Unit *unit = world_unit_at(world, span.first + i);
            bool captain = ship_commanded_by(world, unit) != NULL;
            int due = -1;
            if (world_is_ours(world, unit))
                due = captain ? 0 : 1 + (unit->ship != ID_NONE);
            else if (captain && world_is_friend(world, unit->faction))
                due = 2;
            if (due == pass)
                g_array_append_val(units, unit->id);
        }
    }
    return units;
}

/* What is known of one traveller; any of it may be NULL. */
typedef struct {
    Id id;
    const Unit *unit;
    const Ship *ship;
    const PlanStatus *status;
    const Route *standing;
} Entry;

/* The status, if the entry's row stands for a transport; else NULL. */
static const PlanStatus *as_transport(const Entry *entry)
{
    const PlanStatus *status = entry->status;
    return status && status->members && status->request ? status : NULL;
}

/* Those whom the entry's row stands for, beside its own unit. */
static const GArray *members_of(const Entry *entry)
{
    static const GArray none;
    const PlanStatus *status = as_transport(entry);
    return status ? status->members : &none;
}

static bool find_trouble(const RosterQuery *query, const Entry *entry, gpointer *severity)
{
    const GArray *members = members_of(entry);
    bool found =
        g_hash_table_lookup_extended(query->troubled, GINT_TO_POINTER(entry->id), NULL, severity);
    for (guint i = 0; !found && i < members->len; i++)
        found = g_hash_table_lookup_extended(
            query->troubled, GINT_TO_POINTER(g_array_index(members, Id, i)), NULL, severity);
    return found;
}

static Rank rank_of(const RosterQuery *query, const Entry *entry)
{
    const PlanStatus *status = entry->status;
    if (status && status->state != PLAN_ON_COURSE && status->state != PLAN_ARRIVED)
        return RANK_UNSOUND;
    gpointer severity = NULL;
    if (find_trouble(query, entry, &severity))
        return GPOINTER_TO_INT(severity) == SEVERITY_ERROR ? RANK_UNSOUND : RANK_DOUBTFUL;
    if (!entry->status && entry->standing)
        return RANK_UNDER_ORDERS;
    if (!entry->status)
        return entry->ship ? RANK_IDLE_SHIP : RANK_IDLE;
    return status->state == PLAN_ARRIVED ? RANK_ARRIVED : RANK_PLANNED;
}

static bool has_ship(const Entry *entry)
{
    const Plan *plan = entry->status ? entry->status->plan : NULL;
    if (plan && as_transport(entry))
        return transport_timeline(plan->transport, 0)->role == ROLE_SHIP;
    return entry->ship || (plan && plan->ship);
}

static bool passes(RosterFilter filter, const Entry *entry, Rank rank)
{
    switch (filter) {
    case ROSTER_SHIPS:
        return has_ship(entry);
    case ROSTER_IDLE_SHIPS:
        return entry->ship && (rank == RANK_IDLE_SHIP || rank == RANK_ARRIVED);
    case ROSTER_PLANNED:
        return entry->status != NULL;
    case ROSTER_ATTENTION:
        return rank <= RANK_DOUBTFUL;
    case ROSTER_ALL:
        break;
    }
    return true;
}

static int64_t sort_key(RosterOrder order, const Entry *entry, Rank rank)
{
    const Route *route = entry->status ? entry->status->plan->route : entry->standing;
    switch (order) {
    case ROSTER_BY_STATE:
        return rank;
    case ROSTER_BY_ARRIVAL:
        return route ? route_arrival_turn(route) : INT64_MAX;
    case ROSTER_BY_PLACE:
        return entry->unit ? entry->unit->region : INT64_MAX;
    case ROSTER_BY_NAME:
        break;
    }
    return 0;
}

/* The words to look for, each with the travellers that have it somewhere. */
typedef struct {
    GStrv words;
    GPtrArray *holders; /* a set of Ids for each word */
} Wanted;

/* By any name that orders may use. */
static bool goods_have_word(const RuleSet *rules, const char *name, const char *word)
{
    const Item *item = rules_item(rules, name);
    return finder_matches(name, word) ||
           (item && (finder_matches(item->plural, word) || finder_matches(item->english, word) ||
                     finder_matches(item->english_plural, word)));
}

static bool unit_has_word(const World *world, const Unit *unit, const char *word)
{
    const Ship *ship = ship_commanded_by(world, unit);
    g_autofree char *name = name_with_id(unit->name, unit->id);
    g_autofree char *place = world_describe_place(world, world_region(world, unit->region)->at);
    const char *const texts[] = {name,
                                 place,
                                 roster_race(unit),
                                 unit->race_name,
                                 ship ? roster_ship_type(ship) : NULL,
                                 ship ? ship->type_name : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        if (finder_matches(texts[i], word))
            return true;
    for (uint32_t i = 0; i < unit->items.count; i++)
        if (goods_have_word(world->rules,
                            g_array_index(world->amounts, Amount, unit->items.first + i).name,
                            word))
            return true;
    return false;
}

/* A ship has what any of our units aboard has. */
static GHashTable *find_holders(const World *world, const char *word)
{
    GHashTable *holders = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (!world_is_ours(world, unit) || !unit_has_word(world, unit, word))
            continue;
        const Ship *ship = unit->ship ? world_find_ship(world, unit->ship) : NULL;
        g_hash_table_add(holders, GINT_TO_POINTER(unit->id));
        if (ship)
            g_hash_table_add(holders, GINT_TO_POINTER(ship->captain));
    }
    return holders;
}

static bool has_every_word(const Wanted *wanted, Id unit, const char *name)
{
    for (guint i = 0; i < wanted->holders->len; i++)
        if (!g_hash_table_contains(wanted->holders->pdata[i], GINT_TO_POINTER(unit)) &&
            !finder_matches(name, wanted->words[i]))
            return false;
    return true;
}

static bool has_member_with_every_word(const World *world, const Wanted *wanted, const Entry *entry)
{
    const GArray *members = members_of(entry);
    for (guint i = 0; i < members->len; i++) {
        g_autofree char *name = roster_name(world, g_array_index(members, Id, i));
        if (has_every_word(wanted, g_array_index(members, Id, i), name))
            return true;
    }
    return false;
}

static void consider(GArray *lines, const World *world, const RosterQuery *query,
                     const Wanted *wanted, const Entry *entry)
{
    Rank rank = rank_of(query, entry);
    if (!passes(query->filter, entry, rank))
        return;
    const PlanStatus *transport = as_transport(entry);
    g_autofree char *name = transport ? transport_describe(transport->plan->transport, world)
                                      : roster_name(world, entry->id);
    if (!has_every_word(wanted, entry->id, name) &&
        !has_member_with_every_word(world, wanted, entry))
        return;
    Line line = {entry->id, sort_key(query->order, entry, rank),
                 g_utf8_collate_key_for_filename(name, -1)};
    g_array_append_val(lines, line);
}

static int compare_lines(gconstpointer first, gconstpointer second)
{
    const Line *a = first, *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                            : strcmp(a->collated, b->collated);
}

GArray *roster_list(const World *world, const RosterQuery *query)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_autofree char *folded = finder_fold(query->text);
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    g_autoptr(GPtrArray) holders =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    for (guint i = 0; words[i]; i++)
        g_ptr_array_add(holders, find_holders(world, words[i]));
    const Wanted wanted = {words, holders};
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) standing = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < query->standing->len; i++) {
        Route *route = query->standing->pdata[i];
        g_hash_table_insert(standing, GINT_TO_POINTER(route->unit), route);
    }
    for (guint i = 0; i < query->statuses->len; i++) {
        const PlanStatus *status = query->statuses->pdata[i];
        const Unit *unit = world_find_unit(world, status->unit);
        const Entry entry = {status->unit, unit, ship_commanded_by(world, unit), status, NULL};
        if (g_hash_table_add(listed, GINT_TO_POINTER(status->unit)))
            consider(lines, world, query, &wanted, &entry);
        for (guint k = 0; k < members_of(&entry)->len; k++)
            g_hash_table_add(listed, GINT_TO_POINTER(g_array_index(status->members, Id, k)));
    }
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        const Ship *ship = ship_commanded_by(world, unit);
        gpointer key = GINT_TO_POINTER(unit->id);
        if (world_is_ours(world, unit) && (ship || !unit->ship) && g_hash_table_add(listed, key))
            consider(lines, world, query, &wanted,
                     &(Entry){unit->id, unit, ship, NULL, g_hash_table_lookup(standing, key)});
    }
    /* A passenger, or a unit that its orders leave without people. */
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, query->troubled);
    for (gpointer key; g_hash_table_iter_next(&iter, &key, NULL);) {
        Id id = GPOINTER_TO_INT(key);
        if (!g_hash_table_contains(listed, key))
            consider(lines, world, query, &wanted,
                     &(Entry){.id = id, .unit = world_find_unit(world, id)});
    }

    g_array_sort(lines, compare_lines);
    GArray *units = g_array_sized_new(FALSE, FALSE, sizeof(Id), lines->len);
    for (guint i = 0; i < lines->len; i++) {
        Line *line = &g_array_index(lines, Line, i);
        g_array_append_val(units, line->unit);
        g_free(line->collated);
    }
    return units;
}

void roster_query_free(RosterQuery *query)
{
    g_free(query->text);
    g_ptr_array_unref(query->statuses);
    g_ptr_array_unref(query->standing);
    g_hash_table_unref(query->troubled);
    g_free(query);
}
