#include "data/report/reader.h"

#include "engine/world/world.h"

#include <glib/gi18n.h>

/* The texts and packed lists that fill up as a region is read. */
typedef enum {
    /* Of the building, ship or unit that began last. */
    PART_THING_NAME,
    PART_THING_TYPE,
    PART_ITEMS,
    PART_SKILLS,
    PART_EFFECTS,
    PART_ORDERS,
    /* Of the region. */
    PART_NAME,
    PART_TERRAIN,
    PART_BOOKMARK,
    PART_BORDER_TYPE,
    PART_BORDERS,
    PART_GLIMPSE,
    PART_SIGNS,
    PART_PASSAGES,
    PART_PROPERTY, /* buildings and ships, whose owners come later */
    PART_UNITS,
    PART_BUILDINGS,
    PART_VISITORS,
    PART_GROUND,
    N_PARTS,
} Part;

/* What the blocks for orders, skills, items and effects belong to. */
typedef enum {
    HOLDER_NONE,
    HOLDER_REGION,
    HOLDER_THING,
} Holder;

typedef struct {
    bool open;
    Coord at;
    int32_t id, turn, recruits;
    Sight sight;
    bool has_sight, is_wrap, has_own_unit, has_bookmark;
} RegionState;

struct RegionReader {
    RegionState region;
    Holder holder;
    Thing thing;
    bool is_traitor, has_true_type;
    Id former_id; /* of a unit that has just been made or renumbered */
    Detail border;
    GString *parts[N_PARTS];
    GHashTable *unit_factions; /* of the region's units, if it has property */
};

RegionReader *region_reader_new(void)
{
    RegionReader *regions = g_new0(RegionReader, 1);
    for (int part = 0; part < N_PARTS; part++)
        regions->parts[part] = g_string_new(NULL);
    regions->unit_factions = g_hash_table_new(NULL, NULL);
    return regions;
}

void region_reader_free(RegionReader *regions)
{
    for (int part = 0; part < N_PARTS; part++)
        g_string_free(regions->parts[part], TRUE);
    g_hash_table_unref(regions->unit_factions);
    g_free(regions);
}

static void clear_parts(RegionReader *regions, Part first, Part last)
{
    for (Part part = first; part <= last; part++)
        if (regions->parts[part]->len > 0)
            g_string_truncate(regions->parts[part], 0);
}

static bool keep_text(Reader *reader, const Line *line, Part part)
{
    g_string_assign(reader->regions->parts[part], reader_text(reader, line));
    return true;
}

static void note_unit(Reader *reader, const Thing *unit)
{
    RegionReader *regions = reader->regions;
    if (regions->parts[PART_PROPERTY]->len > 0)
        g_hash_table_insert(regions->unit_factions, GINT_TO_POINTER(unit->id),
                            GINT_TO_POINTER(unit->faction));
    if (unit->faction != ID_NONE && unit->faction == reader->report->faction) {
        regions->region.has_own_unit = true;
        reader->people_seen += MAX(unit->figures[FIGURE_COUNT], 0);
        ReportEvent event = {REPORTED_RENUMBERED, unit->id, .former = regions->former_id};
        if (event.former != ID_NONE)
            g_array_append_val(reader->report->events, event);
    }
    regions->former_id = ID_NONE;
}

static void finish_thing(Reader *reader)
{
    RegionReader *regions = reader->regions;
    GString **parts = regions->parts;
    Thing *thing = &regions->thing;
    if (regions->holder != HOLDER_THING)
        return;
    regions->holder = HOLDER_NONE;

    for (Part part = PART_SKILLS; part <= PART_ORDERS; part++)
        pack_raw(parts[PART_ITEMS], cursor_on_string(parts[part]));
    thing->details = cursor_on_string(parts[PART_ITEMS]);
    thing->name = parts[PART_THING_NAME]->str;
    thing->type = parts[PART_THING_TYPE]->str;
    if (regions->is_traitor)
        thing->faction = ID_NONE;
    if (thing->kind == THING_UNIT)
        note_unit(reader, thing);
    if (thing->kind == THING_SHIP && *thing->type && !rules_ship_type(reader->rules, thing->type))
        g_hash_table_add(reader->unknown_ship_types, g_strdup(thing->type));
    pack_thing(parts[thing->kind == THING_UNIT ? PART_UNITS : PART_PROPERTY], thing);
}

