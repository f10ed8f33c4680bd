#include "engine/search/search.h"

#include <string.h>

enum {
    NODES_BETWEEN_INTERRUPTS = 1024,
    FEWEST_NODES = 256,
    SLOTS_A_NODE = 2,
};

void search_clear(Search *search)
{
    g_free(search->nodes);
    g_free(search->lists);
    bucket_queue_clear(&search->open);
}

/* A node is compared with the rivals in its region's common list. One that only its week tells from
 * them goes into a list for that season instead, and so does one before the horizon: there may be
 * hundreds of weeks, and each list stays short. Lists that share a slot are mixed. */
static inline NodeId *list_of(const Search *search, const Node *node)
{
    const uint32_t golden_ratio = 0x9E3779B9;
    uint32_t list = (uint32_t)node->season * WAYPOINTS_MAX + node->at.stage;
    uint32_t slot = (uint32_t)node->at.week.region + list * golden_ratio;
    return &search->lists[slot & (SLOTS_A_NODE * (uint32_t)search->size - 1)];
}

static inline void put_in_list(Search *search, NodeId id)
{
    Node *node = &search->nodes[id];
    NodeId *list = list_of(search, node);
    node->rival = *list;
    *list = id;
}

/* Makes room for so many nodes. */
static void resize(Search *search, int32_t size)
{
    if (size > search->allocated) {
        search->allocated = size;
        search->nodes = g_renew(Node, search->nodes, (gsize)size);
        search->lists = g_renew(NodeId, search->lists, SLOTS_A_NODE * (gsize)size);
    }
    search->size = size;
    memset(search->lists, 0, SLOTS_A_NODE * (gsize)size * sizeof(NodeId));
    for (NodeId id = 1; id < search->n_nodes; id++)
        if (!search->nodes[id].beaten)
            put_in_list(search, id);
}

void search_start(Search *search, Rivalry rivalry)
{
    bucket_queue_empty(&search->open);
    search->rivalry = rivalry;
    search->n_nodes = 1;
    search->expanded = 0;
    search->stopped = false;
    resize(search, FEWEST_NODES);
}

/* Whether `a` is as good, if their weeks and storms do not matter. More points left are never
 * worse. */
static inline bool matches(const Node *a, const Node *b)
{
    const Position *one = &a->at;
    const Position *other = &b->at;
    return one->week.region == other->week.region && one->week.left >= other->week.left &&
           packed_cost(a->cost) <= packed_cost(b->cost) && one->stage == other->stage &&
           one->week.shore == other->week.shore && one->marching == other->marching &&
           one->departed == other->departed && one->sheltered == other->sheltered;
}

static inline bool weeks_compare(const Rivalry *rivalry, const Node *a, const Node *b)
{
    int one = a->at.week.number;
    int other = b->at.week.number;
    return one == other ||
           (MIN(one, other) >= rivalry->horizon && MIN(one, rivalry->steady) <= other &&
            (rivalry->year == 0 || MIN(one, other) >= STORMS_MATTER_WEEKS ||
             packed_cost(a->cost) < packed_cost(b->cost) || (one - other) % rivalry->year == 0));
}

static inline bool beats(const Rivalry *rivalry, const Node *a, const Node *b)
{
    return matches(a, b) && a->cost <= b->cost && weeks_compare(rivalry, a, b);
}

/* Whether a rival in the node's list beats it. It learns of its season from the common list. */
static inline bool is_beaten(const Search *search, Node *node)
{
    const Rivalry *rivalry = &search->rivalry;
    int week = node->at.week.number;
    for (NodeId id = *list_of(search, node); id != NODE_NONE; id = search->nodes[id].rival) {
        const Node *rival = &search->nodes[id];
        if (beats(rivalry, rival, node))
            return true;
        if (node->season == SEASON_ANY && matches(rival, node) &&
            !weeks_compare(rivalry, rival, node))
            node->season = (uint16_t)(1 + (rivalry->year > 0 ? week % rivalry->year : week));
    }
    return false;
}

bool search_admits(const Search *search, Node *node)
{
    int week = node->at.week.number;
    if (week < search->rivalry.horizon) {
        node->season = (uint16_t)(1 + week);
        return !is_beaten(search, node);
    }
    node->season = SEASON_ANY;
    return !is_beaten(search, node) && (node->season == SEASON_ANY || !is_beaten(search, node));
}

void search_open(Search *search, const Node *node, PackedCost key)
{
    if (search->n_nodes >= SEARCH_NODES_MAX) {
        search->stopped = true;
        return;
    }
    if (search->n_nodes == search->size)
        resize(search, 2 * search->size);
    for (NodeId *link = list_of(search, node); *link != NODE_NONE;) {
        Node *rival = &search->nodes[*link];
        rival->beaten = beats(&search->rivalry, node, rival);
        if (rival->beaten)
            *link = rival->rival;
        else
            link = &rival->rival;
    }
    NodeId id = search->n_nodes++;
    search->nodes[id] = *node;
    put_in_list(search, id);
    bucket_queue_push(&search->open, key, id);
}

NodeId search_take(Search *search, PackedCost *key)
{
    if (search->expanded % NODES_BETWEEN_INTERRUPTS == 0 && search->is_interrupted &&
        search->is_interrupted(search->interrupt_data))
        search->stopped = true;
    while (!bucket_queue_is_empty(&search->open) && !search->stopped) {
        *key = bucket_queue_least_key(&search->open);
        NodeId id = bucket_queue_pop(&search->open);
        if (!search->nodes[id].beaten)
            return id;
    }
    return NODE_NONE;
}

void search_postpone(Search *search, NodeId id, PackedCost key)
{
    bucket_queue_push(&search->open, key, id);
}
