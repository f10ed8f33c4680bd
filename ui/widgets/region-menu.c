#include "ui/widgets/region-menu.h"

#include "ui/model/transport-edits.h"
#include "ui/widgets/questions/question-menu.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

enum {
    FACTIONS_OFFERED_MAX = 8,
};

static void add_route_items(GMenu *menu, const Workspace *workspace, Coord at)
{
    const DraftState *state = lotse_draft_get(workspace->draft);
    if (world_find_region(workspace_world(workspace), at) != REGION_NONE)
        menu_add(menu, _("_Start Here"), "win.start-at", place_to_variant(at));
    if (state->stage == DRAFT_EMPTY)
        return;
    menu_add(menu, _("_Go Here"), "win.go-to", place_to_variant(at));
    menu_add(menu, _("_Pass Through Here"), "win.add-stop", place_to_variant(at));
    menu_add(menu, _("_Halt Here"), "win.add-halt", place_to_variant(at));
    for (guint i = 0; i < state->request->stops->len; i++) {
        if (coord_equal(g_array_index(state->request->stops, Stop, i).at, at)) {
            menu_add(menu, _("Remove Stop"), "win.remove-stop", g_variant_new_uint32(i));
            break;
        }
    }
    menu_add(menu,
             places_find(state->request->avoid, at) < 0 ? _("_Avoid on This Route")
                                                        : _("Stop Avoiding"),
             "win.toggle-avoid", place_to_variant(at));
}

static void add_pin(GMenu *menu, PlacePin pin, Coord at, const char *label, const char *action)
{
    menu_add(menu, pin.is_set && coord_equal(pin.at, at) ? _("Unpin") : label, action,
             place_to_variant(at));
}

static void add_transport_items(GMenu *menu, const Workspace *workspace, Coord at)
{
    const TransportRequest *request = workspace->transport_draft->state.request;
    menu_add(menu, _("_Go Here"), "win.send-transport", place_to_variant(at));
    if (transport_carries_people(request)) {
        add_pin(menu, request->port, at, _("B_oard Here"), "win.toggle-port");
        add_pin(menu, request->landing, at, _("Go As_hore Here"), "win.toggle-landing");
    }
    menu_add(menu,
             places_find(request->conditions->avoid, at) < 0 ? _("_Avoid on This Route")
                                                             : _("Stop Avoiding"),
             "win.toggle-transport-avoid", place_to_variant(at));
}

GVariant *ruling_to_variant(const Ruling *ruling, bool holds)
{
    return g_variant_new(RULING_TYPE, ruling->kind, ruling->faction, ruling->at.x, ruling->at.y,
                         ruling->at.plane, holds);
}

static bool ruling_holds(const World *world, Ruling ruling)
{
    bool on_faction = ruling_is_about_faction(ruling.kind);
    for (guint i = 0; i < world->rulings->len; i++) {
        const Ruling *made = &g_array_index(world->rulings, Ruling, i);
        if (made->kind == ruling.kind &&
            (on_faction ? made->faction == ruling.faction : coord_equal(made->at, ruling.at)))
            return true;
    }
    return false;
}

static void add_ruling(GMenu *menu, const char *label, Ruling ruling, bool holds)
{
    menu_add(menu, label, "win.rule", ruling_to_variant(&ruling, holds));
}

/* Two rulings that exclude each other: whichever holds can be taken back, and the other made. */
static void add_ruling_pair(GMenu *menu, const World *world, const Ruling rulings[2],
                            const char *const labels[2])
{
    for (int i = 0; i < 2; i++) {
        bool holds = ruling_holds(world, rulings[i]);
        add_ruling(menu, holds ? _("Go by the Reports") : labels[i], rulings[i], !holds);
    }
}

static void add_faction(GMenu *menu, const World *world, GArray *offered, Id faction)
{
    if (faction == ID_NONE || faction == world->faction ||
        faction == world->rules->monster_faction || offered->len == FACTIONS_OFFERED_MAX ||
        ids_contain(offered, faction))
        return;
    g_array_append_val(offered, faction);
    g_autofree char *name = roster_faction_name(world, faction);
    g_autofree char *label = menu_escape(name);
    add_ruling_pair(menu_add_submenu(menu, label), world,
                    (Ruling[]){{.kind = RULING_FRIEND, .faction = faction},
                               {.kind = RULING_FOE, .faction = faction}},
                    (const char *[]){_("Treat as Friend"), _("Treat as Foe")});
}

static void add_rulings(GMenu *menu, const World *world, const Region *region)
{
    Ruling avoid = {.kind = RULING_AVOID, .at = region->at};
    bool avoided = ruling_holds(world, avoid);
    add_ruling(menu, avoided ? _("No Longer Always Avoid") : _("Always Avoid"), avoid, !avoided);

    g_autoptr(GArray) factions = g_array_new(FALSE, FALSE, sizeof(Id));
    for (uint32_t i = 0; i < region->buildings.count; i++) {
        const Building *building = world_building_at(world, region->buildings.first + i);
        if (building->role != TERM_HARBOUR)
            continue;
        add_ruling_pair(menu_add_submenu(menu, _("Harbour")), world,
                        (Ruling[]){{.kind = RULING_HARBOUR_USABLE, .at = region->at},
                                   {.kind = RULING_HARBOUR_CLOSED, .at = region->at}},
                        (const char *[]){_("Treat as Usable"), _("Treat as Closed")});
        add_faction(menu, world, factions, building->faction);
        break;
    }
    Span units = world_units_in(world, region);
    for (uint32_t i = 0; i < units.count; i++)
        add_faction(menu, world, factions, world_unit_at(world, units.first + i)->faction);
}

static bool has_bookmark(const World *world, Coord at)
{
    for (guint i = 0; i < world->marks->len; i++) {
        const Mark *mark = &g_array_index(world->marks, Mark, i);
        if (mark->kind == MARK_BOOKMARK && coord_equal(mark->at, at))
            return true;
    }
    return false;
}

GMenuModel *region_menu_new(const Workspace *workspace, Coord at, Subject subject)
{
    const World *world = workspace_world(workspace);
    g_autofree char *place = world_describe_place(world, at);
    GMenu *menu = g_menu_new();
    GMenu *travel = menu_add_section(menu, place);
    if (subject == SUBJECT_FLEET) {
        menu_add(travel, _("_Go Here"), "win.send-fleet", place_to_variant(at));
        if (lotse_fleet_draft_sails(workspace->fleet_draft))
            menu_add(travel, _("Gather Here"), "win.gather-at", place_to_variant(at));
    } else if (subject == SUBJECT_TRANSPORT) {
        add_transport_items(travel, workspace, at);
    } else {
        add_route_items(travel, workspace, at);
    }
    if (transport_likeliest_depot(world, at, ID_NONE) != ID_NONE)
        menu_add(travel, _("Send Goods _From Here"), "win.send-goods-from", place_to_variant(at));

    RegionId region = world_find_region(world, at);
    if (region == REGION_NONE)
        return G_MENU_MODEL(menu);
    at = world_region(world, region)->at;
    question_menu_fill(menu_add_section(menu, NULL), world, at, ID_NONE);
    GMenu *about = menu_add_section(menu, NULL);
    menu_add(about, _("_Details"), "win.inspect", place_to_variant(at));
    if (has_bookmark(world, at))
        menu_add(about, _("Remove Bookmark"), "win.remove-bookmark", place_to_variant(at));
    else
        menu_add(about, _("Add _Bookmark…"), "win.ask-bookmark", place_to_variant(at));
    add_rulings(menu_add_section(menu, NULL), world, world_region(world, region));
    return G_MENU_MODEL(menu);
}
