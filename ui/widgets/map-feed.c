#include "ui/widgets/map-feed.h"

#include "ui/map/ways.h"

enum {
    /* Of one style. More could not be told apart, and drawing them would stall the window. */
    BACKGROUND_WAYS_MAX = 2000
};

struct _LotseMapFeed {
    GObject parent;
    Workspace *workspace;
    LotseMapView *view;
    Subject subject;
};

G_DEFINE_FINAL_TYPE(LotseMapFeed, lotse_map_feed, G_TYPE_OBJECT)

/* Editing the scene makes the map draw anew, so the same routes are not set twice. */
static void show_routes(LotseMapFeed *self, RouteStyle style, const GPtrArray *routes)
{
    const GPtrArray *shown = lotse_map_view_get_scene(self->view)->routes[style];
    guint n = routes ? routes->len : 0;
    if (shown->len != n ||
        (n > 0 && memcmp(shown->pdata, routes->pdata, n * sizeof *routes->pdata) != 0))
        scene_set_routes(lotse_map_view_edit_scene(self->view), style, routes);
}

static void show_route(LotseMapFeed *self, RouteStyle style, Route *route)
{
    g_autoptr(GPtrArray) routes = g_ptr_array_new();
    if (route)
        g_ptr_array_add(routes, route);
    show_routes(self, style, routes);
}

static void show_in_background(LotseMapFeed *self, RouteStyle style, const GPtrArray *routes)
{
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    for (guint i = 0; routes && i < routes->len; i++)
        if (routes->pdata[i])
            g_ptr_array_add(ways, routes->pdata[i]);
    ways_keep_distinct(ways, BACKGROUND_WAYS_MAX);
    show_routes(self, style, ways);
}

/* The ROUTE of the draft's traveller, for as long as it has no new target; else NULL. */
static Route *chosen_standing_route(LotseMapFeed *self)
{
    const DraftState *state = lotse_draft_get(self->workspace->draft);
    if (self->subject != SUBJECT_DRAFT || state->stage != DRAFT_STARTED)
        return NULL;
    return lotse_plan_book_find_standing(self->workspace->book, state->request->unit);
}

static void feed_plans(LotseMapFeed *self)
{
    if (self->subject == SUBJECT_ANSWER)
        return;
    LotsePlanBook *book = self->workspace->book;
    const GPtrArray *statuses = book->review->statuses;
    const GPtrArray *standing = book->standing;
    const Route *edited = lotse_draft_get(self->workspace->draft)->saved; /* drawn as active */
    g_autoptr(GPtrArray) stale = g_ptr_array_new();
    g_autoptr(GPtrArray) sound = g_ptr_array_new();
    g_autoptr(GPtrArray) unsound = g_ptr_array_new();
    g_autoptr(GPtrArray) ordered = g_ptr_array_new();
    for (guint i = 0; self->subject == SUBJECT_DRAFT && i < statuses->len; i++) {
        const PlanStatus *status = statuses->pdata[i];
        bool troubled = plan_needs_repair(status) ||
                        prospect_needs_attention(lotse_plan_book_find_prospect(book, status->unit));
        if (status->request && (!edited || status->remaining != edited))
            ways_add_plan(lotse_plan_book_is_stale(book, status->unit) ? stale
                          : troubled                                   ? unsound
                                                                       : sound,
                          status);
    }
    for (guint i = 0; self->subject == SUBJECT_DRAFT && i < standing->len; i++) {
        Route *route = standing->pdata[i];
        const Finding *finding = lotse_checker_find(self->workspace->checker, route->unit);
        if (!lotse_plan_book_find(book, route->unit))
            g_ptr_array_add(finding && finding->severity == SEVERITY_ERROR ? unsound : ordered,
                            route);
    }
    scene_set_saved_transports(lotse_map_view_edit_scene(self->view),
                               self->subject == SUBJECT_DRAFT ? statuses : NULL);
    show_route(self, ROUTE_STYLE_STANDING, chosen_standing_route(self));
    show_in_background(self, ROUTE_STYLE_STALE, stale);
    show_in_background(self, ROUTE_STYLE_SAVED, sound);
    show_in_background(self, ROUTE_STYLE_ATTENTION, unsound);
    const OrderCheck *check = self->workspace->checker->check;
    show_in_background(self, ROUTE_STYLE_ORDER,
                       self->subject == SUBJECT_ORDERS && check ? check->routes : ordered);
}

