/* People and what goes with them from unit to unit: skills and potions. */
#include "engine/turn/stage.h"

#include <math.h>

enum {
    DAYS_A_WEEK = 30,
    LEVEL_MAX = 1000,
    /* The bonuses of race and terrain that may hide in a level whose days are not reported. */
    BONUS_MAX = 3,
};

static int64_t level_days(int level)
{
    return (int64_t)DAYS_A_WEEK * level * (level + 1) / 2;
}

static int level_of_days(int64_t days)
{
    int64_t weeks = days / DAYS_A_WEEK;
    return (int)((sqrt(1 + 8.0 * (double)weeks) - 1) / 2);
}

static int most_progress(int learned)
{
    return DAYS_A_WEEK * (learned + 1) - 1;
}

static const Amount *reported(const Actor *actor, Span span, uint32_t index)
{
    return &g_array_index(actor->stage->world->amounts, Amount, span.first + index);
}

GArray *actor_skills(Actor *actor)
{
    if (actor->skills)
        return actor->skills;
    actor->skills = g_array_new(FALSE, FALSE, sizeof(Training));
    for (uint32_t i = 0; actor->unit.people > 0 && i < actor->unit.skills.count; i++) {
        const Amount *shown = reported(actor, actor->unit.skills, i);
        Training skill = {shown->name, CLAMP(shown->count, 0, LEVEL_MAX), UNREPORTED, 0};
        if (shown->learned > 0)
            skill.learned = MIN(shown->learned, LEVEL_MAX);
        skill.progress = most_progress(skill.learned);
        g_array_append_val(actor->skills, skill);
    }
    return actor->skills;
}

GArray *actor_potions(Actor *actor)
{
    if (actor->potions)
        return actor->potions;
    actor->potions = g_array_new(FALSE, FALSE, sizeof(Amount));
    for (uint32_t i = 0; i < actor->unit.potions.count; i++)
        g_array_append_vals(actor->potions, reported(actor, actor->unit.potions, i), 1);
    return actor->potions;
}

void actor_add_doses(Actor *actor, const char *potion, int64_t doses)
{
    const RuleSet *rules = actor->stage->world->rules;
    const Item *item = rules_item(rules, potion);
    GArray *potions = actor_potions(actor);
    guint i = 0;
    while (i < potions->len && rules_item(rules, g_array_index(potions, Amount, i).name) != item)
        i++;
    if (i == potions->len)
        g_array_append_vals(potions, &(Amount){.name = potion}, 1);
    Amount *effect = &g_array_index(potions, Amount, i);
    effect->count = (int32_t)CLAMP(effect->count + doses, 0, G_MAXINT32);
}

int actor_level(const Actor *actor, Term skill)
{
    int best = 0;
    guint count = actor->skills ? actor->skills->len : actor->unit.skills.count;
    for (guint i = 0; i < count; i++) {
        const Training *own = actor->skills ? &g_array_index(actor->skills, Training, i) : NULL;
        const Amount *shown = own ? NULL : reported(actor, actor->unit.skills, i);
        if (!skill ||
            rules_term(actor->stage->world->rules, own ? own->name : shown->name) == skill)
            best = MAX(best, own ? own->level : MIN(shown->count, LEVEL_MAX));
    }
    return best;
}

void actor_set_people(Actor *actor, int64_t people)
{
    GArray *skills = actor_skills(actor);
    people = MIN(people, G_MAXINT32);
    if (people != actor->unit.people)
        actor_note(actor, TURN_PEOPLE, NULL, people - actor->unit.people);
    actor->unit.people = (int32_t)people;
    if (people == 0)
        g_array_set_size(skills, 0);
}

/* One side of a merger. */
typedef struct {
    Training skill;
    int64_t people;
} Share;

static int64_t days_of(Share share, bool with_progress)
{
    return (level_days(share.skill.learned) + (with_progress ? share.skill.progress : 0)) *
           share.people;
}

/* merge_skill() in the server, which averages the days of study. */
static Training average(Share a, Share b, int bonus, bool with_progress)
{
    int64_t days = (days_of(a, with_progress) + days_of(b, with_progress)) / (a.people + b.people);
    int learned = level_of_days(days);
    return (Training){.level = learned > 0 ? MAX(learned + bonus, 0) : 0,
                      .learned = learned,
                      .progress = (int)(days - level_days(learned))};
}

static Share without_bonus(Share share, int bonus)
{
    if (share.skill.level > 0) {
        share.skill.learned = MAX(share.skill.level - bonus, 1);
        share.skill.progress = most_progress(share.skill.learned);
    } else {
        share.skill.learned = share.skill.progress = 0;
    }
    return share;
}

