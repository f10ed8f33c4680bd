#include "data/atlas/output.h"

#include "data/atlas/atlas.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
    LINKS_MAX = 40,
    MODE_PUBLIC = 0666, /* less the umask */
    MODE_PRIVATE = 0600,
};

/* The file that the path stands for, which need not be there yet. */
static char *follow_links(const char *path)
{
    char *file = g_strdup(path);
    for (int i = 0; i < LINKS_MAX && g_file_test(file, G_FILE_TEST_IS_SYMLINK); i++) {
        g_autofree char *link = file;
        g_autofree char *target = g_file_read_link(link, NULL);
        g_autofree char *folder = g_path_get_dirname(link);
        file = !target || g_path_is_absolute(target) ? g_strdup(target ? target : link)
                                                     : g_build_filename(folder, target, NULL);
    }
    return file;
}

/* `model` is the file whose permissions it gets, whatever the umask; NULL for `mode`. */
static bool put_file(const char *path, GBytes *bytes, const GStatBuf *model, int mode,
                     GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (model)
        mode = (int)(model->st_mode & 0777);
    if (!g_file_set_contents_full(path, data, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  mode, error))
        return false;
    if (model)
        g_chmod(path, model->st_mode & 0777);
    return true;
}

/* A link that leads nowhere takes its name too. */
static bool is_taken(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

static char *unused_backup_name(const char *path)
{
    char *name = g_strconcat(path, "~", NULL);
    for (guint number = 2; is_taken(name); number++) {
        g_free(name);
        name = g_strdup_printf("%s.~%u~", path, number);
    }
    return name;
}

static bool replace_with_backup(const char *path, const char *target, GBytes *bytes,
                                const GStatBuf *status, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(target);
    g_autoptr(GBytes) before = g_file_load_bytes(file, NULL, NULL, error);
    if (!before || g_bytes_equal(before, bytes))
        return before != NULL;
    g_autofree char *backup = unused_backup_name(path);
    if (!put_file(backup, before, status, 0, error))
        return false;
    if (put_file(target, bytes, status, 0, error))
        return true;
    g_unlink(backup);
    return false;
}

static void refuse_access(const char *title, GError **error)
{
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, "%s: %s", title,
                _("This file is write-protected or open in another program, and stays as it was."));
}

static bool replace_file(const char *path, const char *target, GBytes *bytes,
                         const GStatBuf *status, bool backs_up, GError **error)
{
    g_autofree char *title = g_filename_display_name(path);
    g_autoptr(GError) failure = NULL;
    if (backs_up ? replace_with_backup(path, target, bytes, status, &failure)
                 : put_file(target, bytes, status, 0, &failure))
        return true;
    /* On Windows, a file that is held open gives this, in words about a temporary file. */
    if (g_error_matches(failure, G_FILE_ERROR, G_FILE_ERROR_ACCES))
        refuse_access(title, error);
    else
        g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

static bool write_file(const char *path, GBytes *bytes, int mode, bool backs_up, GError **error)
{
    g_autofree char *target = follow_links(path);
    g_autofree char *title = g_filename_display_name(path);
    GStatBuf status;
    if (g_stat(target, &status) != 0 && !is_taken(target) && !g_file_test(path, G_FILE_TEST_EXISTS))
        return put_file(target, bytes, NULL, mode, error);

    if (!g_file_test(target, G_FILE_TEST_IS_REGULAR) || atlas_is_database(target))
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS, "%s: %s", title,
                    _("An export never replaces an atlas, a folder or a device."));
    else if (g_access(target, W_OK) != 0)
        refuse_access(title, error);
    else
        return replace_file(path, target, bytes, &status, backs_up, error);
    return false;
}

bool output_write(const char *path, GBytes *bytes, GFileCreateFlags flags, GError **error)
{
    return write_file(path, bytes, flags & G_FILE_CREATE_PRIVATE ? MODE_PRIVATE : MODE_PUBLIC, true,
                      error);
}

bool output_overwrite(const char *path, GBytes *bytes, GError **error)
{
    return write_file(path, bytes, MODE_PUBLIC, false, error);
}
