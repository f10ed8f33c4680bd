#include "data/report/input.h"

#include "data/report/plain-text.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

G_DEFINE_QUARK(lotse - report - error, report_error)

enum {
    CHUNK = 1 << 16
};

struct Input {
    const char *path;
    const ReadOptions *options;
    int descriptor; /* ours, since libarchive cannot open every path on Windows */
    struct archive *archive;
    int64_t file_size, unpacked_size, n_lines; /* of all members together */
    GError *error;

    char *title; /* the file, with the member if it has several */
    unsigned line_number;
    GString *buffer;
    size_t start; /* of the next line */
    bool member_ended, line_is_open;
};

void input_fail(Input *input, ReportError code, const char *format, ...)
{
    if (input->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    if (input->line_number == 0 || code == REPORT_ERROR_NO_REPORT)
        input->error = g_error_new(REPORT_ERROR, (int)code, "%s: %s", input->title, cause);
    else /* Translators: a file, a line in it, and what is wrong there. */
        input->error = g_error_new(REPORT_ERROR, (int)code, _("%s, line %u: %s"), input->title,
                                   input->line_number, cause);
}

bool input_failed(const Input *input)
{
    return input->error != NULL;
}

static void fail_to_unpack(Input *input)
{
    const char *cause = archive_error_string(input->archive);
    g_autofree char *readable = g_utf8_make_valid(cause ? cause : "?", -1);
    input_fail(input, REPORT_ERROR_DAMAGED, _("The packed file is cut off or damaged (%s)."),
               readable);
}

static void check_unpacked_size(Input *input, int64_t size)
{
    if (size > REPORT_UNPACKED_MAX)
        input_fail(input, REPORT_ERROR_LIMIT, _("The file holds more than %d MiB of text."),
                   REPORT_UNPACKED_MAX >> 20);
}

struct archive *input_archive_new(void)
{
    struct archive *archive = archive_read_new();
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_format_zip(archive);
    archive_read_support_format_empty(archive);
    archive_read_support_format_raw(archive);
    return archive;
}

Input *input_open(const char *path, const ReadOptions *options)
{
    Input *input = g_new(Input, 1);
    *input = (Input){
        .path = path,
        .options = options,
        .archive = input_archive_new(),
        .title = g_filename_display_name(path),
        .buffer = g_string_new(NULL),
    };

    GStatBuf status;
    bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    input->descriptor = g_open(path, O_RDONLY, 0);
    if (is_folder)
        input_fail(input, REPORT_ERROR_UNREADABLE, "%s", g_strerror(EISDIR));
    else if (input->descriptor < 0 || g_stat(path, &status) != 0)
        input_fail(input, REPORT_ERROR_UNREADABLE, "%s", g_strerror(errno));
    else if (archive_read_open_fd(input->archive, input->descriptor, CHUNK) != ARCHIVE_OK)
        fail_to_unpack(input);
    else
        input->file_size = status.st_size;
    check_unpacked_size(input, input->file_size);
    return input;
}

/* libarchive does not compare gzip's checksum, so a flipped bit could move a harbour unnoticed. */
static void verify_gzip(Input *input)
{
    g_autoptr(GFile) file = g_file_new_for_path(input->path);
    g_autoptr(GFileInputStream) packed = g_file_read(file, NULL, &input->error);
    if (!packed)
        return;
    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GInputStream) text =
        g_converter_input_stream_new(G_INPUT_STREAM(packed), G_CONVERTER(gzip));
    g_autofree char *discarded = g_malloc(CHUNK);
    gssize count = 0;
    do
        count = g_input_stream_read(text, discarded, CHUNK, NULL, NULL);
    while (count > 0);
    if (count < 0)
        input_fail(input, REPORT_ERROR_DAMAGED, _("The packed file is cut off or damaged (%s)."),
                   "CRC");
}

