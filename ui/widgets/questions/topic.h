/* A question that the player can ask of a region or a ship. Each is one file in this folder and one
 * row in topics.c; the menus and the answer page follow from that table. */
#pragma once

#include "data/atlas/atlas.h"
#include "engine/plans/review.h"
#include "engine/plans/supplies.h"
#include "ui/widgets/questions/answer-sheet.h"

enum {
    DIALS_MAX = 3,
};

typedef enum {
    DIAL_NUMBER,
    DIAL_TURN, /* a number of weeks, shown as the turn in which they are over */
    DIAL_SWITCH,
} DialKind;

/* Something that the player can set above the answer. */
typedef struct {
    const char *label; /* untranslated; NULL ends the list */
    DialKind kind;
    int usual, least, most, step;
} Dial;

/* One asking of a question, with all that a worker needs to answer it. */
typedef struct {
    Coord at;
    Id subject; /* one of Topic.subjects(), or ID_NONE */
    int dials[DIALS_MAX];
    Request *conditions; /* those of the draft, for nobody and to nowhere */
    Atlas *atlas;        /* only to be read */
    Review *review;
    Supplies *supplies;
    GPtrArray *standing; /* Route: the ROUTEs in the report */
} Inquiry;

/* A ship or a unit that a question can be about. */
typedef struct {
    Id id; /* whatever the topic knows it by */
    Id ship;
    char *name;
} TopicSubject;

typedef struct {
    const char *key;
    const char *title; /* untranslated */
    Dial dials[DIALS_MAX];
    /* Whether it can be asked in the region. NULL for everywhere. */
    bool (*applies)(const World *world, RegionId region);
    /* Appends each TopicSubject in the region, the likeliest first. Without any, the question is
     * not offered. NULL for a question about the region itself. */
    void (*subjects)(const World *world, RegionId region, GArray *subjects);
    bool takes_any_ship; /* as a subject, also one that is elsewhere or gone */
    /* These two run on a worker. The second gives the shades for one AnswerRow.id, and may be NULL.
     */
    void (*answer)(Planner *planner, const Inquiry *inquiry, AnswerSheet *sheet);
    uint8_t *(*shade_row)(Planner *planner, const Inquiry *inquiry, Id row);
} Topic;

/* Ends with NULL. */
extern const Topic *const topics[];

/* NULL for an unknown key. */
const Topic *topic_find(const char *key);

/* Each TopicSubject at the place, and `ship` if the topic takes any, in an array that frees their
 * names. */
GArray *topic_subjects(const Topic *topic, const World *world, Coord at, Id ship);

/* Whether it can be asked of the place, and of that ship there unless `ship` is ID_NONE. */
bool topic_applies(const Topic *topic, const World *world, Coord at, Id ship);
