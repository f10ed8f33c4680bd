#include "ui/canvas/explain-window.h"

#include "ui/canvas/canvas-resources.h"
#include "ui/canvas/map-view.h"
#include "ui/canvas/recording.h"
#include "ui/map/painter.h"

#include <glib/gi18n.h>

enum {
    /* Playing takes so many beats at most, however long the search. */
    BEATS_MAX = 120,
    BEAT_MS = 120,
};

static const struct {
    const char *title;
    Heuristic heuristic;
    double weight;
} choices[] = {
    /* Translators: the heuristic that Lotse normally uses. */
    {N_("Default"), HEURISTIC_DEFAULT, 1},
    {N_("Hex distance"), HEURISTIC_HEX, 1},
    {N_("No heuristic"), HEURISTIC_NONE, 1},
    {N_("Double weight (no longer exact)"), HEURISTIC_DEFAULT, 2},
};

#define N_CHOICES G_N_ELEMENTS(choices)

struct _LotseExplainWindow { // NOLINT(bugprone-reserved-identifier): GObject's macros want it so
    AdwWindow parent_instance;

    LotseMapView *view;
    GtkWidget *controls;
    GtkToggleButton *play;
    GtkAdjustment *position;
    GtkLabel *step_label;
    AdwPreferencesGroup *choices;
    GtkDrawingArea *open_swatch, *closed_swatch;

    AdwActionRow *rows[N_CHOICES];
    GtkCheckButton *buttons[N_CHOICES];
    Recording *recordings[N_CHOICES]; /* made one after the other */
    guint n_recorded, chosen;
    GCancellable *cancellable;
    guint beat;
};

G_DEFINE_FINAL_TYPE(LotseExplainWindow, lotse_explain_window, ADW_TYPE_WINDOW)

static void show_position(LotseExplainWindow *self)
{
    const Recording *recording = self->recordings[self->chosen];
    if (!recording)
        return;
    guint last = recording->steps->len - 1;
    guint step = MIN((guint)gtk_adjustment_get_value(self->position), last);
    Scene *scene = lotse_map_view_edit_scene(self->view);
    scene_set_trace(scene, recording->trace, g_array_index(recording->steps, guint, step));
    scene_set_route(scene, ROUTE_STYLE_ACTIVE, step == last ? recording->route : NULL);

    /* The node that this step has closed. */
    g_autoptr(GArray) current = g_array_new(FALSE, FALSE, sizeof(Coord));
    if (step > 0 && step < last)
        g_array_append_val(current, g_array_index(recording->trace, TraceEvent,
                                                  g_array_index(recording->steps, guint, step - 1))
                                        .at);
    scene_set_selection(scene, current);

    g_autofree char *text = g_strdup_printf(_("Step %u of %u"), step, last);
    gtk_label_set_text(self->step_label, text);
}

/* Returns whether there is more to come. */
static bool advance(LotseExplainWindow *self, double steps)
{
    gtk_adjustment_set_value(self->position, gtk_adjustment_get_value(self->position) + steps);
    return gtk_adjustment_get_value(self->position) < gtk_adjustment_get_upper(self->position);
}

static void step_back(LotseExplainWindow *self)
{
    gtk_toggle_button_set_active(self->play, FALSE);
    advance(self, -1);
}

static void step_forward(LotseExplainWindow *self)
{
    gtk_toggle_button_set_active(self->play, FALSE);
    advance(self, 1);
}

static gboolean on_beat(gpointer data)
{
    LotseExplainWindow *self = data;
    guint steps = (guint)gtk_adjustment_get_upper(self->position) / BEATS_MAX + 1;
    if (!advance(self, steps))
        gtk_toggle_button_set_active(self->play, FALSE);
    return G_SOURCE_CONTINUE;
}

static void on_play_toggled(LotseExplainWindow *self)
{
    bool playing = gtk_toggle_button_get_active(self->play);
    gtk_button_set_icon_name(GTK_BUTTON(self->play), playing ? "media-playback-pause-symbolic"
                                                             : "media-playback-start-symbolic");
    g_clear_handle_id(&self->beat, g_source_remove);
    if (!playing)
        return;
    if (!advance(self, 0))
        gtk_adjustment_set_value(self->position, 0);
    self->beat = g_timeout_add(BEAT_MS, on_beat, self);
}

/* Starts with the finished search, which shows best how the heuristics differ. */
static void show_choice(LotseExplainWindow *self)
{
    for (guint i = 0; i < N_CHOICES; i++)
        if (gtk_check_button_get_active(self->buttons[i]))
            self->chosen = i;
    const Recording *recording = self->recordings[self->chosen];
    gtk_toggle_button_set_active(self->play, FALSE);
    gtk_widget_set_sensitive(self->controls, recording != NULL);
    if (!recording)
        return;
    gtk_adjustment_set_upper(self->position, recording->steps->len - 1);
    gtk_adjustment_set_value(self->position, recording->steps->len - 1);
    show_position(self);
}

static char *describe_recording(const Recording *recording)
{
    gulong expanded = (gulong)recording->expanded;
    g_autofree char *nodes =
        g_strdup_printf(ngettext("%lu node expanded", "%lu nodes expanded", expanded), expanded);
    g_autofree char *outcome =
        recording->route ? route_summary(recording->route) : g_strdup(_("No route"));
    return g_strjoin("\n", nodes, outcome, NULL);
}

static void record_next(LotseExplainWindow *self);

