#include "ui/widgets/sidebar/transport-offer.h"

#include "engine/transport/wording.h"
#include "ui/model/transport-edits.h"
#include "ui/model/transport-job.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

struct _LotseTransportOffer {
    GtkBox parent;
    GtkLabel *text;
    GtkButton *take;

    Workspace *workspace;
    GCancellable *asking; /* NULL until the draft's answer has led to a question */
};

G_DEFINE_FINAL_TYPE(LotseTransportOffer, lotse_transport_offer, GTK_TYPE_BOX)

static char *describe_offer(const World *world, const Transport *transport, const Route *by_land)
{
    g_autofree char *ship = timeline_label(transport, world, transport_timeline(transport, 0));
    g_autofree char *summary = transport_summary(transport);
    int gain = by_land ? route_weeks(by_land) - transport->weeks : 0;
    if (!by_land) /* Translators: a ship, and "7 weeks, arrives in turn 1208". */
        return g_strdup_printf(_("%s can take it there: %s."), ship, summary);
    return g_strdup_printf(ngettext("With %s it is there %d week sooner.",
                                    "With %s it is there %d weeks sooner.", (gulong)gain),
                           ship, gain);
}

static void take_transport(gpointer owner, Job *job)
{
    LotseTransportOffer *self = owner;
    const Transport *transport = job->result;
    const Route *by_land = lotse_navigator_get_route(self->workspace->navigator);
    bool helps = transport && transport->weeks > 0 &&
                 transport_timeline(transport, 0)->role == ROLE_SHIP &&
                 (!by_land || transport->weeks < route_weeks(by_land));
    /* On the transport's own page the player can still name a ship that is busy. */
    bool explains = !by_land && g_error_matches(job->error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE);
    g_autofree char *text = helps ? describe_offer(job->world, transport, by_land) : NULL;
    label_show_text(self->text, text);
    gtk_button_set_label(self->take, helps ? _("Go by _Ship") : _("Look for a _Ship"));
    widget_set_style(GTK_WIDGET(self->take), "suggested-action", helps && !by_land);
    gtk_widget_set_visible(GTK_WIDGET(self), helps || explains);
}

static void withdraw(LotseTransportOffer *self)
{
    jobs_cancel(&self->asking);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void follow_answer(LotseTransportOffer *self)
{
    static const JobKind kind = {transport_job_work, take_transport, transport_question_free,
                                 .free_result = (GDestroyNotify)transport_unref};
    const Workspace *workspace = self->workspace;
    const DraftState *state = lotse_draft_get(workspace->draft);
    if (!workspace->navigator->answer || workspace->navigator->busy || state->saved ||
        state->repairs) {
        withdraw(self);
        return;
    }
    g_autoptr(TransportRequest) request =
        transport_request_for_route(workspace_world(workspace), state->request);
    if (request && !self->asking)
        lotse_session_store(workspace->session, &kind, self, jobs_supersede(&self->asking),
                            transport_question_copy(&(TransportQuestion){.request = request}));
}

static void lotse_transport_offer_dispose(GObject *object)
{
    jobs_cancel(&LOTSE_TRANSPORT_OFFER(object)->asking);
    G_OBJECT_CLASS(lotse_transport_offer_parent_class)->dispose(object);
}

static void lotse_transport_offer_class_init(LotseTransportOfferClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_transport_offer_dispose;
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("sidebar/transport-offer.ui"));
    gtk_widget_class_bind_template_child(widget, LotseTransportOffer, text);
    gtk_widget_class_bind_template_child(widget, LotseTransportOffer, take);
}

static void lotse_transport_offer_init(LotseTransportOffer *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lotse_transport_offer_new(Workspace *workspace)
{
    LotseTransportOffer *self = g_object_new(LOTSE_TYPE_TRANSPORT_OFFER, NULL);
    self->workspace = workspace;
    signal_listen(workspace->navigator, "answered", follow_answer, self);
    return GTK_WIDGET(self);
}
