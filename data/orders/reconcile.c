#include "data/orders/reconcile.h"

#include "data/orders/compare.h"
#include "data/orders/movement.h"
#include "data/orders/standing.h"
#include "engine/travel/food.h"
#include "engine/travel/load.h"
#include "engine/world/unit.h"

#include <string.h>

/* One unit's orders while they are edited. */
typedef struct {
    const Evidence *evidence;
    const PlannedOrders *planned;
    const char *locale;
    Editor *editor;
    GPtrArray *orders;   /* const Order *: its own, in the file */
    const Order *anchor; /* what is added goes after it */
    LedgerEntry *entry;  /* the new one */
} Sheet;

static void remember(GPtrArray *texts, const char *order, const char *locale)
{
    if (!orders_include(texts, order, locale) && !order_holds_secret(order))
        g_ptr_array_add(texts, g_strdup(order));
}

static void copy_texts(GPtrArray *to, const GPtrArray *from)
{
    for (guint i = 0; i < from->len; i++)
        g_ptr_array_add(to, g_strdup(from->pdata[i]));
}

/* The ledger */

/* Makes the player's long orders among these the unit's work, if it can do any of them elsewhere.
 */
static bool take_work(LedgerEntry *entry, const Evidence *evidence, const GPtrArray *orders)
{
    bool found = false;
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        if (!keyword_is_work(order->keyword) || order_is_lotses(evidence, order))
            continue;
        if (!found)
            g_ptr_array_set_size(entry->work, 0);
        found = true;
        g_ptr_array_add(entry->work, g_strdup(order->text));
    }
    return found;
}

/* Where the ledger knows no work, as in a second atlas, an export's DEFAULT still tells it. */
static void take_work_from_defaults(LedgerEntry *entry, const GPtrArray *orders, const char *locale)
{
    g_autoptr(GPtrArray) work = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        if (order_is_signed(order) && keyword_is_work(order_default_keyword(order->text, locale)))
            g_ptr_array_add(work, order_first_text(order->rest));
    }
    if (work->len > 0)
        g_ptr_array_set_size(entry->work, 0);
    copy_texts(entry->work, work);
}

static LedgerEntry *copy_entry(const Evidence *evidence)
{
    const LedgerEntry *old = evidence->entry;
    LedgerEntry *entry = ledger_entry_new(evidence->planned->unit->id);
    if (old) {
        entry->turn = old->turn;
        copy_texts(entry->work, old->work);
        copy_texts(entry->replaced, old->replaced);
        copy_texts(entry->written, old->written);
        copy_texts(entry->earlier, old->earlier);
    }
    return entry;
}

LedgerEntry *reconcile_note_work(const Evidence *evidence)
{
    g_autoptr(LedgerEntry) entry = copy_entry(evidence);
    return entry->turn != evidence->world->turn && take_work(entry, evidence, evidence->reported)
               ? g_steal_pointer(&entry)
               : NULL;
}

/* Of earlier turns, only what the report still shows is worth remembering. */
static LedgerEntry *entry_for_this_turn(const Evidence *evidence)
{
    LedgerEntry *entry = copy_entry(evidence);
    if (entry->turn == evidence->world->turn)
        return entry;
    entry->turn = evidence->world->turn;
    g_ptr_array_set_size(entry->replaced, 0);
    g_ptr_array_set_size(entry->written, 0);
    g_ptr_array_set_size(entry->earlier, 0);
    for (guint i = 0; i < evidence->reported->len; i++) {
        const Order *order = evidence->reported->pdata[i];
        if (order_is_lotses(evidence, order))
            remember(entry->earlier, order->text, evidence->world->locale);
    }
    take_work(entry, evidence, evidence->reported);
    return entry;
}

/* What leaves the file for good is no longer Lotse's, should the player type it in again. What
 * stays is noted anew. */
static void forget_written(LedgerEntry *entry, const GPtrArray *orders, const char *locale)
{
    for (guint i = 0; i < orders->len; i++)
        for (guint n = entry->written->len; n > 0; n--)
            if (orders_agree(entry->written->pdata[n - 1], ((const Order *)orders->pdata[i])->text,
                             locale))
                g_ptr_array_remove_index(entry->written, n - 1);
}

/* The long order */

static bool serves_plan(const Evidence *evidence, const Order *order)
{
    const PlannedOrders *planned = evidence->planned;
    if (!planned->long_order)
        return false;
    if (orders_agree(order->text, planned->long_order, evidence->world->locale))
        return true;
    /* Only the unit as the report shows it can be followed through its weeks. */
    const PlanStatus *status = planned->status;
    return !status->as_if && status->plan->request->marchers->len == 0 &&
           standing_routes_agree(evidence->world, planned->unit, order->text, planned->long_order);
}

