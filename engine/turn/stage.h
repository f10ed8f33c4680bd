/* The state of a week while it is played. Nothing crosses a border before movement, so each region
 * is a stage of its own, with its units as actors. Only engine/turn includes this. */
#pragma once

#include "engine/turn/fate.h"

typedef struct Stage Stage;
typedef struct Actor Actor;

/* Which way the amounts fall that the report leaves open. */
typedef enum {
    LEAN_NONE,  /* the main figures */
    LEAN_LIGHT, /* the least load and the most skill */
    LEAN_HEAVY,
} Lean;

typedef struct {
    Lean lean;
    bool thwarted; /* strangers refuse, compete and win */
} Outlook;

/* A kind of item in a region. */
typedef struct {
    const char *name;
    const Item *item;   /* NULL if the rules lack it */
    int64_t unreserved; /* with all our units */
    guint first_holder; /* no actor before this one has any unreserved */
} Ware;

typedef struct {
    Ware *ware;
    int64_t count, reserved;
} Holding;

typedef struct {
    const char *name;
    int level;    /* as the report shows it, with all bonuses */
    int learned;  /* without them, or UNREPORTED */
    int progress; /* the most days that it can have studied for the next level */
} Training;

/* A ship or a building. */
typedef struct {
    GQueue members;    /* Actor, in the order of the stage */
    Actor *owner;      /* ask shelter_owner() */
    bool owner_unseen; /* the report names an owner, but does not show that unit inside */
    bool is_ship;
    bool maintained; /* a building whose upkeep is paid this week */
    uint32_t index;  /* in World.buildings; for a ship in World.ships, once it is published */
    Ship ship;
    int64_t unseen_cargo; /* the reported cargo less the weights of those aboard */
    int64_t room;         /* for more cargo before wages are paid; at most 0 if unknown */
    const TurnOrder *doubt;
    RegionId end; /* REGION_NONE once it is destroyed */
    Direction end_shore;
    Actor *mover; /* the captain who has sailed it */
} Shelter;

struct Actor {
    Stage *stage;
    Unit unit; /* its spans are still those of the world before */
    OrderList orders;
    GList *waiting; /* its place among those who have yet to try ENTER */

    GArray *holdings;      /* Holding; NULL for a stranger who is given nothing */
    GArray *skills;        /* Training; NULL while they are as reported */
    GArray *potions;       /* Amount; the same */
    int64_t unseen_weight; /* the reported weight less what the rules account for */
    int64_t most_earned;   /* the weight that its work may add, where that affects nobody else */

    Shelter *shelter;
    GList member; /* its link in Shelter.members */

    const TurnOrder *task; /* the long order that it is still going to carry out */
    Actor *first_follower, *next_follower;
    const TurnOrder *chase; /* by which it is among another's followers */

    UnitForecast fate;
    Traveller *traveller;

    uint64_t kinds;     /* a bit for each kind of order that it has */
    guint index;        /* in Stage.actors */
    uint32_t published; /* its index in the start world's units */
    RegionId end;
    guint arrival; /* 0 if it stays; else it sorts those who come to a region */

    bool is_ours;
    bool unweighable; /* it has traded an item that the rules lack */
    bool entered;
    bool held;  /* it cannot move this week */
    bool rides; /* its carrier has agreed */
    bool follows;
};

struct Stage {
    struct Play *play;
    const World *world;
    RegionId id;
    const Region *region;
    Actor *cast;         /* all actors: the region's units as the world has them, then new ones */
    GPtrArray *actors;   /* Actor, in the server's order */
    GPtrArray *shelters; /* Shelter */
    GHashTable *wares;   /* name to Ware; NULL in a region without units of ours */
    uint64_t kinds;      /* of all its actors */
    bool has_strangers;
    bool warmed; /* by a potion, so that insects can recruit */

    /* Whose order is being carried out. */
    Actor *acting;
    const TurnOrder *order;

    bool amounts_open, others_matter; /* so that other outlooks give other results */
    const TurnOrder *doubt;
};

/* One run through the week, under one outlook. */
typedef struct Play {
    World *before;
    const TurnOrders *orders;
    Outlook outlook;
    GPtrArray *stages;                     /* Stage */
    GHashTable *temps, *ships, *buildings; /* by Id, to Actor and Shelter */
    GArray *changes;                       /* TurnChange; NULL unless it is the main run */
    World *start;
    guint n_arrivals;
    int32_t n_new_ships;
    int64_t people;                    /* of the whole faction */
    int64_t spare_units, wanted_units; /* by the faction's limit, and by its orders */
} Play;

