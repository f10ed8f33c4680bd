/* A small game in which one ship carries out its orders from turn to turn. */
#pragma once

#include "data/orders/check.h"
#include "data/orders/export.h"
#include "tests/support/sketch.h"

enum {
    CAPTAIN = 10, /* "a" in orders; also the ship's id */
    CREW = 11,    /* "b" */
    WALKER = 12,  /* "c" */
};

typedef struct Voyage Voyage;
struct Voyage {
    const char *map; /* as for sketch_world() */
    Coord at;
    Direction shore;
    int week;
    const char *locale;
    char order[2048];                                  /* the captain's long order in the report */
    void (*alter)(World *world, const Voyage *voyage); /* adds to each week's world; may be NULL */

    World *world;
    Planner *planner;
    Ledger *ledger; /* of all its exports */
};

/* A caravel, which sails five regions a week, at x,y on no shore. Call voyage_report() next. */
Voyage voyage_at(const char *map, int x, int y);
void voyage_clear(Voyage *voyage);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Voyage, voyage_clear)

/* Makes the world and the planner anew from the fields. */
void voyage_report(Voyage *voyage);

/* The server's turn: carries out the captain's orders, or last week's if `orders` is NULL. */
void voyage_turn(Voyage *voyage, GBytes *orders);

Ship *voyage_ship(World *world);

/* For the captain, to x,y. */
Request *voyage_request(int x, int y);
Plan *voyage_plan(const Voyage *voyage, const Request *request);
Plan *voyage_plan_to(const Voyage *voyage, int x, int y);

OrderFile *voyage_file(const Voyage *voyage, const char *text);

/* The order check without its warnings of hunger, since nobody has silver here. */
OrderCheck *voyage_check(const Voyage *voyage, OrderFile *file);

/* `into` is the text of a file, or NULL. The result counts as written to another file. */
Export *voyage_export(const Voyage *voyage, Plan *plan, const char *into, ExportOptions options);

/* Free with g_free(). */
char *text_of(GBytes *bytes);
