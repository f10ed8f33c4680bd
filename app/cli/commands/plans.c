#include "app/cli/output.h"
#include "app/cli/route-output.h"
#include "app/cli/source.h"
#include "data/orders/standing.h"
#include "data/plans/store.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean repair, adopt, remove_plans, list_names;
static char *name_to_give, *name_to_use, *name_to_forget;
static char **unit_names;

static const GOptionEntry options[] = {
    {"unit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &unit_names, N_("Only this unit; may be repeated"),
     N_("ID")},
    {"repair", 0, 0, G_OPTION_ARG_NONE, &repair,
     N_("Plan again what is off course or blocked, and take faster ways"), NULL},
    {"adopt", 0, 0, G_OPTION_ARG_NONE, &adopt, N_("Make plans of the ROUTE orders in the report"),
     NULL},
    {"remove", 0, 0, G_OPTION_ARG_NONE, &remove_plans,
     N_("Remove the plans of these units, or else all that have arrived or are lost"), NULL},
    {"name", 0, 0, G_OPTION_ARG_FILENAME, &name_to_give,
     N_("Keep the stops and conditions of the unit’s plan under this name"), N_("NAME")},
    {"use", 0, 0, G_OPTION_ARG_FILENAME, &name_to_use, N_("Send the units along this named route"),
     N_("NAME")},
    {"forget", 0, 0, G_OPTION_ARG_FILENAME, &name_to_forget, N_("Remove this named route"),
     N_("NAME")},
    {"names", 0, 0, G_OPTION_ARG_NONE, &list_names, N_("List the named routes"), NULL},
    G_OPTION_ENTRY_NULL,
};

typedef struct {
    Atlas *atlas;
    const World *world;
    Planner *planner;
    GArray *units;        /* Id; empty for all */
    GPtrArray *statuses;  /* PlanStatus */
    GHashTable *messages; /* by unit: what a repair did */
    bool failed;          /* for some unit there was no route */
} Session;

static bool refuse(GError **error, const char *message)
{
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
    return false;
}

static bool check_options(GError **error)
{
    if (repair + adopt + remove_plans + list_names + !!name_to_give + !!name_to_use +
            !!name_to_forget >
        1)
        return refuse(error, _("Give only one of --repair, --adopt, --remove, --name, --use, "
                               "--forget and --names"));
    if (name_to_give && (!unit_names || unit_names[1]))
        return refuse(error, _("--name needs one --unit"));
    return !name_to_use || unit_names || refuse(error, _("--use needs --unit"));
}

static const PlanStatus *status_of(const Session *session, Id unit)
{
    for (guint i = 0; i < session->statuses->len; i++)
        if (((const PlanStatus *)session->statuses->pdata[i])->unit == unit)
            return session->statuses->pdata[i];
    return NULL;
}

static bool read_units(Session *session, GError **error)
{
    for (char **name = unit_names; name && *name; name++) {
        Id id = ID_NONE;
        bool valid = id_parse(*name, &id);
        bool needs_plan = !adopt && !name_to_use;
        if (!valid ||
            !(needs_plan ? !!status_of(session, id) : !!world_find_unit(session->world, id))) {
            g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        needs_plan ? _("There is no plan for unit “%s”")
                                   : _("The report shows no unit “%s”"),
                        *name);
            return false;
        }
        g_array_append_val(session->units, id);
    }
    return true;
}

static bool is_chosen(const Session *session, Id unit)
{
    for (guint i = 0; i < session->units->len; i++)
        if (g_array_index(session->units, Id, i) == unit)
            return true;
    return session->units->len == 0;
}

static bool review(Session *session, GError **error)
{
    g_clear_pointer(&session->statuses, g_ptr_array_unref);
    session->statuses = plan_store_review(session->atlas, session->planner, error);
    return session->statuses != NULL;
}

static bool save(Session *session, const GPtrArray *plans, GError **error)
{
    return plans->len == 0 || (plan_store_save(session->atlas, session->world, plans, error) &&
                               review(session, error));
}

