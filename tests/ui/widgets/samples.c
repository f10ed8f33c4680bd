#include "tests/ui/widgets/samples.h"

#include "tests/support/outside.h"

#include <string.h>

enum {
    N_TARGETS = 16,
    NAVY_REGIONS = 20000,
    NAVY_SEAS = 5000, /* of those, at least so many are empty sea */
};

static char *generate(const GeneratorOptions *options)
{
    g_autoptr(GBytes) report = generator_write_report(options);
    return g_strndup(g_bytes_get_data(report, NULL), g_bytes_get_size(report));
}

static char *write_text(int32_t turn, const char *text)
{
    g_autofree char *name = g_strdup_printf("%d.cr", turn);
    return scratch_file(name, text);
}

char *write_generated_report(const GeneratorOptions *options)
{
    g_autofree char *text = generate(options);
    return write_text(options->turn, text);
}

char *write_report(int32_t turn)
{
    GeneratorOptions options = generator_example;
    options.turn = turn;
    return write_generated_report(&options);
}

/* Of the first faction that the report names. */
static int faction_of(const char *report)
{
    return (int)strtol(strstr(report, "\nPARTEI ") + strlen("\nPARTEI "), NULL, 10);
}

char *write_report_with_navy(int32_t turn, int n_ships)
{
    GeneratorOptions options = generator_example;
    options.turn = turn;
    options.regions = NAVY_REGIONS;
    g_autofree char *report = generate(&options);
    g_auto(GStrv) regions = g_strsplit(report, "\nREGION ", -1);
    g_autoptr(GString) text = g_string_new(regions[0]);
    int faction = faction_of(report), id = NAVY_FIRST_ID;
    for (char **region = regions + 1; *region; region++) {
        g_string_append_printf(text, "\nREGION %s", *region);
        bool is_empty_sea = strstr(*region, "\"Ozean\";Terrain") && !strstr(*region, "EINHEIT");
        for (int i = 0; is_empty_sea && i <= n_ships / NAVY_SEAS && id < NAVY_FIRST_ID + n_ships;
             i++, id++)
            g_string_append_printf(
                text,
                "\nSCHIFF %d\n\"Gull %d\";Name\n\"Karavelle\";Typ\n250;Groesse\n%d;Kapitaen\n"
                "%d;Partei\nEINHEIT %d\n\"Crew\";Name\n%d;Partei\n10;Anzahl\n\"Menschen\";Typ\n"
                "%d;Schiff\nTALENTE\n3000 4;Segeln\nGEGENSTAENDE\n2000;Silber",
                id, id, id, faction, id, faction, id);
    }
    g_assert_cmpint(id, ==, NAVY_FIRST_ID + n_ships);
    return write_text(turn, text->str);
}

static void append_lengthened(GString *text, const char *part, const char *tail)
{
    g_autofree char *ending = g_strconcat(tail, "\\0", NULL);
    g_autoptr(GRegex) names = g_regex_new("\";([Nn]ame|Parteiname|Spiel)", 0, 0, NULL);
    g_autofree char *longer = g_regex_replace(names, part, -1, 0, ending, 0, NULL);
    g_string_append(text, longer);
}

char *write_report_with_long_names(gsize length)
{
    g_autofree char *report = generate(&generator_example);
    g_autofree char *tail = g_strnfill(length, 'x');
    g_auto(GStrv) regions = g_strsplit(report, "\nREGION ", -1);
    g_autoptr(GString) text = g_string_new(NULL);
    append_lengthened(text, regions[0], tail);
    for (char **region = regions + 1; *region; region++) {
        g_string_append(text, "\nREGION ");
        if (!g_str_has_prefix(*region, "-1 2\n")) {
            g_string_append(text, *region);
            continue;
        }
        append_lengthened(text, *region, tail);
        g_string_append_printf(text,
                               "\nSCHIFF 1\n\"Hulk\";Name\n\"%s\";Typ\n5;Groesse\nEINHEIT 1\n"
                               "\"Oddity\";Name\n%d;Partei\n1;Anzahl\n\"%s\";Typ\nCOMMANDS\n"
                               "\"NACH %s\"\nGEGENSTAENDE\n1;%s",
                               tail, faction_of(report), tail, tail, tail);
    }
    return write_text(generator_example.turn, text->str);
}

Plan *plan_voyage(Planner *planner, Id unit, int weeks)
{
    World *world = planner_world(planner);
    g_autoptr(Request) request = request_new();
    request->unit = unit;
    g_autofree uint8_t *reach = planner_reach(planner, request, weeks, NULL);
    const uint8_t *far = reach ? memchr(reach, weeks, world->regions->len) : NULL;
    if (!far)
        return NULL;
    /* Ships that lie together go different ways. */
    const uint8_t *end = reach + world->regions->len;
    for (int skipped = 0; skipped < unit % N_TARGETS; skipped++) {
        const uint8_t *next = memchr(far + 1, weeks, (size_t)(end - far - 1));
        far = next ? next : far;
    }
    request->to = world_region(world, (RegionId)(far - reach))->at;
    g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
    return plan_new(world, request, route);
}
