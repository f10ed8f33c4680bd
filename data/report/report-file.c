#include "data/report/report-file.h"

#include "data/report/notices.h"
#include "data/report/reader.h"
#include "data/report/secrets.h"
#include "data/report/testimony.h"
#include "data/rules/rule-file.h"

#include <glib/gi18n.h>

enum {
    TURN_MAX = 1000000
};

/* How the last line looks. One without a line feed is ordinary, unless it stops short. */
typedef enum {
    ENDING_WHOLE,
    ENDING_DOUBTFUL, /* one name of an item, skill or translation may well start another */
    ENDING_CUT,
} Ending;

typedef struct {
    Input *input;
    const ReadOptions *options;
    Vocabulary *vocabulary;
    GPtrArray *reports;
    Reader *reader;      /* NULL outside a report */
    int64_t n_regions;   /* of the finished reports */
    size_t kept_size;    /* likewise */
    size_t pending_size; /* of the lines that were of use since the last region began */
    Ending ending;
} FileReader;

/* Magellan writes the name in lower case. */
static void set_game(Report *report, const char *name)
{
    g_free(report->game);
    report->game = *name ? g_strdup_printf("%c%s", g_ascii_toupper(*name), name + 1) : NULL;
}

static bool read_header_tag(Reader *reader, const Line *line)
{
    Report *report = reader->report;
    switch (line->tag) {
    case TAG_CHARSET: {
        char *charset = g_strdup(reader_text(reader, line));
        g_free(reader->charset);
        reader->charset = charset;
        return false;
    }
    case TAG_GAME:
        set_game(report, reader_text(reader, line));
        return true;
    case TAG_WRITER:
        report->from_client = g_ascii_strcasecmp(reader_text(reader, line), "Standard") != 0;
        return false;
    case TAG_TURN:
        report->turn = line_count(line);
        if (report->turn > TURN_MAX)
            input_fail(reader->input, REPORT_ERROR_LIMIT, _("Turns end at %d."), TURN_MAX);
        return true;
    case TAG_AGE:
        report->age = line_count(line);
        return true;
    case TAG_REPORT_OWNER:
        report->faction = line_count(line);
        return true;
    default:
        return faction_reader_tag(reader, line);
    }
}

static bool read_tag(Reader *reader, const Line *line)
{
    if (reader->block == BLOCK_VERSION)
        return read_header_tag(reader, line);
    /* The VERSION line of a second report has run into the last line of the first. */
    if (line->tag == TAG_WRITER && reader->report->n_regions > 0)
        input_fail(reader->input, REPORT_ERROR_DAMAGED,
                   _("A second report starts here, but its first line is missing."));

    switch (reader->block) {
    case BLOCK_OTHER:
    case BLOCK_TRANSLATION:
    case BLOCK_FORMER_UNIT:
        return false;
    case BLOCK_FACTION:
    case BLOCK_GROUP:
    case BLOCK_ALLIANCE:
    case BLOCK_MESSAGE:
        return faction_reader_tag(reader, line);
    case BLOCK_ISLAND:
    case BLOCK_HOTSPOT:
        return annotations_tag(reader, line);
    default:
        return region_reader_tag(reader, line);
    }
}

static void read_block(FileReader *file, const Line *line)
{
    Reader *reader = file->reader;
    if (!reader->rules)
        reader->rules = file->options->rules ? rules_ref(file->options->rules)
                                             : rule_file_builtin(reader->report->age);
    faction_reader_block(reader, line);
    region_reader_block(reader, line);
    annotations_block(reader, line);
    reader->block = line->block;

    if (line->block == BLOCK_REGION)
        file->pending_size = 0;
    if (file->n_regions + reader->report->n_regions > REPORT_REGIONS_MAX)
        input_fail(file->input, REPORT_ERROR_LIMIT, _("The file has more than %d regions."),
                   REPORT_REGIONS_MAX);
}

static void check_size(FileReader *file, const Reader *reader)
{
    size_t size = file->kept_size + snapshot_builder_size(reader->snapshot) +
                  snapshot_builder_size(reader->passages) + file->pending_size +
                  reader->report->events->len * sizeof(ReportEvent);
    if (size > REPORT_FACTS_MAX)
        input_fail(file->input, REPORT_ERROR_LIMIT, _("The file holds more than %d MiB of facts."),
                   REPORT_FACTS_MAX >> 20);
}