static bool repair_plans(Session *session, const PlanStatus *only, GError **error)
{
    g_autoptr(GPtrArray) repairs = plans_repair(session->planner, session->statuses, only);
    for (guint i = 0; i < repairs->len; i++) {
        const Repair *done = repairs->pdata[i];
        session->failed |= !done->after;
        g_hash_table_insert(session->messages, GINT_TO_POINTER(done->before->unit),
                            g_strdup(done->message));
    }
    g_autoptr(GPtrArray) plans = repairs_plans(repairs);
    return save(session, plans, error);
}

static bool repair_chosen(Session *session, GError **error)
{
    for (guint i = 0; i < session->units->len; i++) {
        const PlanStatus *status = status_of(session, g_array_index(session->units, Id, i));
        if (status && !repair_plans(session, status, error))
            return false;
    }
    return session->units->len > 0 || repair_plans(session, NULL, error);
}

static void tell_failure(Session *session, Id unit, const GError *why)
{
    fprintf(stderr, _("Unit %s: %s\n"), id_text(unit).text, why->message);
    session->failed = true;
}

/* Unless units are named, a plan that exists is never replaced. */
static bool adopt_routes(Session *session, GError **error)
{
    g_autoptr(GPtrArray) plans = plan_array_new();
    for (guint i = 0; i < session->world->units->len; i++) {
        const Unit *unit = world_unit_at(session->world, i);
        g_autoptr(Route) route = standing_route(session->world, unit);
        if (session->units->len > 0 ? !is_chosen(session, unit->id)
                                    : !route || status_of(session, unit->id))
            continue;
        g_autoptr(GError) why = NULL;
        Plan *plan = standing_route_adopt(session->planner, unit, &why);
        if (plan)
            g_ptr_array_add(plans, plan);
        else
            tell_failure(session, unit->id, why);
    }
    return save(session, plans, error);
}

static bool use_named_route(Session *session, GError **error)
{
    g_autoptr(GPtrArray) plans = plan_array_new();
    for (guint i = 0; i < session->units->len; i++) {
        Id unit = g_array_index(session->units, Id, i);
        g_autoptr(Request) request =
            named_route_load(session->atlas, session->world, name_to_use, unit, error);
        if (!request)
            return false;
        g_autoptr(GError) why = NULL;
        g_autoptr(Route) route = planner_route(session->planner, request, NULL, &why);
        if (route)
            g_ptr_array_add(plans, plan_new(session->world, request, route));
        else
            tell_failure(session, unit, why);
    }
    return save(session, plans, error);
}

static bool remove_chosen(Session *session, GError **error)
{
    g_autoptr(GPtrArray) plans = plan_array_new();
    for (guint i = 0; i < session->statuses->len; i++) {
        const PlanStatus *status = session->statuses->pdata[i];
        if (session->units->len > 0 ? is_chosen(session, status->unit) : !status->request)
            g_ptr_array_add(plans, plan_ref(status->plan));
    }
    return plan_store_remove(session->atlas, session->world, plans, error) &&
           review(session, error);
}

static bool act(Session *session, GError **error)
{
    if (name_to_give) {
        const Plan *plan = status_of(session, g_array_index(session->units, Id, 0))->plan;
        return named_route_save(session->atlas, session->world, name_to_give, plan->request,
                                plan->route, error);
    }
    if (name_to_use)
        return use_named_route(session, error);
    if (adopt)
        return adopt_routes(session, error);
    if (remove_plans)
        return remove_chosen(session, error);
    return !repair || repair_chosen(session, error);
}

/* Sentences on the plan, each NULL if there is nothing to say. */
typedef struct {
    const char *repaired;
    char *faster;
} Remarks;

