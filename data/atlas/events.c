#include "data/atlas/events.h"

void events_store(Transaction *transaction, int32_t report, const GArray *events)
{
    GString *packed = g_string_new(NULL);
    for (guint i = 0; i < events->len; i++) {
        const ReportEvent *one = &g_array_index(events, ReportEvent, i);
        const int32_t numbers[] = {(int32_t)one->kind, one->unit, one->ship, one->building,
                                   one->has_place,     one->at.x, one->at.y, one->at.plane};
        for (size_t n = 0; n < G_N_ELEMENTS(numbers); n++)
            pack_number(packed, numbers[n]);
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(packed);
    transaction_write_bytes(transaction, "events", report, bytes);
}

static int32_t unpack_coordinate(Cursor *in)
{
    int32_t number = unpack_int(in);
    return CLAMP(number, -COORD_LIMIT, COORD_LIMIT);
}

void events_read(Transaction *transaction, const Entry *entry, GArray *events)
{
    g_autoptr(GBytes) bytes = transaction_read_bytes(transaction, "events", entry->number);
    for (Cursor in = cursor_on_bytes(bytes); !cursor_is_empty(in);) {
        ReportEvent one = {.kind = (ReportEventKind)unpack_int(&in)};
        one.unit = unpack_int(&in);
        one.ship = unpack_int(&in);
        one.building = unpack_int(&in);
        one.has_place = unpack_int(&in) != 0;
        one.at.x = unpack_coordinate(&in);
        one.at.y = unpack_coordinate(&in);
        one.at.plane = unpack_int(&in);
        one.at = frame_to_atlas(&entry->frame, one.at);
        if ((unsigned)one.kind < N_REPORTED_KINDS)
            g_array_append_val(events, one);
    }
}
