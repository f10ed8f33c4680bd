#include "ui/model/importer.h"

#include "ui/model/settings.h"
#include "ui/model/signals.h"

#include <glib/gi18n.h>

enum {
    PROGRESS_INTERVAL_MS = 80,
};

struct _LotseImporter {
    GObject parent;
    LotseSession *session;
    GKeyFile *settings;
    GCancellable *cancellable;
    GPtrArray *notices;
    GQueue waiting; /* Opening */
    guint ticker;   /* runs for as long as one is at work */

    GMutex lock; /* the worker writes what follows */
    char *file_name;
    double fraction;
};

G_DEFINE_FINAL_TYPE(LotseImporter, lotse_importer, G_TYPE_OBJECT)

static guint progressed_signal, refused_signal;

static void note_progress(const char *path, double fraction, gpointer data)
{
    LotseImporter *self = data;
    g_mutex_lock(&self->lock);
    g_free(self->file_name);
    self->file_name = path ? g_filename_display_basename(path) : NULL;
    self->fraction = fraction;
    g_mutex_unlock(&self->lock);
}

static gboolean announce_progress(gpointer self)
{
    g_signal_emit(self, progressed_signal, 0);
    return G_SOURCE_CONTINUE;
}

static void notice_free(gpointer data)
{
    Notice *notice = data;
    g_free(notice->text);
    g_free(notice->file_name);
    g_free(notice);
}

static gboolean notice_says(gconstpointer notice, gconstpointer text)
{
    return g_str_equal(((const Notice *)notice)->text, text);
}

static void collect_notices(LotseImporter *self, const ImportResult *result)
{
    for (guint i = 0; result->notices && i < result->notices->len; i++) {
        const char *text = result->notices->pdata[i];
        guint known = 0;
        if (g_ptr_array_find_with_equal_func(self->notices, text, notice_says, &known)) {
            ((Notice *)self->notices->pdata[known])->n_files++;
            continue;
        }
        Notice notice = {g_strdup(text), g_filename_display_basename(result->path), 1};
        g_ptr_array_add(self->notices, g_memdup2(&notice, sizeof notice));
    }
}

static void tell_outcome(LotseImporter *self, const Opening *opening, guint n_new, guint n_known)
{
    guint n_notices = self->notices->len;
    g_autofree char *message = NULL;
    Toast toast = {0};
    if (n_notices > 0) {
        message = g_strdup_printf(
            ngettext("The import has %u notice", "The import has %u notices", n_notices),
            n_notices);
        toast = (Toast){.button = _("_Show"), .action = "win.show-reports"};
    } else if (n_new > 1 || (n_new == 1 && opening->atlas)) {
        message = g_strdup_printf(ngettext("%u report added", "%u reports added", n_new), n_new);
    } else if (n_known > 0 && opening->atlas) {
        message = g_strdup(ngettext("The atlas already has this report",
                                    "The atlas already has these reports", n_known));
    }
    toast.message = message;
    if (message)
        lotse_session_tell(self->session, toast);
}

