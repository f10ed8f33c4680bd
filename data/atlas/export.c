#include "data/atlas/atlas.h"
#include "data/atlas/output.h"
#include "data/atlas/view.h"
#include "data/report/secrets.h"
#include "data/report/writer.h"

typedef struct {
    View *view;
    MapContents contents;
    const char *locale;
    GString *own_faction, *other_factions, *regions;
    GString *details; /* what filter_details() gave last */
    Islands islands;
} MapWriter;

static bool holds(const MapWriter *writer, MapContents part)
{
    return (writer->contents & part) == part;
}

/* Those that were asked for; `rest` is what it takes for any but a border or an order. */
static Cursor filter_details(MapWriter *writer, Cursor details, MapContents rest)
{
    g_string_truncate(writer->details, 0);
    for (Detail detail; unpack_detail(&details, &detail);) {
        bool is_order = detail.kind == DETAIL_ORDER;
        /* A client would send a masked order on, unless it is a comment. */
        g_autofree char *comment =
            is_order && order_is_masked(detail.text) ? g_strconcat("; ", detail.text, NULL) : NULL;
        if (comment)
            detail.text = comment;
        if (detail.kind == DETAIL_BORDER || holds(writer, is_order ? MAP_ORDERS : rest))
            pack_detail(writer->details, &detail);
    }
    return cursor_on_string(writer->details);
}

static void export_thing(MapWriter *writer, Thing thing)
{
    thing.details = filter_details(writer, thing.details, MAP_DETAILS);
    if (!holds(writer, MAP_UNITS)) {
        thing.faction = ID_NONE;
        thing.figures[FIGURE_OWNER] = UNREPORTED;
    }
    write_thing(writer->regions, &thing);
}

static void export_faction(MapWriter *writer, const Scene *scene)
{
    Cursor name = scene_body(scene, LAYER_NAME);
    Profile profile = unpack_profile(scene_body(scene, LAYER_PROFILE));
    if (scene->at.x != writer->view->faction) {
        write_faction(writer->other_factions, scene->at.x, unpack_text(&name), NULL);
        return;
    }
    profile.alliances = filter_details(writer, profile.alliances, MAP_DETAILS);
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
            export_thing(writer, thing);
}

static void export_region(MapWriter *writer, const Scene *scene)
{
    const Layer *ground = &scene->layers[LAYER_GROUND];
    bool is_old = ground->turn < writer->view->turn;
    RegionEntry region = {
        .at = scene->at,
        .ground = unpack_ground(ground->body),
        /* Without the units, a close look would claim that there are none. */
        .sight = is_old || !holds(writer, MAP_UNITS) ? SIGHT_REMEMBERED : ground->sight,
        .turn = is_old ? ground->turn : 0,
        .island = islands_number(&writer->islands, scene) + 1,
        .bookmark = holds(writer, MAP_BOOKMARKS) ? view_bookmark(writer->view, scene) : NULL,
        .signs = scene_body(scene, LAYER_SIGNS),
        .borders = filter_details(writer, view_borders(writer->view, scene), MAP_UNITS),
    };
    write_region(writer->regions, &region);
    Cursor buildings = scene_body(scene, LAYER_BUILDINGS);
    for (Thing building; unpack_thing(&buildings, &building);)
        export_thing(writer, building);
    if (!holds(writer, MAP_UNITS))
        return;
    export_visitors(writer, scene, THING_SHIP);
    export_visitors(writer, scene, THING_UNIT);
}

static void export_scenes(MapWriter *writer)
{
    Cursor places = cursor_on_bytes(writer->view->merged);
    for (Scene scene; view_next_scene(writer->view, &places, &scene);) {
        if (scene.at.plane == PLANE_FACTIONS && holds(writer, MAP_UNITS))
            export_faction(writer, &scene);
        if (!scene_has(&scene, LAYER_GROUND))
            continue;
        Coord beyond[3];
        for (int i = frame_wraps(&writer->view->frame, scene.at, beyond); i-- > 0;)
            write_wrap(writer->regions, beyond[i],
                       unpack_ground(scene_body(&scene, LAYER_GROUND)).id);
        export_region(writer, &scene);
    }
}

static GString *export_view(View *view, MapContents contents)
{
    g_autoptr(GString) own_faction = g_string_new(NULL);
    g_autoptr(GString) other_factions = g_string_new(NULL);
    g_autoptr(GString) details = g_string_new(NULL);
    MapWriter writer = {view,           contents,           "de",    own_faction,
                        other_factions, g_string_new(NULL), details, {0}};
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

bool atlas_export(Atlas *atlas, Id faction, MapContents contents, const char *path, GError **error)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_READ);
    g_autoptr(View) view = view_read(transaction, faction, NULL);
    if (!transaction_commit(transaction, error))
        return false;
    g_clear_pointer(&transaction, transaction_free);

    g_autoptr(GBytes) report = g_string_free_to_bytes(export_view(view, contents));
    return output_write(path, report, G_FILE_CREATE_NONE, error);
}
