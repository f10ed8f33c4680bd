/* What an export reserves for the journeys that would run out of silver. */
#include "engine/plans/company.h"

#include "engine/travel/food.h"
#include "engine/travel/load.h"

static bool is_left_alone(const Tour *tour, const Unit *unit)
{
    GHashTable *units = tour->restraints.left_alone;
    return units && g_hash_table_contains(units, GINT_TO_POINTER(unit->id));
}

static int64_t pledged_by(const Tour *tour, const Unit *unit)
{
    GHashTable *pledged = tour->restraints.pledged;
    return pledged ? GPOINTER_TO_INT(g_hash_table_lookup(pledged, GINT_TO_POINTER(unit->id))) : 0;
}

/* What an order of another unit can take from it. */
static int64_t open_silver(const Tour *tour, const Unit *unit)
{
    const Budget *budget = &supplies_purse(tour->supplies, unit)->budget;
    return budget->silver - budget->reserved;
}

void tour_restrain(Tour *tour, Restraints restraints)
{
    tour->restraints = restraints;
    for (guint i = 0; i < tour->companies->len; i++) {
        Company *company = tour->companies->pdata[i];
        company->journey.provisioned &= !is_left_alone(tour, company->leader);
    }
    g_autoptr(GList) donors = restraints.pledged ? g_hash_table_get_keys(restraints.pledged) : NULL;
    for (const GList *link = donors; link; link = link->next) {
        const Unit *donor = world_find_unit(tour->world, GPOINTER_TO_INT(link->data));
        if (!donor || !tour_is_resident(tour, donor))
            continue;
        Station *station = tour_station(tour, donor->region, true);
        int64_t silver = MIN(pledged_by(tour, donor), open_silver(tour, donor));
        station->budget.silver -= silver;
        station->silver = station->budget.silver;
        station->pledged += silver;
    }
}

static int64_t room_for_silver(Load load)
{
    return MAX(load.limit.cargo - load.aboard.cargo, 0) / SILVER_WEIGHT;
}

static int64_t need_of(const Holder *holder)
{
    return holder->extra + holder->eater.lack;
}

/* As much of its need as it can carry at its pace. */
static int64_t find_wish(const Tour *tour, const Company *company, const Company *before)
{
    const World *world = tour->world;
    int64_t wish = 0;
    for (guint i = 0; i < before->holders->len; i++)
        wish += need_of(holder_at(before->holders, i));
    if (wish == 0)
        return 0;
    if (!company->ship)
        return MIN(wish, room_for_silver(unit_load(world, company->leader)));
    return company->ship->type
               ? MIN(wish, room_for_silver(ship_load(world, company->leader, company->ship)))
               : wish;
}

static int compare_wishes(gconstpointer a, gconstpointer b)
{
    const Company *first = *(Company *const *)a;
    const Company *second = *(Company *const *)b;
    if (first->leader->region != second->leader->region)
        return first->leader->region - second->leader->region;
    return (first->extra > second->extra) - (first->extra < second->extra);
}

/* The server takes from the units in the order of their list. This is what it finds before it comes
 * to a traveller who cannot be told to keep its silver. */
static int64_t safe_to_draw(const Tour *tour, const Station *station)
{
    Span units = world_units_in(tour->world, world_region(tour->world, station->region));
    int64_t silver = -station->pledged;
    for (uint32_t i = 0; tour->restraints.left_alone && i < units.count; i++) {
        const Unit *unit = world_unit_at(tour->world, units.first + i);
        if (tour_is_resident(tour, unit))
            silver += open_silver(tour, unit);
        else if (is_left_alone(tour, unit) && open_silver(tour, unit) > 0)
            return MAX(silver, 0);
    }
    return G_MAXINT64;
}

static int64_t spare_in(Tour *tour, RegionId region)
{
    Station *station = tour_station(tour, region, false);
    if (station && station->spare == UNREPORTED)
        station->spare = MIN(budget_spare(&station->budget), safe_to_draw(tour, station));
    return station ? station->spare : 0;
}

bool tour_can_be_helped(Tour *tour)
{
    for (guint i = 0; i < tour->companies->len; i++) {
        const Company *company = tour->companies->pdata[i];
        if (company->journey.provisioned && company->prospect.shortfall > 0 &&
            spare_in(tour, company->leader->region) > company->extra)
            return true;
    }
    return false;
}

/* Aboard, each unit takes its own: one without any would eat that of whichever ship comes first in
 * the region. On land the leader takes all, since its room is what was measured. */
