/* An atlas as one faction sees it, after the linked orders if there are any. Reference-counted. */
#pragma once

#include "data/plans/book.h"
#include "ui/map/overview.h"

typedef struct {
    Atlas *atlas;
    Id faction;         /* ID_NONE for the atlas's own */
    GPtrArray *reports; /* AtlasReport */
    GArray *planes;     /* int32_t */

    /* All NULL if the atlas holds no report. */
    /* Its worlds and orders never change. Only a job of lotse_session_store() may use the rest, and
     * finds the review NULL if the plans could not be read. */
    Book *book;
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
