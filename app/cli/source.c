#include "app/cli/source.h"

#include "data/rules/rule-file.h"

#include <glib/gi18n.h>
#include <stdio.h>

bool source_load_rules(const Invocation *invocation, RuleSet **rules, GError **error)
{
    *rules = invocation->rules_path ? rule_file_load(invocation->rules_path, error) : NULL;
    return *rules || !invocation->rules_path;
}

static void print_notices(const World *world)
{
    g_autoptr(GPtrArray) notices = atlas_world_notices(world);
    for (guint i = 0; i < notices->len; i++)
        fprintf(stderr, "lotse-cli: %s\n", (const char *)g_ptr_array_index(notices, i));
}

World *source_open(const Invocation *invocation, Atlas **atlas, GError **error)
{
    g_autoptr(RuleSet) rules = NULL;
    if (!source_load_rules(invocation, &rules, error))
        return NULL;
    g_autoptr(Atlas) opened = atlas_open_source(invocation->arguments[0], error);
    World *world = opened ? atlas_load_world(opened, invocation->faction, rules, error) : NULL;
    if (world) {
        print_notices(world);
        *atlas = g_steal_pointer(&opened);
    }
    return world;
}

World *source_load_world(const Invocation *invocation, GError **error)
{
    g_autoptr(Atlas) atlas = NULL;
    return source_open(invocation, &atlas, error);
}

Book *source_open_book(const Invocation *invocation, bool will_save, GError **error)
{
    g_autoptr(Atlas) atlas = NULL;
    g_autoptr(World) world = source_open(invocation, &atlas, error);
    if (world && will_save && !atlas_path(atlas)) {
        g_set_error_literal(
            error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
            _("A plan needs an atlas. Make one with: lotse-cli import ATLAS REPORT"));
        return NULL;
    }
    return world ? book_new(atlas, world) : NULL;
}