/* The target, the pins as halts, and the avoided regions. */
static Request *sketch_transport(const World *world, const TransportDraftState *state)
{
    const TransportRequest *cargo = state->request;
    const Unit *receiver = world_find_unit(world, cargo->receiver);
    Request *sketch = request_copy(cargo->conditions);
    sketch->to = receiver ? world_region(world, receiver->region)->at : cargo->to;
    const PlacePin pins[] = {cargo->port, cargo->landing};
    for (size_t i = 0; i < G_N_ELEMENTS(pins); i++)
        if (pins[i].is_set)
            g_array_append_vals(sketch->stops, &(Stop){.at = pins[i].at, .halts = true}, 1);
    return sketch;
}

static void feed_transport(LotseMapFeed *self)
{
    const World *world = workspace_world(self->workspace);
    if (self->subject != SUBJECT_TRANSPORT || !world)
        return;
    const TransportDraftState *state = &self->workspace->transport_draft->state;
    int week = self->workspace->transport_draft->week;
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    if (state->transport)
        ways_add_transport(ways, state->transport);
    g_autoptr(Request) sketch = sketch_transport(world, state);
    Scene *scene = lotse_map_view_edit_scene(self->view);
    scene_set_routes(scene, ROUTE_STYLE_ACTIVE, ways);
    scene_set_transport(scene, state->transport);
    scene_set_week(scene, week > 0 ? week : WEEK_NONE);
    scene_set_request(scene, sketch, state->has_target);
    g_autoptr(GArray) units = g_array_copy(state->request->units);
    lotse_map_feed_ring_units(self, g_array_append_val(units, state->request->giver));
}

static void feed_active(LotseMapFeed *self)
{
    if (self->subject == SUBJECT_ANSWER)
        return;
    LotseNavigator *navigator = self->workspace->navigator;
    const FleetDraftState *fleet = &self->workspace->fleet_draft->state;
    bool drafting = self->subject == SUBJECT_DRAFT;
    const Answer *answer = drafting ? navigator->answer : NULL;
    const Appraisal *appraisal = drafting && navigator->comparing ? navigator->appraisal : NULL;

    g_autoptr(GPtrArray) alternatives = g_ptr_array_new();
    if (appraisal && appraisal->fastest && !routes_agree(appraisal->fastest, answer->route))
        g_ptr_array_add(alternatives, appraisal->fastest);
    if (appraisal && appraisal->safest && !routes_agree(appraisal->safest, answer->route))
        g_ptr_array_add(alternatives, appraisal->safest);
    show_routes(self, ROUTE_STYLE_ALTERNATIVE, alternatives);

    if (self->subject == SUBJECT_TRANSPORT)
        return;
    if (self->subject == SUBJECT_FLEET)
        show_routes(self, ROUTE_STYLE_ACTIVE, fleet->routes);
    else
        show_route(self, ROUTE_STYLE_ACTIVE, answer ? answer->route : NULL);
    int week = self->subject == SUBJECT_FLEET && fleet->routes ? self->workspace->fleet_draft->week
                                                               : WEEK_NONE;
    if (week != lotse_map_view_get_scene(self->view)->week)
        scene_set_week(lotse_map_view_edit_scene(self->view), week);
}

static void feed_draft(LotseMapFeed *self)
{
    const DraftState *state = lotse_draft_get(self->workspace->draft);
    const Traveller *traveller =
        self->subject == SUBJECT_DRAFT ? self->workspace->navigator->traveller : NULL;
    Scene *scene = lotse_map_view_edit_scene(self->view);
    scene_set_traveller(scene, traveller);
    scene_set_request(scene, traveller ? state->request : NULL,
                      state->stage == DRAFT_COMPLETE && state->request->goal == GOAL_REGION);
    scene_set_transport(scene, NULL);
    feed_transport(self);
}

static void feed_reach(LotseMapFeed *self)
{
    if (self->subject == SUBJECT_ANSWER)
        return;
    const uint8_t *reach =
        self->subject == SUBJECT_DRAFT ? self->workspace->navigator->reach : NULL;
    if (reach || lotse_map_view_get_scene(self->view)->reach)
        scene_set_reach(lotse_map_view_edit_scene(self->view), reach);
}

