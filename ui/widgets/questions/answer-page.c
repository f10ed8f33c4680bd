#include "ui/widgets/questions/answer-page.h"

#include "engine/world/shorten.h"
#include "ui/widgets/list-items.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    USUAL_ROW_HEIGHT = 80,
    /* A drop-down is as wide as its text. */
    SUBJECT_NAME_MAX = 32,
};

struct _LotseAnswerPage {
    AdwBin parent;
    GtkLabel *title, *place, *summary;
    GtkBox *controls;
    GtkListView *view;

    Workspace *workspace;
    LotseMapFeed *feed;
    LotseMapView *map;
    GListStore *list;
    GtkSingleSelection *selection;
    GCancellable *answering, *shading;

    const Topic *topic; /* NULL while nothing is asked */
    Coord at;
    GArray *subjects; /* TopicSubject */
    guint subject;
    int dials[DIALS_MAX];
    Review *review; /* the one that the answer rests on */
    AnswerSheet *sheet;
};

G_DEFINE_FINAL_TYPE(LotseAnswerPage, lotse_answer_page, ADW_TYPE_BIN)

/* Jobs */

typedef struct {
    const Topic *topic;
    Inquiry inquiry;
    Id row;
} Asking;

static void asking_free(gpointer data)
{
    Asking *asking = data;
    request_free(asking->inquiry.conditions);
    review_unref(asking->inquiry.review);
    g_ptr_array_unref(asking->inquiry.standing);
    g_free(asking);
}

static void submit(LotseAnswerPage *self, const JobKind *kind, GCancellable **slot, Id row)
{
    LotsePlanBook *book = self->workspace->book;
    DraftState bare = {.request = request_copy(workspace_request(self->workspace))};
    draft_state_clear(&bare);
    Asking *asking = g_new(Asking, 1);
    *asking = (Asking){self->topic, .row = row};
    asking->inquiry = (Inquiry){
        .at = self->at,
        .subject = self->subject < self->subjects->len
                       ? g_array_index(self->subjects, TopicSubject, self->subject).id
                       : ID_NONE,
        .conditions = bare.request,
        .atlas = self->workspace->session->loaded->atlas, /* the job keeps it, and the supplies */
        .review = review_ref(book->review),
        .supplies = workspace_supplies(self->workspace),
        .standing = g_ptr_array_ref(book->standing),
    };
    memcpy(asking->inquiry.dials, self->dials, sizeof self->dials);
    lotse_session_search(self->workspace->session, kind, self, jobs_supersede(slot), asking);
}

/* The rows */

static void take_offer(GtkWidget *button, const AnswerRow *row)
{
    GtkWidget *widget = gtk_widget_get_ancestor(button, LOTSE_TYPE_ANSWER_PAGE);
    LotseAnswerPage *self = LOTSE_ANSWER_PAGE(widget);
    Workspace *workspace = self->workspace;
    if (row->offer == ROW_OFFERS_PLAN) {
        g_autoptr(GPtrArray) plans = plan_array_new();
        g_ptr_array_add(plans, plan_new(workspace_world(workspace), row->request, row->route));
        lotse_plan_book_keep(workspace->book, plans);
    } else if (row->offer == ROW_OFFERS_DRAFT) {
        draft_state_load(lotse_draft_begin(workspace->draft), request_copy(row->request), NULL);
        lotse_draft_commit(workspace->draft);
        gtk_widget_activate_action(widget, "win.show-draft", NULL);
    } else if (row->offer == ROW_OFFERS_QUESTION) {
        lotse_answer_page_ask(self, topic_find(row->question), self->at, row->id);
    }
}

static GtkWidget *build_row(G_GNUC_UNUSED LotseAnswerPage *self, const AnswerRow *row)
{
    GtkBox *line = line_new(row->icon, row->title, row->detail);
    if (row->caution)
        line_add_text(line, row->caution, "caution");
    if (row->offer == ROW_OFFERS_NOTHING)
        return GTK_WIDGET(line);
    GtkWidget *button = text_button_new(row->button, NULL, NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(take_offer), (gpointer)row);
    if (row->offer == ROW_OFFERS_PLAN) {
        line_add_button(line, button);
    } else {
        gtk_label_set_wrap(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), FALSE);
        gtk_box_append(line, button);
    }
    return GTK_WIDGET(line);
}

DEFINE_ITEM_TYPE(LotseAnswerItem, answer_item, AnswerRow, build_row)

/* The map */

static const AnswerRow *chosen_row(LotseAnswerPage *self)
{
    return answer_item_at(self->list, gtk_single_selection_get_selected(self->selection));
}

static void feed_map(LotseAnswerPage *self, const uint8_t *threats)
{
    const AnswerRow *row = chosen_row(self);
    AnswerMap shown = {.route = row ? row->route : NULL, .threats = threats};
    if (self->sheet) {
        shown.routes = self->sheet->routes;
        shown.places = row && row->places ? row->places : self->sheet->places;
    }
    lotse_map_feed_set_answer(self->feed, &shown);
}