static void review_results(LotseImporter *self, const Opening *opening)
{
    g_autoptr(GPtrArray) refused = g_ptr_array_new();
    guint n_new = 0, n_known = 0;
    g_ptr_array_unref(self->notices);
    self->notices = g_ptr_array_new_with_free_func(notice_free);
    for (guint i = 0; i < opening->results->len; i++) {
        ImportResult *result = opening->results->pdata[i];
        if (!result->error) {
            n_known += result->known;
            n_new += !result->known;
            collect_notices(self, result);
        } else if (!g_error_matches(result->error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
            g_ptr_array_add(refused, result);
        }
    }
    tell_outcome(self, opening, n_new, n_known);
    if (refused->len > 0)
        g_signal_emit(self, refused_signal, 0, refused);
}

static void run(Job *job)
{
    opening_run(job->input, &job->error);
}

static void start_next(LotseImporter *self);

static void finish(gpointer owner, Job *job)
{
    LotseImporter *self = owner;
    Opening *opening = job->input;
    if (opening->loaded)
        lotse_session_show(self->session, g_steal_pointer(&opening->loaded));
    start_next(self);
    if (!lotse_session_report_failure(self->session, job->error))
        review_results(self, opening);
}

static void submit(LotseImporter *self, Opening *opening)
{
    static const JobKind kind = {run, finish, (GDestroyNotify)opening_free, NULL};
    const LoadedAtlas *loaded = self->session->loaded;
    /* The example has no file, and real reports never join it. */
    if (opening->joins && loaded->atlas && atlas_path(loaded->atlas)) {
        opening->atlas = atlas_ref(loaded->atlas);
        opening->faction = loaded->faction;
        opening->earlier = loaded_atlas_ref(loaded);
    }
    opening->candidates = settings_atlases(self->settings);
    opening->options = (ImportOptions){
        .rules = self->session->rules,
        .cancellable = g_object_ref(self->cancellable),
        .progress = note_progress,
        .progress_data = self,
    };
    note_progress(NULL, 0, self);
    lotse_session_store(self->session, (Job){.kind = &kind, .owner = self, .input = opening});
}

/* One at a time, since each may open the atlas that the next is to join. */
static void start_next(LotseImporter *self)
{
    Opening *opening = g_queue_pop_head(&self->waiting);
    g_clear_handle_id(&self->ticker, g_source_remove);
    if (opening) {
        self->ticker = g_timeout_add(PROGRESS_INTERVAL_MS, announce_progress, self);
        submit(self, opening);
    }
    announce_progress(self);
}

static void start(LotseImporter *self, const char *const *paths, Opening opening)
{
    opening.paths = g_strdupv((char **)paths);
    g_queue_push_tail(&self->waiting, g_memdup2(&opening, sizeof opening));
    if (!lotse_importer_is_busy(self))
        start_next(self);
}

void lotse_importer_open(LotseImporter *self, const char *const *paths, const Coord *offset)
{
    Opening opening = {.joins = !atlas_is_database(paths[0]),
                       .faction = settings_atlas_faction(self->settings, paths[0])};
    if (opening.joins)
        settings_remember_folder_of(self->settings, FOLDER_REPORTS, paths[0]);
    if (offset) {
        opening.has_offset = true;
        opening.offset = *offset;
    }
    start(self, paths, opening);
}

void lotse_importer_open_apart(LotseImporter *self, const char *const *paths)
{
    start(self, paths, (Opening){0});
}

void lotse_importer_open_example(LotseImporter *self)
{
    start(self, NULL, (Opening){0});
}

void lotse_importer_resume(LotseImporter *self)
{
    g_auto(GStrv) atlases = settings_atlases(self->settings);
    if (atlases[0])
        lotse_importer_open(self, (const char *[]){atlases[0], NULL}, NULL);
}

void lotse_importer_cancel(LotseImporter *self)
{
    g_queue_clear_full(&self->waiting, (GDestroyNotify)opening_free);
    jobs_supersede(&self->cancellable);
}

bool lotse_importer_is_busy(LotseImporter *self)
{
    return self->ticker != 0;
}

double lotse_importer_get_progress(LotseImporter *self, char **name)
{
    g_mutex_lock(&self->lock);
    double fraction = self->fraction;
    *name = g_strdup(self->file_name);
    g_mutex_unlock(&self->lock);
    return fraction;
}

GPtrArray *lotse_importer_get_notices(LotseImporter *self)
{
    return self->notices;
}

static void lotse_importer_finalize(GObject *object)
{
    LotseImporter *self = LOTSE_IMPORTER(object);
    g_clear_handle_id(&self->ticker, g_source_remove);
    g_queue_clear_full(&self->waiting, (GDestroyNotify)opening_free);
    g_object_unref(self->cancellable);
    g_ptr_array_unref(self->notices);
    g_free(self->file_name);
    g_mutex_clear(&self->lock);
    G_OBJECT_CLASS(lotse_importer_parent_class)->finalize(object);
}

static void lotse_importer_class_init(LotseImporterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_importer_finalize;
    progressed_signal = signal_new(klass, "progressed");
    refused_signal = signal_new_with_pointer(klass, "refused");
}

static void lotse_importer_init(LotseImporter *self)
{
    self->cancellable = g_cancellable_new();
    self->notices = g_ptr_array_new();
    g_mutex_init(&self->lock);
}

LotseImporter *lotse_importer_new(LotseSession *session, GKeyFile *settings)
{
    LotseImporter *self = g_object_new(LOTSE_TYPE_IMPORTER, NULL);
    self->session = session;
    self->settings = settings;
    return self;
}
