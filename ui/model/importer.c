#include "ui/model/importer.h"

#include "ui/model/settings.h"
#include "ui/model/signals.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(LotseImporter, lotse_importer, G_TYPE_OBJECT)

static guint refused_signal;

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

static void note_progress(const char *path, double fraction, gpointer job)
{
    g_autofree char *name = g_filename_display_basename(path);
    /* Translators: %s is a file. */
    job_report(job, fraction, g_strdup_printf(_("Reading %s…"), name));
}

static void run(Job *job)
{
    Opening *opening = job->input;
    opening->options.cancellable = job->stop;
    opening->options.progress = note_progress;
    opening->options.progress_data = job;
    opening_run(opening, &job->error);
}

static void start_next(LotseImporter *self);

static void finish(gpointer owner, Job *job)
{
    LotseImporter *self = owner;
    Opening *opening = job->input;
    if (opening->loaded)
        lotse_session_show(self->session, g_steal_pointer(&opening->loaded));
    if (g_cancellable_is_cancelled(job->stop))
        g_queue_clear_full(&self->waiting, (GDestroyNotify)opening_free);
    start_next(self);
    if (!lotse_session_report_failure(self->session, job->error))
        review_results(self, opening);
}

static void submit(LotseImporter *self, Opening *opening)
{
    static const JobKind kind = {run, finish, (GDestroyNotify)opening_free, .title = N_("Opening…"),
                                 .stopping = STOP_KEEPS};
    const LoadedAtlas *loaded = self->session->loaded;
    /* The example has no file, and real reports never join it. */
    if (opening->joins && loaded->atlas && atlas_path(loaded->atlas)) {
        opening->atlas = atlas_ref(loaded->atlas);
        opening->faction = loaded->faction;
        opening->earlier = loaded;
    }
    opening->candidates = settings_atlases(self->settings);
    opening->options.rules = self->session->rules;
    lotse_session_store(self->session, &kind, self, NULL, opening);
}

/* One at a time, since each may open the atlas that the next is to join. */
static void start_next(LotseImporter *self)
{
    Opening *opening = g_queue_pop_head(&self->waiting);
    if (opening)
        submit(self, opening);
    g_object_set(self, "busy", opening != NULL, NULL);
}

static void start(LotseImporter *self, const char *const *paths, Opening opening)
{
    opening.paths = g_strdupv((char **)paths);
    g_queue_push_tail(&self->waiting, g_memdup2(&opening, sizeof opening));
    if (!self->busy)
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

static void lotse_importer_finalize(GObject *object)
{
    LotseImporter *self = LOTSE_IMPORTER(object);
    g_queue_clear_full(&self->waiting, (GDestroyNotify)opening_free);
    g_ptr_array_unref(self->notices);
    G_OBJECT_CLASS(lotse_importer_parent_class)->finalize(object);
}

static void lotse_importer_class_init(LotseImporterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_importer_finalize;
    property_new(klass, "busy", LotseImporter, busy);
    refused_signal = signal_new_with_pointer(klass, "refused");
}

static void lotse_importer_init(LotseImporter *self)
{
    self->notices = g_ptr_array_new();
}

LotseImporter *lotse_importer_new(LotseSession *session, GKeyFile *settings)
{
    LotseImporter *self = g_object_new(LOTSE_TYPE_IMPORTER, NULL);
    self->session = session;
    self->settings = settings;
    return self;
}
