/* The orders that get in the way of a movement order. */
#include "data/orders/inspection.h"
#include "data/orders/movement.h"
#include "engine/plans/crew.h"

#include <glib/gi18n.h>

static void offer_addition(const Inspection *inspection, Finding *finding, char *text)
{
    inspection_offer(inspection, finding, g_strdup_printf(_("Add “%s”"), text),
                     inspection->fate->move, text);
    finding->inserts = true;
}

/* Trade goes with trade, though only one purchase, and spells go with spells. */
static bool combines(TurnOrderKind first, TurnOrderKind next)
{
    if (first == ORDER_CAST)
        return next == ORDER_CAST;
    return (first == ORDER_SELL && next == ORDER_BUY) ||
           ((first == ORDER_SELL || first == ORDER_BUY) && next == ORDER_SELL);
}

static void report_second_long_order(const Inspection *inspection, const TurnOrder *second)
{
    const UnitForecast *fate = inspection->fate;
    const TurnOrder *first = fate->long_order;
    Finding *finding = inspection_report(
        inspection, second->line, first == fate->move ? SEVERITY_WARNING : SEVERITY_ERROR,
        "second-long-order",
        g_strdup_printf(_("A unit has one long order a week: “%s” counts, and “%s” does not."),
                        first->text, second->text));
    finding->fails = true;
    /* A movement order is written on purpose, and the other is usually left from the template. */
    inspection_offer_removal(inspection, finding, second == fate->move ? first : second);
}

void inspect_long_orders(const Inspection *inspection)
{
    const UnitForecast *fate = inspection->fate;
    TurnOrderKind standing = fate->long_order ? fate->long_order->kind : ORDER_OTHER_LONG;
    for (guint i = 0; fate->long_order && i < inspection->orders.count; i++) {
        const TurnOrder *order = &inspection->orders.orders[i];
        if (order == fate->long_order || order == fate->obstacle_order || order->deferred ||
            !turn_order_is_long(order))
            continue;
        if (!combines(standing, order->kind))
            report_second_long_order(inspection, order);
        else if (order->kind == ORDER_BUY)
            standing = ORDER_BUY;
    }
}

static void report_obstacle(const Inspection *inspection)
{
    /* Each text takes the order that is in the way, or else the move. */
    static const struct {
        const char *cause, *format;
    } obstacles[] = {
        [OBSTACLE_BATTLE] = {"battle", N_("“%s”: a battle leaves the unit no time to move.")},
        [OBSTACLE_FOLLOWING] = {"follow", N_("“%s” cancels the move, because its target moves.")},
        [OBSTACLE_SPELL] = {"spell", N_("“%s” cancels the move, even though it comes second.")},
        [OBSTACLE_NO_PEOPLE] = {"no-people", N_("“%s” fails, since the unit has no people.")},
        [OBSTACLE_GIVEN_AWAY] = {"given-away", N_("“%s” clears the unit’s orders.")},
        [OBSTACLE_MUST_LEAVE] = {"must-leave",
                                 N_("“%s” fails unless the unit leaves its building or ship.")},
        [OBSTACLE_NO_CARRIER] = {"no-carrier", N_("“%s” fails: there is no such unit here.")},
        [OBSTACLE_NOT_CARRIED] = {"no-carrier",
                                  N_("“%s” fails: that unit has no order to carry this one.")},
        [OBSTACLE_CARRIER_STAYS] = {"carrier-stays", N_("“%s” leads nowhere: the carrier stays.")},
    };
    const UnitForecast *fate = inspection->fate;
    Obstacle obstacle = fate->obstacle;
    const TurnOrder *order = fate->obstacle_order ? fate->obstacle_order : fate->move;
    Finding *finding = inspection_report(
        inspection, order->line,
        obstacle == OBSTACLE_CARRIER_STAYS ? SEVERITY_WARNING : SEVERITY_ERROR,
        obstacles[obstacle].cause, g_strdup_printf(_(obstacles[obstacle].format), order->text));
    /* Where the other order works, only the player knows which of the two is meant. */
    finding->fails &= obstacle != OBSTACLE_SPELL && fate->passage != PASSAGE_FOLLOWING;
    if (obstacle == OBSTACLE_FOLLOWING || obstacle == OBSTACLE_SPELL)
        inspection_offer_removal(inspection, finding, order);
    else if (obstacle == OBSTACLE_MUST_LEAVE)
        offer_addition(inspection, finding,
                       g_strdup(keyword_spelling(KEYWORD_LEAVE, inspection->world->locale)));
}