static void start_thing(Reader *reader, const Line *line, ThingKind kind)
{
    RegionReader *regions = reader->regions;
    finish_thing(reader);
    clear_parts(regions, PART_THING_NAME, PART_ORDERS);
    thing_init(&regions->thing, kind, reader_id(reader, line));
    regions->is_traitor = regions->has_true_type = false;
    regions->holder = regions->region.open && regions->thing.id > 0 ? HOLDER_THING : HOLDER_NONE;
}

/* The tag on a ship or building may be a disguise, so it counts only for an owner in hiding. */
static Id faction_of_owner(const Reader *reader, const Thing *thing)
{
    int64_t owner = thing->figures[FIGURE_OWNER];
    gpointer faction = NULL;
    if (owner <= 0)
        return ID_NONE;
    if (g_hash_table_lookup_extended(reader->regions->unit_factions, GINT_TO_POINTER((Id)owner),
                                     NULL, &faction))
        return GPOINTER_TO_INT(faction);
    return thing->faction == reader->report->faction ? ID_NONE : thing->faction;
}

static void sort_out_things(Reader *reader)
{
    GString **parts = reader->regions->parts;
    Cursor property = cursor_on_string(parts[PART_PROPERTY]);
    for (Thing thing; unpack_thing(&property, &thing);) {
        thing.faction = faction_of_owner(reader, &thing);
        pack_thing(parts[thing.kind == THING_SHIP ? PART_VISITORS : PART_BUILDINGS], &thing);
    }
    pack_raw(parts[PART_VISITORS], cursor_on_string(parts[PART_UNITS]));
    if (parts[PART_PROPERTY]->len > 0)
        g_hash_table_remove_all(reader->regions->unit_factions);
}

/* A client leaves out `visibility` both where we stand and where we have not looked for long. */
static Sight sight_of(const Reader *reader)
{
    const RegionState *region = &reader->regions->region;
    if (region->has_sight)
        return region->sight;
    bool is_map = reader->report->from_client || reader->report->faction == ID_NONE;
    return is_map && !region->has_own_unit ? SIGHT_REMEMBERED : SIGHT_PRESENT;
}

/* Silence says "none" only where the report could have seen some. Otherwise, what is there is a
 * client's memory. */
static void add_layer(Reader *reader, LayerKind kind, Part part, bool could_see)
{
    const RegionState *region = &reader->regions->region;
    const GString *body = reader->regions->parts[part];
    if (!could_see && body->len == 0)
        return;
    Layer layer = {
        .kind = kind,
        .sight = could_see ? sight_of(reader) : SIGHT_REMEMBERED,
        .turn = region->turn < reader->report->turn ? region->turn : 0,
        .body = cursor_on_string(body),
    };
    snapshot_builder_add(part == PART_PASSAGES ? reader->passages : reader->snapshot, region->at,
                         &layer);
}

static void add_glimpses(Reader *reader)
{
    RegionReader *regions = reader->regions;
    for (int direction = 0; regions->parts[PART_BORDERS]->len > 0 && direction < N_DIRECTIONS;
         direction++) {
        Cursor borders = cursor_on_string(regions->parts[PART_BORDERS]);
        for (Detail border; unpack_detail(&borders, &border);)
            if (border.kind == DETAIL_BORDER && border.number == direction)
                pack_detail(regions->parts[PART_GLIMPSE], &border);
        add_layer(reader, (LayerKind)(LAYER_GLIMPSE + direction), PART_GLIMPSE, false);
        clear_parts(regions, PART_GLIMPSE, PART_GLIMPSE);
    }
}

