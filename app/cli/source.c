#include "app/cli/source.h"

#include "app/cli/values.h"
#include "data/orders/load.h"
#include "data/rules/rule-file.h"

#include <glib/gi18n.h>

bool source_load_rules(const Invocation *invocation, RuleSet **rules, GError **error)
{
    *rules = invocation->rules_path ? rule_file_load(invocation->rules_path, error) : NULL;
    return *rules || !invocation->rules_path;
}

static void print_notices(const World *world)
{
    g_autoptr(GPtrArray) notices = atlas_world_notices(world);
    for (guint i = 0; i < notices->len; i++)
        g_printerr("lotse-cli: %s\n", (const char *)g_ptr_array_index(notices, i));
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
    if (invocation->orders_path) {
        g_autoptr(Book) book = source_open_book(invocation, false, error);
        return book ? world_ref(book->world) : NULL;
    }
    g_autoptr(Atlas) atlas = NULL;
    return source_open(invocation, &atlas, error);
}

Book *source_open_book(const Invocation *invocation, bool will_save, GError **error)
{
    g_autoptr(Atlas) atlas = NULL;
    g_autoptr(World) world = source_open(invocation, &atlas, error);
    if (world && will_save && !atlas_path(atlas)) {
        usage_fail(error, _("A plan needs an atlas. Make one with: lotse-cli import ATLAS REPORT"));
        return NULL;
    }
    const char *path = invocation->orders_path;
    g_autoptr(OrderFile) orders = world && path ? order_file_load(path, world, error) : NULL;
    return world && (orders || !path) ? book_new_after_orders(atlas, world, orders) : NULL;
}

bool source_check_unit(const World *world, Id unit, GError **error)
{
    if (!id_is_temp(unit))
        return true;
    bool is_shared = world_find_unit(world, id_of_temp(id_temp_alias(unit), 1)) != NULL;
    if (!is_shared && world_find_unit(world, unit))
        return true;
    return usage_fail(error,
                      is_shared
                          ? _("Several new units are called %s. Give this one an alias of its own.")
                          : _("There is no unit %s. Name with --orders the file that makes it and "
                              "gives it people."),
                      id_text(unit).text);
}
