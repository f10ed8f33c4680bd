/* The merged map as one faction sees it: in its coordinates, with each ship and unit once. */
#pragma once

#include "data/atlas/merged-map.h"

typedef struct {
    Catalogue *catalogue;
    GBytes *merged;
    RuleSet *rules;
    Id faction;   /* ID_NONE only if no report has one */
    int32_t turn; /* of its newest report */
    Frame frame;
    GHashTable *bookmarks; /* as bookmarks_read() gives them */

    /*< private >*/
    GArray *claims;
    GHashTable *claim_numbers[THING_UNIT + 1]; /* for each kind, Id to index plus 1 */
    GString *borders;
} View;

/* Never NULL, but of no use if the transaction has failed. Needs the transaction no longer. */
View *view_read(Transaction *transaction, Id faction, RuleSet *rules);
void view_free(View *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, view_free)

/* One place of the merged map. */
typedef struct {
    Coord at;
    Cursor packed;
    uint32_t kinds;              /* bit `kind` is set if it has that layer */
    Layer layers[N_LAYER_KINDS]; /* only those; of several, the newest */
} Scene;

/* Reads the next place; start with cursor_on_bytes(view->merged). */
bool view_next_scene(const View *view, Cursor *places, Scene *scene);

static inline bool scene_has(const Scene *scene, LayerKind kind)
{
    return scene->kinds & (1U << kind);
}

/* Empty if it lacks that layer. */
static inline Cursor scene_body(const Scene *scene, LayerKind kind)
{
    return scene_has(scene, kind) ? scene->layers[kind].body : (Cursor){0};
}

/* The borders and spells, with the roads glimpsed since. Valid until the next call. */
Cursor view_borders(View *view, const Scene *scene);

/* The text of the bookmark, the player's own before that of a report; or NULL. */
const char *view_bookmark(const View *view, const Scene *scene);

/* Steps through the ships and units of a scene. Start with {scene->packed}. */
typedef struct {
    Cursor layers;
    Sighting sighting; /* in which the last one was seen */
} Visitors;

bool view_next_visitor(const View *view, const Scene *scene, Visitors *visitors, Thing *thing);

/* Numbers the islands from 0 as they turn up. */
typedef struct {
    GHashTable *numbers;
    GPtrArray *names; /* const char *, in the merged map */
} Islands;

void islands_init(Islands *islands);
void islands_clear(Islands *islands);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Islands, islands_clear)

/* UNREPORTED for a scene on no island. */
int32_t islands_number(Islands *islands, const Scene *scene);