bool input_close(Input *input, GError **error)
{
    if (!input->error && input->file_size > 0 &&
        archive_filter_code(input->archive, 0) == ARCHIVE_FILTER_GZIP)
        verify_gzip(input);
    bool sound = !input->error;
    if (!sound)
        g_propagate_error(error, input->error);
    archive_read_free(input->archive);
    if (input->descriptor >= 0)
        g_close(input->descriptor, NULL);
    g_string_free(input->buffer, TRUE);
    g_free(input->title);
    g_free(input);
    return sound;
}

/* macOS adds a hidden "._name" beside each file that it packs. */
static bool is_report_name(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, ".cr") && !g_str_has_prefix(name, "._");
}

static void set_title(Input *input, const char *member)
{
    g_autofree char *both = member ? g_strdup_printf("%s (%s)", input->path, member) : NULL;
    g_free(input->title);
    input->title = g_filename_display_name(both ? both : input->path);
    text_make_plain(input->title);
}

bool input_next_member(Input *input)
{
    while (!input->error) {
        set_title(input, NULL);
        input->line_number = 0;
        struct archive_entry *entry = NULL;
        int status = archive_read_next_header(input->archive, &entry);
        if (status == ARCHIVE_EOF)
            return false;
        if (status < ARCHIVE_WARN) {
            fail_to_unpack(input);
            return false;
        }
        if (archive_format(input->archive) != ARCHIVE_FORMAT_RAW) {
            /* A name that the locale cannot spell comes as NULL; its content must tell. */
            const char *name = archive_entry_pathname(entry);
            if (name && !is_report_name(name))
                continue;
            set_title(input, name);
            check_unpacked_size(input, archive_entry_size(entry));
        }
        g_string_truncate(input->buffer, 0);
        input->start = 0;
        input->member_ended = input->line_is_open = false;
        return true;
    }
    return false;
}

static void report_progress(Input *input)
{
    const ReadOptions *options = input->options;
    if (options->progress && input->file_size > 0) {
        double read = (double)archive_filter_bytes(input->archive, -1);
        options->progress(MIN(read / (double)input->file_size, 1), options->progress_data);
    }
    if (!input->error)
        g_cancellable_set_error_if_cancelled(options->cancellable, &input->error);
}

static void read_chunk(Input *input)
{
    GString *buffer = input->buffer;
    g_string_erase(buffer, 0, (gssize)input->start);
    input->start = 0;
    size_t kept = buffer->len;
    g_string_set_size(buffer, kept + CHUNK);
    la_ssize_t count = archive_read_data(input->archive, buffer->str + kept, CHUNK);
    g_string_truncate(buffer, kept + (size_t)MAX(count, 0));
    input->member_ended = count <= 0;
    input->unpacked_size += MAX(count, 0);

    if (count < 0)
        fail_to_unpack(input);
    check_unpacked_size(input, input->unpacked_size);
    report_progress(input);
}

/* The length of the next line, which is then whole in the buffer unless there is an error. */
static size_t measure_line(Input *input)
{
    size_t length = 0;
    while (!input->error && length <= REPORT_LINE_MAX) {
        const char *line = input->buffer->str + input->start;
        size_t available = input->buffer->len - input->start;
        const char *end = memchr(line + length, '\n', available - length);
        if (end)
            return (size_t)(end - line);
        length = available;
        if (input->member_ended)
            break;
        read_chunk(input);
    }
    return length;
}

char *input_next_line(Input *input, size_t *length)
{
    input->line_number++;
    *length = measure_line(input);
    if (*length > REPORT_LINE_MAX)
        input_fail(input, REPORT_ERROR_LIMIT, _("The line is longer than %d MiB."),
                   REPORT_LINE_MAX >> 20);
    if (input->n_lines++ > REPORT_LINES_MAX)
        input_fail(input, REPORT_ERROR_LIMIT, _("The file has more than %d lines."),
                   REPORT_LINES_MAX);
    if (input->error || input->start == input->buffer->len) {
        input->line_number--;
        return NULL;
    }
    char *line = input->buffer->str + input->start;
    input->line_is_open = line[*length] != '\n';
    input->start += *length + !input->line_is_open;
    line[*length] = '\0';
    return line;
}

bool input_line_is_open(const Input *input)
{
    return input->line_is_open;
}
