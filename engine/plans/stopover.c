/* A stop is played by the forecast, on a scene of those who deal there. All others who stay are
 * one unit with the goods that they have not reserved, so a stop costs little in a crowded port. */
#include "engine/plans/company.h"

#include "engine/travel/food.h"
#include "engine/travel/load.h"
#include "engine/travel/pace.h"
#include "engine/turn/amounts.h"
#include "engine/world/derive.h"
#include "engine/world/unit.h"
#include "engine/world/world-builder.h"

enum {
    POOL_UNIT = G_MAXINT32
};

static const Amount *item_at(const World *world, const Unit *unit, uint32_t index)
{
    return &g_array_index(world->amounts, Amount, unit->items.first + index);
}

/* Who takes part */

static GHashTable *find_takers(const Tour *tour)
{
    GHashTable *takers = g_hash_table_new(NULL, NULL);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, tour->company_of);
    for (gpointer id; g_hash_table_iter_next(&iter, &id, NULL);) {
        OrderList orders = turn_orders_of(tour->supplies->dealings, GPOINTER_TO_INT(id));
        for (guint i = 0; i < orders.count; i++)
            g_hash_table_add(takers, GINT_TO_POINTER(orders.orders[i].target));
    }
    return takers;
}

static bool deals_with_travellers(const Tour *tour, const Unit *unit, OrderList orders)
{
    for (guint i = 0; i < orders.count; i++)
        if (tour_company_of(tour, orders.orders[i].target))
            return true;
    return supplies_purse(tour->supplies, unit)->budget.wants > 0 ||
           g_hash_table_contains(tour->takers, GINT_TO_POINTER(unit->id));
}

static void add_to_pool(World *scene, Unit *pool, const char *name, int64_t count)
{
    for (uint32_t i = 0; i < pool->items.count; i++) {
        Amount *held = (Amount *)item_at(scene, pool, i);
        if (g_str_equal(held->name, name)) {
            held->count = (int32_t)MIN(held->count + count, G_MAXINT32);
            return;
        }
    }
    world_add_amount(scene, &pool->items, name, (int32_t)count);
}

static void open_station(Tour *tour, Station *station)
{
    World *world = tour->world;
    World *scene = world_derive(world);
    g_ptr_array_add(tour->scenes, scene);
    Unit *pool = derived_add_unit(scene, NULL,
                                  &(Unit){.name = "",
                                          .weight = UNREPORTED,
                                          .id = POOL_UNIT,
                                          .faction = world->faction,
                                          .region = station->region,
                                          .turn = world->turn,
                                          .people = 1});
    station->holders = g_array_new(FALSE, FALSE, sizeof(Holder));
    g_array_append_vals(station->holders, &(Holder){.world = scene, .unit = pool}, 1);
    if (!tour->takers)
        tour->takers = find_takers(tour);

    Span units = world_units_in(world, world_region(world, station->region));
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        if (!tour_is_resident(tour, unit))
            continue;
        OrderList orders = turn_orders_of(tour->supplies->dealings, unit->id);
        if (deals_with_travellers(tour, unit, orders)) {
            Holder holder = {world, unit,
                             .eater.silver = supplies_purse(tour->supplies, unit)->budget.silver};
            g_array_append_val(station->holders, holder);
            continue;
        }
        for (uint32_t k = 0; world_is_ours(world, unit) && k < unit->items.count; k++) {
            const Amount *held = item_at(world, unit, k);
            int64_t kept = MIN(held->count, orders_reserve(orders, world, unit, held->name));
            if (g_str_equal(held->name, SILVER))
                station->hidden += kept;
            else if (held->count > kept)
                add_to_pool(scene, pool, held->name, held->count - kept);
        }
    }
}

/* The scene */

/* The meals of those who stay are counted for all together. This puts the sum back into their
 * purses. */
static void deal_out(GArray *holders, int64_t silver)
{
    for (guint i = holders->len; i-- > 0;) {
        Holder *holder = holder_at(holders, i);
        holder->eater.silver = i == 0 ? silver : MIN(holder->eater.silver, silver);
        silver -= holder->eater.silver;
    }
}

/* Returns how much heavier its silver has made it since its last stop. */
static int64_t add_holder(World *scene, const Holder *holder, RegionId region)
{
    Unit model = *holder->unit;
    model.region = region;
    model.building = ID_NONE;
    model.items.count = model.orders.count = model.passengers.count = 0;
    Unit *unit = derived_add_unit(scene, holder->world, &model);
    for (uint32_t i = 0; i < holder->unit->items.count; i++) {
        const Amount *held = item_at(holder->world, holder->unit, i);
        if (!g_str_equal(held->name, SILVER))
            world_add_amount(scene, &unit->items, held->name, held->count);
    }
    world_add_amount(scene, &unit->items, SILVER, (int32_t)MIN(holder->eater.silver, G_MAXINT32));
    int64_t gain = holder->eater.silver - unit_holds(holder->world, holder->unit, SILVER);
    if (unit->weight != UNREPORTED)
        unit->weight += gain * SILVER_WEIGHT;
    return gain * SILVER_WEIGHT;
}