static void finish_report(FileReader *file)
{
    g_autoptr(Reader) reader = g_steal_pointer(&file->reader);
    if (!reader || input_failed(file->input))
        return;
    Report *report = reader->report;
    bool is_midway = region_reader_is_midway(reader);
    region_reader_finish(reader);
    if (is_midway || file->ending == ENDING_CUT ||
        (file->ending == ENDING_DOUBTFUL && faction_reader_misses_people(reader)))
        input_fail(file->input, REPORT_ERROR_DAMAGED, _("The report is cut off."));
    else if (report->n_regions == 0)
        input_fail(file->input, REPORT_ERROR_DAMAGED, _("The report ends before any region."));
    if (input_failed(file->input))
        return;

    faction_reader_finish(reader);
    annotations_finish(reader);
    check_size(file, reader);
    if (input_failed(file->input))
        return;
    report->from_client |= report->faction == ID_NONE;
    report->snapshot =
        secrets_hide_in_snapshot(snapshot_builder_finish(reader->snapshot), reader->password);
    report->passages =
        secrets_hide_in_snapshot(snapshot_builder_finish(reader->passages), reader->password);
    testimony_draw(report, reader->rules);
    notices_add_unknown(report->notices, reader->unknown_terrains, reader->unknown_ship_types);

    file->n_regions += report->n_regions;
    file->kept_size += g_bytes_get_size(report->snapshot) + g_bytes_get_size(report->passages);
    g_ptr_array_add(file->reports, g_steal_pointer(&reader->report));
}

static void start_report(FileReader *file)
{
    finish_report(file);
    if (file->reports->len == REPORTS_PER_FILE_MAX)
        input_fail(file->input, REPORT_ERROR_LIMIT, _("The file has more than %d reports."),
                   REPORTS_PER_FILE_MAX);
    file->reader = reader_new(file->input);
}

static void count_useful_line(FileReader *file, size_t length)
{
    file->pending_size += length + sizeof(Detail);
    file->reader->report->fullness++;
    check_size(file, file->reader);
}

static bool holds_only_tags(Block block)
{
    return block != BLOCK_OTHER && block != BLOCK_ORDERS && block != BLOCK_EFFECTS &&
           block != BLOCK_PASSING_SHIPS && block != BLOCK_PASSING_UNITS;
}

static Ending judge_ending(const FileReader *file, const Line *line)
{
    Block block = file->reader->block;
    if (line->kind == LINE_TEXT)
        return holds_only_tags(block) ? ENDING_CUT : ENDING_WHOLE;
    if (line->kind == LINE_BLOCK && line->n_numbers > 0)
        return ENDING_CUT;
    if (!vocabulary_is_stump(file->vocabulary, line->name))
        return ENDING_WHOLE;
    bool names_are_free =
        block == BLOCK_ITEMS || block == BLOCK_SKILLS || block == BLOCK_TRANSLATION;
    return line->kind == LINE_TAG && names_are_free ? ENDING_DOUBTFUL : ENDING_CUT;
}

static void refuse_foreign_text(FileReader *file, const char *first_line)
{
    if (g_str_has_prefix(first_line, "\xFF\xFE") || g_str_has_prefix(first_line, "\xFE\xFF"))
        input_fail(file->input, REPORT_ERROR_NO_REPORT,
                   _("The file is in UTF-16. Save it as UTF-8."));
    else if (strstr(first_line, "VERSION") && strchr(first_line, '\r'))
        input_fail(file->input, REPORT_ERROR_NO_REPORT,
                   _("The lines end in CR alone. Save the file with LF or CRLF."));
    else
        input_fail(file->input, REPORT_ERROR_NO_REPORT,
                   _("This is not a computer report (.cr), which starts with VERSION."));
}

static void read_line(FileReader *file, char *text, size_t length)
{
    Line line;
    line_parse(&line, text, length, file->vocabulary);
    if (line.kind == LINE_BLANK)
        return;
    if (line.kind == LINE_BLOCK && line.block == BLOCK_VERSION) {
        start_report(file);
    } else if (!file->reader) {
        refuse_foreign_text(file, text);
    } else if (line.kind == LINE_BROKEN) {
        input_fail(file->input, REPORT_ERROR_DAMAGED, _("The line is cut off or damaged."));
    } else {
        file->ending = input_line_is_open(file->input) ? judge_ending(file, &line) : ENDING_WHOLE;
        if (line.kind == LINE_BLOCK)
            read_block(file, &line);
        if (line.kind == LINE_BLOCK ? line.block != BLOCK_OTHER : read_tag(file->reader, &line))
            count_useful_line(file, length);
    }
}

GPtrArray *report_read_file(const char *path, const ReadOptions *options, GError **error)
{
    g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func((GDestroyNotify)report_free);
    FileReader file = {
        .input = input_open(path, options),
        .options = options,
        .vocabulary = vocabulary_new(),
        .reports = reports,
    };
    while (input_next_member(file.input)) {
        size_t length = 0;
        for (char *text = NULL; (text = input_next_line(file.input, &length));)
            read_line(&file, text, length);
        finish_report(&file);
    }
    if (reports->len == 0)
        input_fail(file.input, REPORT_ERROR_NO_REPORT, _("The file holds no computer report."));
    vocabulary_free(file.vocabulary);
    return input_close(file.input, error) ? g_steal_pointer(&reports) : NULL;
}
