#include "data/atlas/align.h"

#include "data/report/snapshot.h"

enum {
    /* A name that more regions share says nothing about where one is. */
    NAMESAKES_MAX = 16,
    /* Each offset that is tried costs a pass through the report. */
    CANDIDATES_MAX = 64,
    /* An offset that this many times fewer names support is chance, and no rival to the best. */
    RIVAL_RATIO = 4,
    /* This many names at one offset are no chance. */
    TELLING_NAMES = 5,
};

typedef struct Landmark {
    Coord at;
    Ground ground;
    const struct Landmark *namesake; /* an earlier one of that name */
} Landmark;

/* A snapshot, and once they are needed its landmarks. */
typedef struct {
    GBytes *snapshot;
    Frame frame;
    bool is_merged;
    GArray *landmarks;
} Source;

/* Most imports need only `by_place`, and a first one nothing, so each table is filled on demand. */
struct Landmarks {
    GArray *sources; /* Source */
    GHashTable *planes, *by_place, *by_id, *by_name;
    guint n_placed, n_keyed; /* the sources in the first two tables, and in the others */
};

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
    Landmarks *known;
    GArray *fresh; /* Landmark */
    int32_t plane;
} Maps;

static Landmark *landmark(const GArray *map, guint index)
{
    return &g_array_index(map, Landmark, index);
}

/* Those of the planes in `frame`, shifted by it; with NULL, all as they are. */
static GArray *read_landmarks(GBytes *snapshot, const Frame *frame)
{
    GArray *map = g_array_new(FALSE, FALSE, sizeof(Landmark));
    Cursor places = cursor_on_bytes(snapshot);
    Layer layer;
    for (PackedPlace place; unpack_place(&places, &place);) {
        if ((frame && !frame_origin(frame, place.at.plane)) ||
            !unpack_layer(&place.layers, &layer) || layer.kind != LAYER_GROUND)
            continue;
        Coord at = frame ? frame_to_atlas(frame, place.at) : place.at;
        g_array_append_vals(map, &(Landmark){at, unpack_ground(layer.body), NULL}, 1);
    }
    return map;
}

static void source_clear(gpointer data)
{
    Source *source = data;
    g_bytes_unref(source->snapshot);
    g_clear_pointer(&source->landmarks, g_array_unref);
}

Landmarks *landmarks_new(void)
{
    Landmarks known = {
        .sources = g_array_new(FALSE, FALSE, sizeof(Source)),
        .planes = g_hash_table_new(NULL, NULL),
        .by_place = g_hash_table_new(coord_key_hash, coord_key_equal),
        .by_id = g_hash_table_new(NULL, NULL),
        .by_name = g_hash_table_new(g_str_hash, g_str_equal),
    };
    g_array_set_clear_func(known.sources, source_clear);
    return g_memdup2(&known, sizeof known);
}

void landmarks_free(Landmarks *known)
{
    GHashTable *tables[] = {known->planes, known->by_place, known->by_id, known->by_name};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_array_unref(known->sources);
    g_free(known);
}

void landmarks_add(Landmarks *known, GBytes *snapshot, const Frame *frame)
{
    Source source = {.snapshot = g_bytes_ref(snapshot), .is_merged = !frame};
    if (frame)
        source.frame = *frame;
    g_array_append_val(known->sources, source);
}

static bool is_same_ground(const Ground *a, const Ground *b)
{
    return a->id == b->id && g_strcmp0(a->name, b->name) == 0 &&
           g_str_equal(a->terrain, b->terrain);
}

