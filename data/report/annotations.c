#include "data/report/reader.h"

typedef struct {
    char *name;
    char *bookmark; /* until it has been put on one of the island's regions */
    int32_t number;
} Island;

typedef struct {
    Coord at;
    Island *island;
} IslandRegion;

typedef struct {
    Coord at;
    int32_t id;
} RegionNumber;

struct Annotations {
    GHashTable *islands;     /* Island, by what regions call it */
    GArray *island_regions;  /* IslandRegion */
    GArray *regions, *wraps; /* RegionNumber */

    /* The block that is being read. */
    Island *island;
    char *hotspot_name;
    bool hotspot_has_place;
    Coord hotspot;
};

static void island_free(gpointer data)
{
    Island *island = data;
    g_free(island->name);
    g_free(island->bookmark);
    g_free(island);
}

Annotations *annotations_new(void)
{
    Annotations *annotations = g_new(Annotations, 1);
    *annotations = (Annotations){
        .islands = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, island_free),
        .island_regions = g_array_new(FALSE, FALSE, sizeof(IslandRegion)),
        .regions = g_array_new(FALSE, FALSE, sizeof(RegionNumber)),
        .wraps = g_array_new(FALSE, FALSE, sizeof(RegionNumber)),
    };
    return annotations;
}

void annotations_free(Annotations *annotations)
{
    g_hash_table_unref(annotations->islands);
    g_array_unref(annotations->island_regions);
    g_array_unref(annotations->regions);
    g_array_unref(annotations->wraps);
    g_free(annotations->hotspot_name);
    g_free(annotations);
}

static Island *island_called(Annotations *annotations, const char *key)
{
    Island *island = g_hash_table_lookup(annotations->islands, key);
    if (!island) {
        guint64 number = 0;
        bool is_number = g_ascii_string_to_unsigned(key, 10, 0, G_MAXINT32, &number, NULL);
        island = g_new(Island, 1);
        *island = (Island){.name = is_number ? NULL : g_strdup(key), .number = (int32_t)number};
        g_hash_table_insert(annotations->islands, g_strdup(key), island);
    }
    return island;
}

void annotations_add_island_region(Annotations *annotations, Coord at, const char *island)
{
    IslandRegion region = {at, island_called(annotations, island)};
    g_array_append_val(annotations->island_regions, region);
}

void annotations_add_region_id(Annotations *annotations, Coord at, int32_t id, bool is_wrap)
{
    g_array_append_vals(is_wrap ? annotations->wraps : annotations->regions,
                        &(RegionNumber){at, id}, 1);
}

static void finish_hotspot(Reader *reader)
{
    Annotations *annotations = reader->annotations;
    if (annotations->hotspot_has_place)
        reader_add_text_layer(reader, annotations->hotspot, LAYER_BOOKMARK,
                              annotations->hotspot_name);
    annotations->hotspot_has_place = false;
    g_clear_pointer(&annotations->hotspot_name, g_free);
}

void annotations_block(Reader *reader, const Line *line)
{
    if (reader->block == BLOCK_HOTSPOT)
        finish_hotspot(reader);
    if (line->block == BLOCK_ISLAND) {
        g_autofree char *key = g_strdup_printf("%d", reader_id(reader, line));
        reader->annotations->island = island_called(reader->annotations, key);
    }
}

static bool keep_text(Reader *reader, const Line *line, char **place)
{
    g_free(*place);
    *place = g_strdup(reader_text(reader, line));
    return true;
}

bool annotations_tag(Reader *reader, const Line *line)
{
    Annotations *annotations = reader->annotations;
    if (reader->block == BLOCK_ISLAND) {
        if (line->tag == TAG_NAME)
            return keep_text(reader, line, &annotations->island->name);
        if (line->tag == TAG_BOOKMARK_NAME ||
            (line->tag == TAG_BOOKMARK && !annotations->island->bookmark))
            return keep_text(reader, line, &annotations->island->bookmark);
    } else if (line->tag == TAG_NAME) {
        return keep_text(reader, line, &annotations->hotspot_name);
    } else if (line->tag == TAG_COORD) {
        g_autofree char *place = g_strdelimit(g_strdup(reader_text(reader, line)), " ", ',');
        annotations->hotspot_has_place = coord_parse(place, &annotations->hotspot) &&
                                         annotations->hotspot.plane != PLANE_FACTIONS;
        return true;
    }
    return false;
}

static void add_islands(Reader *reader)
{
    const GArray *regions = reader->annotations->island_regions;
    g_autoptr(GString) body = g_string_new(NULL);
    for (guint i = 0;
         i < regions->len && snapshot_builder_size(reader->snapshot) <= REPORT_FACTS_MAX; i++) {
        const IslandRegion *region = &g_array_index(regions, IslandRegion, i);
        Island *island = region->island;
        if (island->bookmark)
            reader_add_text_layer(reader, region->at, LAYER_BOOKMARK,
                                  *island->bookmark ? island->bookmark : island->name);
        g_clear_pointer(&island->bookmark, g_free);
        if (!island->name || !*island->name)
            continue;
        g_string_truncate(body, 0);
        pack_number(body, island->number);
        pack_text(body, island->name);
        snapshot_builder_add(reader->snapshot, region->at,
                             &(Layer){.kind = LAYER_ISLAND, .body = cursor_on_string(body)});
    }
}

static void add_wraps(Reader *reader)
{
    const GArray *regions = reader->annotations->regions;
    const GArray *wraps = reader->annotations->wraps;
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);
    for (guint i = 0; wraps->len > 0 && i < regions->len; i++) {
        RegionNumber *region = &g_array_index(regions, RegionNumber, i);
        g_hash_table_insert(by_id, GINT_TO_POINTER(region->id), region);
    }

    g_autoptr(GString) body = g_string_new(NULL);
    for (guint i = 0; i < wraps->len; i++) {
        const RegionNumber *wrap = &g_array_index(wraps, RegionNumber, i);
        const RegionNumber *real = g_hash_table_lookup(by_id, GINT_TO_POINTER(wrap->id));
        if (!real || real->at.plane != wrap->at.plane)
            continue;
        g_string_truncate(body, 0);
        pack_number(body, real->at.x - wrap->at.x);
        pack_number(body, real->at.y - wrap->at.y);
        snapshot_builder_add(reader->snapshot, wrap->at,
                             &(Layer){.kind = LAYER_WRAP, .body = cursor_on_string(body)});
    }
}

void annotations_finish(Reader *reader)
{
    finish_hotspot(reader);
    add_islands(reader);
    add_wraps(reader);
}
