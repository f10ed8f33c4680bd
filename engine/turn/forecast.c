/* Plays the week once for the main figures, and again at the bounds where something was open. */
#include "engine/turn/forecast.h"

#include "engine/turn/stage.h"
#include "engine/world/unit.h"

static int compare_regions(gconstpointer a, gconstpointer b)
{
    return *(const RegionId *)a - *(const RegionId *)b;
}

static GArray *populated_regions(const World *world)
{
    GArray *regions = g_array_new(FALSE, FALSE, sizeof(RegionId));
    for (guint i = 0; i < world->units->len; i++) {
        RegionId region = world_unit_at(world, i)->region;
        if (i == 0 || world_unit_at(world, i - 1)->region != region)
            g_array_append_val(regions, region);
    }
    for (guint i = 0; i < world->ships->len; i++) {
        RegionId id = world_ship_at(world, i)->region;
        const Region *region = world_region(world, id);
        if (world_ships_in(world, region).first == i && world_units_in(world, region).count == 0)
            g_array_append_val(regions, id);
    }
    g_array_sort(regions, compare_regions);
    return regions;
}

static UnitForecast fate_of(const Actor *actor)
{
    const Stage *stage = actor->stage;
    const World *start = stage->play->start;
    UnitForecast fate = actor->fate;
    fate.start = stage->region->at;
    fate.end = world_region(start, actor->end)->at;
    fate.people = actor->is_ours ? actor->unit.people : 0;
    fate.ship = fate.people > 0 ? actor->unit.ship : ID_NONE;
    fate.sure = !actor->unweighable && actor->most_earned == 0;
    if (fate.people > 0)
        fate.weight = unit_weight(start, world_unit_at(start, actor->published), &fate.sure);
    fate.sure &= fate.end_sure;
    fate.people_bounds = (Bounds){fate.people, fate.people};
    fate.weight_bounds = (Bounds){fate.weight, fate.weight + actor->most_earned};
    return fate;
}

static void widen(Bounds *bounds, int64_t value)
{
    bounds->least = MIN(bounds->least, value);
    bounds->most = MAX(bounds->most, value);
}

static void compare(UnitForecast *fate, const UnitForecast *other)
{
    widen(&fate->people_bounds, other->people);
    widen(&fate->weight_bounds, other->weight);
    widen(&fate->steps, other->steps.least);
    fate->end_sure &= other->end_sure && coord_equal(fate->end, other->end);
    fate->sure &= fate->end_sure && other->people == fate->people &&
                  other->weight == fate->weight && other->ship == fate->ship;
}

/* Calls `visit` for each unit that was ours when the week began, or is new. */
static void visit_fates(Forecast *forecast, const Play *play,
                        void (*visit)(Forecast *, const Actor *))
{
    for (guint s = 0; s < play->stages->len; s++) {
        const Stage *stage = g_ptr_array_index(play->stages, s);
        for (guint i = 0; stage->wares && i < stage->actors->len; i++)
            if (stage_actor(stage, i)->fate.unit)
                visit(forecast, stage_actor(stage, i));
    }
}

static void add_fate(Forecast *forecast, const Actor *actor)
{
    UnitForecast fate = fate_of(actor);
    /* For a captain, what others do aboard counts as much as its own orders. */
    if (actor_ship(actor) && actor->shelter->doubt)
        fate.doubt = actor->shelter->doubt;
    if (!fate.doubt)
        fate.doubt = actor->stage->doubt;
    g_array_append_val(forecast->units, fate);
    g_hash_table_insert(forecast->units_by_id, GINT_TO_POINTER(fate.unit),
                        GUINT_TO_POINTER(forecast->units->len));
}

static void add_bound(Forecast *forecast, const Actor *actor)
{
    UnitForecast bound = fate_of(actor);
    UnitForecast *fate = (UnitForecast *)forecast_find_unit(forecast, bound.unit);
    if (fate)
        compare(fate, &bound);
}

static void play_bounds(Forecast *forecast, bool thwarted)
{
    g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(RegionId));
    for (guint i = 0; i < forecast->play->stages->len; i++) {
        const Stage *stage = g_ptr_array_index(forecast->play->stages, i);
        if (thwarted ? stage->others_matter : stage->amounts_open)
            g_array_append_val(regions, stage->id);
    }
    for (Lean lean = LEAN_LIGHT; regions->len > 0 && lean <= LEAN_HEAVY; lean++) {
        g_autoptr(Play) play =
            play_week(forecast->before, forecast->orders, regions, (Outlook){lean, thwarted});
        visit_fates(forecast, play, add_bound);
    }
}

/* Puts each unit's changes together, in the order in which they happened. */
static void gather_changes(Forecast *forecast, const GArray *changes)
{
    uint32_t next = 0;
    for (guint i = 0; i < forecast->units->len; i++) {
        UnitForecast *fate = &g_array_index(forecast->units, UnitForecast, i);
        uint32_t count = fate->changes.count;
        fate->changes = (Span){next, 0};
        next += count;
        if (fate->sure)
            fate->doubt = NULL;
    }
    g_array_set_size(forecast->changes, next);
    for (guint i = 0; i < changes->len; i++) {
        const TurnChange *change = &g_array_index(changes, TurnChange, i);
        guint number = GPOINTER_TO_UINT(
            g_hash_table_lookup(forecast->units_by_id, GINT_TO_POINTER(change->unit)));
        Span *span = &g_array_index(forecast->units, UnitForecast, number - 1).changes;
        if (span->first + span->count < next)
            g_array_index(forecast->changes, TurnChange, span->first + span->count++) = *change;
    }
}

Forecast *forecast_new(World *world, TurnOrders *orders)
{
    g_autoptr(GArray) regions = populated_regions(world);
    Play *play = play_week(world, orders, regions, (Outlook){0});
    Forecast *forecast = g_atomic_rc_box_new(Forecast);
    *forecast = (Forecast){
        .before = world_ref(world),
        .orders = turn_orders_ref(orders),
        .start = play->start,
        .units = g_array_new(FALSE, FALSE, sizeof(UnitForecast)),
        .changes = g_array_new(FALSE, TRUE, sizeof(TurnChange)),
        .play = play,
        .units_by_id = g_hash_table_new(NULL, NULL),
    };
    visit_fates(forecast, play, add_fate);
    play_bounds(forecast, false);
    play_bounds(forecast, true);
    gather_changes(forecast, play->changes);
    return forecast;
}

Forecast *forecast_ref(Forecast *forecast)
{
    return g_atomic_rc_box_acquire(forecast);
}

static void forecast_clear(gpointer data)
{
    Forecast *forecast = data;
    play_free(forecast->play);
    g_hash_table_unref(forecast->units_by_id);
    g_array_unref(forecast->units);
    g_array_unref(forecast->changes);
    turn_orders_unref(forecast->orders);
    world_unref(forecast->before);
}

void forecast_unref(Forecast *forecast)
{
    g_atomic_rc_box_release_full(forecast, forecast_clear);
}

const UnitForecast *forecast_find_unit(const Forecast *forecast, Id unit)
{
    guint number =
        GPOINTER_TO_UINT(g_hash_table_lookup(forecast->units_by_id, GINT_TO_POINTER(unit)));
    return number > 0 ? &g_array_index(forecast->units, UnitForecast, number - 1) : NULL;
}
