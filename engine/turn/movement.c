/* Walkers go first, with their passengers and followers; then ships sail with those who are left.
 */
#include "engine/turn/stage.h"

#include "engine/travel/pace-sea.h"
#include "engine/travel/pace.h"
#include "engine/world/unit.h"
#include "engine/world/world-builder.h"

static bool has_task(const Actor *actor, TurnOrderKind kind)
{
    return actor->task && actor->task->kind == kind && !actor->held;
}

static bool sets_out(const Actor *actor)
{
    return has_task(actor, ORDER_MOVE) || has_task(actor, ORDER_ROUTE);
}

/* It takes both orders. What a stranger orders, the report does not tell. */
void publish_passengers(World *world, Unit *unit, Actor *actor)
{
    guint cursor = 0;
    const uint64_t kinds = kind_bit(ORDER_CARRY) | kind_bit(ORDER_CARRY_IN_VAIN);
    for (const TurnOrder *order; (order = actor_next_order(actor, kinds, &cursor));) {
        Actor *passenger = stage_find(actor->stage, order->target);
        if (!passenger || passenger == actor)
            continue;
        if (passenger->is_ours
                ? has_task(passenger, ORDER_RIDE) && passenger->task->target == unit->id
                : actor_likely_succeeds(actor)) {
            world_add_passenger(world, unit, order->target);
            passenger->rides |= order->kind == ORDER_CARRY;
        }
    }
}

static Unit *published_unit(const Actor *actor)
{
    return &g_array_index(actor->stage->play->start->units, Unit, actor->published);
}

static void arrive(Actor *actor, const Actor *mover, Passage passage)
{
    Play *play = actor->stage->play;
    actor->end = world_find_region(play->start, mover->fate.week.end);
    actor->arrival = ++play->n_arrivals;
    actor->fate.passage = passage;
    actor->fate.steps = (Bounds){mover->fate.week.n_steps, mover->fate.week.n_steps};
    actor->fate.end_sure &= mover->fate.end_sure;
    actor->task = NULL;
}

/* The ship of the start world loses the unit too, so that it is judged as it sails. */
static void walk_off(Actor *actor, const Actor *mover, Passage passage)
{
    World *start = actor->stage->play->start;
    Shelter *shelter = actor_ship(actor);
    arrive(actor, mover, passage);
    actor_leave(actor);
    if (!shelter)
        return;
    Unit *unit = published_unit(actor);
    Ship *ship = &g_array_index(start->ships, Ship, shelter->index);
    unit->ship = ID_NONE;
    unit->left_ship = true;
    publish_crew(ship, shelter);
    if (ship->cargo != UNREPORTED)
        ship->cargo = MAX(ship->cargo - ship_cargo_of(start, ship, unit), 0);
}

static bool passes_guard(const Actor *actor, const GByteArray *marks)
{
    const Chart *chart = world_chart(actor->stage->world);
    RegionId here = actor->stage->id;
    for (guint i = 0; i + 1 < actor->fate.week.n_steps; i++) {
        here = chart->neighbours[here][marks->data[i]];
        if (chart->tiles[here].traits & TRAIT_GUARDED)
            return true;
    }
    return false;
}

static void find_traveller(Actor *actor, bool on_foot)
{
    g_free(actor->traveller);
    actor->fate.traveller = actor->traveller = g_new(Traveller, 1);
    *actor->traveller = traveller_of_unit(actor->stage->play->start, published_unit(actor),
                                          &(Adjustments){.leave_ship = on_foot});
}

/* Cuts `marks` down to the steps that were taken. */
static void go(Actor *actor, GByteArray *marks)
{
    const Traveller *traveller = actor->traveller;
    WeekOutcome *week = &actor->fate.week;
    *week = simulate_week(actor->stage->play->start, traveller, 0, traveller->at, traveller->shore,
                          marks);
    g_byte_array_set_size(marks, week->n_steps);
    if (week->refusal == REFUSAL_UNKNOWN_REGION ||
        (traveller->mode != TRAVEL_SAILING && passes_guard(actor, marks)))
        actor->fate.end_sure = false;
    actor->task = NULL;
}

/* Those who have moved, with the steps that their followers may take after them. */
typedef struct {
    Actor *leader;
    GByteArray *steps;
} Trail;

static void leave_trail(GArray *trails, Actor *leader, const GByteArray *steps)
{
    if (!leader->first_follower)
        return;
    Trail trail = {leader, g_byte_array_append(g_byte_array_new(), steps->data, steps->len)};
    g_array_append_val(trails, trail);
}

static void walk(Actor *actor, GByteArray *marks, Passage passage, GArray *trails)
{
    find_traveller(actor, true);
    /* No guard holds a follower on its ship. */
    actor->traveller->aboard &= passage == PASSAGE_OWN;
    go(actor, marks);
    if (marks->len == 0)
        return;
    walk_off(actor, actor, passage);
    leave_trail(trails, actor, marks);
    guint cursor = 0;
    for (const TurnOrder *order;
         (order = actor_next_order(actor, kind_bit(ORDER_CARRY), &cursor));) {
        Actor *passenger = stage_find(actor->stage, order->target);
        if (!passenger || !passenger->rides || passenger->arrival || actor_is_bound(passenger) ||
            (passenger->task && passenger->task->target != actor->unit.id))
            continue;
        walk_off(passenger, actor, PASSAGE_CARRIED);
        leave_trail(trails, passenger, marks);
    }
}

