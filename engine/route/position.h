/* Where a traveller is on the journey that a query asks for, and the moves that lead on from there.
 * A move changes the position and returns what it costs; below zero, it is ruled out. */
#pragma once

#include "engine/route/query.h"

typedef struct {
    Week week;     /* which is already paid */
    uint8_t stage; /* the index of the next waypoint */
    bool marching;
    bool departed;
    bool sheltered; /* has spent a week's end safely ashore, where the query asks for that */
} Position;

static inline const Mover *position_mover(const Query *query, const Position *at)
{
    return &query->movers[at->marching];
}

static inline bool position_has_arrived(const Query *query, const Position *at)
{
    return at->stage == query->n_waypoints;
}

Position position_start(const Query *query);

/* Ends so many weeks where it is. */
Price position_rest(const Query *query, Position *at, int weeks);

/* Takes a move that query_move() allows. False if the week's points do not cover it. */
static inline bool position_take(const Query *query, Position *at, Direction direction, Move move)
{
    if (!week_take(&at->week, query->chart, direction, move.step))
        return false;
    at->departed = true;
    return true;
}

/* Lets the step in `direction`, which has just entered the next waypoint, count as a call there. */
Price position_call(const Query *query, Position *at, Direction direction);

/* How many weeks must end right after that call. */
int position_halt_weeks(const Query *query, const Position *at);

/* The call and its halt. */
Price position_pass_waypoint(const Query *query, Position *at, Direction direction);

/* At the start of a week: the passengers march from here, and the ship stays. */
void position_disembark(const Query *query, Position *at);

/* Whether those who are about to set out lose a week by walking off a ship under a guard's eyes. */
bool position_is_held(const Query *query, const Position *at);
