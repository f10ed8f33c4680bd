/* Keeps a map view's scene in step with the models. */
#pragma once

#include "ui/canvas/map-view.h"
#include "ui/model/workspace.h"

typedef enum {
    SUBJECT_DRAFT,
    SUBJECT_FLEET,
    SUBJECT_TRANSPORT,
    SUBJECT_ORDERS,
    SUBJECT_ANSWER,
} Subject;

/* What the map shows of SUBJECT_ANSWER. Any of it may be NULL. */
typedef struct {
    Route *route;
    GPtrArray *routes;      /* Route: in the background */
    const GArray *places;   /* Coord: ringed */
    const uint8_t *threats; /* as for scene_set_threats() */
} AnswerMap;

#define LOTSE_TYPE_MAP_FEED (lotse_map_feed_get_type())
G_DECLARE_FINAL_TYPE(LotseMapFeed, lotse_map_feed, LOTSE, MAP_FEED, GObject)

/* Both must outlive the feed. */
LotseMapFeed *lotse_map_feed_new(Workspace *workspace, LotseMapView *view);

/* Chooses whose routes stand out. */
void lotse_map_feed_set_subject(LotseMapFeed *self, Subject subject);
Subject lotse_map_feed_get_subject(LotseMapFeed *self);

/* Shows it for as long as the subject is SUBJECT_ANSWER; under another, it does nothing. */
void lotse_map_feed_set_answer(LotseMapFeed *self, const AnswerMap *answer);

/* Rings the places of these units, or that one place. */
void lotse_map_feed_ring_units(LotseMapFeed *self, const GArray *units);
void lotse_map_feed_ring_place(LotseMapFeed *self, Coord at);