static void add_sightings(Reader *reader)
{
    RegionReader *regions = reader->regions;
    const char *name = regions->parts[PART_TERRAIN]->str;
    const Terrain *terrain = rules_terrain(reader->rules, name);
    if (!terrain)
        g_hash_table_add(reader->unknown_terrains, g_strdup(name));
    pack_ground(regions->parts[PART_GROUND],
                &(Ground){regions->region.id, terrain ? terrain->names.name : name,
                          regions->parts[PART_NAME]->str});
    add_layer(reader, LAYER_GROUND, PART_GROUND, true);

    Sight sight = sight_of(reader);
    bool at_sea = terrain && terrain->kind == TERRAIN_SEA;
    bool sees_things = sight > SIGHT_LIGHTHOUSE || (sight == SIGHT_LIGHTHOUSE && at_sea);
    if (regions->region.has_own_unit && regions->region.recruits != UNREPORTED)
        pack_detail(regions->parts[PART_BORDERS],
                    &(Detail){DETAIL_RECRUITS, .number = regions->region.recruits});
    if (sight == SIGHT_NEIGHBOUR)
        add_glimpses(reader);
    else
        add_layer(reader, LAYER_BORDERS, PART_BORDERS, sight > SIGHT_NEIGHBOUR);
    add_layer(reader, LAYER_BUILDINGS, PART_BUILDINGS, sees_things);
    add_layer(reader, LAYER_VISITORS, PART_VISITORS, sees_things);
    if (regions->parts[PART_PASSAGES]->len > 0)
        add_layer(reader, LAYER_VISITORS, PART_PASSAGES, true);
}

static void finish_border(RegionReader *regions)
{
    regions->border.text = regions->parts[PART_BORDER_TYPE]->str;
    if (regions->border.number >= 0 && regions->border.number < N_DIRECTIONS)
        pack_detail(regions->parts[PART_BORDERS], &regions->border);
}

static void finish_region(Reader *reader)
{
    RegionReader *regions = reader->regions;
    const RegionState *region = &regions->region;
    finish_thing(reader);
    if (!region->open)
        return;
    sort_out_things(reader);

    /* Magellan makes up such a region for each one that a message mentions. */
    const char *terrain = regions->parts[PART_TERRAIN]->str;
    if (*terrain && !region->is_wrap && g_ascii_strcasecmp(terrain, "unbekannt") != 0)
        add_sightings(reader);
    add_layer(reader, LAYER_SIGNS, PART_SIGNS, false);
    if (region->has_bookmark)
        reader_add_text_layer(reader, region->at, LAYER_BOOKMARK,
                              regions->parts[PART_BOOKMARK]->str);
    if (region->id != 0)
        annotations_add_region_id(reader->annotations, region->at, region->id, region->is_wrap);
}

static void note_plane(Reader *reader, int32_t plane)
{
    Report *report = reader->report;
    for (int i = 0; i < report->n_planes; i++)
        if (report->planes[i] == plane)
            return;
    if (report->n_planes < REPORT_PLANES_MAX)
        report->planes[report->n_planes++] = plane;
    else
        input_fail(reader->input, REPORT_ERROR_LIMIT, _("The report has more than %d planes."),
                   REPORT_PLANES_MAX);
}

static void start_region(Reader *reader, const Line *line)
{
    RegionReader *regions = reader->regions;
    finish_region(reader);
    clear_parts(regions, PART_NAME, PART_GROUND);
    regions->region = (RegionState){.recruits = UNREPORTED};
    regions->region.open = reader_coord(reader, line, &regions->region.at);
    regions->holder = HOLDER_REGION;
    note_plane(reader, regions->region.at.plane);
    reader->report->n_regions++;
}

void region_reader_block(Reader *reader, const Line *line)
{
    RegionReader *regions = reader->regions;
    if (reader->block == BLOCK_BORDER)
        finish_border(regions);

    switch (line->block) {
    case BLOCK_REGION:
        start_region(reader, line);
        break;
    case BLOCK_BORDER:
        regions->border = (Detail){DETAIL_BORDER, .number = UNREPORTED, .extra = UNREPORTED};
        clear_parts(regions, PART_BORDER_TYPE, PART_BORDER_TYPE);
        break;
    case BLOCK_BUILDING:
        start_thing(reader, line, THING_BUILDING);
        break;
    case BLOCK_SHIP:
        start_thing(reader, line, THING_SHIP);
        break;
    case BLOCK_UNIT:
        start_thing(reader, line, THING_UNIT);
        break;
    case BLOCK_FACTION:
    case BLOCK_FORMER_UNIT:
        finish_thing(reader);
        regions->holder = HOLDER_NONE;
        break;
    default:
        break;
    }
}

