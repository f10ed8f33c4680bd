#include "engine/transport/dealings.h"

#include "engine/transport/commitments.h"
#include "engine/transport/wording.h"
#include "engine/travel/food.h"
#include "engine/world/unit.h"

#include <glib/gi18n.h>

/* What one standing order has done to a timeline in one week. */
typedef struct {
    Id by;
    char *order;
    const char *item; /* interned */
    bool adds;
} Effect;

typedef struct {
    Timeline *timeline;
    int64_t gain;           /* the weight that standing orders have brought, less what they took */
    int64_t wages;          /* this week's, and what is not yet eaten of earlier ones */
    GArray *effects;        /* Effect */
    const Timeline *gainer; /* a ship's latest passenger with a gain, or NULL */
} Account;

struct Dealings {
    const TransportRequest *request;
    GHashTable *accounts; /* by the Id of the timeline's unit */
    GHashTable *ships;    /* the same accounts by the Id of the ship */
    GHashTable *savings;  /* by Id: the wages that each unit has not eaten */
};

static void effect_clear(gpointer effect)
{
    g_free(((Effect *)effect)->order);
}

static void account_free(gpointer account)
{
    g_array_unref(((Account *)account)->effects);
    g_free(account);
}

Dealings *dealings_new(Transport *transport)
{
    Dealings *dealings = g_new(Dealings, 1);
    *dealings =
        (Dealings){transport->request, g_hash_table_new_full(NULL, NULL, NULL, account_free),
                   g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
    for (guint i = 0; i < transport->timelines->len; i++) {
        Timeline *timeline = transport_timeline(transport, i);
        Account *account = g_new(Account, 1);
        *account = (Account){timeline, .effects = g_array_new(FALSE, FALSE, sizeof(Effect))};
        g_array_set_clear_func(account->effects, effect_clear);
        g_hash_table_insert(dealings->accounts, GINT_TO_POINTER(timeline->unit), account);
        if (timeline->role == ROLE_SHIP)
            g_hash_table_insert(dealings->ships, GINT_TO_POINTER(timeline->ship), account);
        timeline->most_gained = 0;
    }
    return dealings;
}

void dealings_free(Dealings *dealings)
{
    g_hash_table_unref(dealings->savings);
    g_hash_table_unref(dealings->ships);
    g_hash_table_unref(dealings->accounts);
    g_free(dealings);
}

static Account *account_of(const Dealings *dealings, Id unit)
{
    return g_hash_table_lookup(dealings->accounts, GINT_TO_POINTER(unit));
}

static Account *account_of_ship(const Dealings *dealings, Id ship)
{
    return g_hash_table_lookup(dealings->ships, GINT_TO_POINTER(ship));
}

void dealings_add_orders(const Dealings *dealings, const World *world, int week, TurnOrders *orders)
{
    const Commitments *commitments = dealings->request->commitments;
    for (guint i = 0; commitments && i < world->units->len; i++) {
        Id unit = world_unit_at(world, i)->id;
        OrderList list = commitments_dealings(dealings->request->commitments, unit);
        for (guint k = 0; k < list.count; k++)
            if (week > 0 || !commitments->dealt || list.orders[k].kind == ORDER_RESERVE)
                turn_orders_add(orders, unit, &list.orders[k]);
    }
}

static TimelineWeek *week_of(const Account *account, int week)
{
    return &g_array_index(account->timeline->weeks, TimelineWeek, week);
}

/* Those depend on what has been eaten, so the count of provisions follows them by itself. */
static bool is_travellers_reservation(const Dealings *dealings, const Forecast *forecast,
                                      const TurnChange *change)
{
    const UnitForecast *fate = forecast_find_unit(forecast, change->by);
    const Account *own = account_of(dealings, change->by);
    return change->order->kind == ORDER_RESERVE && fate &&
           (own ? own->timeline->role != ROLE_DEPOT
                : account_of_ship(dealings, fate->ship) != NULL);
}

static void record_changes(const Dealings *dealings, Account *account, const Forecast *forecast,
                           const UnitForecast *fate, int week)
{
    for (uint32_t i = 0; i < fate->changes.count; i++) {
        const TurnChange *change =
            &g_array_index(forecast->changes, TurnChange, fate->changes.first + i);
        if (change->kind != TURN_GOODS || !change->order || !change->order->persists)
            continue;
        const Item *item = rules_item(forecast->before->rules, change->name);
        account->gain += item ? change->amount * item->weight : 0;
        if (g_str_equal(change->name, SILVER) &&
            !is_travellers_reservation(dealings, forecast, change))
            week_of(account, week)->silver_dealt += change->amount;
        Effect effect = {change->by, g_strdup(change->order->text), g_intern_string(change->name),
                         change->amount > 0};
        g_array_append_val(account->effects, effect);
    }
}

static bool is_at_work(const Forecast *forecast, const UnitForecast *fate, const Unit *unit)
{
    return !fate->move &&
           world_region(forecast->start, unit->region)->terrain->kind == TERRAIN_LAND;
}

/* Whoever waits goes on with its studies, and pays for them out of its provisions. */
static int64_t fees_due(const Dealings *dealings, const Forecast *forecast,
                        const UnitForecast *fate, int week)
{
    const Commitments *commitments = dealings->request->commitments;
    const Unit *unit = world_find_unit(forecast->start, fate->unit);
    return unit && is_at_work(forecast, fate, unit) && (week > 0 || !commitments->dealt)
               ? commitments_fees(commitments, forecast->start, unit)
               : 0;
}

/* Work comes before movement, so whoever sails from a port has that week's wages aboard. */
static int64_t earn_and_eat(Dealings *dealings, const Forecast *forecast, const UnitForecast *fate)
{
    const World *world = forecast->start;
    const Unit *unit = world_find_unit(world, fate->unit);
    if (!unit)
        return 0;
    gpointer key = GINT_TO_POINTER(fate->unit);
    int64_t silver = GPOINTER_TO_INT(g_hash_table_lookup(dealings->savings, key));
    if (is_at_work(forecast, fate, unit))
        silver += commitments_earnings(dealings->request->commitments, fate->unit) * fate->people;
    int left = (int)CLAMP(silver - food_of_unit(world, unit), 0, G_MAXINT32);
    g_hash_table_insert(dealings->savings, key, GINT_TO_POINTER(left));
    return silver * SILVER_WEIGHT;
}

void dealings_record(Dealings *dealings, const Forecast *forecast, int week)
{
    if (!dealings->request->commitments)
        return;
    g_autoptr(GList) accounts = g_hash_table_get_values(dealings->accounts);
    for (const GList *link = accounts; link; link = link->next)
        ((Account *)link->data)->wages = 0;

    for (guint i = 0; i < forecast->units->len; i++) {
        const UnitForecast *fate = &g_array_index(forecast->units, UnitForecast, i);
        Account *ship = account_of_ship(dealings, fate->ship);
        Account *own = account_of(dealings, fate->unit);
        if (!own && !ship)
            continue;
        Account *account = own ? own : ship;
        record_changes(dealings, account, forecast, fate, week);
        week_of(account, week)->silver_dealt -= fees_due(dealings, forecast, fate, week);
        account->wages += earn_and_eat(dealings, forecast, fate);
    }
    for (const GList *link = accounts; link; link = link->next) {
        const Account *account = link->data;
        account->timeline->most_gained =
            MAX(account->timeline->most_gained, account->gain + account->wages);
    }
    for (guint i = 0; i < forecast->units->len; i++) {
        const UnitForecast *fate = &g_array_index(forecast->units, UnitForecast, i);
        Account *ship = account_of_ship(dealings, fate->ship);
        const Account *own = account_of(dealings, fate->unit);
        if (!ship || !own || own == ship)
            continue;
        ship->wages += own->wages;
        ship->gainer = own->gain > 0 ? own->timeline : ship->gainer;
    }
}

int64_t dealings_wages(const Dealings *dealings, const Timeline *timeline)
{
    return account_of(dealings, timeline->unit)->wages;
}

static char *blame(const World *world, Id unit, const char *order)
{
    g_autofree char *label = unit_label(world, unit);
    return g_strdup_printf(_("The cause is the order “%s” of %s."), order, label);
}

char *dealings_blame(const Dealings *dealings, const World *world, const Timeline *timeline,
                     const char *item)
{
    const Account *account = account_of(dealings, timeline->unit);
    if (!item && account->gain <= 0 && account->gainer)
        account = account_of(dealings, account->gainer->unit);
    const GArray *effects = account->effects;
    for (guint i = effects->len; i-- > 0;) {
        const Effect *effect = &g_array_index(effects, Effect, i);
        if (item ? !effect->adds && g_str_equal(effect->item, item) : effect->adds)
            return blame(world, effect->by, effect->order);
    }
    OrderList own = commitments_dealings(dealings->request->commitments, timeline->unit);
    for (guint i = 0; item && i < own.count; i++)
        if (own.orders[i].kind == ORDER_RESERVE && g_strcmp0(own.orders[i].name, item) == 0)
            return blame(world, timeline->unit, own.orders[i].text);
    return NULL;
}
