/* Plans a transport in the background, as the command line does. */
#pragma once

#include "ui/model/plan-book.h"

typedef struct {
    TransportRequest *request;
    PlanStatus *replaced; /* the saved transport whose carriers are free for this one, or NULL */
    bool repairs;         /* the answer is what a repair makes of `replaced` */
} TransportQuestion;

/* The input of such a job, which has to be one of lotse_session_store(), so that it knows of every
 * plan that was saved before. */
TransportQuestion *transport_question_copy(const TransportQuestion *question);
void transport_question_free(gpointer question);

/* Its work, whose result is a Transport, or else an error. */
void transport_job_work(Job *job);
