/* The open atlas, the world that it shows, and the workers that act on them.
 *
 *   world-leaving ()                       the last chance to store something for this world
 *   world-changed (const WorldChange *change)
 *   told (const Toast *toast)          something to mention in passing
 *   failed (const char *message)           something that the player asked for has not happened */
#pragma once

#include "data/plans/book.h"
#include "ui/map/overview.h"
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

/* An atlas as one faction sees it, after the linked orders if there are any. Reference-counted. */
typedef struct {
    Atlas *atlas;
    Id faction;         /* ID_NONE for the atlas's own */
    GPtrArray *reports; /* AtlasReport */
    GArray *planes;     /* int32_t */

    /* All NULL if the atlas holds no report. */
    Book *book; /* its worlds and orders never change; the rest is the plan book's to use */
    World *world;
    Overview *overview;
    Supplies *supplies;
} LoadedAtlas;

/* Both take long; for a worker. */

/* A faction that has no report there gives way to the atlas's own. The orders of `earlier`, which
 * may be NULL, stay in force if they are for the same atlas, faction and turn. */
LoadedAtlas *loaded_atlas_new(Atlas *atlas, Id faction, RuleSet *rules, const LoadedAtlas *earlier,
                              GError **error);

/* The same reports after other orders, or with NULL as they are. */
LoadedAtlas *loaded_atlas_after_orders(const LoadedAtlas *loaded, OrderFile *orders);

LoadedAtlas *loaded_atlas_ref(const LoadedAtlas *loaded);
void loaded_atlas_unref(LoadedAtlas *loaded);

#define LOTSE_TYPE_SESSION (lotse_session_get_type())
G_DECLARE_FINAL_TYPE(LotseSession, lotse_session, LOTSE, SESSION, GObject)

struct _LotseSession {
    GObject parent;
    RuleSet *rules;      /* NULL for the built-in ones */
    LoadedAtlas *loaded; /* never NULL, but its fields are until an atlas is open */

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
void lotse_session_search(LotseSession *self, Urgency urgency, Job job);
void lotse_session_store(LotseSession *self, Job job);

bool lotse_session_is_idle(LotseSession *self);

void lotse_session_tell(LotseSession *self, Toast toast);

/* Emits `failed` and returns true, unless `error` is NULL. */
bool lotse_session_report_failure(LotseSession *self, const GError *error);

/* Each of these changes the atlas in the background, and then shows the world anew. */
void lotse_session_switch_faction(LotseSession *self, Id faction);
void lotse_session_remove_report(LotseSession *self, int64_t number);
void lotse_session_rule(LotseSession *self, const Ruling *ruling, bool holds);
void lotse_session_bookmark(LotseSession *self, Coord at, const char *text);