/* A bookmark on a unit, ship or building marks its region. */
static bool read_bookmark_tag(Reader *reader, const Line *line)
{
    if (line->tag != TAG_BOOKMARK && line->tag != TAG_BOOKMARK_NAME)
        return false;
    reader->regions->region.has_bookmark = true;
    return line->tag == TAG_BOOKMARK || keep_text(reader, line, PART_BOOKMARK);
}

static void read_visibility(RegionState *region, const char *text)
{
    /* A word that we do not know promises the least. */
    region->has_sight = true;
    region->is_wrap = g_ascii_strcasecmp(text, "wrap") == 0;
    region->sight = SIGHT_NEIGHBOUR;
    for (Sight sight = SIGHT_NEIGHBOUR; sight < SIGHT_PRESENT; sight++)
        if (g_ascii_strcasecmp(text, visibility_names[sight]) == 0)
            region->sight = sight;
}

static bool read_region_tag(Reader *reader, const Line *line)
{
    RegionState *region = &reader->regions->region;
    switch (line->tag) {
    case TAG_ID:
        region->id = (int32_t)line->numbers[0];
        return true;
    case TAG_NAME:
        return keep_text(reader, line, PART_NAME);
    case TAG_TERRAIN:
        return keep_text(reader, line, PART_TERRAIN);
    case TAG_VISIBILITY:
        read_visibility(region, reader_text(reader, line));
        return true;
    case TAG_TURN:
        region->turn = line_count(line);
        return true;
    case TAG_RECRUITS:
        region->recruits = line_count(line);
        return true;
    case TAG_ISLAND: {
        g_autofree char *number = g_strdup_printf("%d", line_count(line));
        annotations_add_island_region(reader->annotations, region->at,
                                      line->text ? reader_text(reader, line) : number);
        return true;
    }
    default:
        return read_bookmark_tag(reader, line);
    }
}

static bool read_border_tag(Reader *reader, const Line *line)
{
    Detail *border = &reader->regions->border;
    if (line->tag == TAG_TYPE)
        return keep_text(reader, line, PART_BORDER_TYPE);
    if (line->tag == TAG_DIRECTION)
        border->number = line->numbers[0] < 0 ? UNREPORTED : line_count(line);
    if (line->tag == TAG_PERCENT)
        border->extra = line_count(line);
    return line->tag == TAG_DIRECTION || line->tag == TAG_PERCENT;
}

static bool read_figure(Thing *thing, const Line *line)
{
    if (line->n_numbers == 0 || line->numbers[0] < 0)
        return false;
    for (size_t i = 0; i < N_FIGURE_TAGS; i++) {
        if (figure_tags[i].tag == line->tag && figure_tags[i].kind == thing->kind) {
            thing->figures[figure_tags[i].figure] = line->numbers[0];
            return true;
        }
    }
    return false;
}

static bool read_thing_tag(Reader *reader, const Line *line)
{
    RegionReader *regions = reader->regions;
    switch (line->tag) {
    case TAG_NAME:
        return keep_text(reader, line, PART_THING_NAME);
    case TAG_TRUE_TYPE:
        regions->has_true_type = true;
        return keep_text(reader, line, PART_THING_TYPE);
    case TAG_TYPE:
        return regions->has_true_type || keep_text(reader, line, PART_THING_TYPE);
    case TAG_FACTION:
        regions->thing.faction = line_count(line);
        return true;
    case TAG_ALIAS:
        regions->former_id = line_count(line);
        return true;
    case TAG_TEMP:
        regions->former_id = line_count(line) > 0 ? id_of_temp(line_count(line), 0) : ID_NONE;
        return true;
    case TAG_TRAITOR:
        regions->is_traitor = line_count(line) != 0;
        return true;
    default:
        return read_figure(&regions->thing, line) || read_bookmark_tag(reader, line);
    }
}

static bool add_detail(Reader *reader, Part part, DetailKind kind, const char *text, int32_t number)
{
    pack_detail(reader->regions->parts[part], &(Detail){kind, .number = number, .text = text});
    return true;
}

