#include "engine/plans/lookahead.h"

#include "engine/plans/company.h"
#include "engine/plans/march-prospect.h"
#include "engine/plans/track.h"
#include "engine/world/unit.h"

enum {
    RATION_ROUNDS = 6
};

GPtrArray *routes_of_orders(const Forecast *forecast)
{
    GPtrArray *routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    for (guint i = 0; i < forecast->units->len; i++) {
        const UnitForecast *fate = &g_array_index(forecast->units, UnitForecast, i);
        if (fate->passage != PASSAGE_OWN)
            continue;
        g_autoptr(GByteArray) marks = turn_order_course(fate->move);
        g_auto(Track) track =
            track_order(forecast->start, fate->traveller, marks, fate->move->kind == ORDER_ROUTE);
        if (track.route)
            g_ptr_array_add(routes, route_ref(track.route));
    }
    return routes;
}

void journeys_add_routes(GArray *journeys, const GPtrArray *routes)
{
    for (guint i = 0; i < routes->len; i++) {
        const Route *route = routes->pdata[i];
        g_array_append_vals(journeys, &(Journey){.unit = route->unit, .route = route}, 1);
    }
}

/* Meals */

/* Lets those who stay eat up to `week`, and returns their silver or, below zero, what they lack in
 * it. Their income is a guess, so it never leaves them with more than they had. */
static int64_t feed_station(Station *station, int week)
{
    const Budget *budget = &station->budget;
    int64_t balance = budget->income - budget->food - budget->fees;
    int64_t paid_already = station->week == 0 ? budget->fees : 0;
    int64_t left = station->silver + paid_already + (week - station->week) * balance;
    station->week = week;
    return CLAMP(left, MIN(budget->income - budget->food, 0), MAX(station->silver, budget->silver));
}

/* What a boat's fishers catch saves as much silver. */
static void fish(const Company *company)
{
    const ShipType *type = company->ship ? company->ship->type : NULL;
    int64_t fishers = type && company->starts_at_sea ? type->fishers : 0;
    for (guint i = 0; fishers > 0 && i < company->holders->len; i++) {
        Holder *holder = holder_at(company->holders, i);
        int64_t fed = MIN(fishers, holder->unit->people);
        holder->eater.silver += fed * unit_race(holder->world, holder->unit)->food;
        fishers -= fed;
    }
}

static void eat(Tour *tour, Company *const *companies, guint count, int week)
{
    g_autoptr(GPtrArray) eaters = g_ptr_array_new();
    for (guint i = 0; i < count; i++) {
        fish(companies[i]);
        for (guint k = 0; k < companies[i]->holders->len; k++)
            g_ptr_array_add(eaters, &holder_at(companies[i]->holders, k)->eater);
    }
    Station *station = tour_station(tour, companies[0]->at, false);
    int64_t left = meal_share(eaters, station ? feed_station(station, week) : 0, week);
    if (station)
        station->silver = left;
}

static void note_hunger(const Tour *tour, Company *company)
{
    Prospect *prospect = &company->prospect;
    for (guint i = 0; i < company->holders->len; i++) {
        const Eater *eater = &holder_at(company->holders, i)->eater;
        if (!prospect_add_hunger(prospect, eater))
            continue;
        const Leg *leg = company_leg(company, eater->hunger_week);
        prospect->hunger_at = leg ? leg->end : world_region(tour->world, company->at)->at;
    }
}

/* Weeks */

static int compare_places(gconstpointer a, gconstpointer b)
{
    const Company *first = *(Company *const *)a;
    const Company *second = *(Company *const *)b;
    return first->at != second->at ? first->at - second->at
                                   : first->turn_to_arrive - second->turn_to_arrive;
}

static int compare_leaders(gconstpointer a, gconstpointer b)
{
    const Unit *first = (*(Company *const *)a)->leader;
    const Unit *second = (*(Company *const *)b)->leader;
    return (first > second) - (first < second);
}

static void move(const Tour *tour, Company *company, int week)
{
    company->starts_at_sea = company->at == REGION_NONE ||
                             world_region(tour->world, company->at)->terrain->kind == TERRAIN_SEA;
    const Leg *leg = company_leg(company, week);
    company->turn_to_arrive = leg && leg->n_steps > 0 ? 1 + (company->ship != NULL) : 0;
    if (company->turn_to_arrive > 0)
        company->at = world_find_region(tour->world, leg->end);
}

/* How many from `first` on are in one region. Whoever is off the chart is alone. */
static guint count_meeting(const GPtrArray *companies, guint first)
{
    RegionId at = ((const Company *)companies->pdata[first])->at;
    guint end = first + 1;
    while (at != REGION_NONE && end < companies->len &&
           ((const Company *)companies->pdata[end])->at == at)
        end++;
    return end - first;
}

static void meet(Tour *tour, const GPtrArray *companies, int week,
                 void (*act)(Tour *, Company *const *, guint, int))
{
    for (guint first = 0, count = 0; first < companies->len; first += count) {
        count = count_meeting(companies, first);
        act(tour, (Company *const *)companies->pdata + first, count, week);
    }
}

static void keep_travelling(GPtrArray *companies, int week)
{
    guint kept = 0;
    for (guint i = 0; i < companies->len; i++) {
        Company *company = companies->pdata[i];
        if (company->weeks >= week && company->prospect.overload_week == 0)
            companies->pdata[kept++] = company;
    }
    g_ptr_array_set_size(companies, (gint)kept);
}

static void set_out(Tour *tour, Company *company)
{
    for (guint i = 0; i < company->holders->len; i++)
        holder_at(company->holders, i)->eater.silver += holder_at(company->holders, i)->extra;
    company->prospect.reserve = company->extra;
    if (company->extra > 0)
        tour_station(tour, company->at, true)->silver -= company->extra;
}

