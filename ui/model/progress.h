/* The job for which the player has been waiting longest, once that is long enough to notice. */
#pragma once

#include "ui/model/job.h"

#define LOTSE_TYPE_PROGRESS (lotse_progress_get_type())
G_DECLARE_FINAL_TYPE(LotseProgress, lotse_progress, LOTSE, PROGRESS, GObject)

struct _LotseProgress {
    GObject parent;
    /* Properties. */
    bool shown, can_stop, has_fraction;
    char *text;
    double fraction;

    /*< private >*/
    GQueue jobs;
    guint ticker;
};

/* For the scheduler: each job is added when it is asked for, and removed when it comes back. */
void lotse_progress_add(LotseProgress *self, Job *job);
void lotse_progress_remove(LotseProgress *self, Job *job);

/* Stops the job that is shown. */
void lotse_progress_stop(LotseProgress *self);

/* Forgets all jobs, and stops those by which no edit is lost. */
void lotse_progress_close(LotseProgress *self);

/* From the worker: how much is done, and what to show in place of the title. Takes `news` over. */
void job_report(Job *job, double fraction, char *news);
