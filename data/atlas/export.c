#include "data/atlas/output.h"
#include "data/atlas/view.h"
#include "data/report/writer.h"

typedef struct {
    View *view;
    const char *locale;
    GString *own_faction, *other_factions, *regions;
    Islands islands;
} Export;

static void export_faction(Export *export, const Scene *scene)
{
    Cursor name = scene_body(scene, LAYER_NAME);
    Profile profile = unpack_profile(scene_body(scene, LAYER_PROFILE));
    if (scene->at.x != export->view->faction) {
        write_faction(export->other_factions, scene->at.x, unpack_text(&name), NULL);
        return;
    }
    write_faction(export->own_faction, scene->at.x, unpack_text(&name), &profile);
    if (profile.locale)
        export->locale = profile.locale;
}

/* A report has no way to say that a unit was seen long ago, so those are left out. */
static void export_visitors(Export *export, const Scene *scene, ThingKind kind)
{
    Visitors visitors = {.layers = scene->packed};
    for (Thing thing; view_next_visitor(export->view, scene, &visitors, &thing);)
        if (thing.kind == kind && visitors.sighting.layer.turn >= export->view->turn)
            write_thing(export->regions, &thing);
}

static void export_region(Export *export, const Scene *scene)
{
    const Layer *ground = &scene->layers[LAYER_GROUND];
    bool is_old = ground->turn < export->view->turn;
    RegionEntry region = {
        .at = scene->at,
        .ground = unpack_ground(ground->body),
        .sight = is_old ? SIGHT_REMEMBERED : ground->sight,
        .turn = is_old ? ground->turn : 0,
        .island = islands_number(&export->islands, scene) + 1,
        .bookmark = view_bookmark(export->view, scene),
        .signs = scene_body(scene, LAYER_SIGNS),
        .borders = view_borders(export->view, scene),
    };
    write_region(export->regions, &region);
    Cursor buildings = scene_body(scene, LAYER_BUILDINGS);
    for (Thing building; unpack_thing(&buildings, &building);)
        write_thing(export->regions, &building);
    export_visitors(export, scene, THING_SHIP);
    export_visitors(export, scene, THING_UNIT);
}

/* Maps the Coord of each region that wraps lead to, to a GArray with the Coord of each wrap. */
static GHashTable *collect_wraps(const View *view)
{
    GHashTable *wraps = g_hash_table_new_full(coord_key_hash, coord_key_equal, g_free,
                                              (GDestroyNotify)g_array_unref);
    Cursor places = cursor_on_bytes(view->present);
    for (Scene scene; view_next_scene(view, &places, &scene);) {
        if (!scene_has(&scene, LAYER_WRAP) || scene_has(&scene, LAYER_GROUND))
            continue;
        Coord real = scene_wraps_to(&scene);
        GArray *beyond = g_hash_table_lookup(wraps, &real);
        if (!beyond) {
            beyond = g_array_new(FALSE, FALSE, sizeof(Coord));
            g_hash_table_insert(wraps, g_memdup2(&real, sizeof real), beyond);
        }
        g_array_append_val(beyond, scene.at);
    }
    return wraps;
}

static void export_scenes(Export *export)
{
    g_autoptr(GHashTable) wraps = collect_wraps(export->view);
    Cursor places = cursor_on_bytes(export->view->present);
    for (Scene scene; view_next_scene(export->view, &places, &scene);) {
        if (scene.at.plane == PLANE_FACTIONS)
            export_faction(export, &scene);
        if (!scene_has(&scene, LAYER_GROUND))
            continue;
        const GArray *beyond = g_hash_table_lookup(wraps, &scene.at);
        for (guint i = 0; beyond && i < beyond->len; i++)
            write_wrap(export->regions, g_array_index(beyond, Coord, i),
                       unpack_ground(scene_body(&scene, LAYER_GROUND)).id);
        export_region(export, &scene);
    }
}

static GString *export_view(View *view)
{
    g_autoptr(GString) own_faction = g_string_new(NULL);
    g_autoptr(GString) other_factions = g_string_new(NULL);
    Export export = {view, "de", own_faction, other_factions, g_string_new(NULL), {0}};
    islands_init(&export.islands);
    export_scenes(&export);

    g_autoptr(GString) head = g_string_new(NULL);
    write_header(head, view->catalogue->game, view->catalogue->age, view->turn, export.locale);
    pack_raw(head, cursor_on_string(own_faction));
    pack_raw(head, cursor_on_string(other_factions));
    for (guint i = 0; i < export.islands.names->len; i++)
        write_island(head, (int32_t)i + 1, g_ptr_array_index(export.islands.names, i));
    islands_clear(&export.islands);
    write_end(export.regions);
    return g_string_prepend(export.regions, head->str);
}

bool atlas_export(Atlas *atlas, Id faction, const char *path, GError **error)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_READ);
    g_autoptr(View) view = view_read(transaction, faction, NULL);
    if (!transaction_commit(transaction, error))
        return false;
    g_clear_pointer(&transaction, transaction_free);

    g_autoptr(GBytes) report = g_string_free_to_bytes(export_view(view));
    return output_write(path, report, G_FILE_CREATE_NONE, error);
}
