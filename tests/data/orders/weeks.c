#include "tests/data/orders/weeks.h"

#include "data/orders/typed-orders.h"

#include <string.h>

char *play_without(Book **book, Id idler)
{
    g_autoptr(GArray) skipped = g_array_new(FALSE, FALSE, sizeof(Id));
    g_array_append_val(skipped, idler);
    g_autoptr(Export) export =
        book_export(*book, NULL, NULL, (ExportOptions){.skipped = skipped}, NULL);
    g_autoptr(Forecast) forecast = forecast_of_file((*book)->world, export->change->result);
    turn_page(book, forecast_next_world(forecast));

    GString *text = g_string_new(NULL);
    for (guint i = 0; i < export->change->lines->len; i++) {
        const ChangeLine *line = &g_array_index(export->change->lines, ChangeLine, i);
        if (line->kind == CHANGE_ADDED && !line->declined)
            g_string_append_printf(text, "%s: %.*s|", id_text(line->unit).text,
                                   (int)strcspn(line->text, ";"), line->text);
    }
    g_string_replace(text, " |", "|", 0);
    return g_string_free(text, FALSE);
}

void play(Book **book, int weeks)
{
    for (int week = 0; week < weeks; week++)
        g_free(play_without(book, ID_NONE));
}

void assert_week(Book **book, const char *expected)
{
    g_autofree char *orders = play_without(book, ID_NONE);
    g_auto(GStrv) parts = g_strsplit(expected, "|", -1);
    for (char **part = parts; *part; part++)
        if (!strstr(orders, *part))
            g_error("“%s” lacks “%s”", orders, *part);
}

int repair(Book *book)
{
    g_autoptr(GPtrArray) revisions = book_replan(book, &(Replan){.reason = REPLAN_REPAIR}, NULL);
    g_assert_cmpuint(revisions->len, ==, 1);
    return only_status(book, PLAN_ON_COURSE)->transport->weeks;
}