static void feed_preview(LotseMapFeed *self)
{
    const Answer *preview = self->workspace->navigator->preview;
    const Transport *transport = self->workspace->transport_draft->preview;
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    if (transport)
        ways_add_transport(ways, transport);
    else if (preview && preview->route)
        g_ptr_array_add(ways, preview->route);
    show_routes(self, ROUTE_STYLE_HOVER, ways);
}

static void feed_world(LotseMapFeed *self, const WorldChange *change)
{
    Scene *scene = lotse_map_view_edit_scene(self->view);
    scene_set_overview(scene, self->workspace->session->loaded->overview);
    if (!world_change_keeps_turn(*change))
        scene_set_selection(scene, NULL);
    feed_draft(self);
}

void lotse_map_feed_set_subject(LotseMapFeed *self, Subject subject)
{
    if (subject == self->subject)
        return;
    self->subject = subject;
    lotse_navigator_preview(self->workspace->navigator, NULL);
    lotse_transport_draft_preview(self->workspace->transport_draft, NULL);
    feed_plans(self);
    feed_active(self);
    feed_draft(self);
    feed_reach(self);
    lotse_map_feed_set_answer(self, &(AnswerMap){0});
}

void lotse_map_feed_set_answer(LotseMapFeed *self, const AnswerMap *answer)
{
    if (self->subject != SUBJECT_ANSWER)
        return;
    Scene *scene = lotse_map_view_edit_scene(self->view);
    for (RouteStyle style = 0; style < ROUTE_STYLE_ACTIVE; style++)
        show_in_background(self, style, style == ROUTE_STYLE_SAVED ? answer->routes : NULL);
    scene_set_route(scene, ROUTE_STYLE_ACTIVE, answer->route);
    scene_set_saved_transports(scene, NULL);
    scene_set_week(scene, WEEK_NONE);
    scene_set_selection(scene, answer->places);
    scene_set_threats(scene, answer->threats);
}

Subject lotse_map_feed_get_subject(LotseMapFeed *self)
{
    return self->subject;
}

void lotse_map_feed_ring_units(LotseMapFeed *self, const GArray *units)
{
    const World *world = workspace_world(self->workspace);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Coord));
    g_autoptr(GHashTable) ringed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; world && i < units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(units, Id, i));
        if (unit && g_hash_table_add(ringed, GINT_TO_POINTER(unit->region)))
            g_array_append_vals(places, &world_region(world, unit->region)->at, 1);
    }
    scene_set_selection(lotse_map_view_edit_scene(self->view), places);
}

void lotse_map_feed_ring_place(LotseMapFeed *self, Coord at)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Coord));
    g_array_append_val(places, at);
    scene_set_selection(lotse_map_view_edit_scene(self->view), places);
}

static void lotse_map_feed_class_init(G_GNUC_UNUSED LotseMapFeedClass *klass)
{
}

static void lotse_map_feed_init(G_GNUC_UNUSED LotseMapFeed *self)
{
}

LotseMapFeed *lotse_map_feed_new(Workspace *workspace, LotseMapView *view)
{
    LotseMapFeed *self = g_object_new(LOTSE_TYPE_MAP_FEED, NULL);
    self->workspace = workspace;
    self->view = view;
    signal_listen(workspace->session, "world-changed", feed_world, self);
    signal_listen(workspace->draft, "changed", feed_draft, self);
    signal_listen(workspace->draft, "changed", feed_plans, self);
    signal_listen(workspace->navigator, "answered", feed_active, self);
    signal_listen(workspace->navigator, "reached", feed_reach, self);
    signal_listen(workspace->navigator, "previewed", feed_preview, self);
    signal_listen(workspace->book, "changed", feed_plans, self);
    signal_listen(workspace->navigator, "notify::comparing", feed_active, self);
    signal_listen(workspace->fleet_draft, "changed", feed_active, self);
    signal_listen(workspace->transport_draft, "changed", feed_transport, self);
    signal_listen(workspace->transport_draft, "previewed", feed_preview, self);
    return self;
}
