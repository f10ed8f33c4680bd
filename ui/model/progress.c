#include "ui/model/progress.h"

#include "ui/model/properties.h"

#include <glib/gi18n.h>

enum {
    NOTICED_MS = 100,
    TICK_MS = 50,
};

G_DEFINE_FINAL_TYPE(LotseProgress, lotse_progress, G_TYPE_OBJECT)

G_LOCK_DEFINE_STATIC(news);

void job_report(Job *job, double fraction, char *news)
{
    G_LOCK(news);
    g_free(job->news);
    job->news = news;
    job->fraction = fraction;
    G_UNLOCK(news);
}

static Job *find_awaited(LotseProgress *self)
{
    for (GList *link = self->jobs.head; link; link = link->next) {
        Job *job = link->data;
        if (!g_cancellable_is_cancelled(job->cancellable) &&
            g_get_monotonic_time() - job->since >= NOTICED_MS * G_TIME_SPAN_MILLISECOND)
            return job;
    }
    return NULL;
}

static gboolean update(gpointer self)
{
    const Job *job = find_awaited(self);
    if (job) {
        G_LOCK(news);
        g_autofree char *text = g_strdup(job->news ? job->news : _(job->kind->title));
        double fraction = job->fraction;
        G_UNLOCK(news);
        bool can_stop = job->kind->stopping != STOP_NEVER && !g_cancellable_is_cancelled(job->stop);
        g_object_set(self, "text", text, "fraction", fraction, "has-fraction", fraction > 0,
                     "can-stop", can_stop, NULL);
    }
    g_object_set(self, "shown", job != NULL, NULL);
    return G_SOURCE_CONTINUE;
}

void lotse_progress_add(LotseProgress *self, Job *job)
{
    if (!job->kind->title)
        return;
    job->since = g_get_monotonic_time();
    g_queue_push_tail(&self->jobs, job);
    if (!self->ticker)
        self->ticker = g_timeout_add(TICK_MS, update, self);
}

void lotse_progress_remove(LotseProgress *self, Job *job)
{
    if (g_queue_remove(&self->jobs, job))
        update(self);
    if (g_queue_is_empty(&self->jobs))
        g_clear_handle_id(&self->ticker, g_source_remove);
}

void lotse_progress_stop(LotseProgress *self)
{
    const Job *job = find_awaited(self);
    if (job)
        g_cancellable_cancel(job->stop);
    update(self);
}

void lotse_progress_close(LotseProgress *self)
{
    g_clear_handle_id(&self->ticker, g_source_remove);
    for (const Job *job; (job = g_queue_pop_head(&self->jobs));)
        if (job->kind->stopping != STOP_ROLLS_BACK)
            g_cancellable_cancel(job->stop);
}

static void lotse_progress_finalize(GObject *object)
{
    g_free(LOTSE_PROGRESS(object)->text);
    G_OBJECT_CLASS(lotse_progress_parent_class)->finalize(object);
}

static void lotse_progress_class_init(LotseProgressClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_progress_finalize;
    property_new(klass, "shown", LotseProgress, shown);
    property_new(klass, "can-stop", LotseProgress, can_stop);
    property_new(klass, "has-fraction", LotseProgress, has_fraction);
    property_new(klass, "text", LotseProgress, text);
    property_new(klass, "fraction", LotseProgress, fraction);
}

static void lotse_progress_init(LotseProgress *self)
{
    self->text = g_strdup("");
}
