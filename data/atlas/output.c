#include "data/atlas/output.h"

#include "data/atlas/atlas.h"

#include <glib/gi18n.h>

/* g_file_replace_contents() would put the part that fitted on a full disk in the file's place. */
static bool replace(GFile *file, GBytes *bytes, GFileCreateFlags flags, GError **error)
{
    g_autoptr(GOutputStream) stream =
        G_OUTPUT_STREAM(g_file_replace(file, NULL, TRUE, flags, NULL, error));
    if (!stream)
        return false;
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    if (g_output_stream_write_all(stream, data, size, NULL, NULL, error))
        return g_output_stream_close(stream, NULL, error);

    g_autoptr(GCancellable) abandoned = g_cancellable_new();
    g_cancellable_cancel(abandoned);
    g_output_stream_close(stream, abandoned, NULL);
    return false;
}

bool output_write(const char *path, GBytes *bytes, GFileCreateFlags flags, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    bool is_new = !g_file_test(path, G_FILE_TEST_EXISTS);
    bool is_plain = g_file_test(path, G_FILE_TEST_IS_REGULAR) && !atlas_is_database(path);
    if (!is_new && !is_plain)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                            _("An export never replaces an atlas, a folder or a device."));
    else if (replace(file, bytes, flags, error))
        return true;
    else if (is_new)
        g_file_delete(file, NULL, NULL);

    g_autofree char *title = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", title);
    return false;
}
