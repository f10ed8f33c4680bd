#include "data/atlas/events.h"
#include "data/atlas/load-things.h"
#include "data/atlas/rulings.h"
#include "data/report/notices.h"
#include "engine/world/world-builder.h"

enum {
    /* Longer than any voyage whose troubles a plan may have to explain. */
    EVENT_WEEKS = 52,
    ROAD_COMPLETE = 100,
};

static const EventKind event_kinds[] = {
    [REPORTED_STORM] = EVENT_STORM,
    [REPORTED_STOPPED_BY_GUARD] = EVENT_STOPPED_BY_GUARD,
    [REPORTED_DRIFTED] = EVENT_DRIFTED,
    [REPORTED_LANDING_REFUSED] = EVENT_LANDING_REFUSED,
    [REPORTED_SUNK] = EVENT_SUNK,
    [REPORTED_NO_ORDERS] = EVENT_NO_ORDERS,
    [REPORTED_HARBOUR_DENIED] = EVENT_LANDING_REFUSED,
};

static void load_event(Loader *loader, const Entry *entry, ReportEvent reported)
{
    if (reported.kind == REPORTED_UNPAID) {
        gpointer building = GINT_TO_POINTER(reported.building);
        if (GPOINTER_TO_INT(g_hash_table_lookup(loader->unpaid, building)) <= entry->turn)
            g_hash_table_insert(loader->unpaid, building, GINT_TO_POINTER(entry->turn));
        return;
    }
    if (entry->faction != loader->view->faction)
        return;
    if (reported.has_place)
        reported.at = frame_from_atlas(&loader->view->frame, reported.at);
    stances_hear_event(loader->stances, entry->turn, &reported);
    if (reported.kind == REPORTED_RENUMBERED) {
        Event event = {EVENT_RENUMBERED, entry->turn, reported.unit, .former = reported.former};
        g_array_append_val(loader->world->events, event);
    } else if (reported.kind < G_N_ELEMENTS(event_kinds)) {
        Event event = {event_kinds[reported.kind], entry->turn,      reported.unit, reported.ship,
                       reported.has_place,         .at = reported.at};
        g_array_append_val(loader->world->events, event);
    }
}

static void load_events(Loader *loader, Transaction *transaction)
{
    const Catalogue *catalogue = loader->view->catalogue;
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(ReportEvent));
    for (guint i = 0; i < catalogue->entries->len; i++) {
        const Entry *entry = catalogue_entry(catalogue, i);
        /* A client's map repeats the messages of the server's report of that turn. */
        if ((int64_t)entry->newest_turn - entry->turn >= EVENT_WEEKS || !entry->leads_turn)
            continue;
        g_array_set_size(events, 0);
        events_read(transaction, entry, events);
        for (guint n = 0; n < events->len; n++)
            load_event(loader, entry, g_array_index(events, ReportEvent, n));
    }
}

static void load_profile(Loader *loader, Profile profile)
{
    World *world = loader->world;
    world->locale = profile.locale && g_str_has_prefix(profile.locale, "en") ? "en" : "de";
    world->race = rules_race(world->rules, profile.race);
    loader->mages_have_haste = rules_term(world->rules, profile.magic) == TERM_ASTRAL_HASTE;
    for (Detail ally; unpack_detail(&profile.alliances, &ally);)
        g_array_append_vals(world->alliances,
                            &(Alliance){ally.extra, ally.number, alliance_status(&ally)}, 1);
}

static void load_faction(Loader *loader, const Scene *scene)
{
    Cursor name = scene_body(scene, LAYER_NAME);
    Faction faction = {unpack_text(&name), scene->at.x, scene_has(scene, LAYER_PROFILE),
                       STANCE_UNTOLD};
    if (!faction.name)
        faction.name = world_keep_text(loader->world, id_text(faction.id).text);
    g_array_append_val(loader->world->factions, faction);
    if (faction.id == loader->view->faction)
        load_profile(loader, unpack_profile(scene_body(scene, LAYER_PROFILE)));
    else if (faction.has_report)
        stances_hear_profile(loader->stances, faction.id, &scene->layers[LAYER_PROFILE]);
}

static void load_spell(Region *region, Spell spell)
{
    if (spell.kind == SPELL_MAGIC_ROADS)
        region->magic_roads = (uint8_t)MAX(region->magic_roads, MIN(spell.weeks, G_MAXUINT8));
    region->holy |= spell.kind == SPELL_HOLY_GROUND;
    region->sweet_dreams |= spell.kind == SPELL_SWEET_DREAMS && spell.weeks > 0;
    region->nightmares |= spell.kind == SPELL_NIGHTMARES && spell.weeks > 0;
}