static Training merge(Share a, Share b, bool hopeful)
{
    if (a.people == 0)
        return b.skill;
    if (a.skill.learned != UNREPORTED && b.skill.learned != UNREPORTED) {
        const Training *better = a.skill.learned > b.skill.learned ? &a.skill : &b.skill;
        return average(a, b, better->level - better->learned, hopeful);
    }
    int most = MAX(a.skill.level, b.skill.level);
    int level = hopeful ? 0 : most;
    for (int bonus = -BONUS_MAX; bonus <= BONUS_MAX && bonus < most; bonus++) {
        int guess = average(without_bonus(a, bonus), without_bonus(b, bonus), bonus, hopeful).level;
        level = hopeful ? MAX(level, MIN(guess, most)) : MIN(level, guess);
    }
    return (Training){.level = level, .learned = UNREPORTED};
}

static Training *find_skill(GArray *skills, const char *name)
{
    for (guint i = 0; skills && i < skills->len; i++)
        if (g_str_equal(g_array_index(skills, Training, i).name, name))
            return &g_array_index(skills, Training, i);
    return NULL;
}

/* More skill in trade moves more goods either way, so both bounds count on it. */
static bool hopes_for_progress(Actor *actor, Term skill)
{
    if (skill == TERM_TRADING && actor->kinds & (kind_bit(ORDER_BUY) | kind_bit(ORDER_SELL)))
        return actor_lean(actor) != LEAN_NONE;
    return (skill == TERM_SAILING || skill == TERM_RIDING) && actor_lean(actor) == LEAN_LIGHT;
}

static void merge_skills(Actor *actor, GArray *theirs, int32_t count)
{
    GArray *own = actor_skills(actor);
    for (guint i = 0; theirs && i < theirs->len; i++)
        if (!find_skill(own, g_array_index(theirs, Training, i).name))
            g_array_append_vals(own, &(Training){.name = g_array_index(theirs, Training, i).name},
                                1);
    for (guint i = 0; i < own->len; i++) {
        Training *skill = &g_array_index(own, Training, i);
        const Training *other = find_skill(theirs, skill->name);
        Term term = rules_term(actor->stage->world->rules, skill->name);
        bool hopeful = actor->unit.people > 0 && hopes_for_progress(actor, term);
        Training merged = merge((Share){*skill, actor->unit.people},
                                (Share){other ? *other : (Training){0}, count}, hopeful);
        merged.name = skill->name;
        if (merged.level != skill->level)
            actor_note(actor, TURN_SKILL, skill->name, merged.level);
        *skill = merged;
    }
}

static void share_potions(Actor *actor, Actor *from, int32_t count)
{
    GArray *potions = actor_potions(from);
    for (guint i = 0; i < potions->len; i++) {
        Amount *effect = &g_array_index(potions, Amount, i);
        int32_t doses = (int32_t)((int64_t)effect->count * count / from->unit.people);
        effect->count -= doses;
        actor_add_doses(actor, effect->name, doses);
    }
}

void actor_take_people(Actor *actor, Actor *from, int32_t count)
{
    if (count <= 0)
        return;
    merge_skills(actor, from ? actor_skills(from) : NULL, count);
    if (from) {
        if (actor->unit.people == 0) {
            actor->unit.race = from->unit.race;
            actor->unit.race_name = from->unit.race_name;
            actor->unit.hero = from->unit.hero;
        }
        share_potions(actor, from, count);
        actor->unit.left_ship |= from->unit.left_ship;
        actor->held |= from->held;
        if (from->held)
            actor_obstruct(actor, OBSTACLE_BATTLE, NULL);
        actor_set_people(from, from->unit.people - count);
    }
    actor_set_people(actor, (int64_t)actor->unit.people + count);
}

static void forget(Actor *actor, const TurnOrder *order)
{
    Training *skill = find_skill(actor_skills(actor), order->name);
    if (!skill)
        return;
    *skill = (Training){.name = skill->name};
    actor_note(actor, TURN_SKILL, skill->name, 0);
}

void stage_forget(Stage *stage)
{
    stage_carry_out(stage, kind_bit(ORDER_FORGET), forget);
}

static void vanish(Actor *actor, Actor *heir)
{
    stage_set_cause(actor->stage, actor, NULL);
    for (guint i = 0; i < actor->holdings->len; i++) {
        Holding held = g_array_index(actor->holdings, Holding, i);
        actor_gain(actor, held.ware, -held.count, false);
        if (heir)
            actor_gain(heir, held.ware, held.count, false);
    }
    actor_leave(actor);
    actor_obstruct(actor, OBSTACLE_NO_PEOPLE, NULL);
    actor->kinds = 0;
    actor->task = NULL;
    actor->held = true;
}

void stage_remove_empty_units(Stage *stage)
{
    Actor *heir = NULL;
    for (guint i = 0; !heir && i < stage->actors->len; i++)
        if (stage_actor(stage, i)->is_ours && stage_actor(stage, i)->unit.people > 0)
            heir = stage_actor(stage, i);
    for (guint i = 0; i < stage->actors->len; i++)
        if (stage_actor(stage, i)->is_ours && stage_actor(stage, i)->unit.people == 0)
            vanish(stage_actor(stage, i), heir);
}