/* Plays these regions (RegionId, each once). */
Play *play_week(World *world, const TurnOrders *orders, const GArray *regions, Outlook outlook);
void play_free(Play *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

/* stage.c */

/* Sets up the region's units and ships, and creates the new units. */
Stage *stage_new(Play *play, RegionId region);
void stage_free(Stage *stage);

static inline Actor *stage_actor(const Stage *stage, guint index)
{
    return g_ptr_array_index(stage->actors, index);
}

static inline uint64_t kind_bit(TurnOrderKind kind)
{
    return UINT64_C(1) << kind;
}

guint count_new_units(OrderList orders);

/* NULL unless the unit is in this region. */
Actor *stage_find(const Stage *stage, Id unit);

/* The actor's next order of one of `kinds`, from `*cursor` on, or NULL. Changes are put down to it
 * from here on. */
const TurnOrder *actor_next_order(Actor *actor, uint64_t kinds, guint *cursor);

/* Carries out all orders of these kinds, unit by unit. */
void stage_carry_out(Stage *stage, uint64_t kinds, void (*act)(Actor *, const TurnOrder *));

void stage_set_cause(Stage *stage, Actor *acting, const TurnOrder *order);
void actor_note(Actor *actor, TurnChangeKind kind, const char *name, int64_t amount);

/* Each marks the order at hand as open, and says how it falls under this outlook: which way an
 * amount leans, and whether something works that hangs on strangers or on unseen things. */
Lean actor_lean(Actor *actor);
bool actor_likely_succeeds(Actor *actor);
bool actor_hardly_succeeds(Actor *actor);

/* Records why the actor's move is not tried, unless there is a reason already. */
void actor_obstruct(Actor *actor, Obstacle obstacle, const TurnOrder *order);

/* goods.c */

Ware *stage_ware(Stage *stage, const char *name);
Ware *stage_money(Stage *stage);
void actor_load_goods(Actor *actor);
Holding actor_holding(const Actor *actor, const Ware *ware);
/* Adds, or with a negative count removes. */
void actor_gain(Actor *actor, Ware *ware, int64_t count, bool reserved);
/* What it holds, reserved or not, and what the faction's other units have not reserved. */
int64_t actor_can_spend(const Actor *actor, const Ware *ware);
/* Each takes up to `count`, first from the actor and then from the pool, and returns how many. */
int64_t actor_spend(Actor *actor, Ware *ware, int64_t count);
int64_t actor_spend_unreserved(Actor *actor, Ware *ware, int64_t count);
void actor_reserve_all(Actor *actor);
bool actor_has_animals(const Actor *actor);
bool actor_has_cursed_item(const Actor *actor);
/* What the rules make of its people and goods. */
int64_t actor_weigh(const Actor *actor);
void stage_use_potions(Stage *stage);
void stage_reserve(Stage *stage);
void stage_claim(Stage *stage);

/* boarding.c */

Shelter *stage_add_ship(Stage *stage, const Ship *ship);
/* NULL unless it is in this region. */
Shelter *stage_find_shelter(Stage *stage, Id id, bool is_ship);
Actor *shelter_owner(const Shelter *shelter);
/* The ship that it is aboard, or NULL. */
Shelter *actor_ship(const Actor *actor);
bool actor_is_captain(const Actor *actor);
/* Whether the rules tie it to the building that it owns. */
bool actor_is_bound(const Actor *actor);
void actor_join(Actor *actor, Shelter *shelter);
void actor_leave(Actor *actor);
void stage_enter(Stage *stage, bool last_try);
void stage_leave(Stage *stage);
void stage_give_control(Stage *stage);

/* people.c */

/* Makes its skills or potions changeable. */
GArray *actor_skills(Actor *actor);
GArray *actor_potions(Actor *actor);
/* Its level in the skill with that meaning; for TERM_NONE, in its best. */
int actor_level(const Actor *actor, Term skill);
void actor_add_doses(Actor *actor, const char *potion, int64_t doses);
void actor_set_people(Actor *actor, int64_t people);
/* With NULL for `from`, they are recruits. */
void actor_take_people(Actor *actor, Actor *from, int32_t count);
void stage_forget(Stage *stage);
void stage_remove_empty_units(Stage *stage);

/* upkeep.c */

void stage_destroy(Stage *stage);
void stage_pay_upkeep(Stage *stage);
/* Puts ashore those whose convoy has given away its last ship. */
void stage_remove_empty_convoys(Stage *stage);

/* The other steps; play.c has their order. */

void stage_choose_long_orders(Stage *stage);
void stage_fight(Stage *stage);
void stage_give(Stage *stage);
void stage_follow(Stage *stage);
void stage_recruit(Stage *stage);
void stage_promote(Stage *stage);
void stage_cast(Stage *stage);
void stage_work(Stage *stage);
void stage_move(Stage *stage);

/* publish.c: each adds to a derived world, and returns the record for the caller to adjust. */

Unit *publish_unit(World *world, const Actor *actor, RegionId region);
Ship *publish_ship(World *world, const Shelter *shelter, RegionId region);
void publish_owners(World *world, const Stage *stage);
/* Brings the captain, range and cargo of a published ship up to date. */
void publish_crew(Ship *ship, const Shelter *shelter);
/* What the unit adds to the ship's cargo. */
int64_t ship_cargo_of(const World *world, const Ship *ship, const Unit *unit);

/* movement.c: lists in the unit that was published last whom the actor carries. */
void publish_passengers(World *world, Unit *unit, Actor *actor);