/* The first week's gifts are the forecast's. */
static void travel(Tour *tour)
{
    g_autoptr(GPtrArray) under_way = g_ptr_array_sized_new(tour->companies->len);
    for (guint i = 0; i < tour->companies->len; i++) {
        set_out(tour, tour->companies->pdata[i]);
        g_ptr_array_add(under_way, tour->companies->pdata[i]);
    }
    g_ptr_array_sort(under_way, compare_leaders);
    for (int week = 1; under_way->len > 0; week++) {
        keep_travelling(under_way, week);
        if (week > 1)
            meet(tour, under_way, week, tour_stop_over);
        keep_travelling(under_way, week);
        for (guint i = 0; i < under_way->len; i++)
            move(tour, under_way->pdata[i], week);
        if (under_way->len > 1)
            g_ptr_array_sort(under_way, compare_places);
        meet(tour, under_way, week, eat);
    }
    for (guint i = 0; i < tour->companies->len; i++)
        note_hunger(tour, tour->companies->pdata[i]);
}

/* A first run finds what each lacks, and the next shows how far the rations go. Whoever is hungry
 * on the way may eat of them too, so it can take a few more. */
static Tour *run(const Supplies *supplies, const Journey *journeys, guint count, bool all_ships,
                 Restraints restraints)
{
    Tour *tour = tour_new(supplies, journeys, count, all_ships);
    tour_restrain(tour, restraints);
    travel(tour);
    for (int round = 0; round < RATION_ROUNDS && tour_can_be_helped(tour); round++) {
        g_autoptr(Tour) next = tour_new(supplies, journeys, count, all_ships);
        tour_restrain(next, restraints);
        if (!tour_share_out(next, tour))
            break;
        travel(next);
        tour_free(tour);
        tour = g_steal_pointer(&next);
    }
    return tour;
}

Lookahead *lookahead_new(const Supplies *supplies, const GArray *journeys)
{
    return lookahead_new_restrained(supplies, journeys, (Restraints){0});
}

Lookahead *lookahead_new_restrained(const Supplies *supplies, const GArray *journeys,
                                    Restraints restraints)
{
    g_autoptr(Tour) tour =
        run(supplies, (const Journey *)journeys->data, journeys->len, true, restraints);
    Lookahead *lookahead = g_new(Lookahead, 1);
    *lookahead =
        (Lookahead){g_array_new(FALSE, FALSE, sizeof(Prospect)),
                    g_array_new(FALSE, FALSE, sizeof(Ration)), g_hash_table_new(NULL, NULL)};
    tour_list_rations(tour, lookahead->rations);
    for (guint i = 0; i < tour->companies->len; i++) {
        const Company *company = tour->companies->pdata[i];
        g_array_append_vals(lookahead->prospects, &company->prospect, 1);
        g_hash_table_insert(lookahead->numbers, GINT_TO_POINTER(company->prospect.unit),
                            GUINT_TO_POINTER(i + 1));
    }
    return lookahead;
}

Lookahead *lookahead_of_fleet(const Supplies *supplies, const GPtrArray *requests,
                              const GPtrArray *routes)
{
    g_autoptr(GArray) journeys = g_array_new(FALSE, FALSE, sizeof(Journey));
    for (guint i = 0; i < routes->len; i++) {
        const Request *request = requests->pdata[i];
        Journey journey = {request->unit, request->marchers->len > 0 ? NULL : routes->pdata[i],
                           true};
        g_array_append_val(journeys, journey);
    }
    Lookahead *lookahead = lookahead_new(supplies, journeys);
    for (guint i = 0; i < routes->len; i++) {
        const Request *request = requests->pdata[i];
        Prospect *prospect = (Prospect *)lookahead_find(lookahead, request->unit);
        if (prospect && routes->pdata[i] && request->marchers->len > 0)
            *prospect = prospect_of_march(supplies, routes->pdata[i], request->marchers);
    }
    return lookahead;
}

void lookahead_free(Lookahead *lookahead)
{
    g_hash_table_unref(lookahead->numbers);
    g_array_unref(lookahead->rations);
    g_array_unref(lookahead->prospects);
    g_free(lookahead);
}

const Prospect *lookahead_find(const Lookahead *lookahead, Id unit)
{
    guint number =
        lookahead ? GPOINTER_TO_UINT(g_hash_table_lookup(lookahead->numbers, GINT_TO_POINTER(unit)))
                  : 0;
    return number > 0 ? &g_array_index(lookahead->prospects, Prospect, number - 1) : NULL;
}

Prospect prospect_of_route(const Supplies *supplies, const Route *route, const GArray *marchers)
{
    if (marchers && marchers->len > 0)
        return prospect_of_march(supplies, route, marchers);
    g_autoptr(Tour) tour =
        run(supplies, &(Journey){route->unit, route, true}, 1, false, (Restraints){0});
    return tour->companies->len > 0 ? ((Company *)tour->companies->pdata[0])->prospect
                                    : (Prospect){0};
}

int supplies_weeks_of_food(const Supplies *supplies, Id unit)
{
    g_autoptr(Tour) tour = tour_new(supplies, &(Journey){.unit = unit}, 1, false);
    const Company *company = tour->companies->len > 0 ? tour->companies->pdata[0] : NULL;
    int64_t silver = 0, food = 0;
    for (guint i = 0; company && i < company->holders->len; i++) {
        silver += holder_at(company->holders, i)->eater.silver;
        food += holder_at(company->holders, i)->eater.food;
    }
    return food > 0 ? (int)MIN(silver / food, G_MAXINT) : -1;
}
