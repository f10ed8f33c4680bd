#include "data/orders/planned-orders.h"

#include "data/orders/movement.h"
#include "data/orders/standing.h"
#include "engine/travel/pace.h"

#include <string.h>

/* One unit's orders while they are edited. */
typedef struct {
    const World *world;
    Editor *editor;
    const OrderFile *file;
    const UnitOrders *orders;
    const Order *anchor; /* what is added goes after it */
} Sheet;

static const Order *own_order(const Sheet *sheet, guint index)
{
    const Order *order = order_file_order(sheet->file, sheet->orders, index);
    return order->of_temp ? NULL : order;
}

/* NULL unless the unit gives this week's orders. */
static const Route *route_to_lead(const PlannedOrders *planned)
{
    return planned->kind == PART_LEAD ? planned->status->remaining : NULL;
}

bool planned_orders_leaves(const World *world, const PlannedOrders *planned)
{
    const Route *route = route_to_lead(planned);
    if (!route)
        return false;
    const Leg *leg = route_leg(route, 0);
    if (!leg->marching || leg->n_steps == 0 || !leg->needs_leave)
        return leg->needs_leave;
    /* The leg speaks for all marchers, and most can simply walk off. */
    Adjustments on_foot = {.leave_ship = true};
    return traveller_of_unit(world, planned->unit, &on_foot).must_leave;
}

static char *first_movement(const World *world, const Route *route, ExportStyle style)
{
    return style == EXPORT_WEEKLY ? movement_weekly_order(route, 0, world->locale)
                                  : movement_route_order(route, 0, world->locale, NULL);
}

char *export_bare_orders(const World *world, const Route *route, ExportStyle style)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *movement = first_movement(world, route, style);
    const Unit *unit = world_find_unit(world, route->unit);
    if (route_leg(route, 0)->needs_leave)
        g_strv_builder_add(builder, keyword_spelling(KEYWORD_LEAVE, world->locale));
    if (movement)
        g_strv_builder_add(builder, movement);
    if (movement && style == EXPORT_WEEKLY && unit && standing_has_route(world, unit)) {
        g_autofree char *work = movement_displace_route(world->locale);
        g_strv_builder_add(builder, work);
    }
    g_auto(GStrv) lines = g_strv_builder_end(builder);
    return g_strjoinv("\n", lines);
}

static GByteArray *steps_of_order(const char *order, const char *locale)
{
    g_autoptr(GByteArray) marks = g_byte_array_new();
    GByteArray *steps = g_byte_array_new();
    movement_parse(order, locale, marks, NULL, NULL);
    for (guint i = 0; i < marks->len; i++)
        if (marks->data[i] != COURSE_WEEK_END)
            g_byte_array_append(steps, &marks->data[i], 1);
    return steps;
}

/* Whether the steps are those of some whole weeks of the route. */
static bool spans_weeks(const Route *route, const GByteArray *steps)
{
    for (guint week = 0; week < route->legs->len; week++) {
        guint first = route_leg(route, week)->first_step;
        guint end = first;
        while (end < route->steps->len && end - first < steps->len &&
               route_step(route, end)->direction == steps->data[end - first])
            end++;
        for (guint last = week; end - first == steps->len && last < route->legs->len; last++)
            if (route_leg(route, last)->first_step + route_leg(route, last)->n_steps == end)
                return true;
    }
    return false;
}

/* After the journey the player may have sent the unit on, and that order is not ours to remove.
 * Ours is a ROUTE that is spent or, on arrival, what the report or an earlier export left. */
static bool is_left_over(const World *world, const PlannedOrders *planned, const char *order)
{
    const char *rest = NULL;
    Keyword keyword = order_keyword(order, world->locale, &rest);
    Word word;
    uint8_t mark = 0;
    if (!keyword_is_movement(keyword))
        return false;
    if (order_next_word(&rest, &word) && word_mark(&word, world->locale, &mark) &&
        mark == COURSE_WEEK_END)
        return true;

    const Plan *plan = planned->status->plan;
    int32_t finished = planned->status->state == PLAN_ARRIVED && plan->arrived_turn != 0
                           ? plan->arrived_turn
                           : plan->route->first_turn + (int32_t)plan_march_week(plan);
    if (world->turn > finished)
        return false;
    g_autoptr(GByteArray) steps = steps_of_order(order, world->locale);
    return spans_weeks(plan->route, steps) ||
           (keyword == KEYWORD_ROUTE &&
            g_strcmp0(order, standing_long_order(world, NULL, planned->unit)) == 0);
}

bool planned_orders_needs_unit(const World *world, const PlannedOrders *planned)
{
    const char *order = standing_long_order(world, NULL, planned->unit);
    if (planned->kind == PART_DONE)
        return order && is_left_over(world, planned, order);
    return planned->kind == PART_LEAD || standing_order_moves(world, NULL, planned->unit);
}

/* Without a long order the server forgets last week's, so an old ROUTE does not come back. */
static void remove_movement(const Sheet *sheet, const PlannedOrders *planned)
{
    for (guint i = 0; i < sheet->orders->n_orders; i++) {
        const Order *order = own_order(sheet, i);
        if (order && keyword_is_movement(order->keyword) &&
            (planned->kind != PART_DONE || is_left_over(sheet->world, planned, order->text)))
            editor_remove(sheet->editor, order);
    }
}

