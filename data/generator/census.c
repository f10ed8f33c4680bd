#include "data/generator/census.h"

enum {
    OURS_IN_CAPITAL = 45,
    ALLIES_IN_CAPITAL = 20,
    OURS_ELSEWHERE = 232,
    ALLIED_UNITS = 3180,
    IDLE_SHIPS = 26,
    WALKING_RANGE = 1,
    TRIES_MAX = 100,
};

typedef struct {
    int count;
    Id faction;
    bool by_sea;
    int steps_min, steps_max;
} Line;

/* A harbour can be a short cut on the long crossings, and roads on the ways over land. */
static const Line lines[] = {
    {17, FACTION_OURS, true, 3, 7},     {3, FACTION_OURS, true, 11, 13},
    {4, FACTION_OURS, false, 2, 2},     {24, FACTION_ALLIES, true, 3, 7},
    {6, FACTION_STRANGERS, true, 3, 7},
};

struct Census {
    const RuleSet *rules;
    const Landscape *landscape;
    const ShipType *shuttle_type;
    GRand *dice;
    Tally *tallies; /* one for each plot */
    int32_t n_commuters;
};

/* A plot that a breadth-first search has reached. */
typedef struct {
    Waymark mark;
    guint previous;
    int steps;
} Visit;

static Tally *tally_of(const Census *census, const Plot *plot)
{
    return &census->tallies[plot - census->landscape->plots];
}

const Tally *census_tally(const Census *census, const Plot *plot)
{
    return tally_of(census, plot);
}

/* `type` is NULL for those who walk. */
static bool can_call_at(const Census *census, const ShipType *type, const Plot *plot)
{
    return tally_of(census, plot)->ours && (!type || ship_type_fits(type, plot));
}

static GArray *trace_back(const GArray *visits, guint last)
{
    GArray *way = g_array_new(FALSE, FALSE, sizeof(Waymark));
    for (guint i = last; i > 0; i = g_array_index(visits, Visit, i).previous)
        g_array_prepend_val(way, g_array_index(visits, Visit, i).mark);
    return way;
}

/* The shortest way to any one depot that suits the line; NULL if there is none. */
static GArray *pick_way(const Census *census, const Line *line, const ShipType *type,
                        const Plot *home)
{
    g_autoptr(GArray) visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_array_append_val(visits, ((Visit){.mark.plot = home}));
    g_hash_table_add(seen, (gpointer)home);
    guint chosen = 0;
    int n_depots = 0;
    for (guint i = 0; i < visits->len; i++) {
        Visit here = g_array_index(visits, Visit, i);
        if (here.steps >= line->steps_min && can_call_at(census, type, here.mark.plot) &&
            g_rand_int_range(census->dice, 0, ++n_depots) == 0)
            chosen = i;
        if (here.steps == line->steps_max || (type && i > 0 && !here.mark.plot->ocean))
            continue;
        for (Direction side = 0; side < DIRECTION_NONE; side++) {
            Plot *next = landscape_neighbour(census->landscape, here.mark.plot, side);
            if (!next || !next->known)
                continue;
            bool open = type ? next->ocean || (i > 0 && can_call_at(census, type, next))
                             : next->island && !next->terrain->erupts;
            if (open && g_hash_table_add(seen, next))
                g_array_append_val(visits, ((Visit){{next, side}, i, here.steps + 1}));
        }
    }
    return chosen ? trace_back(visits, chosen) : NULL;
}

/* A report lists it where it set out in the last week of its way home, and all along from there. */
static void note_passages(const Census *census, const Commuter *commuter)
{
    const Vessel *vessel = &commuter->vessel;
    guint range = vessel->type ? (guint)vessel->type->range : WALKING_RANGE;
    for (guint i = 0; i <= (commuter->way->len - 1) % range; i++) {
        Tally *tally = tally_of(census, waymark_at(commuter->way, i)->plot);
        GString **passed = vessel->type ? &tally->ships_passed : &tally->units_passed;
        if (!*passed)
            *passed = g_string_new(NULL);
        g_string_append_printf(*passed, "\"%s (%s)\"\n", vessel->name.text,
                               id_text(vessel->id).text);
    }
}

