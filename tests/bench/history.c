/* Years of turns in one atlas. */
#include "data/generator/generator.h"
#include "tests/bench/bench.h"

#define HISTORY_ATLAS "history.atlas"

enum {
    N_TURNS = 200,
    REGIONS_MAX = 20000, /* so that all turns together take seconds */
    /* One import is too short to time alone, so the quickest of so many in a row stands for it. */
    N_SAMPLES = 5,
};

static Effort import_turn(const Bench *bench, int regions, int turn)
{
    run_cli("example --seed=%u --regions=%d --turn=%d -o turn.cr", bench->seed, regions,
            generator_example.turn + turn);
    return run_cli("import " HISTORY_ATLAS " turn.cr");
}

void bench_history(Bench *bench)
{
    int regions = CLAMP((int)bench->world->regions->len, GENERATOR_REGIONS_MIN, REGIONS_MAX);
    import_turn(bench, regions, 1);
    double first_size = file_megabytes(HISTORY_ATLAS);
    Effort early = EFFORT_ENDLESS;
    Effort late = EFFORT_ENDLESS;
    for (int turn = 2; turn <= N_TURNS; turn++) {
        Effort effort = import_turn(bench, regions, turn);
        if (turn < 2 + N_SAMPLES)
            early = effort_least(early, effort);
        if (turn > N_TURNS - N_SAMPLES)
            late = effort_least(late, effort);
    }
    print_figure(bench, "import the 2nd turn", early, "%d regions, an atlas of %.2f MB", regions,
                 first_size);
    print_figure(bench, "import the 200th turn", late, "%.2f times the 2nd, an atlas of %.2f MB",
                 late.seconds / early.seconds, file_megabytes(HISTORY_ATLAS));
}
