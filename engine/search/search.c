#include "engine/search/search.h"

#include <string.h>

enum {
    NODES_BETWEEN_INTERRUPTS = 1024
};

Search *search_new(void)
{
    return g_new0(Search, 1);
}

void search_free(Search *search)
{
    if (!search)
        return;
    g_free(search->nodes);
    g_free(search->first_in_region);
    frontier_clear(&search->frontier);
    g_free(search);
}

void search_start(Search *search, Guide guide, int32_t n_regions)
{
    for (NodeId id = 1; id < search->n_nodes; id++)
        search->first_in_region[search->nodes[id].state.region] = NODE_NONE;
    if (search->regions_size < (uint32_t)n_regions) {
        g_free(search->first_in_region);
        search->first_in_region = g_new0(NodeId, (gsize)n_regions);
        search->regions_size = (uint32_t)n_regions;
    }
    frontier_empty(&search->frontier);
    search->guide = guide;
    search->n_nodes = 1;
    search->expanded = 0;
    search->stopped = false;
}

/* A chart that takes the unknown for sea gains regions as the search goes. */
static void make_room_for_region(Search *search, RegionId region)
{
    uint32_t size = 2 * (uint32_t)region + 1;
    search->first_in_region = g_renew(NodeId, search->first_in_region, size);
    memset(search->first_in_region + search->regions_size, 0,
           (size - search->regions_size) * sizeof(NodeId));
    search->regions_size = size;
}

static bool make_room_for_node(Search *search)
{
    if (search->nodes_size >= SEARCH_NODES_MAX) {
        search->stopped = true;
        return false;
    }
    search->nodes_size = MAX(2 * search->nodes_size, 1024);
    search->nodes = g_renew(Node, search->nodes, search->nodes_size);
    return true;
}

static uint64_t key_of(const Node *node, Estimate estimate)
{
    uint32_t steps = MIN(node->steps + estimate.steps, SEARCH_STEPS_MAX);
    return (uint64_t)(node->cost + estimate.cost) << SEARCH_STEP_BITS | steps;
}

static void unchain_beaten(Search *search, const Node *winner)
{
    for (NodeId *link = &search->first_in_region[winner->state.region]; *link != NODE_NONE;) {
        Node *rival = &search->nodes[*link];
        rival->beaten = node_dominates(search, winner, rival);
        if (rival->beaten)
            *link = rival->rival;
        else
            link = &rival->rival;
    }
}

void search_open(Search *search, Node node)
{
    RegionId region = node.state.region;
    if (G_UNLIKELY((uint32_t)region >= search->regions_size))
        make_room_for_region(search, region);
    Estimate estimate = search->guide.estimate(search->guide.data, &node);
    if (node.cost + estimate.cost >= SCORE_NEVER ||
        (G_UNLIKELY(search->n_nodes >= search->nodes_size) && !make_room_for_node(search)))
        return;

    unchain_beaten(search, &node);
    NodeId id = search->n_nodes++;
    search->nodes[id] = node;
    search->nodes[id].rival = search->first_in_region[region];
    search->first_in_region[region] = id;
    frontier_push(&search->frontier, key_of(&node, estimate), id);
    if (G_UNLIKELY(search->guide.watch))
        search->guide.watch(search->guide.data, &node, false);
}

/* Puts the node back, or drops it, if a closer look shows that its turn has not come. */
static bool postpone(Search *search, NodeId id, uint64_t key)
{
    const Node *node = &search->nodes[id];
    Score enough = (Score)(key >> SEARCH_STEP_BITS) - node->cost;
    Estimate estimate = search->guide.sharpen(search->guide.data, node, enough);
    if (node->cost + estimate.cost >= SCORE_NEVER)
        return true;
    if (key_of(node, estimate) <= key)
        return false;
    frontier_push(&search->frontier, key_of(node, estimate), id);
    return true;
}

NodeId search_advance(Search *search)
{
    if (search->expanded % NODES_BETWEEN_INTERRUPTS == 0 && search->is_interrupted &&
        search->is_interrupted(search->interrupt_data))
        search->stopped = true;
    while (!frontier_is_empty(&search->frontier) && !search->stopped) {
        uint64_t key = frontier_least_key(&search->frontier);
        NodeId id = frontier_pop(&search->frontier);
        if (search->nodes[id].beaten || (search->guide.sharpen && postpone(search, id, key)))
            continue;
        search->expanded++;
        if (G_UNLIKELY(search->guide.watch))
            search->guide.watch(search->guide.data, &search->nodes[id], true);
        search->guide.expand(search->guide.data, search, id);
        return id;
    }
    return NODE_NONE;
}
