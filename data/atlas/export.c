#include "data/atlas/atlas.h"
#include "data/atlas/output.h"
#include "data/atlas/view.h"
#include "data/report/writer.h"

typedef struct {
    View *view;
    const char *locale;
    GString *own_faction, *other_factions, *regions;
    Islands islands;
} MapWriter;

static void export_faction(MapWriter *writer, const Scene *scene)
{
    Cursor name = scene_body(scene, LAYER_NAME);
    Profile profile = unpack_profile(scene_body(scene, LAYER_PROFILE));
    if (scene->at.x != writer->view->faction) {
        write_faction(writer->other_factions, scene->at.x, unpack_text(&name), NULL);
        return;
    }
    write_faction(writer->own_faction, scene->at.x, unpack_text(&name), &profile);
    if (profile.locale)
        writer->locale = profile.locale;
}

/* A report has no way to say that a unit was seen long ago, so those are left out. */
static void export_visitors(MapWriter *writer, const Scene *scene, ThingKind kind)
{
    Visitors visitors = {.layers = scene->packed};
    for (Thing thing; view_next_visitor(writer->view, scene, &visitors, &thing);)
        if (thing.kind == kind && visitors.sighting.layer.turn >= writer->view->turn)
            write_thing(writer->regions, &thing);
}

static void export_region(MapWriter *writer, const Scene *scene)
{
    const Layer *ground = &scene->layers[LAYER_GROUND];
    bool is_old = ground->turn < writer->view->turn;
    RegionEntry region = {
        .at = scene->at,
        .ground = unpack_ground(ground->body),
        .sight = is_old ? SIGHT_REMEMBERED : ground->sight,
        .turn = is_old ? ground->turn : 0,
        .island = islands_number(&writer->islands, scene) + 1,
        .bookmark = view_bookmark(writer->view, scene),
        .signs = scene_body(scene, LAYER_SIGNS),
        .borders = view_borders(writer->view, scene),
    };
    write_region(writer->regions, &region);
    Cursor buildings = scene_body(scene, LAYER_BUILDINGS);
    for (Thing building; unpack_thing(&buildings, &building);)
        write_thing(writer->regions, &building);
    export_visitors(writer, scene, THING_SHIP);
    export_visitors(writer, scene, THING_UNIT);
}

/* Maps the Coord of each region that wraps lead to, to a GArray with the Coord of each wrap. */
static GHashTable *collect_wraps(const View *view)
{
    GHashTable *wraps = g_hash_table_new_full(coord_key_hash, coord_key_equal, g_free,
                                              (GDestroyNotify)g_array_unref);
    Cursor places = cursor_on_bytes(view->merged);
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

static void export_scenes(MapWriter *writer)
{
    g_autoptr(GHashTable) wraps = collect_wraps(writer->view);
    Cursor places = cursor_on_bytes(writer->view->merged);
    for (Scene scene; view_next_scene(writer->view, &places, &scene);) {
        if (scene.at.plane == PLANE_FACTIONS)
            export_faction(writer, &scene);
        if (!scene_has(&scene, LAYER_GROUND))
            continue;
        const GArray *beyond = g_hash_table_lookup(wraps, &scene.at);
        for (guint i = 0; beyond && i < beyond->len; i++)
            write_wrap(writer->regions, g_array_index(beyond, Coord, i),
                       unpack_ground(scene_body(&scene, LAYER_GROUND)).id);
        export_region(writer, &scene);
    }
}

static GString *export_view(View *view)
{
    g_autoptr(GString) own_faction = g_string_new(NULL);
    g_autoptr(GString) other_factions = g_string_new(NULL);
    MapWriter writer = {view, "de", own_faction, other_factions, g_string_new(NULL), {0}};
    islands_init(&writer.islands);
    export_scenes(&writer);

    g_autoptr(GString) head = g_string_new(NULL);
    write_header(head, view->catalogue->game, view->catalogue->age, view->turn, writer.locale);
    pack_raw(head, cursor_on_string(own_faction));
    pack_raw(head, cursor_on_string(other_factions));
    for (guint i = 0; i < writer.islands.names->len; i++)
        write_island(head, (int32_t)i + 1, g_ptr_array_index(writer.islands.names, i));
    islands_clear(&writer.islands);
    write_end(writer.regions);
    return g_string_prepend(writer.regions, head->str);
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
