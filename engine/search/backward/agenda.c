#include "engine/search/backward/agenda.h"

void agenda_empty(Agenda *agenda)
{
    frontier_empty(&agenda->frontier);
    agenda->n_bundles = 0;
    agenda->first_spare = 0;
}

void agenda_clear(Agenda *agenda)
{
    frontier_clear(&agenda->frontier);
    g_free(agenda->bundles);
}

uint32_t agenda_add_bundle(Agenda *agenda, int32_t level)
{
    uint32_t item = agenda->first_spare;
    if (item != 0) {
        agenda->first_spare = agenda->bundles[item].next_spare;
    } else {
        item = ++agenda->n_bundles;
        if (item >= agenda->bundles_size) {
            agenda->bundles_size = 2 * item + 16;
            agenda->bundles = g_renew(Bundle, agenda->bundles, agenda->bundles_size);
        }
    }
    agenda->bundles[item].count = 0;
    frontier_push(&agenda->frontier, (uint64_t)level, item);
    return item;
}

const Bundle *agenda_take(Agenda *agenda)
{
    uint32_t item = frontier_pop(&agenda->frontier);
    agenda->bundles[item].next_spare = agenda->first_spare;
    agenda->first_spare = item;
    return &agenda->bundles[item];
}
