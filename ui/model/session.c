#include "ui/model/session.h"

#include "ui/model/signals.h"

enum {
    WATCH_SECONDS = 2,
    /* At least two, so that a long job never holds up the route under the pointer. */
    SEARCHERS_MIN = 2,
    SEARCHERS_MAX = 4,
};

G_DEFINE_FINAL_TYPE(LotseSession, lotse_session, G_TYPE_OBJECT)

static guint world_leaving_signal, world_changed_signal, told_signal, failed_signal;

static GArray *list_planes(const World *world)
{
    GArray *planes = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (RegionId i = 0; world && i < (RegionId)world->regions->len; i++) {
        int32_t plane = world_region(world, i)->at.plane;
        if (i == 0 || plane != world_region(world, i - 1)->at.plane)
            g_array_append_val(planes, plane);
    }
    return planes;
}

static bool is_same_turn(const LoadedAtlas *loaded, const Atlas *atlas, const World *world)
{
    return loaded && loaded->atlas == atlas && loaded->world &&
           loaded->world->faction == world->faction && loaded->world->turn == world->turn;
}

static void open_book(LoadedAtlas *loaded, World *reported, OrderFile *orders)
{
    loaded->book = orders ? book_new_after_orders(loaded->atlas, reported, orders)
                          : book_new(loaded->atlas, reported);
    loaded->world = loaded->book->world;
    loaded->overview = overview_new(loaded->world);
    loaded->supplies = supplies_ref(book_supplies(loaded->book));
}

LoadedAtlas *loaded_atlas_new(Atlas *atlas, Id faction, RuleSet *rules, const LoadedAtlas *earlier,
                              GError **error)
{
    g_autoptr(GPtrArray) reports = atlas_list_reports(atlas, error);
    if (!reports)
        return NULL;
    bool has_report = false;
    for (guint i = 0; i < reports->len; i++)
        has_report |= ((AtlasReport *)reports->pdata[i])->faction == faction;
    if (!has_report)
        faction = ID_NONE;

    g_autoptr(World) world = NULL;
    if (reports->len > 0 && !(world = atlas_load_world(atlas, faction, rules, error)))
        return NULL;
    LoadedAtlas *loaded = g_atomic_rc_box_new(LoadedAtlas);
    *loaded = (LoadedAtlas){
        .atlas = atlas_ref(atlas),
        .faction = faction,
        .reports = g_steal_pointer(&reports),
        .planes = list_planes(world),
    };
    if (world)
        open_book(loaded, world,
                  is_same_turn(earlier, atlas, world) ? earlier->book->orders : NULL);
    return loaded;
}

LoadedAtlas *loaded_atlas_after_orders(const LoadedAtlas *loaded, OrderFile *orders)
{
    LoadedAtlas *after = g_atomic_rc_box_new(LoadedAtlas);
    *after = (LoadedAtlas){
        .atlas = atlas_ref(loaded->atlas),
        .faction = loaded->faction,
        .reports = g_ptr_array_ref(loaded->reports),
        .planes = g_array_ref(loaded->planes),
    };
    open_book(after, loaded->book->reported, orders);
    return after;
}

LoadedAtlas *loaded_atlas_ref(const LoadedAtlas *loaded)
{
    return g_atomic_rc_box_acquire((gpointer)loaded);
}

static void loaded_atlas_clear(gpointer data)
{
    LoadedAtlas *loaded = data;
    g_clear_pointer(&loaded->supplies, supplies_unref);
    g_clear_pointer(&loaded->overview, overview_unref);
    g_clear_pointer(&loaded->book, book_unref);
    g_clear_pointer(&loaded->atlas, atlas_unref);
    g_clear_pointer(&loaded->reports, g_ptr_array_unref);
    g_clear_pointer(&loaded->planes, g_array_unref);
}

void loaded_atlas_unref(LoadedAtlas *loaded)
{
    g_atomic_rc_box_release_full(loaded, loaded_atlas_clear);
}

/* A change to the atlas, after which the world is loaded anew. */
typedef struct Amendment Amendment;
struct Amendment {
    bool (*apply)(const Amendment *amendment, const Job *job, GError **error); /* may be NULL */
    RuleSet *rules;                                                            /* the session's */
    LoadedAtlas *earlier;
    Id faction;
    int64_t report;
    Ruling ruling;
    Coord at;
    char *text;
};

static void amendment_free(gpointer data)
{
    Amendment *amendment = data;
    loaded_atlas_unref(amendment->earlier);
    g_free(amendment->text);
    g_free(amendment);
}

static void amend(Job *job)
{
    const Amendment *amendment = job->input;
    if (!amendment->apply || amendment->apply(amendment, job, &job->error))
        job->result = loaded_atlas_new(job->atlas, amendment->faction, amendment->rules,
                                       amendment->earlier, &job->error);
}

static void amended(gpointer owner, Job *job)
{
    LotseSession *self = owner;
    if (!lotse_session_report_failure(self, job->error) && job->atlas == self->loaded->atlas)
        lotse_session_show(self, g_steal_pointer(&job->result));
}

static void submit_amendment(LotseSession *self, Amendment amendment)
{
    static const JobKind kind = {amend, amended, amendment_free,
                                 (GDestroyNotify)loaded_atlas_unref};
    amendment.rules = self->rules;
    amendment.earlier = loaded_atlas_ref(self->loaded);
    if (amendment.faction == ID_NONE)
        amendment.faction = self->loaded->faction;
    lotse_session_store(
        self,
        (Job){.kind = &kind, .owner = self, .input = g_memdup2(&amendment, sizeof amendment)});
}

