/* The open atlas, the world that it shows, and the workers that act on them.
 *
 *   world-changed (const WorldChange *change)
 *   told (const Toast *toast)          something to mention in passing
 *   failed (const char *message)           something that the player asked for has not happened */
#pragma once

#include "ui/model/properties.h"
#include "ui/model/scheduler.h"

/* In rising order of how little stays the same. */
typedef enum {
    WORLD_REORDERED, /* the same reports, after other orders */
    WORLD_AMENDED,   /* the same turn, with more or less knowledge */
    WORLD_NEXT_TURN, /* the same map, but the travellers are elsewhere */
    WORLD_REPLACED,  /* another atlas, or another faction's coordinates */
} WorldChange;

static inline bool world_change_keeps_turn(WorldChange change)
{
    return change <= WORLD_AMENDED;
}

typedef struct {
    const char *message;
    const char *button, *action; /* NULL if there is nothing to do about it */
} Toast;

#define LOTSE_TYPE_SESSION (lotse_session_get_type())
G_DECLARE_FINAL_TYPE(LotseSession, lotse_session, LOTSE, SESSION, GObject)

struct _LotseSession {
    GObject parent;
    RuleSet *rules;      /* NULL for the built-in ones */
    LoadedAtlas *loaded; /* never NULL, but its fields are until an atlas is open */
    LotseProgress *progress;
    /* Properties. Setting the faction shows the atlas as that one sees it. */
    bool has_world;
    Id faction;

    /*< private >*/
    Scheduler *searchers, *storekeeper;
    guint watch;
};

/* `rules`, unless NULL, replaces the built-in rules. */
LotseSession *lotse_session_new(RuleSet *rules);

/* Gives up all searches and finishes what is being stored. No job comes back afterwards. */
void lotse_session_close(LotseSession *self);

/* Takes `loaded` over. */
void lotse_session_show(LotseSession *self, LoadedAtlas *loaded);

/* Each runs a job on the present atlas and world. Stored jobs run one after another. */
void lotse_session_search(LotseSession *self, const JobKind *kind, gpointer owner,
                          GCancellable *cancellable, gpointer input);
Job *lotse_session_store(LotseSession *self, const JobKind *kind, gpointer owner,
                         GCancellable *cancellable, gpointer input);

bool lotse_session_is_idle(LotseSession *self);

void lotse_session_tell(LotseSession *self, Toast toast);

/* Returns whether there is an error, and emits `failed` unless it is the player who has stopped. */
bool lotse_session_report_failure(LotseSession *self, const GError *error);

/* Each of these changes the atlas in the background, and then shows the world anew. */
void lotse_session_remove_report(LotseSession *self, int64_t number);
void lotse_session_rule(LotseSession *self, const Ruling *ruling, bool holds);
void lotse_session_bookmark(LotseSession *self, Coord at, const char *text);
