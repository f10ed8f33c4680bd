/* Runs jobs off the main thread, the most urgent first, and hands each back to the main thread.
 * Every running job has a planner to itself. */
#pragma once

#include "data/atlas/atlas.h"
#include "engine/planner/planner.h"

typedef enum {
    URGENCY_HOVER,
    URGENCY_ACTIVE,
    URGENCY_IN_VIEW,
    URGENCY_REST,
} Urgency;

typedef struct Job Job;

typedef struct {
    void (*work)(Job *job);                 /* on a worker, so it must not touch the owner */
    void (*done)(gpointer owner, Job *job); /* on the main thread; may steal from the job */
    GDestroyNotify free_input, free_result; /* these three may be NULL */
} JobKind;

struct Job {
    const JobKind *kind;
    gpointer owner;
    /* Once it is cancelled, the planner gives up and `done` is never called. May be NULL. */
    GCancellable *cancellable;
    Atlas *atlas; /* may be NULL */
    World *world; /* may be NULL */
    gpointer input;

    Planner *planner; /* for `world`, during `work` only */
    gpointer result;
    GError *error;
};

typedef struct Scheduler Scheduler;

/* With one thread, jobs of one urgency run in the order in which they came. */
Scheduler *scheduler_new(guint n_threads);

/* Waits for the jobs that are not cancelled, but hands none of them back. */
void scheduler_free(Scheduler *scheduler);

/* As scheduler_free(), but as if every job were cancelled. */
void scheduler_abandon(Scheduler *scheduler);

/* Takes over the input, and keeps the cancellable, atlas and world. */
void scheduler_submit(Scheduler *scheduler, Urgency urgency, const Job *job);

/* Whether every job has been handed back or dropped. */
bool scheduler_is_idle(const Scheduler *scheduler);

/* Cancels and drops the cancellable in `slot`, if there is one. */
void jobs_cancel(GCancellable **slot);

/* As jobs_cancel(), then puts a new cancellable in the slot and returns it. */
GCancellable *jobs_supersede(GCancellable **slot);
