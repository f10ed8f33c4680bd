/* Runs jobs off the main thread, the most urgent first, and hands each back to the main thread.
 * Every running job has a planner to itself. */
#pragma once

#include "ui/model/progress.h"

typedef struct Scheduler Scheduler;

/* With one thread, jobs of one urgency run in the order in which they came. `progress` must outlive
 * it. */
Scheduler *scheduler_new(guint n_threads, LotseProgress *progress);

/* Waits for the jobs that are not cancelled, but hands none of them back. */
void scheduler_free(Scheduler *scheduler);

/* As scheduler_free(), but as if every job were cancelled. */
void scheduler_abandon(Scheduler *scheduler);

/* Takes over the input, and keeps the cancellable and the atlas. The job that it returns lasts
 * until it is handed back. */
Job *scheduler_submit(Scheduler *scheduler, Job job);

/* Whether every job has been handed back or dropped. */
bool scheduler_is_idle(const Scheduler *scheduler);
