#include "engine/questions/threats.h"

#include "engine/questions/spread.h"
#include "engine/travel/pace.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    guint index; /* of its Comer */
    RegionId region;
    Direction shore;
} Sighting;

/* Those who move alike, and so share one search. */
typedef struct {
    const Chart *chart;
    const bool *has_harbour; /* by RegionId, whoever owns it */
    Traveller traveller;
    GArray *sightings;
} Kind;

static Traveller traveller_of_comer(const World *world, const Comer *comer)
{
    /* What the report hides of its crew and load must not make it harmless. */
    Adjustments ready = {.ready = true, .ship = comer->ship ? comer->ship->id : ID_NONE};
    Traveller traveller = {0};
    if (comer->unit)
        traveller = traveller_of_unit(world, comer->unit, &ready);
    else if (comer->ship)
        traveller_of_kind(world, comer->ship->type->names.key, (Coord){0}, &traveller);
    int points = MAX(traveller.most_points, traveller.lucky_points);
    memset(traveller.points, 0, sizeof traveller.points);
    traveller_set_points(&traveller, traveller.hindrance ? 0 : points);
    return traveller;
}

static Step step_of_kind(const void *data, RegionId from, Direction shore, Direction direction)
{
    const Kind *kind = data;
    RegionId to = kind->chart->neighbours[from][direction];
    if (to == REGION_NONE)
        return step_refused(REFUSAL_UNKNOWN_REGION);
    Tile here = kind->chart->tiles[from];
    Tile there = kind->chart->tiles[to];
    if (kind->has_harbour[from])
        tile_set_harbour(&here, true);
    if (kind->has_harbour[to])
        tile_set_harbour(&there, true);
    return step_take(&kind->traveller, &here, shore, direction, &there);
}

static bool *find_harbours(const World *world)
{
    bool *has_harbour = g_new0(bool, world->regions->len + 1);
    for (guint i = 0; i < world->buildings->len; i++) {
        const Building *building = world_building_at(world, i);
        has_harbour[building->region] |=
            building->role == TERM_HARBOUR && building->size >= world->rules->harbour_size;
    }
    return has_harbour;
}

static void clear_kind(gpointer kind)
{
    g_array_unref(((Kind *)kind)->sightings);
}

static GArray *sort_into_kinds(const World *world, const bool *has_harbour, const Comer *comers,
                               guint n_comers)
{
    GArray *kinds = g_array_new(FALSE, FALSE, sizeof(Kind));
    g_array_set_clear_func(kinds, clear_kind);
    const Chart *chart = world_chart(world);
    for (guint i = 0; i < n_comers; i++) {
        Kind own = {chart, has_harbour, traveller_of_comer(world, &comers[i]), NULL};
        guint k = 0;
        while (k < kinds->len &&
               !traveller_moves_alike(&g_array_index(kinds, Kind, k).traveller, &own.traveller))
            k++;
        if (k == kinds->len) {
            own.sightings = g_array_new(FALSE, FALSE, sizeof(Sighting));
            g_array_append_val(kinds, own);
        }
        bool is_ashore = comers[i].ship && !(chart->tiles[comers[i].region].traits & TRAIT_SEA);
        Sighting sighting = {i, comers[i].region,
                             is_ashore ? comers[i].ship->shore : DIRECTION_NONE};
        g_array_append_val(g_array_index(kinds, Kind, k).sightings, sighting);
    }
    return kinds;
}

static Spread *spread_of_kind(const Kind *kind, int weeks, bool inwards)
{
    int points = kind->traveller.most_points;
    return spread_new((SpreadRules){kind->chart, kind->chart->n_tiles, points,
                                    points > 0 ? weeks : 0, inwards, NULL, step_of_kind, kind});
}

static ComerKind kind_of(const World *world, const Unit *unit)
{
    if (!unit)
        return COMER_STRANGER;
    Threat threat = unit_threat(world, unit);
    if (threat == THREAT_MONSTER || threat == THREAT_SERPENT)
        return COMER_MONSTER;
    if (world_helps_us(world, unit->faction, unit->stance))
        return COMER_FRIEND;
    return threat == THREAT_FOE ? COMER_FOE : COMER_STRANGER;
}

static void consider(const World *world, ThreatTerms terms, Comer comer, GArray *comers)
{
    comer.kind = kind_of(world, comer.unit);
    bool is_ours = comer.unit && world_is_ours(world, comer.unit);
    bool counts =
        comer.ship ? comer.kind != COMER_FRIEND || terms.with_friends : comer.kind == COMER_MONSTER;
    if (counts && !is_ours && comer.age <= THREAT_AGE_MAX)
        g_array_append_val(comers, comer);
}