static bool remove_report(const Amendment *amendment, const Job *job, GError **error)
{
    return atlas_remove_report(job->atlas, amendment->report, error);
}

static bool set_ruling(const Amendment *amendment, const Job *job, GError **error)
{
    return atlas_set_ruling(job->atlas, job->world, &amendment->ruling, error);
}

static bool clear_ruling(const Amendment *amendment, const Job *job, GError **error)
{
    return atlas_clear_ruling(job->atlas, job->world, &amendment->ruling, error);
}

static bool set_bookmark(const Amendment *amendment, const Job *job, GError **error)
{
    return atlas_set_bookmark(job->atlas, job->world, amendment->at, amendment->text, error);
}

void lotse_session_switch_faction(LotseSession *self, Id faction)
{
    submit_amendment(self, (Amendment){.faction = faction});
}

void lotse_session_remove_report(LotseSession *self, int64_t number)
{
    submit_amendment(self, (Amendment){.apply = remove_report, .report = number});
}

void lotse_session_rule(LotseSession *self, const Ruling *ruling, bool holds)
{
    submit_amendment(self,
                     (Amendment){.apply = holds ? set_ruling : clear_ruling, .ruling = *ruling});
}

void lotse_session_bookmark(LotseSession *self, Coord at, const char *text)
{
    submit_amendment(self, (Amendment){.apply = set_bookmark, .at = at, .text = g_strdup(text)});
}

/* The command line may use the same atlas. */
static gboolean watch_atlas(gpointer data)
{
    LotseSession *self = data;
    if (self->loaded->atlas && scheduler_is_idle(self->storekeeper) &&
        atlas_changed_elsewhere(self->loaded->atlas))
        submit_amendment(self, (Amendment){0});
    return G_SOURCE_CONTINUE;
}

static WorldChange compare_readings(const LoadedAtlas *old, const LoadedAtlas *new)
{
    if (old->atlas != new->atlas || !old->world || !new->world ||
        old->world->faction != new->world->faction)
        return WORLD_REPLACED;
    if (old->book->reported == new->book->reported)
        return WORLD_REORDERED;
    return old->world->turn == new->world->turn ? WORLD_AMENDED : WORLD_NEXT_TURN;
}

void lotse_session_show(LotseSession *self, LoadedAtlas *loaded)
{
    LoadedAtlas *old = self->loaded;
    WorldChange change = compare_readings(old, loaded);
    g_signal_emit(self, world_leaving_signal, 0);
    self->loaded = loaded;
    g_signal_emit(self, world_changed_signal, 0, &change);
    loaded_atlas_unref(old);
}

static Job on_present_world(LotseSession *self, Job job)
{
    job.atlas = self->loaded->atlas;
    job.world = self->loaded->world;
    return job;
}

void lotse_session_search(LotseSession *self, Urgency urgency, Job job)
{
    job = on_present_world(self, job);
    scheduler_submit(self->searchers, urgency, &job);
}

void lotse_session_store(LotseSession *self, Job job)
{
    job = on_present_world(self, job);
    scheduler_submit(self->storekeeper, URGENCY_ACTIVE, &job);
}

bool lotse_session_is_idle(LotseSession *self)
{
    return scheduler_is_idle(self->searchers) && scheduler_is_idle(self->storekeeper);
}

void lotse_session_tell(LotseSession *self, Toast toast)
{
    g_signal_emit(self, told_signal, 0, &toast);
}

bool lotse_session_report_failure(LotseSession *self, const GError *error)
{
    if (error)
        g_signal_emit(self, failed_signal, 0, error->message);
    return error != NULL;
}

void lotse_session_close(LotseSession *self)
{
    g_clear_handle_id(&self->watch, g_source_remove);
    g_clear_pointer(&self->searchers, scheduler_abandon);
    g_clear_pointer(&self->storekeeper, scheduler_free);
}

static void lotse_session_finalize(GObject *object)
{
    LotseSession *self = LOTSE_SESSION(object);
    lotse_session_close(self);
    loaded_atlas_unref(self->loaded);
    g_clear_pointer(&self->rules, rules_unref);
    G_OBJECT_CLASS(lotse_session_parent_class)->finalize(object);
}

static void lotse_session_class_init(LotseSessionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_session_finalize;
    world_leaving_signal = signal_new(klass, "world-leaving");
    world_changed_signal = signal_new_with_pointer(klass, "world-changed");
    told_signal = signal_new_with_pointer(klass, "told");
    failed_signal = signal_new_with_pointer(klass, "failed");
}

static void lotse_session_init(LotseSession *self)
{
    self->loaded = g_atomic_rc_box_new0(LoadedAtlas);
    self->searchers = scheduler_new(CLAMP(g_get_num_processors(), SEARCHERS_MIN, SEARCHERS_MAX));
    self->storekeeper = scheduler_new(1);
    self->watch = g_timeout_add_seconds(WATCH_SECONDS, watch_atlas, self);
}

LotseSession *lotse_session_new(RuleSet *rules)
{
    LotseSession *self = g_object_new(LOTSE_TYPE_SESSION, NULL);
    self->rules = rules ? rules_ref(rules) : NULL;
    return self;
}
