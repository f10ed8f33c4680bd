/* Finds in the world those whom a request moves. */
#pragma once

#include "engine/route/error.h"
#include "engine/route/request.h"

typedef struct {
    Traveller first;    /* the ship, where there is a march */
    Traveller marchers; /* as one, at the pace of the slowest; else the same as `first` */
    bool ashore;        /* the marchers are no longer aboard */
} Party;

/* Fails with PLANNER_ERROR_BAD_REQUEST. */
bool party_of_request(const World *world, const Request *request, Party *party, GError **error);

/* Who the request moves first. Fails with PLANNER_ERROR_BAD_REQUEST. */
bool request_traveller(const World *world, const Request *request, Traveller *traveller,
                       GError **error);
