#include "data/generator/generator.h"

#include "data/generator/census.h"
#include "data/generator/emit.h"
#include "data/generator/inhabitants.h"
#include "data/generator/islands.h"
#include "data/generator/names.h"
#include "data/rules/rule-file.h"

enum {
    GAME_AGE = 2,
    HELP_IN_ALL_THINGS = 59,
    /* Region ids are multiples modulo this prime, so that no two are the same and none is 0. */
    REGION_ID_RANGE = G_MAXINT32,
};

const GeneratorOptions generator_example = {.seed = 5, .regions = 1600, .turn = 1201};

typedef struct {
    Inhabitants inhabitants;
    int64_t id_stride;
    GString *report;
    GString *contents; /* of the region being written */
} Writer;

static void write_faction(GString *report, int32_t id, const char *name)
{
    emit_block(report, "PARTEI", id);
    emit_text(report, "Parteiname", name);
    emit_text(report, "locale", "de");
}

static void write_head(GString *report, const RuleSet *rules, int32_t turn)
{
    static const char allies[] = "League of the Lanterns";
    emit_block(report, "\xEF\xBB\xBFVERSION", 69);
    emit_text(report, "charset", "UTF-8");
    emit_text(report, "locale", "de");
    emit_text(report, "Spiel", "Example");
    emit_text(report, "Konfiguration", "Standard");
    emit_text(report, "Koordinaten", "Hex");
    emit_number(report, "Basis", 36);
    emit_number(report, "Runde", turn);
    emit_number(report, "Zeitalter", GAME_AGE);

    write_faction(report, FACTION_OURS, "Guild of Pilots");
    emit_text(report, "Typ", rules->default_race->names.name);
    emit_block(report, "ALLIANZ", FACTION_ALLIES);
    emit_text(report, "Parteiname", allies);
    emit_number(report, "Status", HELP_IN_ALL_THINGS);
    write_faction(report, FACTION_ALLIES, allies);
    write_faction(report, FACTION_STRANGERS, "Corsairs of the Black Reef");
    write_faction(report, rules->monster_faction, "Monster");
}

static void write_economy(GString *report, GRand *dice)
{
    int64_t peasants = g_rand_int_range(dice, 200, 9000);
    int64_t silver = peasants * g_rand_int_range(dice, 8, 30);
    emit_number(report, "Bauern", peasants);
    emit_number(report, "Pferde", g_rand_int_range(dice, 0, 200));
    emit_number(report, "Silber", silver);
    emit_number(report, "Unterh", silver / 20);
    emit_number(report, "Rekruten", peasants / 40);
    emit_number(report, "Lohn", 11);
}

static void write_borders(GString *report, const Plot *plot)
{
    int count = 0;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        bool road = plot->roads & direction_bit(side);
        if (!road && !(plot->walls & direction_bit(side)))
            continue;
        emit_block(report, "GRENZE", ++count);
        emit_text(report, "typ", road ? "Straße" : "Wand");
        emit_number(report, "richtung", side);
        if (road)
            emit_number(report, "prozent", 100);
    }
}

static void write_region(Writer *writer, const Plot *plot)
{
    const Landscape *landscape = writer->inhabitants.landscape;
    GRand *dice = writer->inhabitants.dice;
    GString *report = writer->report;
    GString *contents = g_string_truncate(writer->contents, 0);
    write_borders(contents, plot);
    bool has_ours = inhabitants_write(&writer->inhabitants, plot, contents);

    Coord at = landscape_coord(landscape, plot);
    g_string_append_printf(report, "REGION %d %d\n", at.x, at.y);
    emit_number(report, "id", (plot - landscape->plots + 1) * writer->id_stride % REGION_ID_RANGE);
    if (plot->island)
        emit_text(report, "Name", name_of_place(dice).text);
    emit_text(report, "Terrain", plot->terrain->names.name);
    if (!has_ours)
        emit_text(report, "visibility", plot->island || contents->len ? "travel" : "neighbour");
    if (plot->island) {
        g_string_append_printf(report, "\"%d\";Insel\n", plot->island);
        write_economy(report, dice);
    }
    g_string_append_len(report, contents->str, (gssize)contents->len);
}

GBytes *generator_write_report(const GeneratorOptions *options)
{
    g_return_val_if_fail(options->regions >= GENERATOR_REGIONS_MIN, NULL);
    g_return_val_if_fail(options->regions <= GENERATOR_REGIONS_MAX, NULL);

    g_autoptr(RuleSet) rules = rule_file_builtin(GAME_AGE);
    g_autoptr(Landscape) landscape =
        landscape_new(rules, options->seed, options->regions, options->growth > 0);
    const guint32 seeds[] = {options->seed, (guint32)options->regions, (guint32)options->turn};
    g_autoptr(GRand) dice = g_rand_new_with_seed_array(seeds, 2);
    g_autoptr(GRand) monster_dice = g_rand_new_with_seed_array(seeds, 3);
    g_autoptr(GString) contents = g_string_new(NULL);
    g_autoptr(Census) census =
        options->growth ? census_new(rules, landscape, dice, options->growth) : NULL;
    Writer writer = {
        .inhabitants = {.rules = rules,
                        .landscape = landscape,
                        .census = census,
                        .dice = dice,
                        .monster_dice = monster_dice},
        .id_stride = g_rand_int_range(dice, 1, REGION_ID_RANGE),
        .report = g_string_new(NULL),
        .contents = contents,
    };

    write_head(writer.report, rules, options->turn);
    for (int32_t island = 1; island <= landscape->n_islands; island++) {
        emit_block(writer.report, "ISLAND", island);
        emit_text(writer.report, "name", name_of_place(dice).text);
    }
    for (int i = 0; i < landscape->columns * landscape->rows; i++)
        if (landscape->plots[i].known)
            write_region(&writer, &landscape->plots[i]);
    return g_string_free_to_bytes(writer.report);
}
