#include "data/report/reader.h"

#include "data/report/plain-text.h"
#include "data/report/secrets.h"

#include <glib/gi18n.h>

static Report *report_new(void)
{
    Report *report = g_new0(Report, 1);
    report->events = g_array_new(FALSE, FALSE, sizeof(ReportEvent));
    report->notices = g_ptr_array_new_with_free_func(g_free);
    return report;
}

Reader *reader_new(Input *input)
{
    Reader *reader = g_new(Reader, 1);
    *reader = (Reader){
        .input = input,
        .report = report_new(),
        .snapshot = snapshot_builder_new(),
        .passages = snapshot_builder_new(),
        .block = BLOCK_VERSION,
        .charset = g_strdup("ISO-8859-1"), /* of the reports from before there was a tag for it */
        .unknown_terrains = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .unknown_ship_types = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .factions = faction_reader_new(),
        .regions = region_reader_new(),
        .annotations = annotations_new(),
    };
    return reader;
}

void reader_free(Reader *reader)
{
    g_clear_pointer(&reader->report, report_free);
    g_clear_pointer(&reader->rules, rules_unref);
    snapshot_builder_free(reader->snapshot);
    snapshot_builder_free(reader->passages);
    g_free(reader->charset);
    g_free(reader->converted);
    g_free(reader->password);
    g_hash_table_unref(reader->unknown_terrains);
    g_hash_table_unref(reader->unknown_ship_types);
    faction_reader_free(reader->factions);
    region_reader_free(reader->regions);
    annotations_free(reader->annotations);
    g_free(reader);
}

const char *reader_decode(Reader *reader, char *text)
{
    if (!text)
        return "";
    /* An editor that saves an old report as UTF-8 leaves its charset tag as it was. */
    if (!g_utf8_validate(text, -1, NULL)) {
        g_free(reader->converted);
        text = reader->converted = g_convert(text, -1, "UTF-8", reader->charset, NULL, NULL, NULL);
        if (!text || !g_utf8_validate(text, -1, NULL)) {
            input_fail(reader->input, REPORT_ERROR_DAMAGED,
                       _("The text is not in %s, the encoding that the report names."),
                       reader->charset);
            return "";
        }
    }
    text_make_plain(text);
    secrets_hide_addresses(text);
    return text;
}

const char *reader_text(Reader *reader, const Line *line)
{
    if (line->text)
        line_unescape(line->text);
    return reader_decode(reader, line->text);
}

bool reader_coord(Reader *reader, const Line *line, Coord *at)
{
    const int64_t *numbers = line->numbers;
    if (line->n_numbers < 2)
        input_fail(reader->input, REPORT_ERROR_DAMAGED, _("The line is cut off or damaged."));
    else if (ABS(numbers[0]) > COORD_LIMIT || ABS(numbers[1]) > COORD_LIMIT ||
             ABS(numbers[2]) > G_MAXINT32)
        input_fail(reader->input, REPORT_ERROR_LIMIT, _("Coordinates end at ±%d."), COORD_LIMIT);
    else
        *at = (Coord){(int32_t)numbers[0], (int32_t)numbers[1], (int32_t)numbers[2]};
    return !input_failed(reader->input);
}

Id reader_id(Reader *reader, const Line *line)
{
    if (line->n_numbers == 0 || line->numbers[0] > G_MAXINT32)
        input_fail(reader->input, REPORT_ERROR_DAMAGED, _("The line is cut off or damaged."));
    return line_count(line);
}

void reader_add_text_layer(Reader *reader, Coord at, LayerKind kind, const char *text)
{
    g_autoptr(GString) body = g_string_new(NULL);
    pack_text(body, text);
    snapshot_builder_add(reader->snapshot, at,
                         &(Layer){.kind = kind, .body = cursor_on_string(body)});
}
