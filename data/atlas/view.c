#include "data/atlas/view.h"

#include "data/atlas/rulings.h"
#include "data/rules/rule-file.h"

/* The best reason so far to believe where a ship or unit is. */
typedef struct {
    const char
        *record; /* where its details lie in the merged map, which is unique to the sighting */
    int64_t weight;
} Claim;

bool view_next_scene(const View *view, Cursor *places, Scene *scene)
{
    PackedPlace place;
    if (!unpack_place(places, &place))
        return false;
    scene->at = frame_from_atlas(&view->frame, place.at);
    scene->packed = place.layers;
    scene->kinds = 0;
    for (Sighting sighting; unpack_sighting(&place.layers, view->catalogue, &sighting);) {
        LayerKind kind = sighting.layer.kind;
        if (!scene_has(scene, kind) || sighting.layer.turn > scene->layers[kind].turn)
            scene->layers[kind] = sighting.layer;
        scene->kinds |= 1U << kind;
    }
    return true;
}

static bool next_sighted(const View *view, Visitors *visitors, Thing *thing)
{
    Sighting *sighting = &visitors->sighting;
    while (sighting->layer.kind != LAYER_VISITORS || !unpack_thing(&sighting->layer.body, thing))
        if (!unpack_sighting(&visitors->layers, view->catalogue, sighting))
            return false;
    return true;
}

static bool is_observers_own(const Sighting *sighting, const Thing *thing)
{
    return thing->faction != ID_NONE && thing->faction == sighting->entry->faction;
}

static bool is_ours_now(const View *view, const Sighting *sighting, const Thing *thing)
{
    return is_observers_own(sighting, thing) && thing->faction == view->faction &&
           sighting->layer.turn == view->turn;
}

/* Ours are where our report says. For the rest the newest sighting counts, and within a turn that
 * of its own faction, then ours. */
static int64_t weigh(const View *view, const Sighting *sighting, const Thing *thing)
{
    if (is_ours_now(view, sighting, thing))
        return G_MAXINT64;
    return 4 * (int64_t)sighting->layer.turn + (is_observers_own(sighting, thing) ? 2 : 0) +
           (sighting->entry->faction == view->faction);
}

/* NULL unless some report other than the current one has seen it. */
static Claim *find_claim(const View *view, const Thing *thing)
{
    guint number = GPOINTER_TO_UINT(
        g_hash_table_lookup(view->claim_numbers[thing->kind], GINT_TO_POINTER(thing->id)));
    return number > 0 ? &g_array_index(view->claims, Claim, number - 1) : NULL;
}

static void stake_claims(View *view, Sighting sighting, bool is_current)
{
    for (Thing thing; unpack_thing(&sighting.layer.body, &thing);) {
        Claim claim = {thing.details.at, weigh(view, &sighting, &thing)};
        Claim *rival = find_claim(view, &thing);
        if (rival && claim.weight > rival->weight) {
            *rival = claim;
        } else if (!rival && !is_current) {
            g_array_append_val(view->claims, claim);
            g_hash_table_insert(view->claim_numbers[thing.kind], GINT_TO_POINTER(thing.id),
                                GUINT_TO_POINTER(view->claims->len));
        }
    }
}

/* Most things are in the current report, and a report names nothing twice. So only the things of
 * the other reports are listed, and then compared with those. */
static void collect_claims(View *view, const Entry *current)
{
    g_autoptr(GArray) postponed = g_array_new(FALSE, FALSE, sizeof(Sighting));
    Cursor places = cursor_on_bytes(view->merged);
    for (PackedPlace place; unpack_place(&places, &place);) {
        for (Sighting sighting; unpack_sighting(&place.layers, view->catalogue, &sighting);) {
            if (sighting.layer.kind != LAYER_VISITORS || cursor_is_empty(sighting.layer.body))
                continue;
            if (sighting.entry == current)
                g_array_append_val(postponed, sighting);
            else
                stake_claims(view, sighting, false);
        }
    }
    for (guint i = 0; view->claims->len > 0 && i < postponed->len; i++)
        stake_claims(view, g_array_index(postponed, Sighting, i), true);
}

static bool has_best_claim(const View *view, const Thing *thing)
{
    const Claim *best = view->claims->len > 0 ? find_claim(view, thing) : NULL;
    return !best || best->record == thing->details.at;
}

static bool is_still_there(const View *view, const Scene *scene, const Sighting *sighting,
                           const Thing *thing)
{
    int32_t turn = sighting->layer.turn;
    if (is_ours_now(view, sighting, thing))
        return true;
    if (turn < scene->layers[LAYER_VISITORS].turn)
        return false;
    /* A faction's newest report lists all that it has. */
    if (is_observers_own(sighting, thing))
        return turn == sighting->entry->newest_turn;
    return thing->faction == ID_NONE || thing->faction != view->faction || turn == view->turn;
}

bool view_next_visitor(const View *view, const Scene *scene, Visitors *visitors, Thing *thing)
{
    if (!scene_has(scene, LAYER_VISITORS))
        return false;
    while (next_sighted(view, visitors, thing)) {
        if (!is_still_there(view, scene, &visitors->sighting, thing) ||
            !has_best_claim(view, thing))
            continue;
        /* What passes for ours with others, and is not in our own report, is in disguise. */
        if (thing->faction == view->faction && !is_ours_now(view, &visitors->sighting, thing))
            thing->faction = ID_NONE;
        return true;
    }
    return false;
}

