/* The state of an export while it is made. Only its own files include this. */
#pragma once

#include "data/orders/editor.h"
#include "data/orders/export.h"

typedef struct {
    const World *world;
    OrderFile *into;
    ExportOptions options;
    Export *export;
    GPtrArray *parts;     /* PlannedOrders */
    GHashTable *taken;    /* the ids of the units that have one, or must be left alone */
    OrderFile *report;    /* the orders in the report, for the units of `parts` */
    GHashTable *riders;   /* from passengers_find() */
    GHashTable *part_of;  /* by the ids of their units */
    GHashTable *exported; /* the PlanStatus.unit of each plan that is */
    GHashTable *temps;    /* the id of a maker to the PlannedOrders of its new units */
    GHashTable *helps; /* the id of a maker or bystander to that of the traveller whom it serves */
} Exporter;

static inline GHashTable *set_of(const GArray *ids)
{
    return ids ? id_set_new(ids) : g_hash_table_new(NULL, NULL);
}

static inline bool has_id(GHashTable *set, Id id)
{
    return g_hash_table_contains(set, GINT_TO_POINTER(id));
}

static inline Id id_of(const GPtrArray *parts, guint index)
{
    return ((const PlannedOrders *)parts->pdata[index])->unit->id;
}

/* export-parts.c */

GArray *parts_ids(const GPtrArray *parts);

void exporter_leave_out(Exporter *exporter, Id unit, const char *why);

GPtrArray *parts_new(void);

/* ID_NONE unless the file makes this unit. */
Id exporter_maker_of(const Exporter *exporter, Id unit);

void exporter_find_parts(Exporter *exporter, const GPtrArray *statuses);

/* The part of a unit that `traveller` needs, if need be a new one. NULL if it must be left alone.
 */
PlannedOrders *exporter_enlist(Exporter *exporter, Id id, Id traveller);

void exporter_enlist_makers(Exporter *exporter);

void exporter_release_passengers(Exporter *exporter);

/* `file` names every unit of a part. Whoever travels by a plan of its own rides no longer. */
void exporter_keep_passengers(Exporter *exporter, const OrderFile *file);

/* export-food.c */

void exporter_add_rations(Exporter *exporter);

/* As Export.left_alone. */
GHashTable *exporter_find_left_alone(const Exporter *exporter, GHashTable *declined);

void exporter_note_food(const Exporter *exporter, GHashTable *declined);

/* export-writing.c */

/* The ids of the units whose orders stay as they are, by the player's choice or newer order. */
GHashTable *exporter_find_declined(Exporter *exporter, const OrderFile *file);

/* Shows the change for every unit, but makes it only for those that are not declined. */
void exporter_make_change(Exporter *exporter, Editor *editor, GHashTable *declined);

/* What one plan orders can upset another, so this looks at the result. */
void exporter_add_notes(const Exporter *exporter, const Editor *editor, GHashTable *declined);
