#include "data/generator/generator.h"
#include "tests/bench/bench.h"

#include <glib/gstdio.h>

enum {
    GZIP_RUNS = 3,
    TENFOLD = 10,
};

static const struct {
    const char *name, *heading;
    void (*run)(Bench *bench);
    bool grows; /* it is run again on ten times the regions */
} parts[] = {
    {"commands", "Commands, as whole processes", bench_commands, true},
    {"growth", "A job and ten times that, as whole processes", bench_growth, false},
    {"history", "200 turns in one atlas, as whole processes", bench_history, false},
    {"requests", "Requests across the whole map, possible or not: means, tables apart",
     bench_requests, true},
    {"heuristics", "Heuristics, without and with conditions: means", bench_heuristics, false},
    {"plans", "Plans; whole processes where the memory is given", bench_plans, true},
    {"fleet", "A fleet bound for one harbour, one ship to a region", bench_fleets, true},
    {"transport", "An army of 50 units, with 20 ships to choose from", bench_transports, true},
    {"ships", "Ten times the ships in the same waters", bench_large_fleets, false},
    {"stops", "Ten times the stops, all over the map", bench_stops, false},
    {"window", "The window's work", bench_window, true},
    {"frames", "Frames of 1600×1000 with 100 routes, by the clock", bench_frames, false},
};

static int regions = 100000, seed;
static char *report, *yardstick;
static char **only;
static gboolean tenfold;

static const GOptionEntry options[] = {
    {"regions", 0, 0, G_OPTION_ARG_INT, &regions, "The size of the made-up world", "N"},
    {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Repeat the world and requests of an earlier run", "N"},
    {"report", 0, 0, G_OPTION_ARG_FILENAME, &report, "Use this report's world instead", "FILE"},
    {"yardstick", 0, 0, G_OPTION_ARG_FILENAME, &yardstick, "Take G from this report instead",
     "FILE"},
    {"tenfold", 0, 0, G_OPTION_ARG_NONE, &tenfold, "Go on with ten times the regions", NULL},
    {"only", 0, 0, G_OPTION_ARG_STRING_ARRAY, &only, "Run only this part; repeatable", "PART"},
    G_OPTION_ENTRY_NULL,
};

static void write_reports(const Bench *bench, int n_regions)
{
    const char *const names[] = {REPORT_FILE, NEXT_REPORT_FILE};
    for (int later = 0; later < (int)G_N_ELEMENTS(names); later++) {
        if (report)
            copy_report(report, names[later], later);
        else
            run_cli("example --seed=%u --regions=%d --turn=%d -o %s", bench->seed, n_regions,
                    generator_example.turn + later, names[later]);
    }
}

static void set_up(Bench *bench, int n_regions)
{
    write_reports(bench, n_regions);
    run_cli("import " ATLAS_FILE " " REPORT_FILE);
    g_autoptr(World) world = load_world(ATLAS_FILE);
    printf("%u regions, %u units and %u ships in a report of %.1f MB; seed %u\n",
           world->regions->len, world->units->len, world->ships->len, file_megabytes(REPORT_FILE),
           bench->seed);
    if (bench->smaller_figures) {
        puts("G is as before, and the factors compare with the smaller world.");
        return;
    }
    const char *packed = yardstick ? "yardstick.cr" : REPORT_FILE;
    if (yardstick)
        copy_report(yardstick, packed, 0);
    Effort gzip = EFFORT_ENDLESS;
    for (int run = 0; run < GZIP_RUNS; run++)
        gzip = effort_least(gzip, run_gzip(packed));
    bench->g = gzip.seconds;
    printf("Times are CPU times. G = %.1f ms, that of gzip -6 on a report of %.1f MB.\n",
           1000 * bench->g, file_megabytes(packed));
}

/* Returns the figures. */
static GHashTable *run_parts(Bench *bench, int n_regions)
{
    bench->figures = figures_new();
    set_up(bench, n_regions);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if ((only && !g_strv_contains((const char **)only, parts[i].name)) ||
            (bench->smaller_figures && !parts[i].grows))
            continue;
        printf("\n%s\n", parts[i].heading);
        bench->world = load_world(ATLAS_FILE);
        parts[i].run(bench);
        g_clear_pointer(&bench->world, world_unref);
    }
    empty_folder();
    return g_steal_pointer(&bench->figures);
}

static bool read_options(int argc, char **argv)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_strv_builder_add(builder, parts[i].name);
    g_auto(GStrv) names = g_strv_builder_end(builder);

    g_autoptr(GOptionContext) context = g_option_context_new("- time Lotse");
    g_option_context_add_main_entries(context, options, NULL);
    g_autofree char *list = g_strjoinv(", ", names);
    g_autofree char *description =
        g_strdup_printf("The parts: %s.\nA world has from %d to %d regions.", list,
                        GENERATOR_REGIONS_MIN, GENERATOR_REGIONS_MAX);
    g_option_context_set_description(context, description);

    bool sound = g_option_context_parse(context, &argc, &argv, NULL) && argc == 1 &&
                 !(report && tenfold) && regions >= GENERATOR_REGIONS_MIN &&
                 regions <= GENERATOR_REGIONS_MAX / (tenfold ? TENFOLD : 1);
    for (char **name = only; name && *name; name++)
        sound &= g_strv_contains((const char **)names, *name);
    if (!sound) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        fputs(help, stderr);
    }
    return sound;
}

static void make_absolute(char **path)
{
    g_autofree char *relative = *path;
    *path = relative ? g_canonicalize_filename(relative, NULL) : NULL;
}

int main(int argc, char **argv)
{
    seed = g_random_int_range(1, G_MAXINT16);
    if (!read_options(argc, argv))
        return 2;
    g_autofree char *home = g_get_current_dir();
    make_absolute(&report);
    make_absolute(&yardstick);

    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("lotse-bench-XXXXXX", &error);
    g_assert_no_error(error);
    if (g_chdir(folder) != 0)
        g_error("%s: %s", folder, g_strerror(errno));

    Bench bench = {.seed = (uint32_t)seed};
    g_autoptr(GHashTable) figures = run_parts(&bench, regions);
    if (tenfold) {
        puts("\nTen times the regions");
        bench.smaller_figures = figures;
        g_hash_table_unref(run_parts(&bench, TENFOLD * regions));
    }
    print_steepest();
    return g_chdir(home) == 0 && g_rmdir(folder) == 0 ? 0 : 1;
}
