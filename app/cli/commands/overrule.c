#include "app/cli/source.h"
#include "app/cli/values.h"

#include <glib/gi18n.h>

static char **subjects[RULING_AVOID + 1];
static gboolean clear;

/* The first are in the order of RulingKind. */
static const GOptionEntry options[] = {
    [RULING_FRIEND] = {"friend", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &subjects[RULING_FRIEND],
                       N_("Count this faction as a friend"), N_("ID")},
    [RULING_FOE] = {"foe", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &subjects[RULING_FOE],
                    N_("Count this faction as a foe"), N_("ID")},
    [RULING_HARBOUR_USABLE] = {"harbour-usable", 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                               &subjects[RULING_HARBOUR_USABLE],
                               N_("Count the harbour there as usable"), N_("X,Y")},
    [RULING_HARBOUR_CLOSED] = {"harbour-closed", 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                               &subjects[RULING_HARBOUR_CLOSED],
                               N_("Count the harbour there as closed"), N_("X,Y")},
    [RULING_AVOID] = {"avoid", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &subjects[RULING_AVOID],
                      N_("Keep every route out of this region"), N_("X,Y")},
    {"clear", 0, 0, G_OPTION_ARG_NONE, &clear, N_("Take these rulings back instead"), NULL},
    G_OPTION_ENTRY_NULL,
};

static bool has_harbour(const World *world, const Region *region)
{
    for (uint32_t i = 0; i < region->buildings.count; i++)
        if (world_building_at(world, region->buildings.first + i)->role == TERM_HARBOUR)
            return true;
    return false;
}

/* What is wrong with the subject, as a format that takes it; NULL if nothing is. */
static const char *read_subject(const World *world, const char *subject, Ruling *ruling)
{
    if (ruling_is_about_faction(ruling->kind)) {
        if (!id_parse(subject, &ruling->faction))
            return _("“%s” is not the id of a faction");
        return ruling->faction == world->faction ? _("“%s” is your own faction") : NULL;
    }
    if (!coord_parse(subject, &ruling->at))
        return _("“%s” is not a place such as -3,4");
    if (clear)
        return NULL;
    RegionId region = world_find_region(world, ruling->at);
    if (region == REGION_NONE)
        return _("The region %s is not on the map");
    ruling->at = world_region(world, region)->at;
    bool lacks_harbour =
        ruling->kind != RULING_AVOID && !has_harbour(world, world_region(world, region));
    return lacks_harbour ? _("No report shows a harbour in %s") : NULL;
}

static bool read_rulings(const World *world, GArray *rulings, GError **error)
{
    for (RulingKind kind = 0; kind < G_N_ELEMENTS(subjects); kind++) {
        for (char **subject = subjects[kind]; subject && *subject; subject++) {
            Ruling ruling = {.kind = kind};
            const char *fault = read_subject(world, *subject, &ruling);
            if (fault)
                return usage_fail(error, fault, *subject);
            g_array_append_val(rulings, ruling);
        }
    }
    return true;
}

/* As the options that would set them. */
static void print_rulings(const GArray *rulings)
{
    for (guint i = 0; i < rulings->len; i++) {
        const Ruling *ruling = &g_array_index(rulings, Ruling, i);
        g_autofree char *place = coord_to_string(ruling->at);
        g_print("--%s=%s\n", options[ruling->kind].long_name,
                ruling_is_about_faction(ruling->kind) ? id_text(ruling->faction).text : place);
    }
}

static Status run(const Invocation *invocation, GError **error)
{
    g_autoptr(RuleSet) rules = NULL;
    if (!source_load_rules(invocation, &rules, error))
        return STATUS_BAD_INPUT;
    g_autoptr(Atlas) atlas = atlas_open(invocation->arguments[0], error);
    g_autoptr(World) world =
        atlas ? atlas_load_world(atlas, invocation->faction, rules, error) : NULL;
    g_autoptr(GArray) rulings = g_array_new(FALSE, FALSE, sizeof(Ruling));
    if (!world || !read_rulings(world, rulings, error))
        return STATUS_BAD_INPUT;
    if (rulings->len == 0)
        print_rulings(world->rulings);
    for (guint i = 0; i < rulings->len; i++)
        if (!(clear ? atlas_clear_ruling
                    : atlas_set_ruling)(atlas, world, &g_array_index(rulings, Ruling, i), error))
            return STATUS_BAD_INPUT;
    return STATUS_DONE;
}

const Command overrule_command = {
    .name = "overrule",
    .usage = N_("ATLAS"),
    .summary = N_("Keep what you know better than the reports"),
    .details = N_("Each option can be repeated. Without any, the rulings are listed."),
    .options = options,
    .run = run,
};
