#include "ui/widgets/sidebar/figures.h"

#include "engine/plans/crew.h"
#include "engine/plans/lookahead.h"
#include "engine/travel/load.h"
#include "engine/world/shorten.h"
#include "ui/model/roster.h"

#include <glib/gi18n.h>

enum {
    FOOD_WEEKS_SHOWN_MAX = 99,
};

/* Takes the figure over, which then wraps only as a whole. */
static void add(GString *text, char *figure)
{
    g_autoptr(GString) whole = g_string_new(figure);
    g_string_replace(whole, " ", "\u00a0", 0);
    bool starts_line = text->len == 0 || text->str[text->len - 1] == '\n';
    g_string_append_printf(text, "%s%s", starts_line ? "" : "\u00a0· ", whole->str);
    g_free(figure);
}

static void add_load(GString *text, int64_t aboard, int64_t limit)
{
    /* Translators: WU is the game's unit of weight, GE in German. */
    add(text, weights_describe(_("load %s of %s WU"), aboard, limit));
}

static void add_food(GString *text, int weeks)
{
    if (weeks == 0)
        add(text, g_strdup(_("no food")));
    else if (weeks > FOOD_WEEKS_SHOWN_MAX)
        add(text, g_strdup(_("ample food")));
    else if (weeks > 0)
        add(text, g_strdup_printf(ngettext("food for %d week", "food for %d weeks", (gulong)weeks),
                                  weeks));
}

/* As in the order check, a unit's own people are no load. */
static void add_burden(GString *text, const World *world, const Unit *unit)
{
    Burden burden = unit_burden(world, unit);
    Load load = unit_load(world, unit);
    int64_t passengers = burden.weight - load.aboard.cargo;
    int64_t limit = MIN(load.limit.cargo + passengers, burden.most_weight);
    add_load(text, MAX(burden.weight - burden.bodies, 0), MAX(limit - burden.bodies, 0));
}

static void add_ship(GString *text, const World *world, const Unit *captain, const Ship *ship)
{
    Load load = ship_load(world, captain, ship);
    add_load(text, load.aboard.cargo, load.limit.cargo);
    if (ship->type->cabins > 0)
        add(text, weights_describe(_("cabins %s of %s WU"), load.aboard.bodies, load.limit.bodies));
    CrewLevels crew = crew_levels(world, ship);
    /* Translators: levels of sailing skill, those aboard and those needed. */
    add(text, g_strdup_printf(_("crew %d of %d"), crew.aboard, crew.needed));
}

static void add_figures(GString *text, const World *world, const Supplies *supplies,
                        const Unit *unit, bool in_full)
{
    const Ship *ship = ship_commanded_by(world, unit);
    int64_t people = ship ? 0 : unit->people;
    for (const Unit *aboard = ship_first_aboard(ship); aboard;
         aboard = ship_next_aboard(ship, aboard))
        people += aboard->people;
    add(text, roster_count_heads(people));
    bool ours = world_is_ours(world, unit);
    if (ours)
        add_food(text, supplies_weeks_of_food(supplies, unit->id));
    if (ship && ship->damage_percent > 0)
        add(text, g_strdup_printf(_("%d%% damage"), ship->damage_percent));
    else if (ship && in_full)
        add(text, g_strdup(_("no damage")));
    if (!ours || (ship && !ship->type))
        return;
    g_string_append_c(text, '\n');
    if (ship)
        add_ship(text, world, unit, ship);
    else
        add_burden(text, world, unit);
}

char *figures_in_brief(const World *world, const Supplies *supplies, const Unit *unit)
{
    const Ship *ship = ship_commanded_by(world, unit);
    g_autofree char *kind =
        shorten(ship ? roster_ship_type(ship) : roster_race(unit), SHOWN_NAME_MAX);
    GString *text = g_string_new(kind);
    add_figures(text, world, supplies, unit, false);
    return g_string_free(text, FALSE);
}

static char *describe_storm_room(Load load)
{
    Weight room = weight_subtract(load.storm_limit, load.aboard);
    if (room.cargo >= 0 && room.bodies < 0)
        return g_strdup(_("Too many aboard to sail on after a storm"));
    g_autofree char *weight = weight_to_string(ABS(room.cargo));
    return g_strdup_printf(room.cargo >= 0 ? _("Takes %s WU more and survives a storm")
                                           : _("%s WU too heavy to survive a storm"),
                           weight);
}

char *figures_in_full(const World *world, const Supplies *supplies, const Unit *unit)
{
    const Ship *ship = ship_commanded_by(world, unit);
    GString *text = g_string_new(NULL);
    add_figures(text, world, supplies, unit, true);
    if (ship && ship->type && world_is_ours(world, unit)) {
        g_autofree char *room = describe_storm_room(ship_load(world, unit, ship));
        g_string_append_printf(text, "\n%s", room);
    }
    return g_string_free(text, FALSE);
}