static bool read_list_entry(Reader *reader, const Line *line)
{
    if (line->n_numbers > 0 && reader->block == BLOCK_ITEMS)
        return add_detail(reader, PART_ITEMS, DETAIL_ITEM, reader_decode(reader, line->name),
                          line_count(line));
    if (line->n_numbers > 0 && reader->block == BLOCK_SKILLS) {
        if (g_str_equal(line->name, "Magie"))
            reader->regions->thing.figures[FIGURE_MAGIC] = line_count(line);
        int64_t days = line->n_numbers > 1 ? line->numbers[0] : 0;
        pack_detail(reader->regions->parts[PART_SKILLS],
                    &(Detail){DETAIL_SKILL, line_count(line), (int32_t)CLAMP(days, 0, G_MAXINT32),
                              reader_decode(reader, line->name)});
        return true;
    }
    if (line->kind == LINE_TEXT && reader->block == BLOCK_EFFECTS)
        return add_detail(reader, PART_EFFECTS, DETAIL_EFFECT, reader_text(reader, line), 0);
    if (line->kind != LINE_TEXT || reader->block != BLOCK_ORDERS)
        return false;
    return add_detail(reader, PART_ORDERS, DETAIL_ORDER, reader_text(reader, line), 0);
}

/* The line is "Name (id)", and a name may hold brackets too. */
static bool read_passage(Reader *reader, const Line *line, ThingKind kind)
{
    if (line->kind != LINE_TEXT)
        return false;
    g_autofree char *name = g_strchomp(g_strdup(reader_text(reader, line)));
    char *bracket = strrchr(name, '(');
    if (!bracket || !g_str_has_suffix(name, ")"))
        return false;
    name[strlen(name) - 1] = '\0';
    *bracket = '\0';
    Thing passer;
    thing_init(&passer, kind, ID_NONE);
    passer.name = g_strchomp(name);
    if (!id_parse(bracket + 1, &passer.id))
        return false;
    pack_thing(reader->regions->parts[PART_PASSAGES], &passer);
    return true;
}

bool region_reader_tag(Reader *reader, const Line *line)
{
    Holder holder = reader->regions->holder;
    switch (reader->block) {
    case BLOCK_REGION:
        return read_region_tag(reader, line);
    case BLOCK_BORDER:
        return read_border_tag(reader, line);
    case BLOCK_SIGN:
        return line->tag == TAG_TEXT &&
               add_detail(reader, PART_SIGNS, DETAIL_SIGN, reader_text(reader, line), 0);
    case BLOCK_BUILDING:
    case BLOCK_SHIP:
    case BLOCK_UNIT:
        return read_thing_tag(reader, line);
    case BLOCK_PASSING_SHIPS:
        return read_passage(reader, line, THING_SHIP);
    case BLOCK_PASSING_UNITS:
        return read_passage(reader, line, THING_UNIT);
    default:
        if (holder == HOLDER_REGION && reader->block == BLOCK_EFFECTS && line->kind == LINE_TEXT)
            return add_detail(reader, PART_BORDERS, DETAIL_EFFECT, reader_text(reader, line), 0);
        return holder == HOLDER_THING && read_list_entry(reader, line);
    }
}

bool region_reader_is_midway(const Reader *reader)
{
    const RegionReader *regions = reader->regions;
    switch (reader->block) {
    case BLOCK_REGION:
        return regions->parts[PART_TERRAIN]->len == 0 && !regions->region.is_wrap;
    case BLOCK_BORDER:
        return regions->border.number == UNREPORTED;
    case BLOCK_BUILDING:
    case BLOCK_SHIP:
        return regions->parts[PART_THING_TYPE]->len == 0;
    case BLOCK_UNIT:
        return regions->thing.figures[FIGURE_COUNT] == UNREPORTED &&
               regions->parts[PART_THING_TYPE]->len == 0;
    default:
        return false;
    }
}

void region_reader_finish(Reader *reader)
{
    if (reader->block == BLOCK_BORDER)
        finish_border(reader->regions);
    finish_region(reader);
}
