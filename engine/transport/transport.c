#include "engine/transport/transport.h"

static void note_clear(gpointer note)
{
    g_free(((TransportNote *)note)->text);
}

Transport *transport_new(const TransportRequest *request, int32_t first_turn)
{
    Transport *transport = g_atomic_rc_box_new0(Transport);
    transport->request = transport_request_copy(request);
    transport->first_turn = transport->made_turn = first_turn;
    transport->timelines = g_ptr_array_new_with_free_func((GDestroyNotify)timeline_free);
    transport->meetings = g_array_new(FALSE, FALSE, sizeof(MeetingPlace));
    transport->notes = g_array_new(FALSE, FALSE, sizeof(TransportNote));
    g_array_set_clear_func(transport->notes, note_clear);
    return transport;
}

Transport *transport_ref(Transport *transport)
{
    return g_atomic_rc_box_acquire(transport);
}

static void transport_clear(gpointer data)
{
    Transport *transport = data;
    transport_request_free(transport->request);
    g_ptr_array_unref(transport->timelines);
    g_array_unref(transport->meetings);
    g_array_unref(transport->notes);
    g_clear_pointer(&transport->shuttle, shuttle_free);
}

void transport_unref(Transport *transport)
{
    g_atomic_rc_box_release_full(transport, transport_clear);
}

const char *transport_hunger(const Transport *transport)
{
    const TransportNote *first = (const TransportNote *)transport->notes->data;
    return transport->notes->len > 0 && first->kind == NOTE_HUNGER ? first->text : NULL;
}

Timeline *transport_find_timeline(const Transport *transport, Id unit)
{
    for (guint i = 0; i < transport->timelines->len; i++)
        if (transport_timeline(transport, i)->unit == unit)
            return transport_timeline(transport, i);
    return NULL;
}

Timeline *transport_find_ship(const Transport *transport, Id ship)
{
    for (guint i = 0; i < transport->timelines->len; i++) {
        Timeline *timeline = transport_timeline(transport, i);
        if (timeline->role == ROLE_SHIP && timeline->ship == ship)
            return timeline;
    }
    return NULL;
}

Id transport_find_whole(const Transport *transport, Id part)
{
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *whole = transport_timeline(transport, i);
        for (guint k = 0; k < whole->actions->len; k++)
            if (timeline_action(whole, k)->kind == ACTION_SPLIT &&
                timeline_action(whole, k)->other == part)
                return whole->unit;
    }
    return ID_NONE;
}

Timeline *transport_enlist(Transport *transport, const World *world, const Unit *unit, Role role)
{
    Timeline *timeline = transport_find_timeline(transport, unit->id);
    if (timeline)
        return timeline;
    timeline = timeline_new(role, unit->id, world_region(world, unit->region)->at);
    timeline->ship = unit->ship;
    timeline->people = unit->people;
    guint index = transport->timelines->len;
    while (index > 0 && transport_timeline(transport, index - 1)->role > role)
        index--;
    g_ptr_array_insert(transport->timelines, (gint)index, timeline);
    return timeline;
}

void transport_add_note(Transport *transport, NoteKind kind, Id unit, char *text)
{
    guint index = transport->notes->len;
    while (index > 0 && g_array_index(transport->notes, TransportNote, index - 1).kind > kind)
        index--;
    TransportNote note = {.kind = kind, .unit = unit};
    note.text = text;
    g_array_insert_val(transport->notes, index, note);
}

GArray *transport_travellers(const Transport *transport)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(Id));
    guint n_passengers = 0;
    for (guint i = 0; i < transport->timelines->len; i++) {
        const Timeline *timeline = transport_timeline(transport, i);
        if (timeline->role == ROLE_PASSENGER &&
            (!id_is_temp(timeline->unit) || ids_contain(transport->request->units, timeline->unit)))
            g_array_insert_val(units, n_passengers++, timeline->unit);
        else if (role_carries(timeline->role))
            g_array_append_val(units, timeline->unit);
    }
    return units;
}
