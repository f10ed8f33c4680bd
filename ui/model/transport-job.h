/* Plans a transport in the background, as the command line does. */
#pragma once

#include "ui/model/plan-book.h"

typedef struct {
    TransportRequest *request;
    PlanStatus *replaced; /* the saved transport whose carriers are free for this one, or NULL */
    bool repairs;         /* the answer is what a repair makes of `replaced` */
} TransportQuestion;

/* Copies the question. `done` finds a Transport as the job's result, or else its error. */
void transport_job_submit(LotseSession *session, LotsePlanBook *book,
                          const TransportQuestion *question, GCancellable *cancellable,
                          void (*done)(gpointer owner, Job *job), gpointer owner);
