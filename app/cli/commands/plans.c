#include "app/cli/meter.h"
#include "app/cli/output.h"
#include "app/cli/route-output.h"
#include "app/cli/source.h"
#include "app/cli/transport-output.h"
#include "app/cli/values.h"
#include "engine/transport/wording.h"

#include <glib/gi18n.h>

static gboolean repair, adopt, remove_plans, list_names;
static char *setting, *name_to_give, *name_to_use, *name_to_forget;
static char **unit_names;

static const GOptionEntry options[] = {
    {"unit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &unit_names, N_("Only this unit; may be repeated"),
     N_("ID")},
    {"repair", 0, 0, G_OPTION_ARG_NONE, &repair,
     N_("Plan again what is off course or blocked, and take faster ways"), NULL},
    {"set", 0, 0, G_OPTION_ARG_FILENAME, &setting,
     N_("Plan again with a condition changed, as in coast=prefer"), N_("CONDITION=MODE")},
    {"adopt", 0, 0, G_OPTION_ARG_NONE, &adopt, N_("Make plans of the ROUTE orders in the report"),
     NULL},
    {"remove", 0, 0, G_OPTION_ARG_NONE, &remove_plans,
     N_("Remove the plans of these units, or else all that have arrived, are lost or are damaged"),
     NULL},
    {"name", 0, 0, G_OPTION_ARG_FILENAME, &name_to_give,
     N_("Keep the stops and conditions of the unit’s plan under this name"), N_("NAME")},
    {"use", 0, 0, G_OPTION_ARG_FILENAME, &name_to_use, N_("Send the units along this named route"),
     N_("NAME")},
    {"forget", 0, 0, G_OPTION_ARG_FILENAME, &name_to_forget, N_("Remove this named route"),
     N_("NAME")},
    {"names", 0, 0, G_OPTION_ARG_NONE, &list_names, N_("List the named routes"), NULL},
    G_OPTION_ENTRY_NULL,
};

static bool check_options(GError **error)
{
    if (repair + !!setting + adopt + remove_plans + list_names + !!name_to_give + !!name_to_use +
            !!name_to_forget >
        1)
        return usage_fail(error,
                          _("Give only one of --repair, --set, --adopt, --remove, --name, --use, "
                            "--forget and --names"));
    if (name_to_give && (!unit_names || unit_names[1]))
        return usage_fail(error, _("--name needs one --unit"));
    return !name_to_use || unit_names || usage_fail(error, _("--use needs --unit"));
}

static bool read_setting(Replan *replan, GError **error)
{
    *replan = (Replan){.reason = setting ? REPLAN_CONDITION : REPLAN_REPAIR};
    if (!setting)
        return true;
    g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
    replan->condition = parts[0] && parts[1] ? condition_find(parts[0]) : -1;
    return (replan->condition >= 0 && mode_from_key(parts[1], &replan->mode)) ||
           value_reject("set", setting, _("a condition and a mode, such as coast=prefer"), error);
}

static bool has_plan(const Review *review, Id unit)
{
    for (guint i = 0; remove_plans && i < review->damaged->len; i++)
        if (((const DamagedPlan *)review->damaged->pdata[i])->unit == unit)
            return true;
    return review_find(review, unit) != NULL;
}

static bool read_units(const Book *book, GArray *units, GError **error)
{
    for (char **name = unit_names; name && *name; name++) {
        Id id = ID_NONE;
        bool needs_plan = !adopt && !name_to_use;
        if (!id_parse_unit(*name, &id) ||
            !(needs_plan ? has_plan(book->review, id) : !!world_find_unit(book->world, id)))
            return usage_fail(error,
                              needs_plan ? _("There is no plan for unit “%s”")
                                         : _("The report shows no unit “%s”"),
                              *name);
        g_array_append_val(units, id);
    }
    return true;
}

static bool show_progress(guint n_left, gpointer data)
{
    guint *n_all = data;
    *n_all = MAX(*n_all, n_left);
    return meter_advance(1 - (double)n_left / MAX(*n_all, 1));
}