static bool has_newer_glimpse(const Scene *scene, int32_t direction)
{
    LayerKind glimpse = (LayerKind)(LAYER_GLIMPSE + direction);
    return direction >= 0 && direction < N_DIRECTIONS && scene_has(scene, glimpse) &&
           (!scene_has(scene, LAYER_BORDERS) ||
            scene->layers[glimpse].turn > scene->layers[LAYER_BORDERS].turn);
}

Cursor view_borders(View *view, const Scene *scene)
{
    const uint32_t any_glimpse = ((1U << N_DIRECTIONS) - 1) << LAYER_GLIMPSE;
    Cursor seen = scene_body(scene, LAYER_BORDERS);
    if (!(scene->kinds & any_glimpse))
        return seen;

    g_string_truncate(view->borders, 0);
    for (Detail detail; unpack_detail(&seen, &detail);)
        if (detail.kind != DETAIL_BORDER || !has_newer_glimpse(scene, detail.number) ||
            rules_term(view->rules, detail.text) != TERM_ROAD)
            pack_detail(view->borders, &detail);
    for (int direction = 0; direction < N_DIRECTIONS; direction++)
        if (has_newer_glimpse(scene, direction))
            pack_raw(view->borders, scene->layers[LAYER_GLIMPSE + direction].body);
    return cursor_on_string(view->borders);
}

const char *view_bookmark(const View *view, const Scene *scene)
{
    gpointer own = NULL;
    if (g_hash_table_lookup_extended(view->bookmarks, &scene->at, NULL, &own) ||
        !scene_has(scene, LAYER_BOOKMARK))
        return own;
    Cursor body = scene_body(scene, LAYER_BOOKMARK);
    const char *text = unpack_text(&body);
    if (!text)
        text = unpack_ground(scene_body(scene, LAYER_GROUND)).name;
    return text ? text : "";
}

/* Allies count from other origins, so what lies on one side of the seam for them may lie on the
 * other for us. */
static void fold_at_seams(View *view)
{
    bool wraps = false;
    Cursor places = cursor_on_bytes(view->merged);
    for (PackedPlace place; unpack_place(&places, &place);) {
        for (Layer layer; unpack_layer(&place.layers, &layer);) {
            const Entry *entry =
                layer.kind == LAYER_WRAP ? catalogue_find(view->catalogue, layer.report) : NULL;
            if (!entry)
                continue;
            Coord beyond = frame_from_atlas(&entry->frame, place.at);
            Coord real = beyond;
            real.x += unpack_int(&layer.body) % FRAME_REACH;
            real.y += unpack_int(&layer.body) % FRAME_REACH;
            wraps |= frame_note_wrap(&view->frame, beyond, real);
        }
    }
    if (wraps) {
        g_autoptr(GBytes) unfolded = view->merged;
        view->merged = merged_map_fold(view->catalogue, unfolded, &view->frame);
    }
}

void islands_init(Islands *islands)
{
    islands->numbers =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    islands->names = g_ptr_array_new();
}

void islands_clear(Islands *islands)
{
    g_hash_table_unref(islands->numbers);
    g_ptr_array_unref(islands->names);
}

int32_t islands_number(Islands *islands, const Scene *scene)
{
    Cursor body = scene_body(scene, LAYER_ISLAND);
    if (cursor_is_empty(body))
        return UNREPORTED;
    g_autoptr(GBytes) key = g_bytes_new_static(body.at, cursor_size(body));
    gpointer number = NULL;
    if (!g_hash_table_lookup_extended(islands->numbers, key, NULL, &number)) {
        number = GUINT_TO_POINTER(islands->names->len);
        g_hash_table_insert(islands->numbers, g_bytes_ref(key), number);
        unpack_number(&body);
        const char *name = unpack_text(&body);
        g_ptr_array_add(islands->names, (gpointer)(name ? name : ""));
    }
    return GPOINTER_TO_INT(number);
}

static const Entry *find_current(const View *view)
{
    for (guint i = 0; i < view->catalogue->entries->len; i++) {
        const Entry *entry = catalogue_entry(view->catalogue, i);
        if (entry->faction == view->faction && entry->turn == entry->newest_turn &&
            entry->leads_turn)
            return entry;
    }
    return NULL;
}

View *view_read(Transaction *transaction, Id faction, RuleSet *rules)
{
    View *view = g_new0(View, 1);
    view->catalogue = catalogue_read(transaction);
    view->faction = catalogue_viewer(transaction, view->catalogue, faction);
    view->frame = catalogue_frame(view->catalogue, view->faction);
    view->merged = merged_map_read(transaction);
    fold_at_seams(view);
    view->bookmarks = bookmarks_read(transaction, &view->frame);
    view->borders = g_string_new(NULL);
    view->rules = rules ? rules_ref(rules) : rule_file_builtin(view->catalogue->age);
    view->claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    for (ThingKind kind = 0; kind <= THING_UNIT; kind++)
        view->claim_numbers[kind] = g_hash_table_new(NULL, NULL);

    const Entry *current = find_current(view);
    view->turn = current ? current->turn : 0;
    if (view->catalogue->entries->len > 1 && !transaction_failed(transaction))
        collect_claims(view, current);
    return view;
}

void view_free(View *view)
{
    catalogue_free(view->catalogue);
    g_bytes_unref(view->merged);
    rules_unref(view->rules);
    g_hash_table_unref(view->bookmarks);
    g_string_free(view->borders, TRUE);
    g_array_unref(view->claims);
    for (ThingKind kind = 0; kind <= THING_UNIT; kind++)
        g_hash_table_unref(view->claim_numbers[kind]);
    g_free(view);
}
