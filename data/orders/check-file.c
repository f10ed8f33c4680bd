/* What the server does not read of an order file, or not as it was meant. */
#include "data/orders/inspection.h"
#include "data/orders/order-parser.h"

#include <glib/gi18n.h>
#include <string.h>

#define NO_BREAK_SPACE "\u00a0"

static const Order *line_at(const OrderFile *file, guint index)
{
    return &g_array_index(file->orders, Order, index);
}

static Id id_in(const Order *order)
{
    const char *cursor = order->rest;
    Id id = ID_NONE;
    return order_next_id(&cursor, &id) ? id : ID_NONE;
}

/* The same inspection, for that unit if it is ours. */
static Inspection narrow(const Inspection *inspection, Id unit)
{
    Inspection narrowed = *inspection;
    narrowed.fate = forecast_find_unit(inspection->check->forecast, unit);
    return narrowed;
}

static bool is_placeholder(const Word *password)
{
    static const char *const placeholders[] = {"",           "password",   "passwort",
                                               "<password>", "<passwort>", NULL};
    /* Clients ask for it in many ways: "HIER-PASSWORT", "Enter password here". */
    const char *text = password->text;
    return g_strv_contains(placeholders, text) ||
           (strstr(text, "passwor") &&
            (g_str_has_prefix(text, "hier") || g_str_has_suffix(text, "here")));
}

/* No message may quote this line, which holds the password. */
static void inspect_header(const Inspection *inspection, const Order *header)
{
    if (order_keyword(header->text, "de", NULL) != KEYWORD_FACTION)
        inspection_report(inspection, header->line, SEVERITY_ERROR, "header",
                          g_strdup(_("A server that is set up for German ignores a file that "
                                     "starts with FACTION. ERESSEA in its place always works.")));
    const char *cursor = header->rest;
    Word word;
    order_next_word(&cursor, &word);
    order_next_word(&cursor, &word);
    if (is_placeholder(&word))
        inspection_report(
            inspection, header->line, SEVERITY_ERROR, "password",
            g_strdup(_("The server ignores the file until this line has your password.")));
}

static void report_first_listing(const Inspection *inspection, const Order *heading,
                                 const UnitOrders *last)
{
    Inspection unit = narrow(inspection, last->id);
    inspection_report(
        &unit, heading->line, SEVERITY_WARNING, "listed-twice",
        g_strdup_printf(_("The unit is listed again in line %u, which discards these orders."),
                        line_at(inspection->check->file, last->heading)->line))
        ->unit = last->id;
}

static void report_after_next(const Inspection *inspection, const Order *order)
{
    Inspection unit = narrow(inspection, order->keyword == KEYWORD_UNIT ? id_in(order) : ID_NONE);
    inspection_report(&unit, order->line, SEVERITY_ERROR, "after-next",
                      g_strdup_printf(_("The server ignores all that follows %s."),
                                      keyword_spelling(KEYWORD_NEXT, inspection->world->locale)));
}

/* Mail programs put these in. The server drops them from the ends of a word, but not between two.
 */
static void inspect_spaces(const Inspection *inspection, const Order *order)
{
    if (order->keyword == KEYWORD_COMMENT || !strstr(order->text, NO_BREAK_SPACE))
        return;
    g_autofree char *unquoted = g_strndup(order->text, strcspn(order->text, "\"'"));
    if (g_regex_match_simple("[^\\s" NO_BREAK_SPACE "]" NO_BREAK_SPACE "+[^\\s" NO_BREAK_SPACE "]",
                             unquoted, 0, 0))
        inspection_report(inspection, order->line, SEVERITY_ERROR, "no-break-space",
                          g_strdup(_("The server reads words with a no-break space between them as "
                                     "one. Type a plain space.")));
}

static void inspect_frame(const Inspection *inspection)
{
    const OrderFile *file = inspection->check->file;
    bool has_header = false;
    bool ours = true;
    bool closed = false;
    for (guint i = 0; i < file->orders->len; i++) {
        const Order *order = line_at(file, i);
        if (order->keyword == KEYWORD_FACTION) {
            has_header = true;
            closed = false;
            if ((ours = id_in(order) == inspection->world->faction))
                inspect_header(inspection, order);
        } else if (order->keyword == KEYWORD_NEXT && ours) {
            closed = true;
            ours = false;
        } else if (closed && order->keyword != KEYWORD_NEXT && order->keyword != KEYWORD_NONE) {
            /* Of a mail's signature, the server and we understand nothing. */
            report_after_next(inspection, order);
            closed = false;
        } else if (order->keyword == KEYWORD_UNIT && ours) {
            const UnitOrders *last = order_file_find_unit(file, id_in(order));
            if (last && last->heading > i && !keyword_frames_units(order[1].keyword))
                report_first_listing(inspection, order, last);
        }
        if (ours && keyword_frames_units(order->keyword))
            inspect_spaces(inspection, order);
    }
    /* Without its last line too, it is a part of a file. */
    if (!has_header && !ours)
        inspection_report(inspection, 1, SEVERITY_ERROR, "header",
                          g_strdup(_("The server ignores a file that does not start with ERESSEA, "
                                     "the faction’s id and its password.")));
}