/* False if none can live there. */
static bool add_commuter(Census *census, const Line *line, const Plot *home)
{
    const ShipType *type = !line->by_sea ? NULL
                           : line->faction == FACTION_OURS
                               ? census->shuttle_type
                               : pick_ship_type(census->rules, home, census->dice);
    if ((line->by_sea && !type) || !can_call_at(census, type, home))
        return false;
    Commuter commuter = {.way = pick_way(census, line, type, home)};
    if (!commuter.way)
        return false;
    commuter.vessel = (Vessel){spread_id(IDS_OF_COMMUTERS + ++census->n_commuters),
                               type ? name_of_ship(census->dice) : (Name){"Porters"}, line->faction,
                               type, waymark_at(commuter.way, 0)->heading};
    note_passages(census, &commuter);
    Tally *tally = tally_of(census, home);
    tally->commuters = g_slist_prepend(tally->commuters, g_memdup2(&commuter, sizeof commuter));
    return true;
}

/* Favours the first plots, as people crowd into a few regions. */
static Tally *pick_crowded(const Census *census, const GPtrArray *plots)
{
    double share = g_rand_double(census->dice);
    return tally_of(census, plots->pdata[(guint)(share * share * plots->len)]);
}

static void deal_travellers(Census *census, const GPtrArray *homeland, int growth)
{
    for (const Line *line = lines; line < lines + G_N_ELEMENTS(lines); line++) {
        int missing = line->count * growth;
        for (int tries = missing * TRIES_MAX; missing > 0 && tries > 0; tries--)
            missing -= add_commuter(census, line, plots_pick(census->dice, homeland));
    }
    g_autoptr(GPtrArray) ports = g_ptr_array_new();
    for (guint i = 0; i < homeland->len; i++)
        if (can_call_at(census, census->shuttle_type, homeland->pdata[i]) &&
            landscape_pick_shore(census->landscape, homeland->pdata[i], census->dice) !=
                DIRECTION_NONE)
            g_ptr_array_add(ports, homeland->pdata[i]);
    for (int i = 0; i < IDLE_SHIPS * growth && ports->len > 0; i++)
        pick_crowded(census, ports)->idle_ships++;
}

Census *census_new(const RuleSet *rules, const Landscape *landscape, GRand *dice, int growth)
{
    int n_plots = landscape->columns * landscape->rows;
    Census *census = g_new(Census, 1);
    *census = (Census){rules, landscape, rules_ship_type(rules, "caravel"), dice,
                       .tallies = g_new0(Tally, (gsize)n_plots)};

    g_autoptr(GPtrArray) homeland = g_ptr_array_new();
    for (int i = 0; i < n_plots; i++) {
        Plot *plot = &landscape->plots[i];
        if (!plot->known || plot->settlers != SETTLERS_OURS)
            continue;
        if (coord_equal(landscape_coord(landscape, plot), (Coord){0})) {
            census->tallies[i].ours = OURS_IN_CAPITAL * growth;
            census->tallies[i].allies = ALLIES_IN_CAPITAL * growth;
            continue;
        }
        census->tallies[i].ours = plot->capital || plot->harbour;
        g_ptr_array_insert(homeland, g_rand_int_range(dice, 0, (int)homeland->len + 1), plot);
    }
    for (int i = 0; i < OURS_ELSEWHERE * growth; i++)
        pick_crowded(census, homeland)->ours++;
    for (int i = 0; i < ALLIED_UNITS * growth; i++)
        pick_crowded(census, homeland)->allies++;
    deal_travellers(census, homeland, growth);
    return census;
}

static void commuter_free(gpointer commuter)
{
    g_array_unref(((Commuter *)commuter)->way);
    g_free(commuter);
}

void census_free(Census *census)
{
    for (int i = 0; i < census->landscape->columns * census->landscape->rows; i++) {
        Tally *tally = &census->tallies[i];
        g_slist_free_full(tally->commuters, commuter_free);
        if (tally->ships_passed)
            g_string_free(tally->ships_passed, TRUE);
        if (tally->units_passed)
            g_string_free(tally->units_passed, TRUE);
    }
    g_free(census->tallies);
    g_free(census);
}
