/* The steps of a week, in the server's order. */
#include "engine/turn/stage.h"

#include "engine/world/derive.h"

static void play_until_movement(Stage *stage)
{
    stage_choose_long_orders(stage);
    stage_enter(stage, false);
    stage_use_potions(stage);
    stage_leave(stage);
    stage_enter(stage, false);
    stage_fight(stage);
    stage_enter(stage, false);
    stage_reserve(stage);
    stage_claim(stage);
    stage_give_control(stage);
    stage_forget(stage);
    stage_give(stage);
    stage_follow(stage);
    stage_recruit(stage);
    stage_remove_empty_units(stage);
    stage_destroy(stage);
    stage_promote(stage);
    stage_pay_upkeep(stage);
    stage_cast(stage);
    stage_work(stage);
    stage_enter(stage, true);
    stage_remove_empty_convoys(stage);
}

static void publish_stage(World *start, Stage *stage)
{
    for (guint i = 0; i < stage->actors->len; i++) {
        Actor *actor = stage_actor(stage, i);
        if (actor->is_ours && actor->unit.people == 0)
            continue;
        actor->published = start->units->len;
        publish_passengers(start, publish_unit(start, actor, stage->id), actor);
    }
    for (guint i = 0; i < stage->shelters->len; i++) {
        Shelter *shelter = g_ptr_array_index(stage->shelters, i);
        if (shelter->is_ship && shelter->ship.count > 0) {
            shelter->index = start->ships->len;
            publish_ship(start, shelter, stage->id);
        }
    }
    publish_owners(start, stage);
}

/* A faction with more units than the rules allow plays in a game that has another limit. */
static void count_units(Play *play)
{
    const World *world = play->before;
    int64_t ours = 0;
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (!world_is_ours(world, unit))
            continue;
        ours++;
        play->people += unit->people;
        play->wanted_units += count_new_units(turn_orders_of(play->orders, unit->id));
    }
    int limit = world->rules->unit_limit;
    play->spare_units = limit > 0 && ours <= limit ? limit - ours : G_MAXINT64;
}

Play *play_week(World *world, const TurnOrders *orders, const GArray *regions, Outlook outlook)
{
    Play *play = g_new(Play, 1);
    *play = (Play){
        .before = world,
        .orders = orders,
        .outlook = outlook,
        .stages = g_ptr_array_new_full(regions->len, (GDestroyNotify)stage_free),
        .temps = g_hash_table_new(NULL, NULL),
        .ships = g_hash_table_new(NULL, NULL),
        .buildings = g_hash_table_new(NULL, NULL),
        .changes = outlook.lean == LEAN_NONE ? g_array_new(FALSE, FALSE, sizeof(TurnChange)) : NULL,
        .start = world_derive(world),
    };
    count_units(play);
    for (guint i = 0; i < regions->len; i++) {
        Stage *stage = stage_new(play, g_array_index(regions, RegionId, i));
        g_ptr_array_add(play->stages, stage);
        if (stage->wares)
            play_until_movement(stage);
        publish_stage(play->start, stage);
    }
    derived_finish(play->start);
    for (guint i = 0; i < play->stages->len; i++) {
        Stage *stage = g_ptr_array_index(play->stages, i);
        if (stage->wares)
            stage_move(stage);
    }
    return play;
}

void play_free(Play *play)
{
    g_ptr_array_unref(play->stages);
    g_hash_table_unref(play->temps);
    g_hash_table_unref(play->ships);
    g_hash_table_unref(play->buildings);
    g_clear_pointer(&play->changes, g_array_unref);
    world_unref(play->start);
    g_free(play);
}
