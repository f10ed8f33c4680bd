/* What every command of lotse-cli provides, and what it is given. */
#pragma once

#include "app/cli/request-options.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_FINDING = 1, /* no route, or something wrong in the orders */
    STATUS_BAD_INPUT = 2,
} Status;

typedef struct {
    char **arguments; /* what remains after the command's name and the options */
    int n_arguments;
    const char *rules_path;  /* --rules, or NULL */
    const char *orders_path; /* --orders, or NULL */
    Id faction;              /* --faction, or ID_NONE */
    const RequestOptions *request;
    bool json;
} Invocation;

typedef enum {
    ARGUMENTS_ONE,
    ARGUMENTS_NONE,
    ARGUMENTS_ONE_OR_TWO,
    ARGUMENTS_TWO,
    ARGUMENTS_TWO_OR_MORE,
} Arguments;

typedef struct {
    const char *name;
    /* Untranslated. */
    const char *usage;   /* "SOURCE [ORDER_FILE]" */
    const char *summary; /* one line */
    const char *details; /* closes --help; may be NULL */
    Arguments arguments;
    RequestParts takes_request;
    bool takes_json;
    bool takes_orders; /* it can plan in the world after an order file */
    /* Options with text take G_OPTION_ARG_FILENAME, which keeps UTF-8 whole in any locale. */
    const GOptionEntry *options;
    /* An error that is set goes to standard error, whatever the status. */
    Status (*run)(const Invocation *invocation, GError **error);
} Command;

extern const Command info_command;
extern const Command regions_command;
extern const Command units_command;
extern const Command import_command;
extern const Command reports_command;
extern const Command remove_command;
extern const Command export_command;
extern const Command overrule_command;
extern const Command route_command;
extern const Command simulate_command;
extern const Command orders_command;
extern const Command plans_command;
extern const Command check_command;
extern const Command forecast_command;
extern const Command fleet_command;
extern const Command transport_command;
extern const Command reach_command;
extern const Command threats_command;
extern const Command explore_command;
extern const Command history_command;
extern const Command suppose_command;
extern const Command map_command;
extern const Command example_command;
