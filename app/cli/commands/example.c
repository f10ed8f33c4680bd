#include "app/cli/command.h"
#include "app/cli/meter.h"
#include "data/atlas/output.h"
#include "data/generator/generator.h"

#include <glib/gi18n.h>

enum {
    TURN_MAX = 100000
};

static char *output, *regions, *seed, *turn, *scale;
static gboolean grown;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
     N_("Write to this file instead of standard output"), N_("FILE")},
    {"regions", 0, 0, G_OPTION_ARG_FILENAME, &regions, N_("Make about so many regions"), "N"},
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_("Each number gives another world"), "N"},
    {"turn", 0, 0, G_OPTION_ARG_FILENAME, &turn, N_("The turn of the report"), "N"},
    {"grown", 0, 0, G_OPTION_ARG_NONE, &grown,
     N_("Make a faction of some years, with 400 units, shuttles and a far colony"), NULL},
    {"scale", 0, 0, G_OPTION_ARG_FILENAME, &scale,
     N_("As --grown, with so many times the units and ships"), "N"},
    G_OPTION_ENTRY_NULL,
};

/* Leaves `value` alone if the option was not given. */
static bool read_number(const char *option, const char *text, gint64 least, gint64 most,
                        gint64 *value, GError **error)
{
    if (!text || g_ascii_string_to_signed(text, 10, least, most, value, error))
        return true;
    g_prefix_error(error, "--%s: ", option);
    return false;
}

static Status run(const Invocation *invocation G_GNUC_UNUSED, GError **error)
{
    gint64 n_regions = generator_example.regions;
    gint64 seed_number = generator_example.seed;
    gint64 turn_number = generator_example.turn;
    gint64 growth = grown;
    if (!read_number("regions", regions, GENERATOR_REGIONS_MIN, GENERATOR_REGIONS_MAX, &n_regions,
                     error) ||
        !read_number("seed", seed, 0, G_MAXUINT32, &seed_number, error) ||
        !read_number("turn", turn, 1, TURN_MAX, &turn_number, error) ||
        !read_number("scale", scale, 1, GENERATOR_GROWTH_MAX, &growth, error))
        return STATUS_BAD_INPUT;

    GeneratorOptions world = {(uint32_t)seed_number, (int)n_regions, (int32_t)turn_number,
                              (int)growth};
    g_autoptr(GBytes) report = generator_write_report(&world);
    if (!output)
        meter_print_bytes(report);
    else if (!output_write(output, report, G_FILE_CREATE_NONE, error))
        return STATUS_BAD_INPUT;
    return STATUS_DONE;
}

const Command example_command = {
    .name = "example",
    .usage = N_("[-o FILE]"),
    .summary = N_("Write the report of a made-up world, to try things out"),
    .arguments = ARGUMENTS_NONE,
    .options = options,
    .run = run,
};
