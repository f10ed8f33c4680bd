#include "engine/questions/threats.h"

#include "app/cli/output.h"
#include "app/cli/source.h"
#include "app/cli/values.h"

#include <glib/gi18n.h>

static char *to_text, *weeks_text;
static gboolean with_friends;

static const GOptionEntry options[] = {
    {"to", 0, 0, G_OPTION_ARG_FILENAME, &to_text, N_("The region that they might come to"), "X,Y"},
    {"weeks", 0, 0, G_OPTION_ARG_FILENAME, &weeks_text,
     N_("Within so many weeks: up to 8, and 4 by default"), "N"},
    {"friends", 0, 0, G_OPTION_ARG_NONE, &with_friends, N_("List the ships of friends too"), NULL},
    G_OPTION_ENTRY_NULL,
};

static void print_json(const World *world, const Comer *comer)
{
    const Unit *unit = comer->unit;
    const char *type = comer->ship  ? comer->ship->type->names.key
                       : unit->race ? unit->race->names.key
                                    : NULL;
    output_json(json_pack(
        "{s:o, s:o, s:o, s:s, s:s?, s:o, s:i, s:i}", "unit", output_id(unit ? unit->id : ID_NONE),
        "ship", output_id(comer->ship ? comer->ship->id : ID_NONE), "faction",
        output_id(unit ? unit->faction : ID_NONE), "kind", comer_kind_key(comer->kind), "type",
        type, "at", output_coord(world_region(world, comer->region)->at), "weeks", comer->weeks,
        "age", comer->age));
}

static void print_words(const World *world, const Comer *comer)
{
    g_autofree char *place = world_describe_place(world, world_region(world, comer->region)->at);
    g_autofree char *text = comer_describe(comer);
    g_print("%-5s %s; %s; %s; %s", id_text(comer_id(comer)).text, comer_type_title(comer),
            comer_kind_title(comer->kind), place, text);
    if (comer_caution(comer))
        g_print(". %s", comer_caution(comer));
    g_print("\n");
}

static Status run(const Invocation *invocation, GError **error)
{
    ThreatTerms terms = {.weeks = THREAT_WEEKS_USUAL, .with_friends = with_friends};
    Coord at;
    if (!value_int("weeks", weeks_text, 1, THREAT_WEEKS_MAX, &terms.weeks, error))
        return STATUS_BAD_INPUT;
    g_autoptr(World) world = source_load_world(invocation, error);
    if (!world || !value_region("to", to_text, world, &at, error))
        return STATUS_BAD_INPUT;
    terms.region = world_find_region(world, at);

    g_autoptr(GArray) comers = threats_find(world, terms);
    for (guint i = 0; i < comers->len; i++)
        (invocation->json ? print_json : print_words)(world, &g_array_index(comers, Comer, i));
    if (comers->len == 0 && !invocation->json)
        g_print("%s\n", _("No foreign ship or monster that we have seen can."));
    return comers->len > 0 ? STATUS_FINDING : STATUS_DONE;
}

const Command threats_command = {
    .name = "threats",
    .usage = N_("SOURCE --to=X,Y"),
    .summary = N_("List the foreign ships and monsters that can reach a region"),
    .takes_json = true,
    .options = options,
    .run = run,
};
