#include "engine/search/search.h"

enum {
    NODES_BETWEEN_INTERRUPTS = 1024
};

void search_clear(Search *search)
{
    g_free(search->nodes);
    g_free(search->first_in_region);
    bucket_queue_clear(&search->open);
}

void search_start(Search *search, Rivalry rivalry, int32_t n_regions)
{
    for (NodeId id = 1; id < search->n_nodes; id++)
        search->first_in_region[search->nodes[id].at.week.region] = NODE_NONE;
    if (search->regions_size < n_regions) {
        g_free(search->first_in_region);
        search->first_in_region = g_new0(NodeId, (gsize)n_regions);
        search->regions_size = n_regions;
    }
    bucket_queue_empty(&search->open);
    search->rivalry = rivalry;
    search->n_nodes = 1;
    search->expanded = 0;
    search->stopped = false;
}

/* Of two nodes in one region and stage. More points left are never worse. */
static inline bool beats(const Rivalry *rivalry, const Node *a, const Node *b)
{
    const Position *one = &a->at;
    const Position *other = &b->at;
    if (a->cost > b->cost || one->week.left < other->week.left ||
        one->week.shore != other->week.shore || one->marching != other->marching ||
        one->departed != other->departed || one->sheltered != other->sheltered)
        return false;
    return one->week.number == other->week.number ||
           (MIN(one->week.number, other->week.number) >= rivalry->horizon &&
            MIN(one->week.number, rivalry->steady) <= other->week.number &&
            (rivalry->year == 0 || packed_cost(a->cost) < packed_cost(b->cost) ||
             (one->week.number - other->week.number) % rivalry->year == 0));
}

/* The link to the first of the region's nodes that is in the node's stage or an earlier one. */
static NodeId *first_rival(const Search *search, const Node *node)
{
    NodeId *link = &search->first_in_region[node->at.week.region];
    while (*link != NODE_NONE && search->nodes[*link].at.stage > node->at.stage)
        link = &search->nodes[*link].rival;
    return link;
}

static bool is_rival(const Search *search, NodeId id, const Node *node)
{
    return id != NODE_NONE && search->nodes[id].at.stage == node->at.stage;
}

bool search_has_better(const Search *search, const Node *node)
{
    for (NodeId id = *first_rival(search, node); is_rival(search, id, node);
         id = search->nodes[id].rival)
        if (beats(&search->rivalry, &search->nodes[id], node))
            return true;
    return false;
}

void search_open(Search *search, const Node *node, PackedCost key)
{
    if (search->n_nodes >= SEARCH_NODES_MAX) {
        search->stopped = true;
        return;
    }
    if (search->n_nodes >= search->nodes_size) {
        search->nodes_size = MAX(2 * search->nodes_size, 1024);
        search->nodes = g_renew(Node, search->nodes, (gsize)search->nodes_size);
    }
    NodeId *first = first_rival(search, node);
    for (NodeId *link = first; is_rival(search, *link, node);) {
        Node *rival = &search->nodes[*link];
        rival->beaten = beats(&search->rivalry, node, rival);
        if (rival->beaten)
            *link = rival->rival;
        else
            link = &rival->rival;
    }
    NodeId id = search->n_nodes++;
    search->nodes[id] = *node;
    search->nodes[id].rival = *first;
    *first = id;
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