/* A unit that waits keeps its work. */
static bool must_make_way(const Evidence *evidence, const Order *order)
{
    return evidence->planned->long_order ||
           (planned_orders_bind(evidence->planned) && order_travels(order)) ||
           (evidence->planned->alights && order->keyword == KEYWORD_RIDE);
}

const Order *reconcile_find_objection(const Evidence *evidence, const OrderFile *file)
{
    g_autoptr(GPtrArray) orders =
        order_file_own_orders(file, order_file_find_unit(file, evidence->planned->unit->id));
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        if (keyword_is_long(order->keyword) && must_make_way(evidence, order) &&
            order_is_newer_than_plan(evidence, order) && !serves_plan(evidence, order))
            return order;
    }
    return NULL;
}

static GPtrArray *own_work(const Sheet *sheet)
{
    GPtrArray *texts = g_ptr_array_new();
    g_ptr_array_extend(texts, sheet->entry->work, NULL, NULL);
    if (texts->len == 0)
        g_ptr_array_add(texts, (char *)keyword_spelling(KEYWORD_WORK, sheet->locale));
    return texts;
}

/* If the plan is removed in the turn of its export, all is as it was, a journey included. */
static GPtrArray *orders_to_give_back(const Sheet *sheet)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    bool undoes = sheet->planned->part == PART_NONE && !sheet->planned->alights;
    for (guint i = 0; undoes && i < sheet->entry->replaced->len; i++) {
        char *text = sheet->entry->replaced->pdata[i];
        if (keyword_is_long(order_keyword(text, sheet->locale, NULL)))
            g_ptr_array_add(texts, text);
    }
    return texts->len > 0 ? g_steal_pointer(&texts) : own_work(sheet);
}

/* Puts the texts where the first of the orders stood, and removes the others. */
static void exchange(const Sheet *sheet, const GPtrArray *orders, const GPtrArray *texts)
{
    for (guint i = 0; i < orders->len; i++) {
        if (i == 0 && texts->len > 0)
            editor_replace(sheet->editor, orders->pdata[0], texts->pdata[0]);
        else
            editor_remove(sheet->editor, orders->pdata[i]);
    }
    for (guint i = orders->len > 0 ? 1 : 0; i < texts->len; i++)
        editor_insert_after(sheet->editor, sheet->anchor, texts->pdata[i]);
}

static void set_long_order(const Sheet *sheet)
{
    const PlannedOrders *planned = sheet->planned;
    g_autoptr(GPtrArray) leaving = g_ptr_array_new();
    bool one_stays = false;
    for (guint i = 0; i < sheet->orders->len; i++) {
        Order *order = sheet->orders->pdata[i];
        if (!keyword_is_long(order->keyword))
            continue;
        bool ours = order_is_lotses(sheet->evidence, order);
        bool stays = (order == sheet->anchor && serves_plan(sheet->evidence, order)) ||
                     (!ours && !must_make_way(sheet->evidence, order));
        one_stays |= stays;
        if (!stays)
            g_ptr_array_add(leaving, order);
        if (ours && stays)
            remember(sheet->entry->written, order->text, sheet->locale);
        else if (!ours && !stays)
            remember(sheet->entry->replaced, order->text, sheet->locale);
    }

    bool gives_back =
        !one_stays && !planned->long_order && (planned->part != PART_NONE || leaving->len > 0);
    g_autoptr(GPtrArray) coming = gives_back ? orders_to_give_back(sheet) : g_ptr_array_new();
    if (!one_stays && planned->long_order) {
        g_ptr_array_add(coming, planned->long_order);
        remember(sheet->entry->written, planned->long_order, sheet->locale);
    }
    exchange(sheet, leaving, coming);
}

/* Short orders */

static bool has_own_default(const Sheet *sheet)
{
    for (guint i = 0; i < sheet->orders->len; i++) {
        const Order *order = sheet->orders->pdata[i];
        if (keyword_is_long(order_default_keyword(order->text, sheet->locale)) &&
            !order_is_lotses(sheet->evidence, order))
            return true;
    }
    return false;
}

static bool report_shows(const Sheet *sheet, const GPtrArray *work)
{
    guint count = 0;
    for (guint i = 0; i < sheet->evidence->reported->len; i++) {
        const Order *order = sheet->evidence->reported->pdata[i];
        if (keyword_is_long(order->keyword) && !orders_include(work, order->text, sheet->locale))
            return false;
        count += keyword_is_long(order->keyword);
    }
    return count == work->len;
}

/* After a MOVE the server brings back the long orders of the report. If those are an old ROUTE, or
 * none, or not what the player has ordered since, DEFAULT puts the unit's work in their place. */
