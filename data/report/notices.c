#include "data/report/notices.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    NAMES_IN_NOTICE_MAX = 8
};

/* `format` takes the list of names. */
static void add_notice(GPtrArray *notices, const char *format, GHashTable *names)
{
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(names), (GCompareFunc)strcmp);
    if (!sorted)
        return;
    g_autoptr(GString) list = g_string_new(sorted->data);
    int count = 1;
    for (const GList *name = sorted->next; name && count <= NAMES_IN_NOTICE_MAX; name = name->next)
        g_string_append_printf(list, ", %s",
                               count++ < NAMES_IN_NOTICE_MAX ? (const char *)name->data : "…");
    g_ptr_array_add(notices, g_strdup_printf(format, list->str));
}

void notices_add_unknown(GPtrArray *notices, GHashTable *terrains, GHashTable *ship_types)
{
    add_notice(notices, _("Unknown terrain is shown, but no route enters it: %s."), terrains);
    add_notice(notices, _("Ships of an unknown type are shown, but get no routes: %s."),
               ship_types);
}