static void on_recorded(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    Recording *recording = recording_make_finish(result);
    if (!recording)
        return; /* the window is gone */
    LotseExplainWindow *self = data;
    guint index = self->n_recorded++;
    self->recordings[index] = recording;
    g_autofree char *description = describe_recording(recording);
    g_autofree char *markup = g_markup_escape_text(description, -1);
    adw_action_row_set_subtitle(self->rows[index], markup);
    if (index == 0 && recording->route)
        lotse_map_view_show_route(self->view, recording->route);
    if (index == self->chosen)
        show_choice(self);
    if (self->n_recorded < N_CHOICES)
        record_next(self);
}

static void record_next(LotseExplainWindow *self)
{
    const Scene *scene = lotse_map_view_get_scene(self->view);
    g_autoptr(Request) request = request_copy(scene->request);
    request->heuristic = choices[self->n_recorded].heuristic;
    request->weight = choices[self->n_recorded].weight;
    recording_make_async(scene->world, request, self->cancellable, on_recorded, self);
}

static void draw_swatch(GtkDrawingArea *swatch, cairo_t *cr, int width, int height, gpointer data)
{
    LotseExplainWindow *self = data;
    const Palette *palette = palette_for(lotse_map_view_get_scene(self->view)->dark);
    Colour colour = (swatch == self->open_swatch ? palette->open : palette->closed).colour;
    path_hex(cr, (Point){width / 2.0, height / 2.0}, width - 4);
    fill_with_rim(cr, colour, colour_mix(colour, palette->ink, 0.3), 0.6);
}

static void add_choice(LotseExplainWindow *self, guint index)
{
    GtkWidget *button = gtk_check_button_new();
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(choices[index].title), "subtitle",
                                  _("Searching…"), "activatable-widget", button, NULL);
    self->buttons[index] = GTK_CHECK_BUTTON(button);
    self->rows[index] = ADW_ACTION_ROW(row);
    gtk_check_button_set_group(self->buttons[index], index ? self->buttons[0] : NULL);
    gtk_check_button_set_active(self->buttons[index], index == 0);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(show_choice), self);
    adw_action_row_add_prefix(self->rows[index], button);
    adw_preferences_group_add(self->choices, row);
}

/* A closed window may live on for a while, and must not go on searching or playing. */
static void stop(LotseExplainWindow *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_handle_id(&self->beat, g_source_remove);
}

static void explain_window_dispose(GObject *object)
{
    stop(LOTSE_EXPLAIN_WINDOW(object));
    G_OBJECT_CLASS(lotse_explain_window_parent_class)->dispose(object);
}

static void explain_window_finalize(GObject *object)
{
    LotseExplainWindow *self = LOTSE_EXPLAIN_WINDOW(object);
    for (guint i = 0; i < self->n_recorded; i++)
        recording_free(self->recordings[i]);
    g_object_unref(self->cancellable);
    G_OBJECT_CLASS(lotse_explain_window_parent_class)->finalize(object);
}

static void lotse_explain_window_class_init(LotseExplainWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = explain_window_dispose;
    G_OBJECT_CLASS(class)->finalize = explain_window_finalize;

    g_type_ensure(LOTSE_TYPE_MAP_VIEW);
    g_autoptr(GBytes) layout = g_resource_lookup_data(
        canvas_get_resource(), "/org/lotse/Lotse/explain-window.ui", 0, NULL);
    gtk_widget_class_set_template(widget_class, layout);
    gtk_widget_class_bind_template_child(widget_class, LotseExplainWindow, view);
    gtk_widget_class_bind_template_child(widget_class, LotseExplainWindow, controls);
    gtk_widget_class_bind_template_child(widget_class, LotseExplainWindow, play);
    gtk_widget_class_bind_template_child(widget_class, LotseExplainWindow, position);
    gtk_widget_class_bind_template_child(widget_class, LotseExplainWindow, step_label);
    gtk_widget_class_bind_template_child(widget_class, LotseExplainWindow, choices);
    gtk_widget_class_bind_template_child(widget_class, LotseExplainWindow, open_swatch);
    gtk_widget_class_bind_template_child(widget_class, LotseExplainWindow, closed_swatch);
    gtk_widget_class_bind_template_callback(widget_class, step_back);
    gtk_widget_class_bind_template_callback(widget_class, step_forward);
    gtk_widget_class_bind_template_callback(widget_class, on_play_toggled);
    gtk_widget_class_bind_template_callback(widget_class, show_position);
}

static void lotse_explain_window_init(LotseExplainWindow *self)
{
    self->cancellable = g_cancellable_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < N_CHOICES; i++)
        add_choice(self, i);
    gtk_drawing_area_set_draw_func(self->open_swatch, draw_swatch, self, NULL);
    gtk_drawing_area_set_draw_func(self->closed_swatch, draw_swatch, self, NULL);
    g_signal_connect(self, "unrealize", G_CALLBACK(stop), NULL);
}

GtkWindow *lotse_explain_window_new(GtkWindow *parent, Overview *overview, const Request *request)
{
    LotseExplainWindow *self =
        g_object_new(LOTSE_TYPE_EXPLAIN_WINDOW, "transient-for", parent, NULL);
    Scene *scene = lotse_map_view_edit_scene(self->view);
    scene_set_overview(scene, overview);
    scene_set_request(scene, request, true);
    Traveller traveller;
    if (request_traveller(scene->world, request, &traveller, NULL)) {
        scene_set_traveller(scene, &traveller);
        lotse_map_view_show_place(self->view, traveller.at);
    }
    record_next(self);
    return GTK_WINDOW(self);
}
