#include "data/generator/generator.h"
#include "tests/bench/bench.h"

#include <glib/gstdio.h>

enum {
    GZIP_LEVEL = 6,
    GZIP_RUNS = 3,
};

static const struct {
    const char *name;
    void (*run)(Bench *bench);
} parts[] = {
    {"search", bench_searches},   {"plans", bench_plans},   {"fleet", bench_fleets},
    {"pictures", bench_pictures}, {"frames", bench_frames},
};

static double time_gzip(GBytes *report)
{
    double least = G_MAXDOUBLE;
    for (int run = 0; run < GZIP_RUNS; run++) {
        g_autoptr(GZlibCompressor) gzip =
            g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, GZIP_LEVEL);
        g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
        g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
        g_autoptr(GInputStream) input = g_memory_input_stream_new_from_bytes(report);
        g_autoptr(GError) error = NULL;
        double start = cpu_seconds();
        g_output_stream_splice(stream, input, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, &error);
        double seconds = cpu_seconds() - start;
        g_assert_no_error(error);
        least = MIN(least, seconds);
    }
    return least;
}

static char *save_report(const Bench *bench, GBytes *report, const char *name)
{
    char *path = g_build_filename(bench->folder, name, NULL);
    g_autoptr(GError) error = NULL;
    g_file_set_contents(path, g_bytes_get_data(report, NULL), (gssize)g_bytes_get_size(report),
                        &error);
    g_assert_no_error(error);
    return path;
}

static void set_up(Bench *bench, int regions)
{
    g_autoptr(GError) error = NULL;
    bench->folder = g_dir_make_tmp("lotse-bench-XXXXXX", &error);
    g_assert_no_error(error);
    bench->atlas_path = g_build_filename(bench->folder, "atlas", NULL);

    GeneratorOptions options = {bench->seed, regions, generator_example.turn};
    g_autoptr(GBytes) report = generator_write_report(&options);
    bench->report_path = save_report(bench, report, "first.cr");
    options.turn++;
    g_autoptr(GBytes) next_report = generator_write_report(&options);
    bench->next_report_path = save_report(bench, next_report, "next.cr");

    bench->g = time_gzip(report);
    printf("Seed %u, a report of %.1f MB. Times are CPU times.\n"
           "G = %.1f ms, the time that compressing the report as gzip -6 takes.\n",
           bench->seed, (double)g_bytes_get_size(report) / 1e6, 1000 * bench->g);
}

static void clean_up(Bench *bench)
{
    g_autoptr(GDir) folder = g_dir_open(bench->folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(bench->folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(bench->folder);
    g_free(bench->folder);
    g_free(bench->report_path);
    g_free(bench->next_report_path);
    g_free(bench->atlas_path);
    world_unref(bench->world);
}

static bool is_part(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (g_str_equal(parts[i].name, name))
            return true;
    return false;
}

int main(int argc, char **argv)
{
    int regions = 100000;
    int seed = 1;
    g_autofree char *only = NULL;
    const GOptionEntry options[] = {
        {"regions", 0, 0, G_OPTION_ARG_INT, &regions, "The size of the world", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Each number gives another world", "N"},
        {"only", 0, 0, G_OPTION_ARG_STRING, &only,
         "After the atlas, time only search, plans, fleet, pictures or frames", "PART"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("- time Lotse on a made-up world");
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc > 1 ||
        (only && !is_part(only)) || regions < GENERATOR_REGIONS_MIN ||
        regions > GENERATOR_REGIONS_MAX) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        fprintf(stderr, "%sA world has from %d to %d regions.\n", help, GENERATOR_REGIONS_MIN,
                GENERATOR_REGIONS_MAX);
        return 2;
    }

    Bench bench = {.seed = (uint32_t)seed};
    set_up(&bench, regions);
    bench_atlas(&bench);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (!only || g_str_equal(only, parts[i].name))
            parts[i].run(&bench);
    clean_up(&bench);
    return 0;
}