static void shade_row(Job *job)
{
    const Asking *asking = job->input;
    job->result = asking->topic->shade_row(job->planner, &asking->inquiry, asking->row);
}

static void take_shades(gpointer owner, Job *job)
{
    feed_map(owner, job->result);
}

static void follow_choice(LotseAnswerPage *self)
{
    static const JobKind kind = {shade_row, take_shades, asking_free, g_free,
                                 .urgency = URGENCY_ACTIVE};
    const AnswerRow *row = chosen_row(self);
    jobs_cancel(&self->shading);
    feed_map(self, self->sheet ? self->sheet->threats : NULL);
    if (row && self->topic->shade_row)
        submit(self, &kind, &self->shading, row->id);
    if (row && row->route) {
        lotse_map_view_show_route(self->map, row->route);
    } else if (row && row->places && row->places->len > 0) {
        Viewport viewport = *lotse_map_view_get_viewport(self->map);
        viewport_reveal(&viewport, g_array_index(row->places, Coord, 0));
        lotse_map_view_set_viewport(self->map, &viewport);
    }
}

/* The answer */

static void set_sheet(LotseAnswerPage *self, AnswerSheet *sheet)
{
    gtk_single_selection_set_selected(self->selection, GTK_INVALID_LIST_POSITION);
    g_list_store_remove_all(self->list);
    g_clear_pointer(&self->sheet, answer_sheet_free);
    self->sheet = sheet;
    label_show_text(self->summary, sheet ? sheet->summary : NULL);
    if (sheet)
        list_add_records(self->list, answer_item_get_type(), sheet->rows);
    if (sheet && sheet->chooses_first_row && sheet->rows->len > 0)
        gtk_single_selection_set_selected(self->selection, 0);
    else
        follow_choice(self);
}

static void answer(Job *job)
{
    const Asking *asking = job->input;
    job->result = answer_sheet_new();
    asking->topic->answer(job->planner, &asking->inquiry, job->result);
}

static void take_answer(gpointer owner, Job *job)
{
    set_sheet(owner, g_steal_pointer(&job->result));
}

static void ask_anew(LotseAnswerPage *self)
{
    static const JobKind kind = {answer,
                                 take_answer,
                                 asking_free,
                                 (GDestroyNotify)answer_sheet_free,
                                 .title = N_("Searching…"),
                                 .stopping = STOP_DISCARDS};
    g_clear_pointer(&self->review, review_unref);
    self->review = review_ref(self->workspace->book->review);
    submit(self, &kind, &self->answering, ID_NONE);
}

/* The controls */

static void subject_chosen(LotseAnswerPage *self, G_GNUC_UNUSED GParamSpec *property,
                           GtkDropDown *choice)
{
    self->subject = gtk_drop_down_get_selected(choice);
    ask_anew(self);
}

static void add_subjects(LotseAnswerPage *self, Id ship)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    self->subject = 0;
    for (guint i = 0; i < self->subjects->len; i++) {
        const TopicSubject *subject = &g_array_index(self->subjects, TopicSubject, i);
        g_autofree char *name = shorten(subject->name, SUBJECT_NAME_MAX);
        gtk_string_list_append(names, name);
        if (ship != ID_NONE && subject->ship == ship)
            self->subject = i;
    }
    GtkWidget *choice = gtk_drop_down_new(G_LIST_MODEL(names), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), self->subject);
    widget_set_title(choice, _("Ship or unit"));
    signal_listen(choice, "notify::selected", subject_chosen, self);
    gtk_box_append(self->controls, choice);
}

static int dial_zero(LotseAnswerPage *self, const Dial *dial)
{
    return dial->kind == DIAL_TURN ? workspace_world(self->workspace)->turn : 0;
}

static void dial_turned(LotseAnswerPage *self, G_GNUC_UNUSED GParamSpec *property, GObject *control)
{
    const Dial *dial = g_object_get_data(control, "dial");
    self->dials[dial - self->topic->dials] =
        dial->kind == DIAL_SWITCH
            ? gtk_switch_get_active(GTK_SWITCH(control))
            : gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control)) - dial_zero(self, dial);
    ask_anew(self);
}

static void add_dial(LotseAnswerPage *self, const Dial *dial, int value)
{
    GtkWidget *control;
    if (dial->kind == DIAL_SWITCH) {
        control = g_object_new(GTK_TYPE_SWITCH, "active", value, "valign", GTK_ALIGN_CENTER, NULL);
    } else {
        double zero = dial_zero(self, dial);
        control = gtk_spin_button_new_with_range(zero + dial->least, zero + dial->most,
                                                 MAX(dial->step, 1));
        g_object_set(control, "value", zero + value, "width-chars", 5, "max-width-chars", 5, NULL);
    }
    g_object_set_data(G_OBJECT(control), "dial", (gpointer)dial);
    widget_set_name(control, _(dial->label));
    signal_listen(control, dial->kind == DIAL_SWITCH ? "notify::active" : "notify::value",
                  dial_turned, self);
    GtkWidget *label = paragraph_new(_(dial->label), NULL);
    gtk_widget_set_hexpand(label, TRUE);
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(line, label);
    gtk_box_append(line, control);
    gtk_box_append(self->controls, GTK_WIDGET(line));
}

