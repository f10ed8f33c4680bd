/* Whole processes on a job and on ten times that, in each direction that can grow. */
#include "tests/bench/inputs.h"

#include <glib/gstdio.h>

enum {
    /* The best of so many rounds counts, but none begins after so many seconds. */
    N_ROUNDS = 3,
    ROUNDS_SECONDS = 4,
    TASKS_MAX = 16,
};

/* Each works on what those before it have left. One without a title only prepares the next. */
typedef struct {
    const char *title, *arguments;
    bool is_refused;
} Task;

static const Task weekly_routine[TASKS_MAX] = {
    {"import", "import my.atlas now.cr", false},
    {"list our units", "units my.atlas", false},
    {"who can reach a region", "reach my.atlas --to=0,0", false},
    {"who threatens it", "threats my.atlas --to=0,0 --weeks=8", false},
    {"explore", "explore my.atlas --unit=CAPTAIN", false},
    {"transport ten units", "transport my.atlas --units=ARMY --to=0,0", false},
    {"plan and save a route for every unit", "route my.atlas --save --batch=voyages.txt", false},
    {"adopt the standing orders", "plans my.atlas --adopt", false},
    {"list the plans", "plans my.atlas", false},
    {"write their orders", "orders my.atlas -o orders.txt", false},
    {"forecast that file", "forecast my.atlas orders.txt", false},
    {"check that file", "check my.atlas orders.txt", false},
    {"draw a view", "map my.atlas --centre=0,0 -o view.png", false},
    {"merge a turn in which nobody moved", "import my.atlas next.cr", false},
    {"repair the plans", "plans my.atlas --repair", false},
};

static const Task in_one_port[TASKS_MAX] = {
    {"import", "import my.atlas now.cr", false},
    {"adopt their standing orders", "plans my.atlas --adopt", false},
    {"who can reach a region", "reach my.atlas --to=2,0", false},
    {"write the orders", "orders my.atlas -o orders.txt", false},
    {"check that file", "check my.atlas orders.txt", false},
    {NULL, "import my.atlas next.cr", false},
    {"repair all plans", "plans my.atlas --repair", false},
};

static const Task with_many_plans[TASKS_MAX] = {
    {NULL, "import my.atlas now.cr", false},
    {NULL, "plans my.atlas --adopt", false},
    {"list them", "plans my.atlas", false},
    {"remove one", "plans my.atlas --remove --unit=CAPTAIN", false},
    {"keep one", "route my.atlas --save --unit=CAPTAIN --to=5,0", false},
    {NULL, "import my.atlas sunk.cr", false},
    {"remove all", "plans my.atlas --remove", false},
};

static const Task with_many_reports[TASKS_MAX] = {
    {"import their reports", "import my.atlas . --faction=1", false},
    {"open the atlas", "info my.atlas", false},
    {"remove one report", "remove my.atlas 2.cr", false},
};

static const Task with_order_files[TASKS_MAX] = {
    {"check a file of long lines", "check now.cr long.txt", false},
    {"check a file of one-letter lines", "check now.cr short.txt", false},
    {"refuse one-letter lines beyond the limit", "check now.cr endless.txt", true},
};

static const struct Growth {
    guint size;
    const char *unit;
    void (*write)(Inputs *inputs, guint size);
    const Task *tasks;
} growths[] = {
    {400, "units of ours", inputs_of_units, weekly_routine},
    {2000, "regions", inputs_of_regions, weekly_routine},
    {2000, "ships in one port", inputs_of_port, in_one_port},
    {200, "shuttles in one port", inputs_of_shuttles, in_one_port},
    {5000, "plans", inputs_of_port, with_many_plans},
    {100, "factions", inputs_of_factions, with_many_reports},
    {49000, "lines of orders", inputs_of_orders, with_order_files},
};

static Effort run_task(const Task *task, const Inputs *inputs)
{
    g_autoptr(GString) arguments = g_string_new(task->arguments);
    g_string_replace(arguments, "CAPTAIN", id_text(inputs->captain).text, 0);
    g_string_replace(arguments, "ARMY", inputs->army, 0);
    return task->is_refused ? run_cli_refused(arguments->str) : run_cli("%s", arguments->str);
}

static void time_tasks(const Bench *bench, guint size, const void *data)
{
    const struct Growth *growth = data;
    const Task *tasks = growth->tasks;
    g_assert_no_errno(g_mkdir("growth", 0700));
    g_assert_no_errno(g_chdir("growth"));
    Inputs inputs = {.seed = bench->seed};
    growth->write(&inputs, size);

    Effort least[TASKS_MAX] = {0};
    double spent = 0;
    for (int round = 0; round < N_ROUNDS && spent < ROUNDS_SECONDS; round++) {
        g_remove("my.atlas");
        for (int i = 0; tasks[i].arguments; i++) {
            Effort effort = run_task(&tasks[i], &inputs);
            least[i] = round > 0 ? effort_least(effort, least[i]) : effort;
            spent += effort.seconds;
        }
    }
    for (int i = 0; tasks[i].arguments; i++)
        if (tasks[i].title)
            print_figure(bench, tasks[i].title, least[i], NULL);
    empty_folder();
    g_assert_no_errno(g_chdir(".."));
    g_assert_no_errno(g_rmdir("growth"));
}

void bench_growth(Bench *bench)
{
    for (size_t i = 0; i < G_N_ELEMENTS(growths); i++)
        print_tenfold(bench, growths[i].size, growths[i].unit, time_tasks, &growths[i]);
}