static bool continues_with_direction(const Order *order, const char *locale)
{
    const char *cursor = order->rest;
    Word word;
    uint8_t mark = 0;
    return order_next_word(&cursor, &word) && word_mark(&word, locale, &mark);
}

static void inspect_keyword(const Inspection *inspection, const Order *order,
                            DisabledOrders *lacking)
{
    const char *locale = inspection->world->locale;
    bool disabled = order->keyword != KEYWORD_NONE;
    if (disabled && !disabled_orders_include(lacking, order_verb(order->text, locale, NULL, NULL)))
        return;
    const char *cursor = order->text;
    Word first;
    order_next_word(&cursor, &first);
    /* What follows may be a password. */
    g_autofree char *word = g_strndup(order->text, (size_t)(cursor - order->text));
    Keyword foreign = order_keyword(order->text, locale_other(locale), NULL);
    const char *format = disabled  ? _("This game has no order “%s”.")
                         : foreign ? _("“%s” is not in the faction’s language.")
                                   : _("The server does not know “%s”, and drops the line.");
    bool costs_move =
        !inspection->fate->move && (!inspection->fate->long_order || keyword_is_movement(foreign) ||
                                    continues_with_direction(order, locale));
    inspection_report(inspection, order->line, costs_move ? SEVERITY_ERROR : SEVERITY_WARNING,
                      foreign && !disabled ? "language" : "unknown-order",
                      g_strdup_printf(format, word));
}

static void report_missing_end(const Inspection *temp, const Order *opening)
{
    inspection_report(temp, opening->line, SEVERITY_WARNING, "missing-end",
                      g_strdup_printf(_("“%s” is not closed, so the new unit gets all orders that "
                                        "follow."),
                                      opening->text));
}

/* The new unit that this line makes, among the maker's orders from `*cursor` on. */
static Id temp_of_line(OrderList orders, guint line, guint *cursor)
{
    while (*cursor < orders.count && orders.orders[*cursor].line < line)
        ++*cursor;
    return *cursor < orders.count && orders.orders[*cursor].line == line
               ? orders.orders[*cursor].target
               : ID_NONE;
}

static void inspect_listing(const Inspection *inspection, const UnitOrders *listing,
                            DisabledOrders *lacking)
{
    const OrderFile *file = inspection->check->file;
    const Inspection maker = narrow(inspection, listing->id);
    if (!maker.fate) {
        inspection_report(&maker, line_at(file, listing->heading)->line, SEVERITY_ERROR,
                          "unknown-unit", g_strdup(_("The report shows no such unit of ours.")))
            ->unit = listing->id;
        return;
    }
    OrderList orders = turn_orders_of(inspection->check->forecast->orders, listing->id);
    guint cursor = 0;
    Inspection owner = maker;
    const Order *opening = NULL;
    for (guint i = 0; i < listing->n_orders; i++) {
        const Order *order = order_file_order(file, listing, i);
        inspect_spaces(&owner, order);
        if (order->keyword == KEYWORD_MAKE_TEMP) {
            if (opening)
                report_missing_end(&owner, opening);
            opening = order;
            owner = narrow(inspection, temp_of_line(orders, order->line, &cursor));
            owner = owner.fate ? owner : maker;
        } else if (order->keyword == KEYWORD_END) {
            opening = NULL;
            owner = maker;
        } else {
            inspect_keyword(&owner, order, lacking);
        }
    }
    if (opening)
        report_missing_end(&owner, opening);
}

void inspect_file(const Inspection *inspection)
{
    const GArray *units = inspection->check->file->units;
    g_auto(DisabledOrders) lacking = {.world = inspection->check->forecast->before};
    inspect_frame(inspection);
    for (guint i = 0; i < units->len; i++)
        inspect_listing(inspection, &g_array_index(units, UnitOrders, i), &lacking);
}