static void add_company(World *scene, const Company *company)
{
    int64_t gain = 0;
    for (guint i = 0; i < company->holders->len; i++)
        gain += add_holder(scene, holder_at(company->holders, i), company->at);
    if (!company->ship)
        return;
    Ship ship = *company->ship;
    ship.region = company->at;
    if (ship.cargo != UNREPORTED)
        ship.cargo = MAX(ship.cargo + gain, 0);
    derived_add_ship(scene, &ship);
}

/* Returns the silver that they have gained. */
static int64_t take_over(GArray *holders, const World *after)
{
    int64_t gain = 0;
    for (guint i = 0; i < holders->len; i++) {
        Holder *holder = holder_at(holders, i);
        const Unit *unit = world_find_unit(after, holder->unit->id);
        if (!unit)
            continue;
        int64_t silver = world_is_ours(after, unit) ? unit_holds(after, unit, SILVER) : 0;
        gain += silver - holder->eater.silver;
        holder->world = after;
        holder->unit = unit;
        holder->eater.silver = silver;
    }
    return gain;
}

/* Loads */

/* The load and capacity of the company in this world, if it is too heavy to move. */
static bool is_overloaded(const World *world, const Company *company, int64_t *load, int64_t *limit)
{
    const Unit *leader = world_find_unit(world, company->leader->id);
    const Ship *ship = company->ship ? world_find_ship(world, company->ship->id) : NULL;
    if (ship && ship->type) {
        Load figures = ship_load(world, leader, ship);
        *load = figures.aboard.cargo;
        *limit = figures.limit.cargo;
    } else if (!ship) {
        Burden burden = unit_burden(world, leader);
        *load = burden.weight;
        *limit = burden.most_weight;
    }
    return *load > *limit;
}

/* One that came in too heavy is planned as if that were going to change. */
static void weigh(const Tour *tour, Company *company, const Forecast *stop, int week)
{
    const Leg *leg = company_leg(company, week);
    int64_t load = 0, limit = 0, old_load = 0, old_limit = 0;
    if (!leg || leg->n_steps == 0 || !is_overloaded(stop->start, company, &load, &limit) ||
        is_overloaded(stop->before, company, &old_load, &old_limit))
        return;
    Prospect *prospect = &company->prospect;
    prospect->overload_week = week;
    prospect->overload_at = world_region(tour->world, company->at)->at;
    prospect->load = load;
    prospect->capacity = limit;
}

/* NULL if nothing can change hands. */
static Station *find_station(Tour *tour, Company *const *companies, guint count)
{
    RegionId region = companies[0]->at;
    bool gives = false, reserves = false, is_served = false;
    for (guint i = 0; i < count; i++) {
        gives |= companies[i]->gives;
        reserves |= companies[i]->reserves;
        is_served |= companies[i]->is_served;
    }
    Station *station = tour_station(tour, region, false);
    if (station && station->budget.units > 0) {
        bool has_goods = station->budget.lots > 0 || station->holders || count > 1;
        return gives || is_served || station->budget.wants > 0 || (reserves && has_goods) ? station
                                                                                          : NULL;
    }
    Span units = gives && region != REGION_NONE
                     ? world_units_in(tour->world, world_region(tour->world, region))
                     : (Span){0};
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(tour->world, units.first + i);
        if (!world_is_ours(tour->world, unit) && supplies_purse(tour->supplies, unit)->is_served)
            return tour_station(tour, region, true);
    }
    return NULL;
}

void tour_stop_over(Tour *tour, Company *const *companies, guint count, int week)
{
    Station *station = find_station(tour, companies, count);
    if (!station)
        return;
    if (!station->holders)
        open_station(tour, station);
    g_autoptr(World) scene = world_derive(tour->world);
    deal_out(station->holders, MAX(station->silver - station->hidden, 0));
    for (guint i = 0; i < station->holders->len; i++)
        add_holder(scene, holder_at(station->holders, i), station->region);
    for (guint i = 0; i < count; i++)
        add_company(scene, companies[i]);
    derived_finish(scene);

    g_autoptr(Forecast) stop = forecast_new(scene, tour->supplies->dealings);
    g_ptr_array_add(tour->scenes, world_ref(stop->start));
    station->silver += take_over(station->holders, stop->start);
    for (guint i = 0; i < count; i++) {
        Company *company = companies[i];
        take_over(company->holders, stop->start);
        if (company->ship)
            company->ship = world_find_ship(stop->start, company->ship->id);
        weigh(tour, company, stop, week);
    }
}