/* By all that the report shows it fails, which the player had better act on. */
static bool report_lack_of_skill(const Inspection *inspection)
{
    const UnitForecast *fate = inspection->fate;
    Hindrance hindrance = fate->traveller ? fate->traveller->hindrance : HINDRANCE_NONE;
    if ((hindrance != HINDRANCE_CAPTAIN && hindrance != HINDRANCE_CREW &&
         hindrance != HINDRANCE_TOO_MANY_ANIMALS) ||
        !fate->doubt ||
        (fate->doubt->kind != ORDER_GIVE_PEOPLE && fate->doubt->kind != ORDER_RECRUIT))
        return false;
    g_autofree char *why = describe_hindrance(inspection->world, fate->traveller);
    inspection_report(
        inspection, fate->move->line, SEVERITY_ERROR, "cannot-move",
        g_strdup_printf(_("%s It moves only if “%s” leaves more skill than the report promises."),
                        why, fate->doubt->text));
    return true;
}

static void report_doubt(const Inspection *inspection)
{
    const UnitForecast *fate = inspection->fate;
    int most = (int)fate->steps.most;
    inspection_report(
        inspection, fate->move->line, SEVERITY_UNCERTAIN, "cannot-tell",
        g_strdup_printf(
            ngettext("It takes %d to %d step, depending on what comes of “%s”.",
                     "It takes %d to %d steps, depending on what comes of “%s”.", (gulong)most),
            (int)fate->steps.least, most, (fate->doubt ? fate->doubt : fate->move)->text));
}

/* A sailor who gives LEAVE too means to go, and so does any passenger. */
static void inspect_sailor(const Inspection *inspection)
{
    const Forecast *forecast = inspection->check->forecast;
    const Unit *unit = world_find_unit(forecast->before, inspection->fate->unit);
    const Ship *ship = unit ? world_find_ship(inspection->world, unit->ship) : NULL;
    const UnitForecast *captain = ship ? forecast_find_unit(forecast, ship->captain) : NULL;
    if (!captain || !captain->traveller || inspection->fate->passage != PASSAGE_OWN ||
        inspection->fate->ship != ID_NONE || crew_levels_of(forecast->before, ship, unit) == 0 ||
        inspection_find_order(inspection, ORDER_LEAVE))
        return;
    Finding *finding = inspection_report(
        inspection, inspection->fate->move->line, SEVERITY_WARNING, "crew-walks-off",
        g_strdup_printf(_("This crew walks off before its ship sails under unit %s."),
                        id_text(ship->captain).text));
    inspection_offer_removal(inspection, finding, inspection->fate->move);
}

static const TurnOrder *first_long_order(OrderList list, bool deferred)
{
    for (guint i = 0; i < list.count; i++)
        if (list.orders[i].deferred == deferred && turn_order_is_long(&list.orders[i]))
            return &list.orders[i];
    return NULL;
}

static void inspect_next_week(const Inspection *inspection)
{
    const UnitForecast *fate = inspection->fate;
    const TurnOrder *move = fate->move;
    const TurnOrder *next = first_long_order(inspection->orders, true);
    const TurnOrder *old = first_long_order(
        turn_orders_replaced(inspection->check->forecast->orders, fate->unit), false);
    if (move->kind == ORDER_MOVE && !next && old && old->kind == ORDER_ROUTE && old->n_marks > 0 &&
        old->marks[0] != COURSE_WEEK_END) {
        Finding *finding = inspection_report(
            inspection, move->line, SEVERITY_WARNING, "old-route",
            g_strdup(
                _("After this move the unit’s old ROUTE comes back, and goes on from there.")));
        finding->week = 2;
        offer_addition(inspection, finding, movement_displace_route(inspection->world->locale));
    }
    if (move->kind != ORDER_ROUTE || !next)
        return;
    g_autoptr(GByteArray) rest = turn_order_course(move);
    simulate_rotate(rest, fate->week.n_steps);
    if (rest->data[0] == COURSE_WEEK_END)
        return;
    Finding *finding = inspection_report(
        inspection, next->line, SEVERITY_WARNING, "route-replaced",
        g_strdup_printf(_("“%s” takes the place of the ROUTE after this week."), next->text));
    finding->week = 2;
    inspection_offer_removal(inspection, finding, next);
}

bool inspect_rivals(const Inspection *inspection)
{
    const UnitForecast *fate = inspection->fate;
    if (fate->obstacle == OBSTACLE_LONG_ORDER)
        return false;
    /* A passenger's doubts are its carrier's. */
    if (fate->steps.least != fate->steps.most) {
        if (turn_order_has_marks(fate->move) && !report_lack_of_skill(inspection))
            report_doubt(inspection);
        return false;
    }
    if (fate->obstacle) {
        report_obstacle(inspection);
        return false;
    }
    inspect_sailor(inspection);
    if (fate->traveller && turn_order_has_marks(fate->move))
        inspect_next_week(inspection);
    return fate->traveller != NULL;
}
