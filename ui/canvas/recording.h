/* A search, recorded off the main thread so that it can be replayed. */
#pragma once

#include "engine/planner/planner.h"

#include <gio/gio.h>

typedef struct {
    GArray *trace; /* TraceEvent */
    GArray *steps; /* guint: the length of the trace before each node is closed, and at the end */
    int64_t expanded;
    Route *route; /* NULL if there is none */
} Recording;

/* Keeps the world and a copy of the request. */
void recording_make_async(World *world, const Request *request, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled. */
Recording *recording_make_finish(GAsyncResult *result);

void recording_free(Recording *recording);
