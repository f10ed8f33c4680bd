/* Work for a background thread, whose result comes back to the main thread. */
#pragma once

#include "engine/planner/planner.h"
#include "ui/model/loaded-atlas.h"

typedef enum {
    URGENCY_HOVER = -1,
    URGENCY_ACTIVE,
    URGENCY_IN_VIEW,
    URGENCY_REST,
} Urgency;

/* What it means when the player stops a job. It comes back in any case. */
typedef enum {
    STOP_NEVER,
    STOP_DISCARDS,   /* its planner gives up, and it has an error in place of its result */
    STOP_KEEPS,      /* it looks at Job.stop itself, and what is done by then stays */
    STOP_ROLLS_BACK, /* its change to the atlas fails, unless that is complete */
} Stopping;

typedef struct Job Job;

typedef struct {
    void (*work)(Job *job);                 /* on a worker, so it must not touch the owner */
    void (*done)(gpointer owner, Job *job); /* on the main thread; may steal from the job */
    GDestroyNotify free_input, free_result; /* these three may be NULL */
    const char *title;                      /* untranslated; NULL unless the player waits for it */
    Urgency urgency;
    Stopping stopping;
} JobKind;

struct Job {
    const JobKind *kind;
    gpointer owner;
    /* Once the owner cancels it, the planner gives up and `done` is never called. May be NULL. */
    GCancellable *cancellable;
    gpointer input;
    LoadedAtlas *shown; /* when it was asked for */
    World *world;       /* that of `shown` */

    GCancellable *stop; /* the player's */
    Planner *planner;   /* for `world`, during `work` only */
    gpointer result;
    GError *error;

    /*< private >*/
    gint64 since;
    char *news;
    double fraction;
};

/* Cancels and drops the cancellable in `slot`, if there is one. */
static inline void jobs_cancel(GCancellable **slot)
{
    g_cancellable_cancel(*slot);
    g_clear_object(slot);
}

/* As jobs_cancel(), then puts a new cancellable in the slot and returns it. */
static inline GCancellable *jobs_supersede(GCancellable **slot)
{
    jobs_cancel(slot);
    return *slot = g_cancellable_new();
}
