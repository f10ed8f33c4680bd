#include "app/cli/output.h"
#include "app/cli/source.h"
#include "app/cli/values.h"
#include "data/plans/what-if.h"

#include <glib/gi18n.h>

static char **harbours, **roads;

static const GOptionEntry options[] = {
    {"harbour", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &harbours,
     N_("Suppose a harbour in this region; may be repeated"), "X,Y"},
    {"road", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &roads,
     N_("Suppose roads from this region to all land beside it; may be repeated"), "X,Y"},
    G_OPTION_ENTRY_NULL,
};

static bool read_suppositions(const World *world, const char *option, char **texts,
                              SuppositionKind kind, GArray *suppositions, GError **error)
{
    for (; texts && *texts; texts++) {
        Coord at;
        if (!value_region(option, *texts, world, &at, error))
            return false;
        Supposition one = {kind, world_find_region(world, at)};
        const char *obstacle = supposition_obstacle(world, one);
        if (obstacle)
            return usage_fail(error, "--%s=%s: %s", option, *texts, obstacle);
        g_array_append_val(suppositions, one);
    }
    return true;
}

static json_t *output_weeks(int weeks)
{
    return weeks > 0 ? json_integer(weeks) : json_null();
}

static void print_json(const Gain *gain)
{
    output_json(json_pack("{s:o, s:o, s:b, s:b, s:o, s:o, s:i}", "unit", output_id(gain->unit),
                          "ship", output_id(gain->route->ship), "saved", gain->is_saved, "loop",
                          gain->is_loop, "planned", output_weeks(gain->planned), "before",
                          output_weeks(gain->before), "after", gain->after));
}

static void print_words(const Gains *gains, const Gain *gain)
{
    g_autofree char *text = gain_describe(gain);
    g_autofree char *new_roads = gain_roads(gains, gain);
    g_autofree char *caution = gain_caution(gain);
    g_print("%-5s %s", id_text(gain->unit).text, text);
    if (new_roads)
        g_print(". %s", new_roads);
    if (caution)
        g_print(". %s", caution);
    g_print("\n");
}

static Status run(const Invocation *invocation, GError **error)
{
    if (!harbours && !roads) {
        usage_fail(error, _("Give --harbour or --road."));
        return STATUS_BAD_INPUT;
    }
    g_autoptr(Book) book = source_open_book(invocation, false, error);
    g_autoptr(GArray) suppositions = g_array_new(FALSE, FALSE, sizeof(Supposition));
    if (!book ||
        !read_suppositions(book->world, "harbour", harbours, SUPPOSE_HARBOUR, suppositions,
                           error) ||
        !read_suppositions(book->world, "road", roads, SUPPOSE_ROADS, suppositions, error) ||
        !book_review(book, REVIEW_LOOK, error))
        return STATUS_BAD_INPUT;

    g_autoptr(Gains) gains =
        what_if(book->planner, book->review, book_supplies(book)->forecast, suppositions);
    g_autofree char *summary = gains_summary(gains);
    if (!invocation->json)
        g_print("%s\n", summary);
    for (guint i = 0; i < gains->gains->len; i++) {
        const Gain *gain = &g_array_index(gains->gains, Gain, i);
        if (invocation->json)
            print_json(gain);
        else
            print_words(gains, gain);
    }
    return gains->gains->len > 0 ? STATUS_DONE : STATUS_FINDING;
}

const Command suppose_command = {
    .name = "suppose",
    .usage = N_("SOURCE --harbour=X,Y"),
    .summary = N_("Show which plans and ROUTEs would gain by a harbour or a road"),
    .takes_json = true,
    .takes_orders = true,
    .options = options,
    .run = run,
};
