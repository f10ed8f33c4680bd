#include "ui/model/loaded-atlas.h"

static GArray *list_planes(const World *world)
{
    GArray *planes = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (RegionId i = 0; world && i < (RegionId)world->regions->len; i++) {
        int32_t plane = world_region(world, i)->at.plane;
        if (i == 0 || plane != world_region(world, i - 1)->at.plane)
            g_array_append_val(planes, plane);
    }
    return planes;
}

static bool is_same_turn(const LoadedAtlas *loaded, const Atlas *atlas, const World *world)
{
    return loaded && loaded->atlas == atlas && loaded->world &&
           loaded->world->faction == world->faction && loaded->world->turn == world->turn;
}

static void open_book(LoadedAtlas *loaded, World *reported, OrderFile *orders)
{
    loaded->book = orders ? book_new_after_orders(loaded->atlas, reported, orders)
                          : book_new(loaded->atlas, reported);
    loaded->world = loaded->book->world;
    loaded->overview = overview_new(loaded->world);
    loaded->supplies = supplies_ref(book_supplies(loaded->book));
}

LoadedAtlas *loaded_atlas_new(Atlas *atlas, Id faction, RuleSet *rules, const LoadedAtlas *earlier,
                              GError **error)
{
    g_autoptr(GPtrArray) reports = atlas_list_reports(atlas, error);
    if (!reports)
        return NULL;
    bool has_report = false;
    for (guint i = 0; i < reports->len; i++)
        has_report |= ((AtlasReport *)reports->pdata[i])->faction == faction;
    if (!has_report)
        faction = ID_NONE;

    g_autoptr(World) world = NULL;
    if (reports->len > 0 && !(world = atlas_load_world(atlas, faction, rules, error)))
        return NULL;
    LoadedAtlas *loaded = g_atomic_rc_box_new(LoadedAtlas);
    *loaded = (LoadedAtlas){
        .atlas = atlas_ref(atlas),
        .faction = faction,
        .reports = g_steal_pointer(&reports),
        .planes = list_planes(world),
    };
    if (world)
        open_book(loaded, world,
                  is_same_turn(earlier, atlas, world) ? earlier->book->orders : NULL);
    return loaded;
}

LoadedAtlas *loaded_atlas_after_orders(const LoadedAtlas *loaded, OrderFile *orders)
{
    LoadedAtlas *after = g_atomic_rc_box_new(LoadedAtlas);
    *after = (LoadedAtlas){
        .atlas = atlas_ref(loaded->atlas),
        .faction = loaded->faction,
        .reports = g_ptr_array_ref(loaded->reports),
        .planes = g_array_ref(loaded->planes),
    };
    open_book(after, loaded->book->reported, orders);
    return after;
}

LoadedAtlas *loaded_atlas_ref(const LoadedAtlas *loaded)
{
    return g_atomic_rc_box_acquire((gpointer)loaded);
}

static void loaded_atlas_clear(gpointer data)
{
    LoadedAtlas *loaded = data;
    g_clear_pointer(&loaded->supplies, supplies_unref);
    g_clear_pointer(&loaded->overview, overview_unref);
    g_clear_pointer(&loaded->book, book_unref);
    g_clear_pointer(&loaded->atlas, atlas_unref);
    g_clear_pointer(&loaded->reports, g_ptr_array_unref);
    g_clear_pointer(&loaded->planes, g_array_unref);
}

void loaded_atlas_unref(LoadedAtlas *loaded)
{
    g_atomic_rc_box_release_full(loaded, loaded_atlas_clear);
}
