/* Finds who travels with whom, and who stays. */
#include "engine/plans/company.h"

#include "engine/transport/march.h"
#include "engine/travel/food.h"
#include "engine/world/unit.h"

enum {
    LAPS = 2
};

Station *tour_station(Tour *tour, RegionId region, bool needed)
{
    Station *station = g_hash_table_lookup(tour->stations, GINT_TO_POINTER(region));
    const Budget *budget = station ? NULL : supplies_budget(tour->supplies, region);
    if (station || !(budget || needed))
        return station;
    station = g_new0(Station, 1);
    station->region = region;
    station->spare = UNREPORTED;
    if (budget)
        station->budget = *budget;
    station->silver = station->budget.silver;
    g_hash_table_insert(tour->stations, GINT_TO_POINTER(region), station);
    return station;
}

bool tour_is_resident(const Tour *tour, const Unit *unit)
{
    return !supplies_purse(tour->supplies, unit)->leaves && !tour_company_of(tour, unit->id);
}

const Leg *company_leg(const Company *company, int week)
{
    const Route *route = company->journey.route;
    if (!route)
        return NULL;
    int index = week - 1;
    if (index >= route_weeks(route))
        index =
            route->lap_start + (index - route->lap_start) % (route_weeks(route) - route->lap_start);
    return route_leg(route, (guint)index);
}

static bool can_join(const Tour *tour, const Unit *unit)
{
    return unit && world_is_ours(tour->world, unit) && !tour_company_of(tour, unit->id);
}

static void join(Tour *tour, Company *company, const Unit *unit)
{
    if (!can_join(tour, unit))
        return;
    const Purse *purse = supplies_purse(tour->supplies, unit);
    g_hash_table_insert(tour->company_of, GINT_TO_POINTER(unit->id), company);
    Holder holder = {tour->world, unit,
                     .eater = {.silver = purse->budget.silver, .food = purse->budget.food}};
    g_array_append_val(company->holders, holder);
    company->gives |= purse->gives;
    company->reserves |= purse->reserves;
    company->is_served |= purse->is_served;
    if (purse->leaves)
        return;
    Station *station = tour_station(tour, unit->region, true);
    budget_add(&station->budget, &purse->budget, -1);
    station->silver = station->budget.silver;
}

static Company *add_company(Tour *tour, const Journey *journey, const Unit *leader, int weeks)
{
    Company *company = g_new(Company, 1);
    *company = (Company){
        .journey = *journey,
        .prospect = {.unit = journey->unit},
        .leader = leader,
        .holders = g_array_new(FALSE, FALSE, sizeof(Holder)),
        .weeks = weeks,
        .at = leader->region,
    };
    g_ptr_array_add(tour->companies, company);
    join(tour, company, leader);
    return company;
}

/* A ship is followed as far as its landing. */
static int weeks_followed(const Route *route)
{
    int lap = route->lap_start < 0 ? 0 : route_weeks(route) - route->lap_start;
    return (int)march_first_week(route) + (LAPS - 1) * lap;
}

static void add_journey(Tour *tour, const Journey *journey)
{
    const Unit *leader = world_find_unit(tour->world, journey->unit);
    const Route *route = journey->route;
    if (can_join(tour, leader))
        add_company(tour, journey, leader, route ? weeks_followed(route) : 0)->ship =
            route ? world_find_ship(tour->world, route->ship)
                  : ship_commanded_by(tour->world, leader);
}

static void take_aboard(Tour *tour, Company *company, const Ship *ship)
{
    for (const Unit *unit = ship_first_aboard(ship); unit; unit = ship_next_aboard(ship, unit))
        join(tour, company, unit);
}

static void gather(Tour *tour, Company *company)
{
    const World *world = tour->world;
    take_aboard(tour, company, company->ship);
    for (guint i = 0; i < company->holders->len; i++) {
        const Unit *unit = g_array_index(company->holders, Holder, i).unit;
        for (uint32_t k = 0; k < unit->passengers.count; k++) {
            Id passenger = g_array_index(world->passengers, Id, unit->passengers.first + k);
            join(tour, company, world_find_unit(world, passenger));
        }
        const GPtrArray *followers = supplies_followers(tour->supplies, unit);
        for (guint k = 0; followers && k < followers->len; k++) {
            join(tour, company, followers->pdata[k]);
            take_aboard(tour, company, ship_commanded_by(world, followers->pdata[k]));
        }
    }
}

static void add_idle_ships(Tour *tour)
{
    for (guint i = 0; i < tour->world->ships->len; i++) {
        const Ship *ship = world_ship_at(tour->world, i);
        const Unit *captain = world_find_unit(tour->world, ship->captain);
        if (world_region(tour->world, ship->region)->terrain->kind != TERRAIN_SEA ||
            !can_join(tour, captain) || !tour_is_resident(tour, captain))
            continue;
        Company *company =
            add_company(tour, &(Journey){.unit = captain->id}, captain, FOOD_KEPT_WEEKS);
        company->ship = ship;
        gather(tour, company);
    }
}

static void company_free(gpointer data)
{
    g_array_unref(((Company *)data)->holders);
    g_free(data);
}

static void station_free(gpointer data)
{
    g_clear_pointer(&((Station *)data)->holders, g_array_unref);
    g_free(data);
}

Tour *tour_new(const Supplies *supplies, const Journey *journeys, guint count, bool with_idle_ships)
{
    Tour *tour = g_new(Tour, 1);
    *tour = (Tour){
        .supplies = supplies,
        .world = supplies->forecast->start,
        .companies = g_ptr_array_new_with_free_func(company_free),
        .company_of = g_hash_table_new(NULL, NULL),
        .stations = g_hash_table_new_full(NULL, NULL, NULL, station_free),
        .scenes = g_ptr_array_new_with_free_func((GDestroyNotify)world_unref),
    };
    /* All leaders first: a passenger with a journey of its own gets off. */
    for (guint i = 0; i < count; i++)
        add_journey(tour, &journeys[i]);
    for (guint i = 0; i < tour->companies->len; i++)
        gather(tour, tour->companies->pdata[i]);
    if (with_idle_ships)
        add_idle_ships(tour);
    return tour;
}

void tour_free(Tour *tour)
{
    g_ptr_array_unref(tour->scenes);
    g_clear_pointer(&tour->takers, g_hash_table_unref);
    g_hash_table_unref(tour->stations);
    g_hash_table_unref(tour->company_of);
    g_ptr_array_unref(tour->companies);
    g_free(tour);
}