static GArray *list_comers(const World *world, ThreatTerms terms)
{
    GArray *comers = g_array_new(FALSE, FALSE, sizeof(Comer));
    for (guint i = 0; i < world->ships->len; i++) {
        const Ship *ship = world_ship_at(world, i);
        const Unit *captain = world_find_unit(world, ship->captain);
        if (!captain || captain->region != ship->region)
            captain = ship_first_aboard(ship);
        /* Where we see who is aboard, a ship without anyone lies abandoned. */
        bool is_manned = captain || ship->captain != ID_NONE ||
                         world_units_in(world, world_region(world, ship->region)).count == 0;
        Comer comer = {ship, captain, .region = ship->region, .age = world->turn - ship->turn};
        if (ship->type && is_manned)
            consider(world, terms, comer, comers);
    }
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        Comer comer = {.unit = unit, .region = unit->region, .age = world->turn - unit->turn};
        if (unit->ship == ID_NONE && unit_threat(world, unit) >= THREAT_MONSTER)
            consider(world, terms, comer, comers);
    }
    return comers;
}

static int compare_comers(gconstpointer first, gconstpointer second)
{
    const Comer *a = first, *b = second;
    if (a->weeks != b->weeks)
        return a->weeks < b->weeks ? -1 : 1;
    return a->kind != b->kind ? (int)b->kind - (int)a->kind : a->age - b->age;
}

GArray *threats_find(const World *world, ThreatTerms terms)
{
    GArray *comers = list_comers(world, terms);
    Comer *all = (Comer *)(void *)comers->data;
    g_autofree bool *has_harbour = find_harbours(world);
    g_autoptr(GArray) kinds = sort_into_kinds(world, has_harbour, all, comers->len);
    for (guint k = 0; k < kinds->len; k++) {
        const Kind *kind = &g_array_index(kinds, Kind, k);
        g_autoptr(Spread) spread = spread_of_kind(kind, terms.weeks + SIGHTING_WEEKS, true);
        spread_seed(spread, terms.region, DIRECTION_NONE);
        spread_run(spread);
        for (guint i = 0; i < kind->sightings->len; i++) {
            Sighting seen = g_array_index(kind->sightings, Sighting, i);
            all[seen.index].weeks = spread_weeks(spread, seen.region, seen.shore);
        }
    }
    guint n_near = 0;
    for (guint i = 0; i < comers->len; i++)
        if (all[i].weeks <= terms.weeks + CLAMP(all[i].age, 0, SIGHTING_WEEKS))
            all[n_near++] = all[i];
    g_array_sort(g_array_set_size(comers, n_near), compare_comers);
    return comers;
}

uint8_t *threats_shade(const World *world, const Comer *comers, guint n_comers, int weeks)
{
    uint8_t *shades = g_new0(uint8_t, world->regions->len + 1);
    g_autofree bool *has_harbour = find_harbours(world);
    g_autoptr(GArray) kinds = sort_into_kinds(world, has_harbour, comers, n_comers);
    for (guint k = 0; k < kinds->len; k++) {
        const Kind *kind = &g_array_index(kinds, Kind, k);
        g_autoptr(Spread) spread = spread_of_kind(kind, weeks, false);
        for (guint i = 0; i < kind->sightings->len; i++) {
            Sighting seen = g_array_index(kind->sightings, Sighting, i);
            spread_seed(spread, seen.region, seen.shore);
        }
        spread_run(spread);
        const GArray *regions = spread_regions(spread);
        for (guint i = 0; i < regions->len; i++) {
            RegionId region = g_array_index(regions, RegionId, i);
            int needed = MAX(spread_least_weeks(spread, region), 1);
            if (shades[region] == 0 || needed < shades[region])
                shades[region] = (uint8_t)needed;
        }
    }
    return shades;
}

const char *comer_kind_key(ComerKind kind)
{
    static const char *const keys[] = {"friend", "stranger", "foe", "monster"};
    return keys[kind];
}

const char *comer_kind_title(ComerKind kind)
{
    static const char *const titles[] = {N_("Friend"), N_("Stranger"), N_("Foe"), N_("Monster")};
    return _(titles[kind]);
}

char *comer_describe(const Comer *comer)
{
    g_autofree char *way =
        comer->weeks == 0
            ? g_strdup(_("In this region"))
            : g_strdup_printf(ngettext("Needs %d week", "Needs %d weeks", (gulong)comer->weeks),
                              comer->weeks);
    g_autofree char *age =
        comer->age <= 0
            ? g_strdup(_("seen this week"))
            : g_strdup_printf(ngettext("seen %d week ago", "seen %d weeks ago", (gulong)comer->age),
                              comer->age);
    return g_strjoin(" · ", way, age, NULL);
}

const char *comer_type_title(const Comer *comer)
{
    if (comer->ship)
        return comer->ship->type->names.title;
    const Unit *unit = comer->unit;
    return unit->race ? unit->race->names.title : unit->race_name ? unit->race_name : _("Monster");
}

const char *comer_caution(const Comer *comer)
{
    return comer->weeks > 0 && comer->weeks <= comer->age ? _("It may be here by now.") : NULL;
}