void lotse_answer_page_ask(LotseAnswerPage *self, const Topic *topic, Coord at, Id ship)
{
    const World *world = workspace_world(self->workspace);
    /* A field that loses the focus still reports its value. */
    box_clear(self->controls);
    set_sheet(self, NULL);
    for (int i = 0; topic != self->topic && i < DIALS_MAX; i++)
        self->dials[i] = topic->dials[i].usual;
    self->topic = topic;
    self->at = at;
    g_clear_pointer(&self->subjects, g_array_unref);
    self->subjects = topic_subjects(topic, world, at, ship);

    g_autofree char *place = world_describe_place(world, at);
    gtk_label_set_text(self->title, _(topic->title));
    label_show_text(self->place, place);
    if (self->subjects->len > 0)
        add_subjects(self, ship);
    for (int i = 0; i < DIALS_MAX && topic->dials[i].label; i++)
        add_dial(self, &topic->dials[i], self->dials[i]);
    ask_anew(self);
}

void lotse_answer_page_move(LotseAnswerPage *self, Coord at)
{
    if (self->topic && topic_applies(self->topic, workspace_world(self->workspace), at, ID_NONE))
        lotse_answer_page_ask(self, self->topic, at, ID_NONE);
}

const AnswerSheet *lotse_answer_page_get_sheet(LotseAnswerPage *self)
{
    return self->sheet;
}

static bool is_shown(LotseAnswerPage *self)
{
    return self->topic && lotse_map_feed_get_subject(self->feed) == SUBJECT_ANSWER;
}

static void follow_book(LotseAnswerPage *self)
{
    if (is_shown(self) && self->review != self->workspace->book->review)
        ask_anew(self);
}

static void follow_world(LotseAnswerPage *self, const WorldChange *change)
{
    jobs_cancel(&self->answering);
    set_sheet(self, NULL);
    if (is_shown(self) && world_change_keeps_turn(*change))
        ask_anew(self);
    else if (is_shown(self))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.back", NULL);
}

static void lotse_answer_page_dispose(GObject *object)
{
    LotseAnswerPage *self = LOTSE_ANSWER_PAGE(object);
    jobs_cancel(&self->answering);
    jobs_cancel(&self->shading);
    if (self->selection)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->selection), self);
    G_OBJECT_CLASS(lotse_answer_page_parent_class)->dispose(object);
}

static void lotse_answer_page_finalize(GObject *object)
{
    LotseAnswerPage *self = LOTSE_ANSWER_PAGE(object);
    g_clear_pointer(&self->subjects, g_array_unref);
    g_clear_pointer(&self->review, review_unref);
    g_clear_pointer(&self->sheet, answer_sheet_free);
    G_OBJECT_CLASS(lotse_answer_page_parent_class)->finalize(object);
}

static void lotse_answer_page_class_init(LotseAnswerPageClass *klass)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lotse_answer_page_dispose;
    G_OBJECT_CLASS(klass)->finalize = lotse_answer_page_finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                WIDGETS_RESOURCE("questions/answer-page.ui"));
    gtk_widget_class_bind_template_child(widget, LotseAnswerPage, title);
    gtk_widget_class_bind_template_child(widget, LotseAnswerPage, place);
    gtk_widget_class_bind_template_child(widget, LotseAnswerPage, summary);
    gtk_widget_class_bind_template_child(widget, LotseAnswerPage, controls);
    gtk_widget_class_bind_template_child(widget, LotseAnswerPage, view);
}

static void lotse_answer_page_init(LotseAnswerPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->list = list_view_attach(self->view, GTK_TYPE_SINGLE_SELECTION, USUAL_ROW_HEIGHT, self);
    self->selection = GTK_SINGLE_SELECTION(gtk_list_view_get_model(self->view));
    g_object_set(self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
    signal_listen(self->selection, "notify::selected", follow_choice, self);
}

LotseAnswerPage *lotse_answer_page_new(Workspace *workspace, LotseMapFeed *feed, LotseMapView *map)
{
    LotseAnswerPage *self = g_object_new(LOTSE_TYPE_ANSWER_PAGE, NULL);
    self->workspace = workspace;
    self->feed = feed;
    self->map = map;
    signal_listen(workspace->session, "world-changed", follow_world, self);
    signal_listen(workspace->book, "changed", follow_book, self);
    return self;
}