static void add_defaults(const Sheet *sheet, GPtrArray *wanted)
{
    const char *long_order = sheet->planned->long_order;
    g_autoptr(GPtrArray) work = own_work(sheet);
    if (!long_order || order_keyword(long_order, sheet->locale, NULL) != KEYWORD_MOVE ||
        report_shows(sheet, work) || has_own_default(sheet))
        return;
    for (guint i = 0; i < work->len; i++)
        g_ptr_array_add(wanted, movement_default_order(work->pdata[i], sheet->locale));
}

/* Takes from `orders` one that does this week what `text` does; NULL if there is none. */
static const Order *take_match(const Sheet *sheet, GPtrArray *orders, const char *text)
{
    Keyword keyword = order_keyword(text, sheet->locale, NULL);
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        if (order->keyword == keyword && orders_do_the_same(order->text, text, sheet->locale))
            return g_ptr_array_remove_index(orders, i);
    }
    return NULL;
}

static void want_short_order(Sheet *sheet, GPtrArray *unmatched, const char *text)
{
    const Order *match = take_match(sheet, unmatched, text);
    bool ours = !match || order_is_lotses(sheet->evidence, match);
    bool differs =
        match && order_is_kept(match->text) != order_is_kept(text) && (ours || order_is_kept(text));
    if (!match)
        editor_insert_signed(sheet->editor, sheet->anchor, text);
    else if (match > sheet->anchor)
        sheet->anchor = match;
    /* A second line would be carried out twice, so the player's own gets the @. */
    if (differs)
        editor_replace(sheet->editor, match, text);
    if (differs && !ours)
        remember(sheet->entry->replaced, match->text, sheet->locale);
    if (ours || differs)
        remember(sheet->entry->written, text, sheet->locale);
}

static void take_back(const Sheet *sheet, const Order *order)
{
    const GPtrArray *replaced = sheet->entry->replaced;
    for (guint i = 0; i < replaced->len; i++) {
        if (orders_do_the_same(replaced->pdata[i], order->text, sheet->locale)) {
            editor_replace(sheet->editor, order, replaced->pdata[i]);
            return;
        }
    }
    editor_remove(sheet->editor, order);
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

static void set_short_orders(Sheet *sheet)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new_with_free_func(g_free);
    copy_texts(wanted, sheet->planned->short_orders);
    add_defaults(sheet, wanted);

    g_autoptr(GPtrArray) unmatched = g_ptr_array_new();
    for (guint i = 0; i < sheet->orders->len; i++) {
        Order *order = sheet->orders->pdata[i];
        if (!keyword_is_long(order->keyword) &&
            !(sheet->planned->later_weeks && is_later_week(order, sheet->locale)))
            g_ptr_array_add(unmatched, order);
    }
    for (guint i = 0; i < wanted->len; i++)
        want_short_order(sheet, unmatched, wanted->pdata[i]);
    for (guint i = 0; i < unmatched->len; i++) {
        const Order *order = unmatched->pdata[i];
        if (!order_is_lotses(sheet->evidence, order))
            continue;
        if (orders_include(sheet->planned->tolerated, order->text, sheet->locale))
            remember(sheet->entry->written, order->text, sheet->locale);
        else
            take_back(sheet, order);
    }
}

/* Rewrites in place the comments that are there, so that a second export changes nothing. */
static void set_later_weeks(const Sheet *sheet, const GPtrArray *lines)
{
    const Order *anchor = sheet->anchor;
    guint written = 0;
    for (guint i = 0; i < sheet->orders->len; i++) {
        const Order *order = sheet->orders->pdata[i];
        if (!is_later_week(order, sheet->locale))
            continue;
        if (written < lines->len)
            editor_replace(sheet->editor, order, lines->pdata[written++]);
        else
            editor_remove(sheet->editor, order);
        anchor = order;
    }
    for (; written < lines->len; written++)
        editor_insert_after(sheet->editor, anchor, lines->pdata[written]);
    for (guint i = 0; i < lines->len; i++)
        remember(sheet->entry->written, lines->pdata[i], sheet->locale);
}

/* New units */

/* The lines of the blocks whose MAKE TEMP is Lotse's. */
static GPtrArray *find_new_units(const Sheet *sheet, const UnitOrders *unit)
{
    GPtrArray *lines = g_ptr_array_new();
    bool ours = false;
    for (guint i = 0; i < unit->n_orders; i++) {
        const Order *order = order_file_order(editor_file(sheet->editor), unit, i);
        if (order->keyword == KEYWORD_MAKE_TEMP)
            ours = order_is_lotses(sheet->evidence, order);
        if (ours && order->of_temp && !order->ends_several)
            g_ptr_array_add(lines, (Order *)order);
    }
    return lines;
}

