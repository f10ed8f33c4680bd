#include "ui/model/transport-job.h"

#include "engine/plans/transport-plan.h"
#include "engine/plans/transport-status.h"
#include "engine/transport/planning.h"

TransportQuestion *transport_question_copy(const TransportQuestion *question)
{
    TransportQuestion *copy = g_memdup2(question, sizeof *question);
    copy->request = transport_request_copy(question->request);
    if (copy->replaced)
        plan_status_ref(copy->replaced);
    return copy;
}

void transport_question_free(gpointer question)
{
    transport_request_free(((TransportQuestion *)question)->request);
    g_clear_pointer(&((TransportQuestion *)question)->replaced, plan_status_unref);
    g_free(question);
}

/* A sail and march is repaired by its route, and perhaps with its fleet. */
static Transport *repair_march(Job *job, const Book *book, Id unit)
{
    g_autoptr(GArray) units = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(Id)), unit);
    g_autoptr(GPtrArray) revisions = plans_replan(job->planner, book->review->statuses,
                                                  &(Replan){REPLAN_REPAIR, .units = units});
    for (guint i = 0; i < revisions->len; i++) {
        const Revision *revision = revisions->pdata[i];
        if (revision->unit != unit)
            continue;
        g_autoptr(PlanStatus) status =
            revision->plan ? plan_assess(job->planner, revision->plan) : NULL;
        if (!status)
            fail_no_route(&job->error, "%s", revision->message);
        return status && status->transport ? transport_ref(status->transport) : NULL;
    }
    return NULL;
}

void transport_job_work(Job *job)
{
    const TransportQuestion *question = job->input;
    Book *book = job->shown->book;
    if (!book->review && !book_review(book, REVIEW_LOOK, &job->error))
        return;
    g_autoptr(GHashTable) all_busy = book_busy_units(book);
    g_autoptr(GHashTable) busy = plans_busy_units(&(GPtrArray){0}, all_busy, question->replaced);
    if (!question->repairs) {
        book_inform_request(book, question->request,
                            question->replaced ? question->replaced->plan : NULL);
        job->result = transport_plan(job->planner, question->request, busy, &job->error);
        return;
    }
    if (plan_is_routed(question->replaced)) {
        job->result = repair_march(job, book, question->replaced->unit);
        return;
    }
    g_autoptr(Plan) plan = transport_replan(job->planner, question->replaced,
                                            question->request->conditions, busy, &job->error);
    job->result = plan ? transport_ref(plan->transport) : NULL;
}
