/* The one A*. It knows states, costs and dominance; a Guide (see forward.c) supplies the moves and
 * the heuristic. */
#pragma once

#include "engine/search/frontier.h"
#include "engine/world/world.h"

/* A sum of Costs. */
typedef int64_t Score;
#define SCORE_NEVER ((Score)1 << 39)

/* Numbered from 1, so that fresh memory means "none". */
typedef uint32_t NodeId;
enum {
    NODE_NONE = 0,
    SEARCH_NODES_MAX = 1 << 24,
    /* A key holds the cost above the steps, so steps only break ties. */
    SEARCH_STEP_BITS = 24,
    SEARCH_STEPS_MAX = (1 << SEARCH_STEP_BITS) - 1,
};

/* Nodes of equal state compete with each other. */
typedef struct {
    RegionId region;
    uint16_t week; /* counted only as long as it makes a difference */
    uint8_t stage; /* the index of the next waypoint */
    uint8_t shore;
    bool departed;
    bool marching;
    bool sheltered; /* has spent a week's end safely ashore, where a query asks for that */
} State;

typedef struct {
    State state;
    uint32_t steps;
    Score cost;
    uint32_t week; /* from 0 */
    NodeId parent;
    NodeId rival;      /* the next live node in the same region */
    uint8_t left;      /* points left this week; more is never worse */
    uint8_t direction; /* of the step from the parent, or DIRECTION_NONE */
    bool held;         /* a guard took one of the weeks since the parent */
    bool beaten;
} Node;

/* Lower bounds on what is still to come; a cost of SCORE_NEVER prunes the node. */
typedef struct {
    Score cost;
    uint32_t steps;
} Estimate;

typedef struct Search Search;

typedef struct {
    /* Calls search_offer() for each successor. */
    void (*expand)(void *data, Search *search, NodeId id);
    Estimate (*estimate)(void *data, const Node *node);
    /* Optional: works harder on a node that is about to be expanded, but only until it knows
     * whether the estimate exceeds `enough`. */
    Estimate (*sharpen)(void *data, const Node *node, Score enough);
    /* Optional: sees each node as it is opened and closed. */
    void (*watch)(void *data, const Node *node, bool closed);
    void *data;
    /* Until this week spells wear off, so a node cannot beat one of an earlier week. */
    uint32_t steady_week;
} Guide;

struct Search {
    Guide guide;
    Node *nodes;
    uint32_t n_nodes, nodes_size;
    NodeId *first_in_region;
    uint32_t regions_size;
    Frontier frontier;
    int64_t expanded;
    bool stopped;                       /* at SEARCH_NODES_MAX, by an interrupt or by its guide */
    bool (*is_interrupted)(void *data); /* may be NULL; outlasts search_start() */
    void *interrupt_data;
};

Search *search_new(void);
void search_free(Search *search);

/* Forgets the last search, in time proportional to its size, and keeps the memory. */
void search_start(Search *search, Guide guide, int32_t n_regions);

/* The second half of search_offer(). */
void search_open(Search *search, Node node);

/* Expands the best open node and returns it; NODE_NONE once there is none. */
NodeId search_advance(Search *search);

static inline const Node *search_node(const Search *search, NodeId id)
{
    return &search->nodes[id];
}

/* The start of the chain of live nodes in a region; Node.rival continues it. */
static inline NodeId search_first_in(const Search *search, RegionId region)
{
    return (uint32_t)region < search->regions_size ? search->first_in_region[region] : NODE_NONE;
}

/* Without `&&`, from which GCC makes wide loads that stall on the narrow stores just before. */
static inline bool state_equal(State a, State b)
{
    return ((a.region ^ b.region) | (a.week ^ b.week) | (a.stage ^ b.stage) | (a.shore ^ b.shore) |
            (a.departed ^ b.departed) | (a.marching ^ b.marching) | (a.sheltered ^ b.sheltered)) ==
           0;
}

static inline bool node_dominates(const Search *search, const Node *a, const Node *b)
{
    return state_equal(a->state, b->state) && a->left >= b->left &&
           MIN(a->week, search->guide.steady_week) <= b->week &&
           (a->cost < b->cost || (a->cost == b->cost && a->steps <= b->steps));
}

/* Opens the node unless a rival is at least as good. Pointers to nodes do not survive this.
 * Most offers fail, and inline they fail without the node ever leaving the registers. */
static inline void search_offer(Search *search, Node node)
{
    for (NodeId id = search_first_in(search, node.state.region); id != NODE_NONE;
         id = search->nodes[id].rival)
        if (node_dominates(search, &search->nodes[id], &node))
            return;
    search_open(search, node);
}