static void set_new_units(const Sheet *sheet, const UnitOrders *unit)
{
    const GPtrArray *wanted = sheet->planned->new_units;
    g_autoptr(GPtrArray) present = find_new_units(sheet, unit);
    bool same = present->len == wanted->len;
    for (guint i = 0; same && i < wanted->len; i++)
        same =
            orders_agree(((const Order *)present->pdata[i])->text, wanted->pdata[i], sheet->locale);

    for (guint i = 0; !same && i < present->len; i++)
        editor_remove(sheet->editor, present->pdata[i]);
    for (guint i = 0; i < wanted->len; i++) {
        const char *line = wanted->pdata[i];
        bool heads = order_keyword(line, sheet->locale, NULL) == KEYWORD_MAKE_TEMP;
        if (heads)
            remember(sheet->entry->written, line, sheet->locale);
        if (!same)
            (heads ? editor_insert_signed : editor_insert_after)(sheet->editor, sheet->anchor,
                                                                 line);
    }
}

/* Lotse gives a unit that travels standing gifts only for a shuttle, whose ROUTE has no end. */
static bool is_shuttle_on_land(const Sheet *sheet)
{
    const World *world = sheet->evidence->world;
    bool gives = false;
    for (guint i = 0; i < sheet->entry->earlier->len; i++)
        gives |=
            order_keyword(sheet->entry->earlier->pdata[i], sheet->locale, NULL) == KEYWORD_GIVE;
    return gives && world_region(world, sheet->planned->unit->region)->terrain->kind != TERRAIN_SEA;
}

/* Removing a plan does not stop a ship on the open sea: a ROUTE that is under way runs to its end,
 * with all that goes with it. */
static bool runs_on_without_plan(const Sheet *sheet, const OrderFile *file)
{
    return sheet->planned->part == PART_NONE && sheet->anchor->keyword == KEYWORD_ROUTE &&
           orders_include(sheet->entry->earlier, sheet->anchor->text, sheet->locale) &&
           standing_order_moves(sheet->evidence->world, file, sheet->planned->unit) &&
           !is_shuttle_on_land(sheet);
}

/* Whether the unit waits to go on by land, can eat without this week's wages, and would be too
 * heavy for its pace with them. */
static bool wages_would_slow_it(const Sheet *sheet)
{
    const World *world = sheet->evidence->world;
    const PlannedOrders *planned = sheet->planned;
    const Unit *unit = planned->unit;
    g_autoptr(GPtrArray) work = own_work(sheet);
    if (planned->part != PART_LEAD || planned->long_order || unit->ship != ID_NONE ||
        order_keyword(work->pdata[0], sheet->locale, NULL) != KEYWORD_WORK ||
        unit_holds(world, unit, SILVER) < food_of_unit(world, unit))
        return false;
    Load load = unit_load(world, unit);
    Weight wages = {.cargo = (int64_t)unit->people * WAGE_A_HEAD_MAX * SILVER_WEIGHT};
    return weight_fits(load.aboard, load.limit) &&
           !weight_fits(weight_add(load.aboard, wages), load.limit);
}

LedgerEntry *reconcile(const Evidence *evidence, Editor *editor, bool in_place)
{
    const PlannedOrders *planned = evidence->planned;
    const OrderFile *file = editor_file(editor);
    const UnitOrders *unit = order_file_find_unit(file, planned->unit->id);
    const Order *long_order = order_file_long_order(file, unit);
    g_autoptr(GPtrArray) orders = order_file_own_orders(file, unit);
    Sheet sheet = {
        .evidence = evidence,
        .planned = planned,
        .locale = evidence->world->locale,
        .editor = editor,
        .orders = orders,
        .anchor = long_order ? long_order : &g_array_index(file->orders, Order, unit->heading),
        .entry = entry_for_this_turn(evidence),
    };
    bool remembered = evidence->entry && evidence->entry->work->len > 0;
    if (!take_work(sheet.entry, evidence, orders) && !remembered)
        take_work_from_defaults(sheet.entry, orders, sheet.locale);
    if (runs_on_without_plan(&sheet, file))
        return sheet.entry;

    PlannedOrders studying = *planned;
    Evidence on_studying = *evidence;
    if (wages_would_slow_it(&sheet)) {
        studying.long_order =
            g_str_has_prefix(sheet.locale, "en") ? "LEARN endurance" : "LERNE Ausdauer";
        sheet.planned = on_studying.planned = &studying;
        sheet.evidence = &on_studying;
    }
    if (in_place)
        forget_written(sheet.entry, orders, sheet.locale);
    set_long_order(&sheet);
    set_short_orders(&sheet);
    set_new_units(&sheet, unit);
    if (planned->later_weeks)
        set_later_weeks(&sheet, planned->later_weeks);

    /* Once the unit has neither a plan nor an order of Lotse's, its work is the player's affair. */
    if (planned->part == PART_NONE && sheet.entry->written->len + sheet.entry->earlier->len == 0)
        g_ptr_array_set_size(sheet.entry->work, 0);
    return sheet.entry;
}
