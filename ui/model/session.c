#include "ui/model/session.h"

#include "ui/model/signals.h"

#include <glib/gi18n.h>

enum {
    WATCH_SECONDS = 2,
    /* At least two, so that a long job never holds up the route under the pointer. */
    SEARCHERS_MIN = 2,
    SEARCHERS_MAX = 4,
};

G_DEFINE_FINAL_TYPE(LotseSession, lotse_session, G_TYPE_OBJECT)

static guint world_changed_signal, told_signal, failed_signal;

/* A change to the atlas, after which the world is loaded anew. */
typedef struct Amendment Amendment;
struct Amendment {
    bool (*apply)(const Amendment *amendment, const Job *job, GError **error); /* may be NULL */
    RuleSet *rules;                                                            /* the session's */
    Id faction;
    int64_t report;
    Ruling ruling;
    Coord at;
    char *text;
};

static void amendment_free(gpointer data)
{
    Amendment *amendment = data;
    g_free(amendment->text);
    g_free(amendment);
}

static void amend(Job *job)
{
    const Amendment *amendment = job->input;
    if (!amendment->apply || amendment->apply(amendment, job, &job->error))
        job->result = loaded_atlas_new(job->shown->atlas, amendment->faction, amendment->rules,
                                       job->shown, &job->error);
}

static Id faction_of(const LoadedAtlas *loaded)
{
    return loaded->world ? loaded->world->faction : ID_NONE;
}

static void set_properties(LotseSession *self)
{
    g_object_set(self, "has-world", self->loaded->world != NULL, "faction",
                 faction_of(self->loaded), NULL);
}

static void amended(gpointer owner, Job *job)
{
    LotseSession *self = owner;
    if (!lotse_session_report_failure(self, job->error) && job->shown->atlas == self->loaded->atlas)
        lotse_session_show(self, g_steal_pointer(&job->result));
    else
        set_properties(self);
}

static void submit_amendment(LotseSession *self, Amendment amendment)
{
    static const JobKind kind = {amend,
                                 amended,
                                 amendment_free,
                                 (GDestroyNotify)loaded_atlas_unref,
                                 .title = N_("Updating the atlas…"),
                                 .stopping = STOP_ROLLS_BACK};
    amendment.rules = self->rules;
    if (amendment.faction == ID_NONE)
        amendment.faction = self->loaded->faction;
    lotse_session_store(self, &kind, self, NULL, g_memdup2(&amendment, sizeof amendment));
}

static bool remove_report(const Amendment *amendment, const Job *job, GError **error)
{
    return atlas_remove_report(job->shown->atlas, amendment->report, error);
}

static bool set_ruling(const Amendment *amendment, const Job *job, GError **error)
{
    return atlas_set_ruling(job->shown->atlas, job->world, &amendment->ruling, error);
}

static bool clear_ruling(const Amendment *amendment, const Job *job, GError **error)
{
    return atlas_clear_ruling(job->shown->atlas, job->world, &amendment->ruling, error);
}

static bool set_bookmark(const Amendment *amendment, const Job *job, GError **error)
{
    return atlas_set_bookmark(job->shown->atlas, job->world, amendment->at, amendment->text, error);
}

static void follow_faction(LotseSession *self)
{
    if (self->faction != faction_of(self->loaded))
        submit_amendment(self, (Amendment){.faction = self->faction});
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
    self->loaded = loaded;
    set_properties(self);
    g_signal_emit(self, world_changed_signal, 0, &change);
    loaded_atlas_unref(old);
}

void lotse_session_search(LotseSession *self, const JobKind *kind, gpointer owner,
                          GCancellable *cancellable, gpointer input)
{
    scheduler_submit(self->searchers,
                     (Job){kind, owner, cancellable, input, .shown = self->loaded});
}

Job *lotse_session_store(LotseSession *self, const JobKind *kind, gpointer owner,
                         GCancellable *cancellable, gpointer input)
{
    return scheduler_submit(self->storekeeper,
                            (Job){kind, owner, cancellable, input, .shown = self->loaded});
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
    if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        g_signal_emit(self, failed_signal, 0, error->message);
    return error != NULL;
}

void lotse_session_close(LotseSession *self)
{
    g_clear_handle_id(&self->watch, g_source_remove);
    lotse_progress_close(self->progress);
    g_clear_pointer(&self->searchers, scheduler_abandon);
    g_clear_pointer(&self->storekeeper, scheduler_free);
}

static void lotse_session_finalize(GObject *object)
{
    LotseSession *self = LOTSE_SESSION(object);
    lotse_session_close(self);
    g_object_unref(self->progress);
    loaded_atlas_unref(self->loaded);
    g_clear_pointer(&self->rules, rules_unref);
    G_OBJECT_CLASS(lotse_session_parent_class)->finalize(object);
}

static void lotse_session_class_init(LotseSessionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lotse_session_finalize;
    property_new(klass, "has-world", LotseSession, has_world);
    property_new(klass, "faction", LotseSession, faction);
    world_changed_signal = signal_new_with_pointer(klass, "world-changed");
    told_signal = signal_new_with_pointer(klass, "told");
    failed_signal = signal_new_with_pointer(klass, "failed");
}

static void lotse_session_init(LotseSession *self)
{
    self->loaded = g_atomic_rc_box_new0(LoadedAtlas);
    self->progress = g_object_new(LOTSE_TYPE_PROGRESS, NULL);
    self->searchers =
        scheduler_new(CLAMP(g_get_num_processors(), SEARCHERS_MIN, SEARCHERS_MAX), self->progress);
    self->storekeeper = scheduler_new(1, self->progress);
    self->watch = g_timeout_add_seconds(WATCH_SECONDS, watch_atlas, self);
    g_signal_connect(self, "notify::faction", G_CALLBACK(follow_faction), NULL);
}

LotseSession *lotse_session_new(RuleSet *rules)
{
    LotseSession *self = g_object_new(LOTSE_TYPE_SESSION, NULL);
    self->rules = rules ? rules_ref(rules) : NULL;
    return self;
}