static void print_json(const Session *session, const PlanStatus *status, Remarks remarks)
{
    json_t *object =
        json_pack("{s:o, s:s, s:o}", "to", output_coord(status->plan->request->to), "state",
                  plan_state_key(status->state), "at", output_coord(status->at));
    if (status->remaining)
        json_object_update_new(object, route_output_json(session->world, status->remaining));
    else if (status->state == PLAN_ARRIVED)
        json_object_update_new(object, json_pack("{s:i, s:i, s:[], s:n}", "weeks", 0, "steps", 0,
                                                 "legs", "route_order"));
    else
        json_object_update_new(object, route_output_refusal(status->cause));
    /* After a landing, the route still names the captain. */
    json_t *fleet = status->plan->fleet != 0 ? json_integer(status->plan->fleet) : NULL;
    json_object_update_new(object,
                           json_pack("{s:o, s:b, s:o*, s:s*, s:s*}", "unit",
                                     output_id(status->unit), "as_if", status->as_if, "fleet",
                                     fleet, "repair", remarks.repaired, "faster", remarks.faster));
    output_json(object);
}

static void print_text(const Session *session, const PlanStatus *status, Remarks remarks)
{
    g_autofree char *target = world_describe_place(session->world, status->plan->request->to);
    printf(_("Unit %s to %s: %s\n"), id_text(status->unit).text, target,
           plan_state_title(status->state));
    g_autofree char *summary = status->remaining ? route_summary(status->remaining) : NULL;
    const char *lines[] = {summary, status->cause, remarks.repaired, remarks.faster,
                           status->as_if ? plan_as_if_text() : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        if (lines[i])
            printf("  %s\n", lines[i]);
    if (status->remaining && session->units->len > 0)
        route_output_print(session->world, status->remaining);
}

static void print_plans(const Session *session, bool json)
{
    for (guint i = 0; i < session->statuses->len; i++) {
        const PlanStatus *status = session->statuses->pdata[i];
        if (!remove_plans && !is_chosen(session, status->unit))
            continue;
        g_autoptr(Route) faster = repair ? NULL : plan_faster_route(session->planner, status);
        g_autofree char *news = faster ? plan_describe_faster(status, faster) : NULL;
        Remarks remarks = {g_hash_table_lookup(session->messages, GINT_TO_POINTER(status->unit)),
                           news};
        (json ? print_json : print_text)(session, status, remarks);
    }
    if (session->statuses->len == 0 && !json)
        puts(_("There are no plans."));
}

static bool print_names(Atlas *atlas, GError **error)
{
    g_auto(GStrv) names = named_route_names(atlas, error);
    for (char **name = names; name && *name; name++)
        puts(*name);
    return names != NULL;
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(Atlas) atlas = NULL;
    g_autoptr(World) world = check_options(error) ? source_open(invocation, &atlas, error) : NULL;
    if (!world)
        return STATUS_BAD_INPUT;
    if (!atlas_path(atlas) && (adopt || name_to_use)) {
        refuse(error, _("Plans are kept in an atlas, not in a report; see lotse-cli import"));
        return STATUS_BAD_INPUT;
    }
    if (list_names || name_to_forget) {
        bool done = list_names ? print_names(atlas, error)
                               : named_route_remove(atlas, name_to_forget, error);
        return done ? STATUS_DONE : STATUS_BAD_INPUT;
    }

    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    g_autoptr(GHashTable) messages = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Session session = {atlas, world, planner, units, NULL, messages, false};
    bool done = review(&session, error) && read_units(&session, error) && act(&session, error);
    if (done)
        print_plans(&session, invocation->json);
    g_clear_pointer(&session.statuses, g_ptr_array_unref);
    if (!done)
        return STATUS_BAD_INPUT;
    return session.failed ? STATUS_FINDING : STATUS_DONE;
}

const Command plans_command = {
    .name = "plans",
    .usage = N_("ATLAS"),
    .summary = N_("Show how the saved plans stand, and repair them"),
    .details = N_("A plan is on course, off course, blocked, arrived or lost.\n"
                  "“lotse-cli route --save” makes one."),
    .min_arguments = 1,
    .max_arguments = 1,
    .takes_json = true,
    .options = options,
    .run = run,
};
