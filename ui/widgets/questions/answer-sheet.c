#include "ui/widgets/questions/answer-sheet.h"

static void clear_row(gpointer data)
{
    AnswerRow *row = data;
    g_free(row->title);
    g_free(row->detail);
    g_free(row->caution);
    g_clear_pointer(&row->route, route_unref);
    g_clear_pointer(&row->places, g_array_unref);
    g_clear_pointer(&row->request, request_free);
}

AnswerSheet *answer_sheet_new(void)
{
    AnswerSheet *sheet = g_new0(AnswerSheet, 1);
    sheet->rows = g_array_new(FALSE, FALSE, sizeof(AnswerRow));
    g_array_set_clear_func(sheet->rows, clear_row);
    sheet->routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    sheet->places = g_array_new(FALSE, FALSE, sizeof(Coord));
    return sheet;
}

void answer_sheet_free(AnswerSheet *sheet)
{
    g_free(sheet->summary);
    g_array_unref(sheet->rows);
    g_ptr_array_unref(sheet->routes);
    g_array_unref(sheet->places);
    g_free(sheet->threats);
    g_free(sheet);
}

void answer_sheet_add(AnswerSheet *sheet, AnswerRow row)
{
    g_array_append_val(sheet->rows, row);
}

GArray *places_of_one(Coord at)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Coord)), &at, 1);
}
