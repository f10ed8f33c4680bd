/* The benchmark: what its parts share. It prints figures, and fails only if the work does. */
#pragma once

#include "data/atlas/atlas.h"
#include "engine/planner/planner.h"

/* The benchmark works in a temporary folder, where its parts find these. */
#define REPORT_FILE "report.cr"
#define NEXT_REPORT_FILE "next.cr" /* a turn later, with every ship where it was */
#define ATLAS_FILE "map.atlas"     /* of the first alone */

typedef struct {
    double seconds;   /* of CPU time, unless the figure says otherwise */
    double megabytes; /* the most memory that a process held; 0 where it is not measured */
} Effort;

typedef struct {
    uint32_t seed;
    World *world; /* loaded anew for each part, so that none finds its tables built */
    double g;     /* the CPU seconds of gzip -6 on the yardstick */

    /* Each figure's Effort by its title: of this world, and of one a tenth its size or NULL. */
    GHashTable *figures, *smaller_figures;
} Bench;

/* The parts */

void bench_commands(Bench *bench);
void bench_growth(Bench *bench);
void bench_history(Bench *bench);
void bench_requests(Bench *bench);
void bench_heuristics(Bench *bench);
void bench_plans(Bench *bench);
void bench_fleets(Bench *bench);
void bench_transports(Bench *bench);
void bench_large_fleets(Bench *bench);
void bench_stops(Bench *bench);
void bench_window(Bench *bench);
void bench_frames(Bench *bench);

/* figures.c */

/* For Bench.figures. */
GHashTable *figures_new(void);

/* Of all threads. */
double cpu_seconds(void);

static inline Effort effort_since(double start)
{
    return (Effort){cpu_seconds() - start, 0};
}

static inline Effort effort_least(Effort a, Effort b)
{
    return a.seconds < b.seconds ? a : b;
}

#define EFFORT_ENDLESS ((Effort){G_MAXDOUBLE, 0})

/* One line: the time, its ratio to G, the memory, how both have grown, and a remark. */
void print_figure(const Bench *bench, const char *title, Effort effort, const char *remark, ...)
    G_GNUC_PRINTF(4, 5);

/* Runs a part for a job of that size and for one of ten times that, whose figures show the growth.
 * `unit` is what the size counts. */
void print_tenfold(const Bench *bench, guint size, const char *unit,
                   void (*run)(const Bench *bench, guint size, const void *data), const void *data);

/* Names the figure that has grown most, if any has been compared. */
void print_steepest(void);

/* outside.c */

/* Each runs a whole process, whose arguments are split as a shell would. */
Effort run_gzip(const char *path);
Effort run_cli(const char *arguments, ...) G_GNUC_PRINTF(1, 2);
Effort run_cli_refused(const char *arguments);

void empty_folder(void);
double file_megabytes(const char *path);
World *load_world(const char *atlas_path);

/* Writes a report, plain or packed, as a plain one of so many turns later. */
void copy_report(const char *from, const char *to, int turns_later);

/* voyages.c */

/* Land other than `from`, at most `distance` away. There must be some. */
Coord pick_land(const World *world, Coord from, int distance, GRand *dice);

/* A Request for each of our captains in turn, `count` in all, to land that is picked by the seed
 * and at most `distance` away. Not every one has a route. */
GPtrArray *voyages_new(const Bench *bench, guint count, int distance);

/* The same, each to the farthest of many picks. */
GPtrArray *voyages_far(const Bench *bench, guint count);

/* Up to `count` such Requests that have a route, each for another ship, and their Routes. */
GPtrArray *voyages_planned(const Bench *bench, guint count, int distance, GPtrArray **routes);
