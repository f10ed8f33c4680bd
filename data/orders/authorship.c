#include "data/orders/authorship.h"

#include "data/orders/compare.h"
#include "data/orders/editor.h"
#include "data/orders/movement.h"

Evidence evidence_gather(const World *world, const PlannedOrders *planned, const Ledger *ledger,
                         const OrderFile *report)
{
    Id unit = planned->unit->id;
    return (Evidence){world, planned, ledger_find(ledger, unit),
                      order_file_own_orders(report, order_file_find_unit(report, unit))};
}

void evidence_clear(Evidence *evidence)
{
    g_ptr_array_unref(evidence->reported);
}

bool orders_include(const GPtrArray *texts, const char *order, const char *locale)
{
    for (guint i = 0; i < texts->len; i++)
        if (orders_agree(texts->pdata[i], order, locale))
            return true;
    return false;
}

static bool exported_this_turn(const Evidence *evidence)
{
    return evidence->entry && evidence->entry->turn == evidence->world->turn;
}

/* The order of the report that this one repeats, or NULL. The server keeps no MOVE, so one in a
 * report is what the player has typed into a client that saves reports. */
static const Order *find_reported(const Evidence *evidence, const Order *order)
{
    for (guint i = 0; order->keyword != KEYWORD_MOVE && i < evidence->reported->len; i++) {
        const Order *reported = evidence->reported->pdata[i];
        if (reported->keyword == order->keyword &&
            orders_agree(reported->text, order->text, evidence->world->locale))
            return reported;
    }
    return NULL;
}

static bool comes_from(const GPtrArray *written, const Order *reported, const char *locale)
{
    for (guint i = 0; i < written->len; i++)
        if (order_can_become(written->pdata[i], reported->text, locale))
            return true;
    return false;
}

/* Whether this is a ROUTE that has stopped for good, after the steps that the plan has come by.
 * That is how one ends which was adopted or pasted, so that no ledger knows it. */
static bool is_spent_route_of_plan(const Evidence *evidence, const Order *reported)
{
    const PlanStatus *status = evidence->planned->status;
    g_autoptr(GByteArray) marks = g_byte_array_new();
    if (!status || reported->keyword != KEYWORD_ROUTE ||
        !movement_parse(reported->text, evidence->world->locale, marks, NULL, NULL) ||
        marks->data[0] != COURSE_WEEK_END)
        return false;

    const Route *route = status->plan->route;
    for (guint week = 0; week < route->legs->len; week++) {
        const Leg *leg = route_leg(route, week);
        guint step = leg->first_step + leg->n_steps;
        if (step == 0 ||
            !coord_equal(leg->end,
                         world_region(evidence->world, evidence->planned->unit->region)->at))
            continue;
        /* The server has put the steps taken at the end. A repair forgets the earliest of them. */
        guint mark = marks->len;
        while (mark > 0 && step > 0 &&
               (marks->data[mark - 1] == COURSE_WEEK_END ||
                marks->data[mark - 1] == route_step(route, step - 1)->direction))
            step -= marks->data[--mark] != COURSE_WEEK_END;
        if (mark == 0 || step == 0)
            return true;
    }
    return false;
}

bool order_is_lotses(const Evidence *evidence, const Order *order)
{
    const LedgerEntry *entry = evidence->entry;
    const char *locale = evidence->world->locale;
    if (order_is_signed(order) ||
        (exported_this_turn(evidence) && orders_include(entry->written, order->text, locale)))
        return true;
    const Order *reported = find_reported(evidence, order);
    if (!reported)
        return false;
    return (entry &&
            (comes_from(entry->earlier, reported, locale) ||
             (!exported_this_turn(evidence) && comes_from(entry->written, reported, locale)))) ||
           is_spent_route_of_plan(evidence, reported);
}

bool order_was_written_earlier(const Evidence *evidence, const Order *order)
{
    return evidence->entry && !exported_this_turn(evidence) &&
           orders_include(evidence->entry->written, order->text, evidence->world->locale);
}

/* Whether this is the order that an export gives in one of the plan's weeks. */
static bool is_order_of_plan(const Evidence *evidence, const Order *order)
{
    const Route *route = evidence->planned->status->plan->route;
    const char *locale = evidence->world->locale;
    for (guint week = 0; keyword_is_movement(order->keyword) && week < route->legs->len; week++) {
        g_autofree char *text = order->keyword == KEYWORD_MOVE
                                    ? movement_weekly_order(route, week, locale)
                                    : movement_route_order(route, week, locale, NULL);
        if (text && orders_agree(text, order->text, locale))
            return true;
    }
    return false;
}

bool order_is_newer_than_plan(const Evidence *evidence, const Order *order)
{
    const PlannedOrders *planned = evidence->planned;
    const LedgerEntry *entry = evidence->entry;
    const char *locale = evidence->world->locale;
    if (order_is_lotses(evidence, order) || find_reported(evidence, order))
        return false;
    if (entry &&
        (orders_include(entry->work, order->text, locale) ||
         (exported_this_turn(evidence) && orders_include(entry->replaced, order->text, locale))))
        return false;
    /* Last week's file, used again, still holds last week's order. */
    if (planned->long_order &&
        (order_was_written_earlier(evidence, order) || is_order_of_plan(evidence, order)))
        return false;
    if (planned->since < evidence->world->turn)
        return true;
    /* The plan is of this turn, so only an order in the place of its own can be newer. */
    return order_travels(order) && planned->long_order && exported_this_turn(evidence) &&
           orders_include(entry->written, planned->long_order, locale);
}
