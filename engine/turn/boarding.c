/* Who is in which ship or building, and who commands it: ENTER, LEAVE and GIVE CONTROL. */
#include "engine/turn/stage.h"

#include "engine/world/unit.h"

enum {
    SHIFTS_A_UNIT = 4
};

Shelter *stage_add_ship(Stage *stage, const Ship *ship)
{
    Shelter *shelter = g_new(Shelter, 1);
    *shelter = (Shelter){.owner_unseen = ship->captain != ID_NONE,
                         .is_ship = true,
                         .ship = *ship,
                         .unseen_cargo = ship->cargo,
                         .end = stage->id,
                         .end_shore = ship->shore};
    g_ptr_array_add(stage->shelters, shelter);
    g_hash_table_insert(stage->play->ships, GINT_TO_POINTER(ship->id), shelter);
    return shelter;
}

Shelter *stage_find_shelter(Stage *stage, Id id, bool is_ship)
{
    Shelter *shelter = g_hash_table_lookup(is_ship ? stage->play->ships : stage->play->buildings,
                                           GINT_TO_POINTER(id));
    if (!shelter)
        return NULL;
    bool is_here = is_ship ? shelter->ship.region == stage->id && shelter->ship.count > 0
                           : shelter->end == stage->id;
    return is_here ? shelter : NULL;
}

/* The first unit with people, one of `faction` before all others. */
static Actor *find_heir(const Shelter *shelter, Id faction)
{
    Actor *heir = NULL;
    for (const GList *link = shelter->members.head; link; link = link->next) {
        Actor *member = link->data;
        if (member->unit.people > 0 && (faction == ID_NONE || member->unit.faction == faction))
            return member;
        if (member->unit.people > 0 && !heir)
            heir = member;
    }
    return heir;
}

Actor *shelter_owner(const Shelter *shelter)
{
    return shelter->owner || shelter->owner_unseen ? shelter->owner : find_heir(shelter, ID_NONE);
}

Shelter *actor_ship(const Actor *actor)
{
    return actor->shelter && actor->shelter->is_ship ? actor->shelter : NULL;
}

bool actor_is_captain(const Actor *actor)
{
    return actor_ship(actor) && shelter_owner(actor->shelter) == actor;
}

bool actor_is_bound(const Actor *actor)
{
    return actor->stage->world->rules->owners_must_leave && actor->shelter &&
           !actor->shelter->is_ship && shelter_owner(actor->shelter) == actor;
}

static void set_owner(Shelter *shelter, Actor *owner)
{
    shelter->owner = owner;
    if (owner && shelter->is_ship)
        actor_note(owner, TURN_COMMAND, NULL, shelter->ship.id);
}

void actor_join(Actor *actor, Shelter *shelter)
{
    actor->shelter = shelter;
    g_queue_push_tail_link(&shelter->members, &actor->member);
    if (shelter->is_ship) {
        actor->unit.ship = shelter->ship.id;
        actor_note(actor, TURN_BOARDS, NULL, shelter->ship.id);
    } else {
        actor->unit.building = world_building_at(actor->stage->world, shelter->index)->id;
    }
    if (shelter->owner ? shelter->owner->unit.people == 0 : !shelter->owner_unseen)
        set_owner(shelter, actor);
}

void actor_leave(Actor *actor)
{
    Shelter *shelter = g_steal_pointer(&actor->shelter);
    actor->unit.ship = actor->unit.building = ID_NONE;
    if (!shelter)
        return;
    g_queue_unlink(&shelter->members, &actor->member);
    if (shelter->is_ship) {
        actor->unit.left_ship = true;
        actor_note(actor, TURN_LEAVES, NULL, shelter->ship.id);
    }
    if (shelter->owner == actor)
        set_owner(shelter, find_heir(shelter, actor->unit.faction));
}

static bool may_enter(Actor *actor, const Shelter *shelter)
{
    const Race *race = unit_race(actor->stage->world, &actor->unit);
    if (!shelter || (!race->walks && !race->flies) || actor_is_bound(actor))
        return false;
    const Actor *owner = shelter_owner(shelter);
    return (owner ? owner->is_ours : !shelter->owner_unseen) || actor_likely_succeeds(actor);
}

/* Carries out the first ENTER that works and leads somewhere new. Returns who was the last inside
 * until then, if anybody. */
static Actor *try_to_enter(Actor *actor, uint64_t kinds, bool last_try)
{
    guint cursor = 0;
    for (const TurnOrder *order; (order = actor_next_order(actor, kinds, &cursor));) {
        Shelter *shelter =
            stage_find_shelter(actor->stage, order->target, order->kind == ORDER_ENTER_SHIP);
        if (shelter && shelter == actor->shelter)
            continue;
        if (may_enter(actor, shelter)) {
            Actor *last = g_queue_peek_tail(&shelter->members);
            actor_leave(actor);
            actor_join(actor, shelter);
            actor->entered = true;
            return last;
        }
        if (last_try)
            actor_note(actor, TURN_FAILURE, NULL, 0);
    }
    return NULL;
}

static void rewind_pools(Stage *stage)
{
    GHashTableIter wares;
    g_hash_table_iter_init(&wares, stage->wares);
    for (gpointer ware; g_hash_table_iter_next(&wares, NULL, &ware);)
        ((Ware *)ware)->first_holder = 0;
}

/* A unit goes behind those who are inside already, and so may get another turn. */
void stage_enter(Stage *stage, bool last_try)
{
    const uint64_t kinds = kind_bit(ORDER_ENTER_SHIP) | kind_bit(ORDER_ENTER_BUILDING);
    if (!(stage->kinds & kinds))
        return;
    GQueue waiting = G_QUEUE_INIT;
    for (guint i = 0; i < stage->actors->len; i++) {
        g_queue_push_tail(&waiting, stage_actor(stage, i));
        stage_actor(stage, i)->waiting = waiting.tail;
    }
    /* Units with two such orders each could leapfrog for ever. */
    guint shifts_left = SHIFTS_A_UNIT * stage->actors->len;
    guint done = 0;
    for (Actor *actor; (actor = g_queue_pop_head(&waiting));) {
        actor->waiting = NULL;
        const Actor *last = try_to_enter(actor, kinds, last_try);
        if (last && last->waiting && shifts_left > 0) {
            shifts_left--;
            g_queue_insert_after(&waiting, last->waiting, actor);
            actor->waiting = last->waiting->next;
        } else {
            actor->index = done;
            stage->actors->pdata[done++] = actor;
        }
    }
    rewind_pools(stage);
}

static void leave(Actor *actor, const TurnOrder *order G_GNUC_UNUSED)
{
    const Race *race = unit_race(actor->stage->world, &actor->unit);
    bool at_sea = actor->stage->region->terrain->kind == TERRAIN_SEA && actor_ship(actor);
    bool would_drown = at_sea && (!(race->swims || race->flies) || actor_has_animals(actor));
    if (!actor->entered && !would_drown)
        actor_leave(actor);
}

void stage_leave(Stage *stage)
{
    stage_carry_out(stage, kind_bit(ORDER_LEAVE), leave);
}

static void give_control(Actor *actor, const TurnOrder *order)
{
    Actor *taker = stage_find(actor->stage, order->target);
    if (taker && actor->shelter && taker->shelter == actor->shelter &&
        shelter_owner(actor->shelter) == actor)
        set_owner(actor->shelter, taker);
    else
        actor_note(actor, TURN_FAILURE, NULL, 0);
}

void stage_give_control(Stage *stage)
{
    stage_carry_out(stage, kind_bit(ORDER_GIVE_CONTROL), give_control);
}