static void hand_out(const Tour *tour, const Company *company, const Company *before)
{
    int64_t left = company->extra;
    for (guint i = company->holders->len; i-- > 0;) {
        Holder *holder = holder_at(company->holders, i);
        bool is_aboard = company->ship && holder->unit->ship == company->ship->id &&
                         !is_left_alone(tour, holder->unit);
        holder->extra = i == 0      ? left
                        : is_aboard ? MIN(left, need_of(holder_at(before->holders, i)))
                                    : 0;
        left -= holder->extra;
    }
}

/* Equal shares, and what a small wish leaves over goes to the larger ones. */
bool tour_share_out(Tour *tour, const Tour *before)
{
    g_autoptr(GPtrArray) needy = g_ptr_array_new();
    for (guint i = 0; i < tour->companies->len; i++) {
        Company *company = tour->companies->pdata[i];
        if (company->journey.provisioned && spare_in(tour, company->leader->region) > 0)
            company->extra = find_wish(tour, company, before->companies->pdata[i]);
        if (company->extra > 0)
            g_ptr_array_add(needy, company);
    }
    g_ptr_array_sort(needy, compare_wishes);
    Company **companies = (Company **)needy->pdata;
    for (guint first = 0, end = 0; first < needy->len; first = end) {
        RegionId region = companies[first]->leader->region;
        while (end < needy->len && companies[end]->leader->region == region)
            end++;
        int64_t spare = spare_in(tour, region);
        for (guint i = first; i < end; i++) {
            companies[i]->extra = MIN(companies[i]->extra, spare / (end - i));
            spare -= companies[i]->extra;
        }
    }
    int64_t more = 0;
    for (guint i = 0; i < tour->companies->len; i++) {
        const Company *company = tour->companies->pdata[i];
        const Company *earlier = before->companies->pdata[i];
        hand_out(tour, company, earlier);
        more += company->extra - earlier->extra;
    }
    return more > 0;
}

/* What is taken from the pool of one region. */
typedef struct {
    const Company *first;
    int64_t silver;
    bool by_gift;
} Draw;

/* The server takes from the units in the order of their list, whether they stay or not. So each
 * traveller that it would come to reserves its own silver. A new unit gets its silver as a gift,
 * which begins with its maker wherever that stands. */
static void shield_travellers(const Tour *tour, const Draw *draw, GHashTable *fed, GArray *rations)
{
    const World *world = tour->world;
    Span units = world_units_in(world, world_region(world, draw->first->leader->region));
    const Station *station =
        g_hash_table_lookup(tour->stations, GINT_TO_POINTER(draw->first->leader->region));
    int64_t left = draw->silver + station->pledged;
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        const Purse *purse = supplies_purse(tour->supplies, unit);
        int64_t open = open_silver(tour, unit);
        /* The preview keeps the line of one that is left alone, for the player to choose again. */
        bool is_reached = left > 0 || draw->by_gift || is_left_alone(tour, unit);
        if (tour_is_resident(tour, unit))
            left -= open;
        else if (open > 0 && is_reached && !g_hash_table_contains(fed, GINT_TO_POINTER(unit->id)))
            g_array_append_vals(rations,
                                &(Ration){unit->id, draw->first->journey.unit, purse->claim, 0}, 1);
    }
}

void tour_list_rations(const Tour *tour, GArray *rations)
{
    g_autoptr(GPtrArray) draws = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) fed = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_region = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < tour->companies->len; i++) {
        const Company *company = tour->companies->pdata[i];
        const Unit *leader = company->leader;
        if (company->extra == 0)
            continue;
        Draw *draw = g_hash_table_lookup(by_region, GINT_TO_POINTER(leader->region));
        if (!draw) {
            draw = g_memdup2(&(Draw){.first = company}, sizeof(Draw));
            g_hash_table_insert(by_region, GINT_TO_POINTER(leader->region), draw);
            g_ptr_array_add(draws, draw);
        }
        draw->silver += company->extra;
        for (guint k = 0; k < company->holders->len; k++) {
            const Holder *holder = holder_at(company->holders, k);
            const Unit *unit = world_find_unit(tour->world, holder->unit->id);
            if (holder->extra == 0)
                continue;
            Ration ration = {unit->id, company->journey.unit,
                             supplies_purse(tour->supplies, unit)->claim + holder->extra,
                             holder->extra};
            g_array_append_val(rations, ration);
            g_hash_table_add(fed, GINT_TO_POINTER(unit->id));
            draw->by_gift |= id_is_temp(unit->id);
        }
    }
    for (guint i = 0; i < draws->len; i++)
        shield_travellers(tour, draws->pdata[i], fed, rations);
}
