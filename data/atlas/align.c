#include "data/atlas/align.h"

#include "data/report/snapshot.h"

enum {
    /* A name that more regions share says nothing about where one is. */
    NAMESAKES_MAX = 16,
    /* Each offset that is tried costs a pass through both maps. */
    CANDIDATES_MAX = 64,
    /* An offset that this many times fewer names support is chance, and no rival to the best. */
    RIVAL_RATIO = 4,
    /* This many names at one offset are no chance. */
    TELLING_NAMES = 5,
};

typedef struct {
    Coord at;
    Ground ground;
    int32_t namesake; /* the index of an earlier landmark of that name, plus 1 */
} Landmark;

typedef struct {
    Coord origin;
    guint votes;
} Candidate;

/* How the two maps compare where they overlap. */
typedef struct {
    guint overlap;
    guint same_ids, other_ids;
    guint same_names, other_names;
    guint other_terrains; /* in regions that have no name in common */
} Fit;

typedef struct {
    GArray *known, *fresh; /* Landmark, in order */
} Maps;

static Landmark *landmark(const GArray *map, guint index)
{
    return &g_array_index(map, Landmark, index);
}

static GArray *read_landmarks(GBytes *snapshot, int32_t plane)
{
    GArray *map = g_array_new(FALSE, FALSE, sizeof(Landmark));
    Cursor places = cursor_on_bytes(snapshot);
    Layer layer;
    for (PackedPlace place; unpack_place(&places, &place) && place.at.plane <= plane;)
        if (place.at.plane == plane && unpack_layer(&place.layers, &layer) &&
            layer.kind == LAYER_GROUND)
            g_array_append_vals(map, &(Landmark){place.at, unpack_ground(layer.body), 0}, 1);
    return map;
}

static void compare_grounds(Fit *fit, const Ground *a, const Ground *b)
{
    bool has_ids = a->id != 0 && b->id != 0;
    bool has_names = a->name && b->name;
    bool same_name = has_names && g_str_equal(a->name, b->name);
    fit->overlap++;
    fit->same_ids += has_ids && a->id == b->id;
    fit->other_ids += has_ids && a->id != b->id;
    fit->same_names += same_name;
    fit->other_names += has_names && !same_name;
    fit->other_terrains += !same_name && !g_str_equal(a->terrain, b->terrain);
}

static Fit measure_fit(const Maps *maps, Coord origin)
{
    Fit fit = {0};
    guint k = 0;
    for (guint f = 0; f < maps->fresh->len; f++) {
        const Landmark *fresh = landmark(maps->fresh, f);
        Coord at = {fresh->at.x + origin.x, fresh->at.y + origin.y, origin.plane};
        int order = -1;
        while (k < maps->known->len &&
               (order = coord_compare(landmark(maps->known, k)->at, at)) < 0)
            k++;
        if (order == 0)
            compare_grounds(&fit, &landmark(maps->known, k)->ground, &fresh->ground);
    }
    return fit;
}

static bool ids_clash(const Fit *fit)
{
    return fit->other_ids > fit->same_ids;
}

/* Terrain does change, and players rename regions, but not much of either. */
static bool looks_alike(const Fit *fit)
{
    return fit->other_terrains * 10 <= fit->overlap && fit->other_names <= fit->same_names;
}

/* Enough where there is another reason to expect the offset. */
static bool looks_possible(const Fit *fit)
{
    return fit->other_terrains <= fit->overlap / 4 + 1 && fit->other_names <= fit->same_names + 2;
}

/* Maps Coord to the Candidate that starts with it. */
static GHashTable *ballot_new(void)
{
    return g_hash_table_new_full(coord_key_hash, coord_key_equal, NULL, g_free);
}

static void vote(GHashTable *ballot, const Landmark *known, const Landmark *fresh)
{
    Coord origin = {known->at.x - fresh->at.x, known->at.y - fresh->at.y, known->at.plane};
    Candidate *candidate = g_hash_table_lookup(ballot, &origin);
    if (!candidate) {
        candidate = g_memdup2(&(Candidate){origin, 0}, sizeof *candidate);
        g_hash_table_add(ballot, candidate);
    }
    candidate->votes++;
}

static int compare_candidates(gconstpointer first, gconstpointer second)
{
    const Candidate *a = first;
    const Candidate *b = second;
    if (a->votes != b->votes)
        return a->votes > b->votes ? -1 : 1;
    return coord_compare(a->origin, b->origin);
}

/* Frees the ballot, and returns its candidates with the most votes first. */
static GArray *count_votes(GHashTable *ballot)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, ballot);
    for (gpointer candidate = NULL; g_hash_table_iter_next(&iter, &candidate, NULL);)
        g_array_append_vals(candidates, candidate, 1);
    g_hash_table_unref(ballot);
    g_array_sort(candidates, compare_candidates);
    return candidates;
}

static GArray *vote_by_ids(const Maps *maps)
{
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < maps->known->len; i++) {
        Landmark *known = landmark(maps->known, i);
        if (known->ground.id != 0)
            g_hash_table_insert(by_id, GINT_TO_POINTER(known->ground.id), known);
    }
    GHashTable *ballot = ballot_new();
    for (guint i = 0; i < maps->fresh->len; i++) {
        const Landmark *fresh = landmark(maps->fresh, i);
        const Landmark *known = g_hash_table_lookup(by_id, GINT_TO_POINTER(fresh->ground.id));
        if (known)
            vote(ballot, known, fresh);
    }
    return count_votes(ballot);
}

