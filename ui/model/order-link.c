#include "ui/model/order-link.h"

#include "data/orders/load.h"
#include "ui/model/settings.h"
#include "ui/model/signals.h"

#include <glib/gi18n.h>

/* Looking at the file, unlike a GFileMonitor, also works through a symbolic link and on a network
 * drive. It is read once two looks agree, so that a save in several steps counts as one. */
enum {
    LOOK_INTERVAL_MS = 125,
};

#define STAMP_ATTRIBUTES                                                                           \
    "standard::size,id::file,time::modified,time::modified-usec,time::changed,time::changed-usec"

G_DEFINE_FINAL_TYPE(LotseOrderLink, lotse_order_link, G_TYPE_OBJECT)

static OrderFile *load_file(const char *path, const World *world, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return order_file_load(path, world, error);
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("There is no file %s."), name);
    return NULL;
}

static bool same_orders(const OrderFile *a, const OrderFile *b)
{
    return a && b ? g_str_equal(a->path, b->path) && g_bytes_equal(a->bytes, b->bytes) : a == b;
}

/* There is no result if the orders are those that are shown. */
static void read_orders(Job *job)
{
    const char *path = job->input;
    const Book *book = job->shown->book;
    g_autoptr(OrderFile) file = path ? load_file(path, book->reported, &job->error) : NULL;
    if (!job->error && !same_orders(file, book->orders))
        job->result = loaded_atlas_after_orders(job->shown, file);
}

static gboolean look(gpointer data);

static void watch(LotseOrderLink *self, const char *path)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    jobs_cancel(&self->looking);
    g_clear_pointer(&self->seen_stamp, g_free);
    g_clear_pointer(&self->read_stamp, g_free);
    g_object_set(self, "path", path, "problem", NULL, NULL);
    if (path)
        self->timer = g_timeout_add(LOOK_INTERVAL_MS, look, self);
}

static void remember(LotseOrderLink *self)
{
    const LoadedAtlas *shown = self->session->loaded;
    if (self->path)
        settings_remember_folder_of(self->settings, FOLDER_ORDERS, self->path);
    if (!atlas_path(shown->atlas))
        return;
    settings_remember_orders(self->settings, atlas_path(shown->atlas), shown->world, self->path);
    g_autoptr(GError) error = NULL;
    if (!settings_save(self->settings, &error))
        lotse_session_tell(self->session, (Toast){.message = error->message});
}

static void note_problem(LotseOrderLink *self, const GError *error)
{

    const char *instead = self->session->loaded->book->orders
                              ? _("Its orders count as they were last read.")
                              : _("Until it can be read, the orders in the report count.");
    g_autofree char *problem = error ? g_strjoin("\n", error->message, instead, NULL) : NULL;
    if (problem && g_strcmp0(problem, self->problem) != 0)
        lotse_session_tell(self->session, (Toast){_("The linked order file cannot be read"),
                                                  _("_Details"), "win.show-findings"});
    g_object_set(self, "problem", problem, NULL);
}

static void take_orders(gpointer owner, Job *job)
{
    LotseOrderLink *self = owner;
    g_autofree char *chosen = g_steal_pointer(&self->chosen);
    bool relinks = chosen || self->unlinking;
    self->unlinking = false;
    g_clear_object(&self->reading);
    if (relinks && lotse_session_report_failure(self->session, job->error))
        return;
    if (relinks) {
        watch(self, chosen);
        remember(self);
    }
    note_problem(self, job->error);
    if (job->result)
        lotse_session_show(self->session, g_steal_pointer(&job->result));
}

/* In the queue of the plans, so that what the player has done so far is done in the old world. */
static void read_anew(LotseOrderLink *self)
{
    static const JobKind kind = {read_orders, take_orders, g_free,
                                 (GDestroyNotify)loaded_atlas_unref,
                                 .title = N_("Reading the order file…")};
    const char *path = self->chosen || self->unlinking ? self->chosen : self->path;
    lotse_session_store(self->session, &kind, self, jobs_supersede(&self->reading), g_strdup(path));
}

/* A text that differs after every save; empty without a file. */
static char *stamp_of(GFileInfo *info)
{
    GString *stamp = g_string_new(NULL);
    g_auto(GStrv) attributes = g_strsplit(STAMP_ATTRIBUTES, ",", -1);
    for (char **attribute = attributes; info && *attribute; attribute++) {
        g_autofree char *value = g_file_info_get_attribute_as_string(info, *attribute);
        g_string_append_printf(stamp, "%s,", value ? value : "");
    }
    return g_string_free(stamp, FALSE);
}

static void looked(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFileInfo) info = g_file_query_info_finish(G_FILE(file), result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    LotseOrderLink *self = data;
    g_clear_object(&self->looking);
    g_autofree char *before = self->seen_stamp;
    self->seen_stamp = stamp_of(info);
    bool at_rest = g_strcmp0(before, self->seen_stamp) == 0;
    if (!at_rest || self->reading || g_strcmp0(self->read_stamp, self->seen_stamp) == 0)
        return;
    g_free(self->read_stamp);
    self->read_stamp = g_steal_pointer(&before);
    read_anew(self);
}

static gboolean look(gpointer data)
{
    LotseOrderLink *self = data;
    if (!self->looking) {
        g_autoptr(GFile) file = g_file_new_for_path(self->path);
        g_file_query_info_async(file, STAMP_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, G_PRIORITY_DEFAULT,
                                jobs_supersede(&self->looking), looked, self);
    }
    return G_SOURCE_CONTINUE;
}

/* Last week's file must not be taken for this week's, nor one faction's for another's. */
static void follow_world(LotseOrderLink *self, const WorldChange *change)
{
    const LoadedAtlas *shown = self->session->loaded;
    if (*change == WORLD_REORDERED)
        return;
    jobs_cancel(&self->reading);
    if (*change != WORLD_AMENDED) {
        const char *atlas = shown->world ? atlas_path(shown->atlas) : NULL;
        g_autofree char *path = atlas ? settings_orders(self->settings, atlas, shown->world) : NULL;
        g_clear_pointer(&self->chosen, g_free);
        self->unlinking = false;
        watch(self, path);
    }
    if (self->path || self->chosen || (shown->book && shown->book->orders))
        read_anew(self);
}

void lotse_order_link_set(LotseOrderLink *self, const char *path)
{
    g_free(self->chosen);
    self->chosen = path ? g_canonicalize_filename(path, NULL) : NULL;
    self->unlinking = !path;
    read_anew(self);
}

static void lotse_order_link_finalize(GObject *object)
{
    LotseOrderLink *self = LOTSE_ORDER_LINK(object);
    jobs_cancel(&self->reading);
    jobs_cancel(&self->looking);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_free(self->seen_stamp);
    g_free(self->read_stamp);
    g_free(self->path);
    g_free(self->problem);
    g_free(self->chosen);
    G_OBJECT_CLASS(lotse_order_link_parent_class)->finalize(object);
}

static void lotse_order_link_class_init(LotseOrderLinkClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_order_link_finalize;
    property_new(klass, "path", LotseOrderLink, path);
    property_new(klass, "problem", LotseOrderLink, problem);
}

static void lotse_order_link_init(G_GNUC_UNUSED LotseOrderLink *self)
{
}

LotseOrderLink *lotse_order_link_new(LotseSession *session, GKeyFile *settings)
{
    LotseOrderLink *self = g_object_new(LOTSE_TYPE_ORDER_LINK, NULL);
    self->session = session;
    self->settings = settings;
    signal_listen(session, "world-changed", follow_world, self);
    return self;
}
