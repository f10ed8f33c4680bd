/* The silver that an export reserves for journeys. */
#include "data/orders/export-private.h"

#include "engine/transport/provisions.h"

/* What is reserved cannot be given, so a member of a transport leaves out its own gifts. */
static int64_t silver_to_give(const PlannedOrders *planned)
{
    const Transport *transport = planned->status ? planned->status->transport : NULL;
    const Timeline *timeline =
        transport ? transport_find_timeline(transport, planned->unit->id) : NULL;
    int64_t silver = 0;
    for (guint i = 0; timeline && i < timeline->actions->len; i++) {
        const Action *action = timeline_action(timeline, i);
        if (action->week == 0 && action_gives_silver(action))
            silver += action->lot.count;
    }
    return silver;
}

/* A new unit cannot reserve, so its maker acts for it. */
static Id actor_of(const Exporter *exporter, const Ration *ration)
{
    return id_is_temp(ration->unit) ? exporter_maker_of(exporter, ration->unit) : ration->unit;
}

void exporter_add_rations(Exporter *exporter)
{
    const Lookahead *lookahead = exporter->options.lookahead;
    for (guint i = 0; lookahead && i < lookahead->rations->len; i++) {
        Ration ration = g_array_index(lookahead->rations, Ration, i);
        if (ration.extra > 0 && !has_id(exporter->exported, ration.journey))
            continue;
        PlannedOrders *planned =
            exporter_enlist(exporter, actor_of(exporter, &ration), ration.journey);
        if (!planned)
            continue;
        ration.total -= silver_to_give(planned);
        planned_orders_feed(planned, &ration, exporter->world->locale);
    }
}

GHashTable *exporter_find_left_alone(const Exporter *exporter, GHashTable *declined)
{
    g_autoptr(GHashTable) units = set_of(NULL);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, exporter->taken);
    for (gpointer id; g_hash_table_iter_next(&iter, &id, NULL);)
        if (!id_is_temp(GPOINTER_TO_INT(id)) && !g_hash_table_contains(exporter->part_of, id))
            g_hash_table_add(units, id);
    g_hash_table_iter_init(&iter, declined);
    for (gpointer id; g_hash_table_iter_next(&iter, &id, NULL);)
        g_hash_table_add(units, id);

    const Lookahead *lookahead = exporter->options.lookahead;
    for (guint i = 0; lookahead && i < lookahead->rations->len; i++)
        if (has_id(units, g_array_index(lookahead->rations, Ration, i).unit))
            return g_steal_pointer(&units);
    return NULL;
}

void exporter_note_food(const Exporter *exporter, GHashTable *declined)
{
    const Lookahead *lookahead = exporter->options.lookahead;
    for (guint i = 0; lookahead && i < lookahead->prospects->len; i++) {
        const Prospect *prospect = &g_array_index(lookahead->prospects, Prospect, i);
        if (!has_id(exporter->exported, prospect->unit) || has_id(declined, prospect->unit))
            continue;
        char *messages[] = {prospect_describe_reserve(prospect),
                            prospect_headline(exporter->world, prospect)};
        for (size_t k = 0; k < G_N_ELEMENTS(messages); k++)
            if (messages[k])
                g_array_append_vals(exporter->export->notes,
                                    &(ExportNote){prospect->unit, false, messages[k]}, 1);
    }
}
