/* The fleet that the player is putting together, kept planned in the background.
 *
 *   changed () */
#pragma once

#include "ui/model/plan-book.h"

enum {
    MUSTER_EVERYONE = -1,
};

typedef struct {
    Request *request;
    bool has_target;
    char *obstacle; /* why it has no route even alone, or NULL */
} Member;

typedef struct {
    GArray *members; /* Member */
    FleetTerms terms;
    int addressed;     /* the member who gets the next target, or MUSTER_EVERYONE */
    GPtrArray *routes; /* a Route for each member; NULL while there are none */
    char *reason;      /* why there are none; NULL while busy or short of a target */
    bool busy;
    bool saved; /* the routes are those of saved plans */
    int week;   /* the one that the map shows */
} MusterState;

#define LOTSE_TYPE_MUSTER (lotse_muster_get_type())
G_DECLARE_FINAL_TYPE(LotseMuster, lotse_muster, LOTSE, MUSTER, GObject)

/* Both must outlive the muster. */
LotseMuster *lotse_muster_new(LotseSession *session, LotsePlanBook *book);

const MusterState *lotse_muster_get(LotseMuster *self);

/* The weeks until the last member arrives; 0 without routes. */
int lotse_muster_count_weeks(LotseMuster *self);

/* Starts anew with these units. One with a plan keeps its target and conditions; the others take
 * the conditions of `model`. */
void lotse_muster_gather(LotseMuster *self, const GArray *units, const Request *model);

/* Starts anew with the saved fleet to which this plan belongs. */
void lotse_muster_load(LotseMuster *self, const Plan *plan);

void lotse_muster_dismiss(LotseMuster *self, guint member);
/* Dismisses all who have an obstacle. */
void lotse_muster_dismiss_hindered(LotseMuster *self);
guint lotse_muster_count_hindered(LotseMuster *self);
void lotse_muster_address(LotseMuster *self, int member);
void lotse_muster_set_target(LotseMuster *self, Coord to);
void lotse_muster_set_terms(LotseMuster *self, const FleetTerms *terms);
void lotse_muster_set_week(LotseMuster *self, int week);

/* The routes as plans: as one fleet, unless the terms ask for nothing. */
GPtrArray *lotse_muster_make_plans(LotseMuster *self);