/* Of several at one place the last counts, unless it only repeats the one before. */
static void index_places(Landmarks *known)
{
    for (; known->n_placed < known->sources->len; known->n_placed++) {
        Source *source = &g_array_index(known->sources, Source, known->n_placed);
        source->landmarks =
            read_landmarks(source->snapshot, source->is_merged ? NULL : &source->frame);
        for (guint i = 0; i < source->landmarks->len; i++) {
            Landmark *next = landmark(source->landmarks, i);
            const Landmark *old =
                source->is_merged ? NULL : g_hash_table_lookup(known->by_place, next);
            if (!old || !is_same_ground(&old->ground, &next->ground))
                g_hash_table_add(known->by_place, next);
            if (i == 0 || next[-1].at.plane != next->at.plane)
                g_hash_table_add(known->planes, GINT_TO_POINTER(next->at.plane));
        }
    }
}

static bool still_counts(const Landmarks *known, const Landmark *one)
{
    return g_hash_table_lookup(known->by_place, one) == one;
}

static void index_ids_and_names(Landmarks *known)
{
    for (; known->n_keyed < known->n_placed; known->n_keyed++) {
        const GArray *map = g_array_index(known->sources, Source, known->n_keyed).landmarks;
        for (guint i = 0; i < map->len; i++) {
            Landmark *next = landmark(map, i);
            if (!still_counts(known, next))
                continue;
            if (next->ground.id != 0)
                g_hash_table_insert(known->by_id, GINT_TO_POINTER(next->ground.id), next);
            if (next->ground.name) {
                next->namesake = g_hash_table_lookup(known->by_name, next->ground.name);
                g_hash_table_insert(known->by_name, (gpointer)next->ground.name, next);
            }
        }
    }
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
    for (guint f = 0; f < maps->fresh->len; f++) {
        const Landmark *fresh = landmark(maps->fresh, f);
        Coord at = {fresh->at.x + origin.x, fresh->at.y + origin.y, origin.plane};
        const Landmark *known = g_hash_table_lookup(maps->known->by_place, &at);
        if (known)
            compare_grounds(&fit, &known->ground, &fresh->ground);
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
    index_ids_and_names(maps->known);
    GHashTable *ballot = ballot_new();
    for (guint i = 0; i < maps->fresh->len; i++) {
        const Landmark *fresh = landmark(maps->fresh, i);
        const Landmark *known =
            g_hash_table_lookup(maps->known->by_id, GINT_TO_POINTER(fresh->ground.id));
        if (known && known->at.plane == maps->plane)
            vote(ballot, known, fresh);
    }
    return count_votes(ballot);
}

static void vote_for_namesakes(GHashTable *ballot, const Maps *maps, const Landmark *fresh)
{
    const Landmark *last = g_hash_table_lookup(maps->known->by_name, fresh->ground.name);
    int count = 0;
    for (const Landmark *known = last; known; known = known->namesake)
        if (++count > NAMESAKES_MAX)
            return;
    for (const Landmark *known = last; known; known = known->namesake)
        if (known->at.plane == maps->plane && still_counts(maps->known, known) &&
            g_str_equal(known->ground.terrain, fresh->ground.terrain))
            vote(ballot, known, fresh);
}

static GArray *vote_by_names(const Maps *maps)
{
    index_ids_and_names(maps->known);
    GHashTable *ballot = ballot_new();
    for (guint i = 0; i < maps->fresh->len; i++)
        if (landmark(maps->fresh, i)->ground.name)
            vote_for_namesakes(ballot, maps, landmark(maps->fresh, i));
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

Alignment align(Landmarks *known, GBytes *snapshot, const AlignHints *hints, Coord *origin)
{
    index_places(known);
    if (!g_hash_table_contains(known->planes, GINT_TO_POINTER(hints->plane))) {
        *origin = (Coord){.plane = hints->plane};
        return ALIGNED;
    }
    g_autoptr(GArray) fresh =
        read_landmarks(snapshot, &(Frame){.origins = {{.plane = hints->plane}}, .n_origins = 1});
    Maps maps = {known, fresh, hints->plane};
    Alignment alignment = hints->given ? align_as_given(&maps, *hints->given, origin)
                                       : align_unaided(&maps, hints->usual, origin);
    return is_aligned(alignment) && !stays_within_limit(fresh, *origin) ? ALIGN_TOO_FAR : alignment;
}