static void load_borders(const World *world, Region *region, Cursor borders, int32_t turn)
{
    const RuleSet *rules = world->rules;
    for (Detail detail; unpack_detail(&borders, &detail);) {
        if (detail.kind == DETAIL_EFFECT)
            load_spell(region, spell_seen(world, detail.text, turn));
        if (detail.kind == DETAIL_RECRUITS && turn == world->turn)
            region->recruits = detail.number;
        if (detail.kind != DETAIL_BORDER || detail.number < 0 || detail.number >= N_DIRECTIONS)
            continue;
        DirectionSet edge = direction_bit((Direction)detail.number);
        Term type = rules_term(rules, detail.text);
        if (type == TERM_ROAD && detail.extra >= ROAD_COMPLETE)
            region->roads |= edge;
        else if (type == TERM_WALL)
            region->walls |= edge;
        else if (type == TERM_FIRE_WALL)
            region->fire_walls |= edge;
    }
}

static void load_region(Loader *loader, const Scene *scene, Islands *islands)
{
    World *world = loader->world;
    Ground ground = unpack_ground(scene_body(scene, LAYER_GROUND));
    Region *region =
        world_add_region(world, scene->at, world_intern_terrain(world, ground.terrain));
    region->name = ground.name;
    region->turn = scene->layers[LAYER_GROUND].turn;
    region->island = islands_number(islands, scene);
    region->remembered = scene->layers[LAYER_GROUND].sight == SIGHT_REMEMBERED;
    load_borders(world, region, view_borders(loader->view, scene),
                 scene_has(scene, LAYER_BORDERS) ? scene->layers[LAYER_BORDERS].turn : 0);
    load_things(loader, scene, region);
}

static void add_mark(World *world, MarkKind kind, Coord at, const char *text)
{
    if (text)
        g_array_append_vals(world->marks, &(Mark){kind, at, world_keep_text(world, text)}, 1);
}

static void load_marks(Loader *loader, const Scene *scene)
{
    Cursor signs = scene_body(scene, LAYER_SIGNS);
    for (Detail sign; unpack_detail(&signs, &sign);)
        add_mark(loader->world, MARK_SIGN, scene->at, sign.text);
    if (scene_has(scene, LAYER_BOOKMARK) &&
        !g_hash_table_contains(loader->view->bookmarks, &scene->at))
        add_mark(loader->world, MARK_BOOKMARK, scene->at, view_bookmark(loader->view, scene));
}

static void load_own_bookmark(gpointer at, gpointer text, gpointer world)
{
    add_mark(world, MARK_BOOKMARK, *(const Coord *)at, text);
}

static void load_scenes(Loader *loader)
{
    World *world = loader->world;
    g_auto(Islands) islands = {0};
    islands_init(&islands);
    Cursor places = cursor_on_bytes(loader->view->merged);
    for (Scene scene; view_next_scene(loader->view, &places, &scene);) {
        if (scene.at.plane == PLANE_FACTIONS)
            load_faction(loader, &scene);
        else if (scene_has(&scene, LAYER_GROUND))
            load_region(loader, &scene, &islands);
        load_marks(loader, &scene);
    }
    g_hash_table_foreach(loader->view->bookmarks, load_own_bookmark, world);
    g_ptr_array_extend(world->islands, islands.names, NULL, NULL);
}

World *atlas_load_world(Atlas *atlas, Id faction, RuleSet *rules, GError **error)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_READ);
    g_autoptr(View) view = view_read(transaction, faction, rules);
    g_autoptr(GHashTable) unpaid = g_hash_table_new(NULL, NULL);
    g_autoptr(World) world = world_new(view->rules);
    g_autoptr(Stances) stances = stances_new(view);
    Loader loader = {.view = view, .world = world, .unpaid = unpaid, .stances = stances};
    load_events(&loader, transaction);
    rulings_read(transaction, view->faction, &view->frame, world->rulings);
    if (!transaction_commit(transaction, error))
        return NULL;
    g_clear_pointer(&transaction, transaction_free);

    world_keep_bytes(world, view->merged);
    world->game = world_keep_text(world, view->catalogue->game);
    world->turn = view->turn;
    world->faction = view->faction;
    load_scenes(&loader);
    frame_apply(&view->frame, world);
    stances_settle(stances, world);
    world_finish(world);
    return g_steal_pointer(&world);
}

GPtrArray *atlas_world_notices(const World *world)
{
    g_autoptr(GHashTable) terrains = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) ship_types = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < world->unknown_terrains->len; i++) {
        const Terrain *terrain = g_ptr_array_index(world->unknown_terrains, i);
        g_hash_table_add(terrains, (gpointer)terrain->names.name);
    }
    for (guint i = 0; i < world->ships->len; i++) {
        const Ship *ship = world_ship_at(world, i);
        if (!ship->type && *ship->type_name)
            g_hash_table_add(ship_types, (gpointer)ship->type_name);
    }
    GPtrArray *notices = g_ptr_array_new_with_free_func(g_free);
    notices_add_unknown(notices, terrains, ship_types);
    return notices;
}
