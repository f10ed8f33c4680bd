#include "data/report/testimony.h"

#include "engine/world/world.h"

typedef struct {
    const RuleSet *rules;
    GArray *events;
    GHashTable *guards;  /* the Ids of those who stopped us */
    GHashTable *sailed;  /* the Ids of our ships that moved */
    GHashTable *denials; /* the Coords of harbours that turned us away */
} Hearing;

static void testify(Hearing *hearing, bool helped, Id faction, const Coord *harbour)
{
    ReportEvent event = {.kind = helped ? REPORTED_HELPED : REPORTED_HINDERED,
                         .faction = faction,
                         .has_place = harbour != NULL,
                         .at = harbour ? *harbour : (Coord){0}};
    g_array_append_val(hearing->events, event);
}

static Id harbour_master(const RuleSet *rules, Cursor buildings)
{
    for (Thing building; unpack_thing(&buildings, &building);)
        if (rules_term(rules, building.type) == TERM_HARBOUR &&
            building.figures[FIGURE_SIZE] >= rules->harbour_size)
            return building.faction;
    return ID_NONE;
}

/* A ship that has just come into a harbour lies on no shore if, and only if, the owner helps us. */
static void hear_ship(Hearing *hearing, const Thing *ship, Id master, Coord at)
{
    const ShipType *type = rules_ship_type(hearing->rules, ship->type);
    if (type && !type->shoreless && !type->flies)
        testify(hearing, ship->figures[FIGURE_SHORE] == UNREPORTED, master, &at);
}

static void hear_place(Hearing *hearing, PackedPlace place)
{
    Id master = ID_NONE;
    for (Layer layer; unpack_layer(&place.layers, &layer);) {
        if (layer.kind == LAYER_BUILDINGS)
            master = harbour_master(hearing->rules, layer.body);
        if (layer.kind != LAYER_VISITORS || (!master && g_hash_table_size(hearing->guards) == 0))
            continue;
        for (Thing thing; unpack_thing(&layer.body, &thing);) {
            gpointer id = GINT_TO_POINTER(thing.id);
            if (thing.kind == THING_UNIT && g_hash_table_contains(hearing->guards, id))
                testify(hearing, false, thing.faction, NULL);
            if (thing.kind == THING_SHIP && master && g_hash_table_contains(hearing->sailed, id))
                hear_ship(hearing, &thing, master, place.at);
        }
    }
    if (master && g_hash_table_contains(hearing->denials, &place.at))
        testify(hearing, false, master, &place.at);
}

void testimony_draw(Report *report, const RuleSet *rules)
{
    g_autoptr(GArray) messages = report->events;
    report->events = g_array_new(FALSE, FALSE, sizeof(ReportEvent));
    g_autoptr(GHashTable) guards = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) sailed = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) denials = g_hash_table_new(coord_key_hash, coord_key_equal);
    for (guint i = 0; i < messages->len; i++) {
        ReportEvent *event = &g_array_index(messages, ReportEvent, i);
        if (event->kind == REPORTED_STOPPED_BY_GUARD || event->kind == REPORTED_HELD_BY_GUARD)
            g_hash_table_add(guards, GINT_TO_POINTER(event->guard));
        if (event->kind == REPORTED_HARBOUR_DENIED && event->has_place)
            g_hash_table_add(denials, &event->at);
        if (event->kind == REPORTED_SAILED)
            g_hash_table_add(sailed, GINT_TO_POINTER(event->ship));
        else
            g_array_append_val(report->events, *event);
        if (event->kind == REPORTED_LANDING_REFUSED) {
            event->kind = REPORTED_NOBODY_TO_BLAME;
            g_array_append_val(report->events, *event);
        }
    }

    Hearing hearing = {rules, report->events, guards, sailed, denials};
    Cursor places = cursor_on_bytes(report->snapshot);
    for (PackedPlace place; messages->len > 0 && unpack_place(&places, &place);)
        hear_place(&hearing, place);
}