static void set_long_order(const Sheet *sheet, const char *text)
{
    const Order *first = order_file_long_order(sheet->file, sheet->orders);
    if (first)
        editor_replace(sheet->editor, first, text);
    else
        editor_insert_after(sheet->editor, sheet->anchor, text);
    for (guint i = 0; i < sheet->orders->n_orders; i++) {
        const Order *order = own_order(sheet, i);
        if (order && order != first && keyword_is_long(order->keyword))
            editor_remove(sheet->editor, order);
    }
}

/* Adds a short order unless the unit has one that serves; with NULL, takes back what an earlier
 * export added. */
static void set_short_order(const Sheet *sheet, Keyword keyword, const char *text)
{
    bool present = false;
    for (guint i = 0; i < sheet->orders->n_orders; i++) {
        const Order *order = own_order(sheet, i);
        if (!order || order->keyword != keyword)
            continue;
        present |= keyword != KEYWORD_DEFAULT ||
                   keyword_is_long(order_default_keyword(order->text, sheet->world->locale));
        if (!text && order_is_signed(order))
            editor_remove(sheet->editor, order);
    }
    if (text && !present)
        editor_insert_signed(sheet->editor, sheet->anchor, text);
}

/* After a MOVE the server brings back the long order from before, so a ROUTE must be displaced. */
static bool must_displace_route(const Sheet *sheet, const Unit *unit)
{
    for (guint i = 0; i < sheet->orders->n_orders; i++) {
        const Order *order = own_order(sheet, i);
        if (order && (order->keyword == KEYWORD_ROUTE ||
                      (order->keyword == KEYWORD_DEFAULT && order_is_signed(order))))
            return true;
    }
    return standing_has_route(sheet->world, unit);
}

/* Whether this is a comment that holds a week's MOVE, in either form. */
static bool is_later_week(const Order *order, const char *locale)
{
    if (order->keyword != KEYWORD_COMMENT)
        return false;
    g_autofree char *text = g_strstrip(g_strdup(order->rest));
    const char *brace = strchr(text, '{');
    bool scripted = g_str_has_prefix(text, "#after ") && brace && g_str_has_suffix(text, "}");
    if (scripted)
        text[strlen(text) - 1] = '\0';
    g_autoptr(GByteArray) marks = g_byte_array_new();
    Keyword keyword = KEYWORD_NONE;
    return movement_parse(scripted ? brace + 1 : text, locale, marks, &keyword, NULL) &&
           keyword == KEYWORD_MOVE;
}

/* The comments reach as far as the same unit moves in every week. */
static GPtrArray *later_weeks(const Route *route, LaterWeeks form, const char *locale)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (guint week = 1; week < route->legs->len && movement_runs_on(route, week); week++) {
        g_autofree char *order = movement_weekly_order(route, week, locale);
        g_ptr_array_add(lines, form == LATER_WEEKS_VORLAGE
                                   ? g_strdup_printf("// #after %u { %s }", week, order)
                                   : g_strdup_printf("// %s", order));
    }
    return lines;
}

/* Rewrites in place the comments that are there, so that a second export changes nothing. */
static void set_later_weeks(const Sheet *sheet, const Route *route, LaterWeeks form)
{
    g_autoptr(GPtrArray) lines = later_weeks(route, form, sheet->world->locale);
    const Order *anchor = sheet->anchor;
    guint written = 0;
    for (guint i = 0; i < sheet->orders->n_orders; i++) {
        const Order *order = own_order(sheet, i);
        if (!order || !is_later_week(order, sheet->world->locale))
            continue;
        if (written < lines->len)
            editor_replace(sheet->editor, order, lines->pdata[written++]);
        else
            editor_remove(sheet->editor, order);
        anchor = order;
    }
    for (; written < lines->len; written++)
        editor_insert_after(sheet->editor, anchor, lines->pdata[written]);
}

void planned_orders_write(const World *world, const PlannedOrders *planned, ExportOptions options,
                          Editor *editor)
{
    const OrderFile *file = editor_file(editor);
    const UnitOrders *orders = order_file_find_unit(file, planned->unit->id);
    const Order *long_order = order_file_long_order(file, orders);
    Sheet sheet = {world, editor, file, orders,
                   long_order ? long_order : &g_array_index(file->orders, Order, orders->heading)};
    const Route *route = route_to_lead(planned);
    bool weekly = options.style == EXPORT_WEEKLY;

    g_autofree char *movement = route ? first_movement(world, route, options.style) : NULL;
    if (movement)
        set_long_order(&sheet, movement);
    else
        remove_movement(&sheet, planned);

    const char *leave = keyword_spelling(KEYWORD_LEAVE, world->locale);
    set_short_order(&sheet, KEYWORD_LEAVE, planned_orders_leaves(world, planned) ? leave : NULL);

    g_autofree char *work = movement_displace_route(world->locale);
    bool displaces = movement && weekly && must_displace_route(&sheet, planned->unit);
    set_short_order(&sheet, KEYWORD_DEFAULT, displaces ? work : NULL);

    if (weekly && options.later_weeks != LATER_WEEKS_NONE && route)
        set_later_weeks(&sheet, route, options.later_weeks);
}
