/* The benchmark: what its parts share. It prints figures, and fails only if the work does. */
#pragma once

#include "data/atlas/atlas.h"
#include "engine/planner.h"

typedef struct {
    uint32_t seed;
    char *folder; /* for files, which are removed afterwards */
    char *report_path, *next_report_path, *atlas_path;
    double g; /* the CPU seconds that compressing the report takes, as gzip -6 does it */
    World *world;
} Bench;

void bench_atlas(Bench *bench);
void bench_searches(Bench *bench);
void bench_plans(Bench *bench);
void bench_fleets(Bench *bench);
void bench_pictures(Bench *bench);
void bench_frames(Bench *bench);

/* Of all threads. */
double cpu_seconds(void);

void print_heading(const char *title);

/* One line: the time, its ratio to G, and a remark. */
void print_time(const Bench *bench, const char *what, double seconds, const char *remark, ...)
    G_GNUC_PRINTF(4, 5);

/* As print_time(), for the CPU time since `start`. */
void print_since(const Bench *bench, const char *what, double start);

/* A Request for each of our captains in turn, `count` in all, to land that is picked by the seed
 * and at most `distance` away. Not every one has a route. */
GPtrArray *voyages_new(const Bench *bench, guint count, int distance);

/* Up to `count` such Requests that have a route, each for another ship. `routes` gets the Routes.
 */
GPtrArray *voyages_planned(const Bench *bench, guint count, int distance, GPtrArray **routes);
