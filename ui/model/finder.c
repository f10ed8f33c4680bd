#include "ui/model/finder.h"

#include "ui/model/roster.h"

#include <glib/gi18n.h>

typedef enum {
    MATCH_WHOLE,
    MATCH_START,
    MATCH_WITHIN,
    MATCH_NONE,
} Match;

typedef struct {
    const World *world;
    char *folded;
    Id id; /* ID_NONE unless the text could be one */
    GArray *finds[MATCH_NONE];
} Search;

char *finder_fold(const char *text)
{
    if (g_str_is_ascii(text))
        return g_strstrip(g_ascii_strdown(text, -1));
    g_autofree char *lower = g_utf8_casefold(text, -1);
    g_autofree char *split = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
    GString *folded = g_string_new(NULL);
    for (const char *c = split; c && *c; c = g_utf8_next_char(c))
        if (!g_unichar_ismark(g_utf8_get_char(c)))
            g_string_append_unichar(folded, g_utf8_get_char(c));
    return g_strstrip(g_string_free(folded, FALSE));
}

static Match match_name(const char *name, const char *folded)
{
    if (!name)
        return MATCH_NONE;
    g_autofree char *whole = finder_fold(name);
    const char *part = strstr(whole, folded);
    if (part != whole)
        return part ? MATCH_WITHIN : MATCH_NONE;
    return g_str_equal(whole, folded) ? MATCH_WHOLE : MATCH_START;
}

bool finder_matches(const char *name, const char *folded)
{
    return match_name(name, folded) != MATCH_NONE;
}

/* Where a find of this name and id belongs; NULL if it is none, or there are enough like it. */
static GArray *shelf_for(const Search *search, const char *name, Id id)
{
    Match match =
        id != ID_NONE && id == search->id ? MATCH_WHOLE : match_name(name, search->folded);
    return match != MATCH_NONE && search->finds[match]->len < FINDS_MAX ? search->finds[match]
                                                                        : NULL;
}

static void shelve(GArray *shelf, Find find)
{
    g_array_append_val(shelf, find);
}

static void search_marks(const Search *search)
{
    for (guint i = 0; i < search->world->marks->len; i++) {
        const Mark *mark = &g_array_index(search->world->marks, Mark, i);
        GArray *shelf = shelf_for(search, mark->text, ID_NONE);
        if (shelf && (*search->folded || mark->kind == MARK_BOOKMARK))
            shelve(shelf, (Find){shorten(mark->text, SHOWN_NAME_MAX),
                                 world_describe_place(search->world, mark->at), mark->at, ID_NONE});
    }
}

static void search_regions(const Search *search)
{
    const World *world = search->world;
    g_autofree bool *island_seen = g_new0(bool, world->islands->len + 1);
    for (RegionId i = 0; i < (RegionId)world->regions->len; i++) {
        const Region *region = world_region(world, i);
        GArray *shelf = shelf_for(search, region->name, ID_NONE);
        if (shelf)
            shelve(shelf, (Find){world_describe_place(world, region->at),
                                 g_strdup(region->terrain->names.title), region->at, ID_NONE});
        if (region->island == UNREPORTED || island_seen[region->island])
            continue;
        island_seen[region->island] = true;
        const char *island = world->islands->pdata[region->island];
        shelf = shelf_for(search, island, ID_NONE);
        if (shelf)
            shelve(shelf, (Find){shorten(island, SHOWN_NAME_MAX), g_strdup(_("Island")), region->at,
                                 ID_NONE});
    }
}

static void shelve_at(const Search *search, GArray *shelf, char *title, RegionId region, Id id)
{
    const World *world = search->world;
    const Unit *unit = world_find_unit(world, id);
    Coord at = world_region(world, region)->at;
    shelve(shelf, (Find){title, world_describe_place(world, at), at,
                         unit && world_is_ours(world, unit) ? id : ID_NONE});
}

static void search_travellers(const Search *search)
{
    for (guint i = 0; i < search->world->ships->len; i++) {
        const Ship *ship = world_ship_at(search->world, i);
        GArray *shelf = shelf_for(search, ship->name, ship->id);
        if (shelf)
            shelve_at(search, shelf, name_with_id(ship->name, ship->id), ship->region,
                      ship->captain);
    }
    for (guint i = 0; i < search->world->units->len; i++) {
        const Unit *unit = world_unit_at(search->world, i);
        GArray *shelf = shelf_for(search, unit->name, unit->id);
        if (shelf)
            shelve_at(search, shelf, name_with_id(unit->name, unit->id), unit->region, unit->id);
    }
}

static void search_coordinates(const Search *search, const char *text, int32_t plane)
{
    Coord at;
    if (!coord_parse(text, &at))
        return;
    if (strchr(text, ',') == strrchr(text, ','))
        at.plane = plane;
    RegionId region = world_find_region(search->world, at);
    const char *detail = region == REGION_NONE
                             ? _("No report shows this region.")
                             : world_region(search->world, region)->terrain->names.title;
    shelve(search->finds[MATCH_WHOLE],
           (Find){world_describe_place(search->world, at), g_strdup(detail), at, ID_NONE});
}

static void release_find(gpointer data)
{
    Find *find = data;
    g_free(find->title);
    g_free(find->detail);
}

GArray *finder_search(const World *world, const char *text, int32_t plane)
{
    g_autofree char *folded = finder_fold(text);
    Search search = {.world = world, .folded = folded};
    if (!id_parse(folded, &search.id))
        search.id = ID_NONE;
    for (int match = 0; match < MATCH_NONE; match++)
        search.finds[match] = g_array_new(FALSE, FALSE, sizeof(Find));

    search_coordinates(&search, folded, plane);
    search_marks(&search);
    if (*folded) {
        search_regions(&search);
        search_travellers(&search);
    }

    GArray *finds = g_array_new(FALSE, FALSE, sizeof(Find));
    g_array_set_clear_func(finds, release_find);
    for (int match = 0; match < MATCH_NONE; match++) {
        g_array_append_vals(finds, search.finds[match]->data, search.finds[match]->len);
        g_array_unref(search.finds[match]);
    }
    return g_array_set_size(finds, MIN(finds->len, FINDS_MAX));
}
