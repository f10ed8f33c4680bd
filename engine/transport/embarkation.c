#include "engine/transport/embarkation.h"

#include "engine/transport/commitments.h"
#include "engine/transport/cursor.h"
#include "engine/travel/food.h"
#include "engine/turn/amounts.h"

typedef struct {
    const Army *army;
    const Schedule *schedule;
    Transport *transport;
    Cursor *ships;   /* by carrier; without a timeline until it has a voyage */
    Cursor *seated;  /* by seat */
    int32_t *parted; /* by passenger: the people whose seats have been dealt with */
    int n_parts;
} Writer;

static const Seat *seat_at(const Writer *writer, guint index)
{
    return &g_array_index(writer->schedule->seats, Seat, index);
}

static Gait *gait_of_seat(const Writer *writer, guint index)
{
    return army_passenger(writer->army, seat_at(writer, index)->passenger)->approach->gait;
}

/* Four digits that follow from the unit, and so are unlikely to be those of any other TEMP. */
static Id part_id(Id whole, int number)
{
    const guint32 least = 36 * 36 * 36;
    return id_of_temp((Id)(least + ((guint32)whole * 7919U + (guint32)number) % (35 * least)), 0);
}

/* The part gets its share of every item, so that riders keep their horses. Silver that the unit
 * reserves would come from the pool instead, so the part gets that with its provisions. */
static Timeline *split_off(Writer *writer, Timeline *whole, const Unit *unit, int64_t before,
                           int32_t people)
{
    Timeline *part =
        timeline_new(ROLE_PASSENGER, part_id(unit->id, writer->n_parts++), whole->start);
    part->ship = whole->ship;
    part->people = people;
    whole->people -= people;
    g_ptr_array_add(writer->transport->timelines, part);
    timeline_add_action(whole, (Action){0, ACTION_SPLIT, part->unit, {NULL, people}});
    OrderList own = commitments_dealings(writer->army->request->commitments, unit->id);
    int64_t reserved = orders_reserve(own, writer->army->world, unit, SILVER);
    for (uint32_t i = 0; i < unit->items.count; i++) {
        const Amount *held =
            &g_array_index(writer->army->world->amounts, Amount, unit->items.first + i);
        int64_t count = held->count - (g_str_equal(held->name, SILVER) ? reserved : 0);
        int64_t share = count * (before + people) / unit->people - count * before / unit->people;
        Lot lot = {g_intern_string(held->name), (int32_t)share};
        if (share > 0)
            timeline_add_action(whole, (Action){0, ACTION_GIVE, part->unit, lot});
    }
    return part;
}

static Cursor passenger_cursor(Writer *writer, guint index, int32_t people)
{
    const Passenger *passenger = army_passenger(writer->army, index);
    const Unit *unit = passenger->unit;
    Timeline *timeline =
        transport_enlist(writer->transport, writer->army->world, unit, ROLE_PASSENGER);
    if (writer->parted[index] > 0)
        timeline = split_off(writer, timeline, unit, writer->parted[index], people);
    writer->parted[index] += people;
    return cursor_new(timeline, &passenger->walker, unit->region);
}

/* At sea only swimmers can leave; a wader just steps off. */
static void go_ashore(Cursor *cursor, Gait *gait)
{
    const Tile *tile = &gait_query(gait)->chart->tiles[cursor->spot.region];
    cursor->must_leave = !(tile->traits & TRAIT_SEA) || cursor->traveller->swims;
    cursor_leave(cursor);
}

static bool march(Cursor *cursor, Gait *gait, RegionId to, bool from_ship, GError **error)
{
    if (from_ship && cursor->spot.region != to)
        cursor->week += gait_is_held_aboard(gait, cursor->spot.region);
    return cursor_move(cursor, gait, (Spot){to, DIRECTION_NONE}, false, error);
}

/* Sets `week` to when they have all come. Whoever starts on that very ship stays on it, unless the
 * ship goes anywhere first. */
static bool gather(Writer *writer, guint voyage, int call, const Cursor *ship, int *week,
                   GError **error)
{
    *week = ship->week;
    for (guint i = 0; i < writer->schedule->seats->len; i++) {
        if (seat_at(writer, i)->voyage != voyage || seat_at(writer, i)->call != call)
            continue;
        Cursor *cursor = &writer->seated[i];
        Id aboard = cursor->timeline->ship;
        if (aboard == ship->timeline->ship && ship->week == 0)
            continue;
        if (aboard != ID_NONE)
            go_ashore(cursor, gait_of_seat(writer, i));
        if (!march(cursor, gait_of_seat(writer, i), ship->spot.region, aboard != ID_NONE, error))
            return false;
        *week = MAX(*week, cursor->week);
    }
    return true;
}