static void vote_for_namesakes(GHashTable *ballot, const Maps *maps, int32_t last,
                               const Landmark *fresh)
{
    const Landmark *namesakes[NAMESAKES_MAX];
    int count = 0;
    for (int32_t next = last; next > 0; next = namesakes[count++]->namesake) {
        if (count == NAMESAKES_MAX)
            return;
        namesakes[count] = landmark(maps->known, (guint)next - 1);
    }
    for (int i = 0; i < count; i++)
        if (g_str_equal(namesakes[i]->ground.terrain, fresh->ground.terrain))
            vote(ballot, namesakes[i], fresh);
}

static GArray *vote_by_names(const Maps *maps)
{
    g_autoptr(GHashTable) last_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < maps->known->len; i++) {
        Landmark *known = landmark(maps->known, i);
        if (!known->ground.name)
            continue;
        known->namesake = GPOINTER_TO_INT(g_hash_table_lookup(last_by_name, known->ground.name));
        g_hash_table_insert(last_by_name, (gpointer)known->ground.name, GUINT_TO_POINTER(i + 1));
    }
    GHashTable *ballot = ballot_new();
    for (guint i = 0; i < maps->fresh->len; i++) {
        const Landmark *fresh = landmark(maps->fresh, i);
        if (fresh->ground.name)
            vote_for_namesakes(
                ballot, maps,
                GPOINTER_TO_INT(g_hash_table_lookup(last_by_name, fresh->ground.name)), fresh);
    }
    return count_votes(ballot);
}

/* Two large maps of different worlds share a few ids by chance, but then clash around them. */
static Alignment align_by_ids(const Maps *maps, Coord *origin)
{
    g_autoptr(GArray) candidates = vote_by_ids(maps);
    if (candidates->len == 0)
        return ALIGN_NO_MATCH;
    *origin = g_array_index(candidates, Candidate, 0).origin;
    Fit fit = measure_fit(maps, *origin);
    return ids_clash(&fit) ? ALIGN_OTHER_WORLD : ALIGNED;
}

static Alignment align_by_names(const Maps *maps, Coord *origin)
{
    g_autoptr(GArray) candidates = vote_by_names(maps);
    const Candidate *best = NULL;
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        if (best && candidate->votes * RIVAL_RATIO <= best->votes)
            break;
        if (i == CANDIDATES_MAX)
            return best ? ALIGN_AMBIGUOUS : ALIGN_NO_MATCH;
        Fit fit = measure_fit(maps, candidate->origin);
        if (ids_clash(&fit) && candidate->votes >= TELLING_NAMES)
            return ALIGN_OTHER_WORLD;
        if (ids_clash(&fit) || !looks_alike(&fit))
            continue;
        if (best)
            return ALIGN_AMBIGUOUS;
        best = candidate;
        *origin = best->origin;
    }
    return best ? ALIGNED : ALIGN_NO_MATCH;
}

static Alignment align_as_given(const Maps *maps, Coord given, Coord *origin)
{
    Alignment by_ids = align_by_ids(maps, origin);
    if (by_ids != ALIGN_NO_MATCH)
        return by_ids == ALIGNED && !coord_equal(*origin, given) ? ALIGN_CONTRADICTED : by_ids;
    *origin = given;
    Fit fit = measure_fit(maps, given);
    if (ids_clash(&fit))
        return ALIGN_OTHER_WORLD;
    return looks_possible(&fit) ? ALIGNED : ALIGNED_BY_FORCE;
}

/* A faction seldom moves its origin, so it takes ids or names to show that it has. */
static Alignment align_unaided(const Maps *maps, const Coord *usual, Coord *origin)
{
    Fit fit = usual ? measure_fit(maps, *usual) : (Fit){0};
    Alignment found = ALIGN_NO_MATCH;
    if (fit.same_ids <= fit.other_ids)
        found = align_by_ids(maps, origin);
    if (found == ALIGN_NO_MATCH && fit.same_ids <= fit.other_ids)
        found = align_by_names(maps, origin);
    if (!usual || found == ALIGNED || found == ALIGN_OTHER_WORLD)
        return found;
    if (ids_clash(&fit))
        return ALIGN_OTHER_WORLD;
    bool confirmed = fit.same_ids > 0 || (fit.same_names > 0 && looks_possible(&fit));
    if (!confirmed && (found == ALIGN_AMBIGUOUS || !looks_possible(&fit)))
        return found;
    *origin = *usual;
    return ALIGNED;
}

static bool stays_within_limit(const GArray *map, Coord origin)
{
    for (guint i = 0; i < map->len; i++) {
        Coord at = landmark(map, i)->at;
        if (ABS(at.x + origin.x) > COORD_LIMIT || ABS(at.y + origin.y) > COORD_LIMIT)
            return false;
    }
    return true;
}

Alignment align(GBytes *merged, GBytes *snapshot, const AlignHints *hints, Coord *origin)
{
    g_autoptr(GArray) known = read_landmarks(merged, hints->plane);
    if (known->len == 0) {
        *origin = (Coord){.plane = hints->plane};
        return ALIGNED;
    }
    g_autoptr(GArray) fresh = read_landmarks(snapshot, hints->plane);
    Maps maps = {known, fresh};
    Alignment alignment = hints->given ? align_as_given(&maps, *hints->given, origin)
                                       : align_unaided(&maps, hints->usual, origin);
    return is_aligned(alignment) && !stays_within_limit(fresh, *origin) ? ALIGN_TOO_FAR : alignment;
}