/* After Ctrl+C, the plans that are done by then are saved, and the others stay as they were. */
static GPtrArray *replan_with_meter(Book *book, Replan replan, GError **error)
{
    guint n_all = 0;
    replan.proceed = show_progress;
    replan.data = &n_all;
    meter_hold_stop();
    return book_replan(book, &replan, error);
}

/* Does what the options ask for, and returns the revisions that it has made. */
static GPtrArray *act(Book *book, const Replan *replan, GError **error)
{
    const GArray *units = replan->units;
    if (name_to_use)
        return book_use_route(book, name_to_use, units, error);
    if (adopt)
        return book_adopt(book, units, error);
    if (repair || setting)
        return replan_with_meter(book, *replan, error);
    if (name_to_give && units) {
        const Plan *plan = review_find(book->review, g_array_index(units, Id, 0))->plan;
        named_route_save(book->atlas, book->world, name_to_give, plan->request, plan->route, error);
    }
    g_autoptr(GPtrArray) removed = remove_plans ? book_remove(book, units, error) : NULL;
    return (remove_plans && !removed) || *error ? NULL : revision_array_new();
}

/* Sentences on the plan, each NULL if there is nothing to say. */
typedef struct {
    const char *repaired;
    char *faster;
    const Prospect *prospect;
} Remarks;

static json_t *transport_json(const World *world, const PlanStatus *status)
{
    json_t *object =
        status->transport ? transport_output_json(world, status->transport) : json_object();
    json_t *members = json_array();
    for (guint i = 0; i < status->members->len; i++)
        json_array_append_new(members, output_id(g_array_index(status->members, Id, i)));
    json_object_set_new(object, "members", members);
    return object;
}

static void print_heading(const World *world, const PlanStatus *status)
{
    const char *state = plan_state_title(status->state);
    const Transport *transport = status->plan->transport;
    g_autofree char *text = transport ? transport_describe(transport, world)
                                      : world_describe_place(world, status->plan->request->to);
    g_print(transport ? _("Transport with unit %s, %s: %s\n") : _("Unit %s to %s: %s\n"),
            id_text(status->unit).text, text, state);
}

static void print_json(const World *world, const PlanStatus *status, Remarks remarks)
{
    json_t *object =
        json_pack("{s:o, s:s, s:o}", "to", output_coord(status->plan->request->to), "state",
                  plan_state_key(status->state), "at", output_coord(status->at));
    if (status->remaining)
        json_object_update_new(object, route_output_json(world, status->remaining));
    else if (status->state == PLAN_ARRIVED)
        json_object_update_new(object, json_pack("{s:i, s:i, s:[], s:n}", "weeks", 0, "steps", 0,
                                                 "legs", "route_order"));
    else
        json_object_update_new(object, route_output_refusal(status->cause));
    if (status->members)
        json_object_set_new(object, "transport", transport_json(world, status));
    route_output_set_prospect(object, world, remarks.prospect);
    json_t *fleet = status->plan->fleet != 0 ? json_integer(status->plan->fleet) : NULL;
    json_object_update_new(object,
                           json_pack("{s:o, s:b, s:o*, s:s*, s:s*}", "unit",
                                     output_id(status->unit), "as_if", status->as_if, "fleet",
                                     fleet, "repair", remarks.repaired, "faster", remarks.faster));
    output_json(object);
}

