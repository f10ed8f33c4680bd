#include "data/report/snapshot-builder.h"

/* Layers of one place that were added one after the other. */
typedef struct {
    Coord at;
    uint32_t start, size;
} Run;

struct SnapshotBuilder {
    GString *layers;
    GArray *runs;
};

SnapshotBuilder *snapshot_builder_new(void)
{
    SnapshotBuilder *builder = g_new(SnapshotBuilder, 1);
    *builder = (SnapshotBuilder){g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(Run))};
    return builder;
}

void snapshot_builder_free(SnapshotBuilder *builder)
{
    g_string_free(builder->layers, TRUE);
    g_array_unref(builder->runs);
    g_free(builder);
}

void snapshot_builder_add(SnapshotBuilder *builder, Coord at, const Layer *layer)
{
    GArray *runs = builder->runs;
    if (runs->len == 0 || !coord_equal(g_array_index(runs, Run, runs->len - 1).at, at))
        g_array_append_vals(runs, &(Run){.at = at, .start = (uint32_t)builder->layers->len}, 1);
    pack_layer(builder->layers, layer);
    Run *run = &g_array_index(runs, Run, runs->len - 1);
    run->size = (uint32_t)builder->layers->len - run->start;
}

size_t snapshot_builder_size(const SnapshotBuilder *builder)
{
    return builder->layers->len + builder->runs->len * sizeof(Run);
}

static int compare_runs(gconstpointer a, gconstpointer b)
{
    return coord_compare(((const Run *)a)->at, ((const Run *)b)->at);
}

/* Notes where the first layer of each kind lies. */
static void find_layers(const SnapshotBuilder *builder, const Run *run, Cursor by_kind[])
{
    Cursor rest = {builder->layers->str + run->start,
                   builder->layers->str + run->start + run->size};
    Layer layer;
    for (const char *start = rest.at; unpack_layer(&rest, &layer); start = rest.at)
        if (cursor_is_empty(by_kind[layer.kind]))
            by_kind[layer.kind] = (Cursor){start, rest.at};
}

GBytes *snapshot_builder_finish(SnapshotBuilder *builder)
{
    g_array_sort(builder->runs, compare_runs);
    GString *snapshot = g_string_sized_new(snapshot_builder_size(builder));
    g_autoptr(GString) layers = g_string_new(NULL);

    const Run *runs = (const Run *)builder->runs->data;
    for (guint i = 0; i < builder->runs->len;) {
        Coord at = runs[i].at;
        Cursor by_kind[N_LAYER_KINDS] = {{0}};
        for (; i < builder->runs->len && coord_equal(runs[i].at, at); i++)
            find_layers(builder, &runs[i], by_kind);

        g_string_truncate(layers, 0);
        for (int kind = 0; kind < N_LAYER_KINDS; kind++)
            pack_raw(layers, by_kind[kind]);
        pack_place(snapshot, &(PackedPlace){at, cursor_on_string(layers)});
    }
    return g_string_free_to_bytes(snapshot);
}
