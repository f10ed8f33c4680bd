/* The nodes of an A*: which are open, and which are beaten by a better one in the same region. The
 * moves and the heuristic are in forward.c. */
#pragma once

#include "engine/route/position.h"
#include "engine/search/bucket-queue.h"
#include "engine/search/packed-cost.h"

/* Numbered from 1, so that fresh memory means "none". */
typedef int32_t NodeId;
enum {
    NODE_NONE = 0,
    SEASON_ANY = 0,
    SEARCH_NODES_MAX = 1 << 24,
    /* To find the safest of equally good routes, a search has to visit them all. Further ahead than
     * this, that is not worth it. */
    STORMS_MATTER_WEEKS = 100,
};

typedef struct {
    Position at;
    PackedCost cost; /* includes the week that it is in */
    NodeId parent;
    NodeId rival;      /* the next live node in its list */
    uint16_t season;   /* which of its region's lists that is */
    uint8_t direction; /* of the step from the parent, or DIRECTION_NONE */
    bool held;         /* a guard took one of the weeks since the parent */
    bool is_rough;     /* its key may be too low */
    bool beaten;
} Node;

/* When nodes of different weeks can be compared. */
typedef struct {
    int horizon; /* before this week, not at all */
    int steady;  /* before this one spells wear off, so only the earlier can beat the later */
    int year;    /* unless 0, storms recur after so many weeks; in between, only the cheaper wins */
} Rivalry;

/* Starts out zeroed. */
typedef struct {
    Rivalry rivalry;
    Node *nodes;
    NodeId *lists;
    int32_t n_nodes;
    int32_t size, allocated; /* powers of two: the room in this search, and the most so far */
    BucketQueue open;
    int64_t expanded;
    bool stopped;                       /* at SEARCH_NODES_MAX, by an interrupt or by its user */
    bool (*is_interrupted)(void *data); /* may be NULL; outlasts search_start() */
    void *interrupt_data;
} Search;

void search_clear(Search *search);

/* Forgets the last search, and keeps the memory. */
void search_start(Search *search, Rivalry rivalry);

/* False if a node that the search has is at least as good. Otherwise it sets the node's season. */
bool search_admits(const Search *search, Node *node);

/* Opens a node that it has just admitted. Pointers to nodes do not survive this. */
void search_open(Search *search, const Node *node, PackedCost key);

/* Takes off the open node with the least key; NODE_NONE once there is none, or it has stopped. */
NodeId search_take(Search *search, PackedCost *key);

/* Opens a node again that was taken off. */
void search_postpone(Search *search, NodeId id, PackedCost key);
