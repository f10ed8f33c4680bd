/* The options that make up a REQUEST, on the command line or in a line of a batch. */
#pragma once

#include "engine/route/request.h"

/* What the options said, before it is checked. */
typedef struct RequestOptions RequestOptions;

typedef enum {
    REQUEST_TRAVELLER = 1 << 0,
    REQUEST_CONDITIONS = 1 << 1, /* with their prices, and the regions to avoid */
    REQUEST_JOURNEY = 1 << 2,    /* the conditions, and where to go */
} RequestParts;

/* Adds the options for these parts to the context, which then fills the result. */
RequestOptions *request_options_new(GOptionContext *context, RequestParts parts);
void request_options_free(RequestOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RequestOptions, request_options_free)

/* Only how to travel. */
bool request_options_conditions(const RequestOptions *options, Request *request, GError **error);

/* Whether any of them was given. */
bool request_options_given(const RequestOptions *options);

/* The request that they describe. Errors are G_OPTION_ERROR and name the value. */
Request *request_options_traveller(const RequestOptions *options, GError **error);
Request *request_options_request(const RequestOptions *options, GError **error);

/* The request in a line of a batch. */
Request *request_of_line(const char *line, GError **error);

/* Fills in what the options leave to the world: the kind of a stand-in, and who marches. */
void request_complete(const World *world, Request *request);