static void sail(Actor *captain, GByteArray *marks, Passage passage, GArray *trails)
{
    Shelter *ship = captain->shelter;
    find_traveller(captain, false);
    go(captain, marks);
    ship->mover = captain;
    if (marks->len == 0)
        return;
    for (GList *link = ship->members.head; link; link = link->next)
        arrive(link->data, captain, link->data == captain ? passage : PASSAGE_ABOARD);
    ship->end = captain->end;
    ship->end_shore = captain->fate.week.shore;
    leave_trail(trails, captain, marks);
}

/* A ship's wake shows only the way by which it last left each region, and ends where it lies. */
static void append_wake(GByteArray *marks, const GByteArray *steps, guint most)
{
    g_autofree Coord *places = g_new0(Coord, steps->len + 1);
    for (guint i = 0; i < steps->len; i++)
        places[i + 1] = coord_step(places[i], steps->data[i]);
    for (guint i = 0;
         marks->len < most && (i == 0 || !coord_equal(places[i], places[steps->len]));) {
        guint last = steps->len - 1;
        while (!coord_equal(places[last], places[i]))
            last--;
        g_byte_array_append(marks, &steps->data[last], 1);
        i = last + 1;
    }
}

static void follow(Actor *follower, const Trail *trail, bool at_sea, GArray *trails)
{
    const TurnOrder *chase = follower->chase;
    stage_set_cause(follower->stage, follower, chase);
    bool sails = chase->kind == ORDER_FOLLOW_SHIP && actor_is_captain(follower);
    if (follower->held || follower->arrival || sails != at_sea || actor_is_bound(follower))
        return;
    g_autoptr(GByteArray) marks = g_byte_array_new();
    if (sails)
        append_wake(marks, trail->steps, chase->count > 0 ? (guint)chase->count : G_MAXUINT);
    else
        g_byte_array_append(marks, trail->steps->data, trail->steps->len);
    follower->fate.end_sure &= trail->leader->fate.end_sure;
    (sails ? sail : walk)(follower, marks, PASSAGE_FOLLOWING, trails);
}

static void follow_trails(GArray *trails, bool at_sea)
{
    for (guint i = 0; i < trails->len; i++) {
        Trail trail = g_array_index(trails, Trail, i);
        for (Actor *actor = trail.leader->first_follower; actor; actor = actor->next_follower)
            follow(actor, &trail, at_sea, trails);
        g_byte_array_unref(trail.steps);
    }
    g_array_set_size(trails, 0);
}

static bool must_leave_first(const Actor *actor)
{
    bool ashore = actor->stage->region->terrain->kind != TERRAIN_SEA;
    return actor_is_bound(actor) ||
           (ashore && actor_ship(actor) && unit_race(actor->stage->world, &actor->unit)->swims);
}

static void move_all(Stage *stage, bool captains, GArray *trails)
{
    for (guint i = 0; i < stage->actors->len; i++) {
        Actor *actor = stage_actor(stage, i);
        if (!sets_out(actor) || actor_is_captain(actor) != captains)
            continue;
        stage_set_cause(stage, actor, actor->task);
        g_autoptr(GByteArray) marks = turn_order_course(actor->task);
        if (captains) {
            sail(actor, marks, PASSAGE_OWN, trails);
        } else if (must_leave_first(actor)) {
            actor->task = NULL;
            actor_obstruct(actor, OBSTACLE_MUST_LEAVE, NULL);
        } else {
            walk(actor, marks, PASSAGE_OWN, trails);
            follow_trails(trails, false);
        }
    }
    follow_trails(trails, true);
}

static void explain_stranding(Actor *rider)
{
    const Actor *carrier = stage_find(rider->stage, rider->task->target);
    if (carrier && !carrier->is_ours)
        rider->fate.end_sure = false;
    else
        actor_obstruct(rider,
                       !carrier || carrier->unit.people == 0 ? OBSTACLE_NO_CARRIER
                       : !rider->rides                       ? OBSTACLE_NOT_CARRIED
                       : actor_is_bound(rider)               ? OBSTACLE_MUST_LEAVE
                                                             : OBSTACLE_CARRIER_STAYS,
                       NULL);
}

/* A stranger's ship goes where it likes, a pirate's after its prey, and one at sea that cannot sail
 * drifts. */
static bool has_own_mind(const Stage *stage, const Shelter *ship)
{
    const Actor *captain = shelter_owner(ship);
    if (!captain || !captain->is_ours || has_task(captain, ORDER_PIRACY))
        return true;
    if (ship->mover && !ship->mover->fate.end_sure)
        return true;
    if (stage->region->terrain->kind != TERRAIN_SEA)
        return false;
    if (ship->mover)
        return ship->mover->traveller->hindrance;
    const World *start = stage->play->start;
    const Ship *idle = world_find_ship(start, ship->ship.id);
    return idle && pace_hindrance_at_sea(start, published_unit(captain), idle);
}

void stage_move(Stage *stage)
{
    g_autoptr(GArray) trails = g_array_new(FALSE, FALSE, sizeof(Trail));
    move_all(stage, false, trails);
    for (guint i = 0; i < stage->actors->len; i++)
        if (has_task(stage_actor(stage, i), ORDER_RIDE))
            explain_stranding(stage_actor(stage, i));
    move_all(stage, true, trails);

    for (guint i = 0; i < stage->shelters->len; i++) {
        const Shelter *ship = g_ptr_array_index(stage->shelters, i);
        if (!ship->is_ship || !ship->members.head || !has_own_mind(stage, ship))
            continue;
        for (GList *link = ship->members.head; link; link = link->next)
            ((Actor *)link->data)->fate.end_sure = false;
    }
}