static void print_text(const World *world, const PlanStatus *status, Remarks remarks)
{
    print_heading(world, status);
    g_autofree char *summary = status->transport && status->transport->shuttle
                                   ? transport_summary(status->transport)
                               : status->remaining ? route_summary(status->remaining)
                                                   : NULL;
    g_autofree char *headline = prospect_headline(world, remarks.prospect);
    g_autofree char *reserve = prospect_describe_reserve(remarks.prospect);
    const char *lines[] = {headline,
                           summary,
                           reserve,
                           status->cause,
                           remarks.repaired,
                           remarks.faster,
                           status->as_if ? plan_as_if_text() : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        if (lines[i])
            g_print("  %s\n", lines[i]);
    const GArray *notes = status->transport && !unit_names ? status->transport->notes : NULL;
    for (guint i = 0; notes && i < notes->len; i++)
        g_print("  %s\n", g_array_index(notes, TransportNote, i).text);
    if (status->transport && unit_names)
        transport_output_print(world, status->transport);
    else if (status->remaining && unit_names)
        route_output_print(world, status->remaining);
}

static void print_damaged(const DamagedPlan *damaged, bool json)
{
    if (json)
        output_json(json_pack("{s:o, s:n, s:s, s:n, s:s}", "unit", output_id(damaged->unit), "to",
                              "state", "damaged", "weeks", "reason", damaged->message));
    else
        g_print(_("%s Remove it with --remove --unit=%s.\n"), damaged->message,
                id_text(damaged->unit).text);
}

static void print_plans(const Book *book, const GArray *units, GHashTable *messages, bool json)
{
    const Review *review = book->review;
    g_autoptr(GHashTable) shown = units && !remove_plans ? id_set_new(units) : NULL;
    for (guint i = 0; i < review->statuses->len; i++) {
        const PlanStatus *status = review->statuses->pdata[i];
        if (shown && !plan_concerns(status, shown))
            continue;
        g_autofree char *faster = repair ? NULL : plan_faster_way(book->planner, status);
        Remarks remarks = {g_hash_table_lookup(messages, GINT_TO_POINTER(status->unit)), faster,
                           review_prospect(review, status)};
        (json ? print_json : print_text)(book->world, status, remarks);
    }
    for (guint i = 0; !shown && i < review->damaged->len; i++)
        print_damaged(review->damaged->pdata[i], json);
    if (review->statuses->len + review->damaged->len == 0 && !json)
        g_print("%s\n", _("There are no plans."));
}

static Status tell(const Book *book, const GArray *units, const GPtrArray *revisions, bool json)
{
    Status status = STATUS_DONE;
    g_autoptr(GHashTable) messages = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < revisions->len; i++) {
        const Revision *revision = revisions->pdata[i];
        status = revision->plan ? status : STATUS_FINDING;
        if (repair || setting)
            g_hash_table_insert(messages, GINT_TO_POINTER(revision->unit), revision->message);
        else if (!revision->plan)
            g_printerr(_("Unit %s: %s\n"), id_text(revision->unit).text, revision->message);
    }
    print_plans(book, units, messages, json);
    return status;
}

static bool print_names(Atlas *atlas, GError **error)
{
    g_auto(GStrv) names = named_route_names(atlas, error);
    for (char **name = names; name && *name; name++)
        g_print("%s\n", *name);
    return names != NULL;
}

static Status run(const Invocation *invocation, GError **error)
{
    Replan replan;
    if (!check_options(error) || !read_setting(&replan, error))
        return STATUS_BAD_INPUT;
    g_autoptr(Book) book = source_open_book(invocation, adopt || name_to_use, error);
    if (!book)
        return STATUS_BAD_INPUT;
    if (list_names || name_to_forget) {
        bool done = list_names ? print_names(book->atlas, error)
                               : named_route_remove(book->atlas, name_to_forget, error);
        return done ? STATUS_DONE : STATUS_BAD_INPUT;
    }

    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    if (!book_review(book, REVIEW_RECORD, error) || !read_units(book, units, error))
        return STATUS_BAD_INPUT;
    replan.units = unit_names ? units : NULL;
    g_autoptr(GPtrArray) revisions = act(book, &replan, error);
    return revisions ? tell(book, replan.units, revisions, invocation->json) : STATUS_BAD_INPUT;
}

const Command plans_command = {
    .name = "plans",
    .usage = N_("ATLAS"),
    .summary = N_("Show how the saved plans stand, and repair them"),
    .details = N_("A plan is on course, off course, blocked, arrived or lost.\n"
                  "“lotse-cli route --save” makes one."),
    .takes_json = true,
    .options = options,
    .takes_orders = true,
    .run = run,
};
