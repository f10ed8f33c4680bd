#include "data/atlas/stances.h"

/* The latest that is known of a faction. */
typedef struct {
    int32_t turn;
    Stance stance;
    GHashTable *groups; /* where its own report is that word: the Ids of those that help us */
} Word;

typedef struct {
    int32_t turn;
    ReportEvent event;
} Incident;

struct Stances {
    const View *view;
    GHashTable *words;    /* faction Id to Word */
    GHashTable *landings; /* Coord to the latest Incident at its harbour */
    GHashTable *stops;    /* Coord to the latest Incident with a guard that it does not name */
};

static void word_free(gpointer word)
{
    g_clear_pointer(&((Word *)word)->groups, g_hash_table_unref);
    g_free(word);
}

Stances *stances_new(const View *view)
{
    Stances *stances = g_new(Stances, 1);
    *stances = (Stances){
        .view = view,
        .words = g_hash_table_new_full(NULL, NULL, NULL, word_free),
        .landings = g_hash_table_new_full(coord_key_hash, coord_key_equal, NULL, g_free),
        .stops = g_hash_table_new_full(coord_key_hash, coord_key_equal, NULL, g_free),
    };
    return stances;
}

void stances_free(Stances *stances)
{
    g_hash_table_unref(stances->words);
    g_hash_table_unref(stances->landings);
    g_hash_table_unref(stances->stops);
    g_free(stances);
}

static Word *word_on(const Stances *stances, Id faction)
{
    return g_hash_table_lookup(stances->words, GINT_TO_POINTER(faction));
}

/* Within a turn, a faction's own report counts most, and then what it did against us. */
static void hear(Stances *stances, Id faction, Word word)
{
    const Word *known = word_on(stances, faction);
    if (!known || known->turn < word.turn ||
        (known->turn == word.turn && !known->groups && word.stance != STANCE_UNTOLD))
        g_hash_table_insert(stances->words, GINT_TO_POINTER(faction),
                            g_memdup2(&word, sizeof word));
    else if (word.groups)
        g_hash_table_unref(word.groups);
}

static void keep_latest(GHashTable *incidents, int32_t turn, const ReportEvent *event)
{
    const Incident *known = g_hash_table_lookup(incidents, &event->at);
    if (!event->has_place || (known && known->turn > turn))
        return;
    Incident *incident = g_new(Incident, 1);
    *incident = (Incident){turn, *event};
    g_hash_table_replace(incidents, &incident->event.at, incident);
}

static bool is_failed_landing(ReportEventKind kind)
{
    return kind == REPORTED_LANDING_REFUSED || kind == REPORTED_HARBOUR_DENIED ||
           kind == REPORTED_NOBODY_TO_BLAME;
}

void stances_hear_event(Stances *stances, int32_t turn, const ReportEvent *event)
{
    bool hindered = event->kind == REPORTED_HINDERED;
    bool names_faction = hindered || event->kind == REPORTED_HELPED;
    /* CONTACT lets a ship in just once, so being let in makes no friend of a stranger. */
    if (names_faction)
        hear(stances, event->faction,
             (Word){turn, hindered ? STANCE_HINDERS : STANCE_UNTOLD, NULL});
    if (names_faction || is_failed_landing(event->kind))
        keep_latest(stances->landings, turn, event);
    if (event->kind == REPORTED_STOPPED_BY_GUARD && event->guard == ID_NONE)
        keep_latest(stances->stops, turn, event);
}

static Stance stance_of_group(GHashTable *groups, Id group)
{
    return g_hash_table_contains(groups, GINT_TO_POINTER(group)) ? STANCE_HELPS : STANCE_HINDERS;
}

void stances_hear_profile(Stances *stances, Id faction, const Layer *profile)
{
    /* A map that a client wrote for allies may leave the alliances out. */
    const Entry *entry = catalogue_find(stances->view->catalogue, profile->report);
    if (!entry || entry->from_client)
        return;
    GHashTable *groups = g_hash_table_new(NULL, NULL);
    Cursor alliances = unpack_profile(profile->body).alliances;
    for (Detail ally; unpack_detail(&alliances, &ally);)
        if (ally.number == stances->view->faction && alliance_status(&ally) & HELP_GUARD)
            g_hash_table_add(groups, GINT_TO_POINTER(ally.extra));
    hear(stances, faction, (Word){profile->turn, stance_of_group(groups, ID_NONE), groups});
}

/* A landing that failed closes the harbour, unless that week's report has shown whose it was. */
static void settle_harbour(Stances *stances, const Region *region, Building *harbour)
{
    const Incident *landing = g_hash_table_lookup(stances->landings, &region->at);
    const Word *word = word_on(stances, harbour->faction);
    if (!landing || !is_failed_landing(landing->event.kind) ||
        (word && word->groups && word->turn > landing->turn))
        return;
    harbour->stance = STANCE_HINDERS;
    if (landing->event.kind != REPORTED_NOBODY_TO_BLAME)
        hear(stances, harbour->faction, (Word){landing->turn, STANCE_HINDERS, NULL});
}

/* Atlases of format 1 do not say which guard stopped us, so it may be any who stood there then. */
static Stance stance_of_unit(const Stances *stances, const Region *region, const Unit *unit)
{
    const Word *word = word_on(stances, unit->faction);
    const Incident *stop = unit->guards ? g_hash_table_lookup(stances->stops, &region->at) : NULL;
    if (stop && stop->turn >= unit->turn)
        return STANCE_HINDERS;
    return word && word->groups && unit->group ? stance_of_group(word->groups, unit->group)
                                               : STANCE_UNTOLD;
}

static void settle_region(Stances *stances, World *world, const Region *region)
{
    Building *harbour = NULL;
    for (uint32_t i = 0; i < region->buildings.count; i++) {
        Building *building =
            &g_array_index(world->buildings, Building, region->buildings.first + i);
        if (building->role == TERM_HARBOUR)
            harbour = building;
    }
    for (uint32_t i = 0; i < region->reported_units.count; i++) {
        Unit *unit = &g_array_index(world->units, Unit, region->reported_units.first + i);
        unit->stance = stance_of_unit(stances, region, unit);
        if (harbour && harbour->owner == unit->id)
            harbour->stance = unit->stance;
    }
    if (harbour)
        settle_harbour(stances, region, harbour);
}

void stances_settle(Stances *stances, World *world)
{
    for (RegionId id = 0; (guint)id < world->regions->len; id++)
        settle_region(stances, world, world_region(world, id));
    for (guint i = 0; i < world->factions->len; i++) {
        Faction *faction = &g_array_index(world->factions, Faction, i);
        const Word *word = word_on(stances, faction->id);
        faction->stance = word ? word->stance : STANCE_UNTOLD;
    }
}
