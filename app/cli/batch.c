#include "app/cli/batch.h"

#include "app/cli/output.h"
#include "app/cli/values.h"

#include <glib/gi18n.h>
#include <string.h>

GStrv batch_read(const char *path, GError **error)
{
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &bytes, &length, error))
        return NULL;
    if (!g_utf8_validate_len(bytes, length, NULL)) {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                    _("%s is not UTF-8 text"), name);
        return NULL;
    }

    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const char *text =
        bytes + (g_str_has_prefix(bytes, byte_order_mark) ? strlen(byte_order_mark) : 0);
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (char **line = lines; *line; line++)
        if (*g_strstrip(*line) != '\0' && **line != '#')
            g_strv_builder_add(kept, *line);
    return g_strv_builder_end(kept);
}

bool batch_parse_line(GOptionContext *context, const char *line, GError **error)
{
    g_autofree char *command = g_strconcat("batch ", line, NULL);
    g_auto(GStrv) words = NULL;
    g_option_context_set_help_enabled(context, FALSE);
    if (!g_shell_parse_argv(command, NULL, &words, error) ||
        !g_option_context_parse_strv(context, &words, error))
        return false;
    return !words[1] || usage_fail(error, _("“%s” belongs to no option"), words[1]);
}

void batch_print_error(const GError *error)
{
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    output_json(json_pack("{s:n, s:s}", "weeks", "error", message));
}

bool batch_check_alone(bool has_request_options, GError **error)
{
    return !has_request_options ||
           usage_fail(error, _("With --batch, the options of a request belong in the file"));
}
