/* What an atlas knows about its reports, short of their content. */
#pragma once

#include "data/atlas/frame.h"

typedef struct {
    int32_t number;
    int32_t base; /* the report against which its snapshot is stored; 0 if that is stored whole */
    Id faction;
    int32_t turn;
    int32_t newest_turn; /* of any report of that faction */
    int32_t n_regions;
    int32_t reader; /* the REPORT_READER that read it */
    int64_t fullness, checksum;
    bool from_client;
    bool leads_turn; /* the best of its faction's reports of that turn */
    bool superseded;
    Frame frame; /* lacks the planes that could not be aligned */
} Entry;

typedef struct {
    GArray *entries; /* Entry, by number */
    Id faction;      /* the atlas's own: that of the first report that has one */
    char *game;      /* or NULL */
    int32_t age;     /* or 0 */
} Catalogue;

/* Never NULL. */
Catalogue *catalogue_read(Transaction *transaction);
void catalogue_free(Catalogue *catalogue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalogue, catalogue_free)

/* For a report that has just gone into the tables. Leaves `newest_turn` and `leads_turn` stale. */
void catalogue_append(Catalogue *catalogue, const Entry *entry, const char *game, int32_t age);

static inline const Entry *catalogue_entry(const Catalogue *catalogue, guint index)
{
    return &g_array_index(catalogue->entries, Entry, index);
}

/* NULL if there is no report of that number. */
const Entry *catalogue_find(const Catalogue *catalogue, int64_t number);

/* The faction's report that has that plane and is nearest to `turn`, or NULL. */
const Entry *catalogue_nearest(const Catalogue *catalogue, Id faction, int32_t plane, int32_t turn);

/* The faction itself, or for ID_NONE the atlas's own. Fails the transaction if it has no report. */
Id catalogue_viewer(Transaction *transaction, const Catalogue *catalogue, Id faction);

/* The frame of the worlds that atlas_load_world() gives for `faction`. */
Frame catalogue_frame(const Catalogue *catalogue, Id faction);

/* Decides between reports that saw equally well in one turn, whichever came first. */
int entry_compare(const Entry *a, const Entry *b);

/* Whether `a` is a fuller copy of the server's report `b`, which then counts for nothing. */
bool entry_supersedes(const Entry *a, const Entry *b);