/* Boarding in the week of leaving takes no order to leave, except from a building's owner. */
static void board(Cursor *cursor, int week, Id ship)
{
    GArray *actions = cursor->timeline->actions;
    if (week == 0 && cursor->timeline->ship != ID_NONE && actions->len > 0 &&
        timeline_action(cursor->timeline, actions->len - 1)->kind == ACTION_LEAVE)
        g_array_set_size(actions, actions->len - 1);
    cursor->week = week;
    cursor_leave(cursor);
    cursor_act(cursor, ACTION_BOARD, ship, (Lot){0});
}

static bool write_call(Writer *writer, guint index, int call, GError **error)
{
    const Voyage *voyage = &g_array_index(writer->schedule->voyages, Voyage, index);
    Cursor *ship = &writer->ships[voyage->carrier];
    Gait *gait = army_ship_gait(writer->army, voyage->carrier, voyage->sheltered);
    int week = 0;
    if (!cursor_move(ship, gait, voyage->ports[call], false, error) ||
        !gather(writer, index, call, ship, &week, error))
        return false;
    for (guint i = 0; i < writer->schedule->seats->len; i++) {
        Cursor *cursor = &writer->seated[i];
        if (seat_at(writer, i)->voyage == index && seat_at(writer, i)->call == call &&
            (cursor->timeline->ship != ship->timeline->ship || ship->week > 0))
            board(cursor, week, ship->timeline->ship);
    }
    ship->week = week;
    return true;
}

static bool write_voyage(Writer *writer, guint index, GError **error)
{
    const Army *army = writer->army;
    const Voyage *voyage = &g_array_index(writer->schedule->voyages, Voyage, index);
    const Carrier *carrier = army_carrier(army, voyage->carrier);
    Cursor *ship = &writer->ships[voyage->carrier];
    if (!ship->timeline)
        *ship =
            cursor_new(transport_enlist(writer->transport, army->world, carrier->unit, ROLE_SHIP),
                       &carrier->traveller, carrier->unit->region);
    for (int call = 0; call < voyage->n_calls; call++)
        if (!write_call(writer, index, call, error))
            return false;
    Gait *gait = army_ship_gait(army, voyage->carrier, voyage->sheltered);
    if (!cursor_move(ship, gait, voyage->landing, true, error))
        return false;

    for (guint i = 0; i < writer->schedule->seats->len; i++) {
        if (seat_at(writer, i)->voyage != index)
            continue;
        Cursor *cursor = &writer->seated[i];
        cursor->spot.region = ship->spot.region;
        cursor->week = ship->week;
        go_ashore(cursor, gait_of_seat(writer, i));
        if (!march(cursor, gait_of_seat(writer, i), army->target, true, error))
            return false;
        writer->transport->weeks = MAX(writer->transport->weeks, cursor->week);
    }
    return true;
}

static bool write_walk(Writer *writer, guint index, GError **error)
{
    const Passenger *passenger = army_passenger(writer->army, index);
    Gait *gait = passenger->approach->gait;
    Cursor cursor = passenger_cursor(writer, index, passenger->unit->people);
    if (passenger->walker.aboard)
        go_ashore(&cursor, gait);
    if (!march(&cursor, gait, writer->army->target, passenger->walker.aboard, error))
        return false;
    writer->transport->weeks = MAX(writer->transport->weeks, cursor.week);
    return true;
}

/* Those who arrive last may still be aboard when it is over. */
static void drop_late_actions(Transport *transport)
{
    for (guint i = 0; i < transport->timelines->len; i++) {
        Timeline *timeline = transport_timeline(transport, i);
        GArray *actions = timeline->actions;
        while (actions->len > 0 &&
               timeline_action(timeline, actions->len - 1)->week >= transport->weeks)
            g_array_set_size(actions, actions->len - 1);
    }
}

Transport *embarkation_write(const Army *army, const Schedule *schedule, GError **error)
{
    g_autoptr(Transport) transport = transport_new(army->request, army->world->turn);
    g_autofree Cursor *ships = g_new0(Cursor, army->carriers->len + 1);
    g_autofree Cursor *seated = g_new0(Cursor, schedule->seats->len + 1);
    g_autofree int32_t *parted = g_new0(int32_t, army->passengers->len);
    Writer writer = {army, schedule, transport, ships, seated, parted, 0};

    for (guint i = 0; i < army->passengers->len; i++)
        transport_enlist(transport, army->world, army_passenger(army, i)->unit, ROLE_PASSENGER);
    for (guint i = 0; i < schedule->seats->len; i++)
        seated[i] =
            passenger_cursor(&writer, seat_at(&writer, i)->passenger, seat_at(&writer, i)->people);
    for (guint i = 0; i < schedule->voyages->len; i++)
        if (!write_voyage(&writer, i, error))
            return NULL;
    for (guint i = 0; i < army->passengers->len; i++)
        if (parted[i] == 0 && !write_walk(&writer, i, error))
            return NULL;
    drop_late_actions(transport);
    return g_steal_pointer(&transport);
}
