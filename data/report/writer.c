#include "data/report/writer.h"

#include "data/report/line.h"
#include "engine/world/world.h"

#include <inttypes.h>

static void write_quoted(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *text == '\r' || *text == '\n' ? ' ' : *text);
    }
    g_string_append_c(out, '"');
}

static void write_named_text(GString *out, const char *name, const char *text)
{
    if (!text)
        return;
    write_quoted(out, text);
    g_string_append_c(out, ';');
    g_string_append(out, name);
    g_string_append_c(out, '\n');
}

static void write_text(GString *out, Tag tag, const char *text)
{
    write_named_text(out, tag_names[tag], text);
}

static void write_number(GString *out, Tag tag, int64_t number)
{
    g_string_append_printf(out, "%" PRId64 ";%s\n", number, tag_names[tag]);
}

static void write_number_unless_0(GString *out, Tag tag, int64_t number)
{
    if (number != 0)
        write_number(out, tag, number);
}

static void write_block(GString *out, Block block, int32_t number)
{
    g_string_append_printf(out, "%s %d\n", block_names[block], number);
}

void write_header(GString *out, const char *game, int32_t age, int32_t turn, const char *locale)
{
    write_block(out, BLOCK_VERSION, 69);
    write_text(out, TAG_CHARSET, "UTF-8");
    write_text(out, TAG_LOCALE, locale);
    g_string_append(out, "1;noskillpoints\n");
    write_text(out, TAG_GAME, game);
    write_text(out, TAG_WRITER, "Lotse");
    g_string_append(out, "\"Hex\";Koordinaten\n36;Basis\n");
    write_number_unless_0(out, TAG_TURN, turn);
    write_number_unless_0(out, TAG_AGE, age);
}

/* A group that helps nobody has no block, which reads back the same. */
static void write_alliances(GString *out, Cursor alliances)
{
    Id group = ID_NONE;
    for (Detail alliance; unpack_detail(&alliances, &alliance);) {
        if (alliance.extra != group)
            write_block(out, BLOCK_GROUP, alliance.extra);
        group = alliance.extra;
        write_block(out, BLOCK_ALLIANCE, alliance.number);
        write_number(out, TAG_STATUS, alliance_status(&alliance));
    }
}

void write_faction(GString *out, Id id, const char *name, const Profile *profile)
{
    write_block(out, BLOCK_FACTION, id);
    write_text(out, TAG_FACTION_NAME, name);
    if (!profile)
        return;
    write_text(out, TAG_LOCALE, profile->locale);
    write_text(out, TAG_TYPE, profile->race);
    write_text(out, TAG_MAGIC, profile->magic);
    write_alliances(out, profile->alliances);
}

void write_island(GString *out, int32_t number, const char *name)
{
    write_block(out, BLOCK_ISLAND, number);
    write_named_text(out, "name", name);
}

/* The block is left out if it would be empty. */
static void write_list(GString *out, Block block, DetailKind kind, Cursor details)
{
    bool begun = false;
    for (Detail detail; unpack_detail(&details, &detail);) {
        if (detail.kind != kind)
            continue;
        if (!begun)
            g_string_append_printf(out, "%s\n", block_names[block]);
        begun = true;
        if (kind == DETAIL_ITEM) {
            g_string_append_printf(out, "%d;%s", detail.number, detail.text);
        } else if (kind == DETAIL_SKILL) {
            int64_t level = MIN(detail.number, G_MAXINT16);
            int64_t days = detail.extra > 0 ? detail.extra : 15 * level * (level + 1);
            g_string_append_printf(out, "%" PRId64 " %d;%s", days, detail.number, detail.text);
        } else {
            write_quoted(out, detail.text);
        }
        g_string_append_c(out, '\n');
    }
}

static void write_region_block(GString *out, Coord at, int32_t id)
{
    g_string_append_printf(out, at.plane != 0 ? "%s %d %d %d\n" : "%s %d %d\n",
                           block_names[BLOCK_REGION], at.x, at.y, at.plane);
    write_number_unless_0(out, TAG_ID, id);
}

static void write_borders(GString *out, Cursor borders)
{
    int32_t count = 0;
    for (Detail border; unpack_detail(&borders, &border);) {
        if (border.kind != DETAIL_BORDER)
            continue;
        write_block(out, BLOCK_BORDER, ++count);
        write_named_text(out, "typ", border.text);
        write_number(out, TAG_DIRECTION, border.number);
        if (border.extra != UNREPORTED)
            write_number(out, TAG_PERCENT, border.extra);
    }
}

void write_region(GString *out, const RegionEntry *region)
{
    write_region_block(out, region->at, region->ground.id);
    write_text(out, TAG_NAME, region->ground.name);
    write_text(out, TAG_TERRAIN, region->ground.terrain);
    write_number_unless_0(out, TAG_TURN, region->turn);
    write_text(out, TAG_VISIBILITY, visibility_names[region->sight]);
    if (region->island != 0)
        g_string_append_printf(out, "\"%d\";%s\n", region->island, tag_names[TAG_ISLAND]);
    write_number_unless_0(out, TAG_BOOKMARK, region->bookmark != NULL);
    write_text(out, TAG_BOOKMARK_NAME, region->bookmark);

    Cursor details = region->borders;
    for (Detail detail; unpack_detail(&details, &detail);)
        if (detail.kind == DETAIL_RECRUITS)
            write_number(out, TAG_RECRUITS, detail.number);

    Cursor signs = region->signs;
    int32_t count = 0;
    for (Detail sign; unpack_detail(&signs, &sign);) {
        write_block(out, BLOCK_SIGN, ++count);
        write_text(out, TAG_TEXT, sign.text);
    }
    write_list(out, BLOCK_EFFECTS, DETAIL_EFFECT, region->borders);
    write_borders(out, region->borders);
}

void write_thing(GString *out, const Thing *thing)
{
    static const Block blocks[] = {
        [THING_BUILDING] = BLOCK_BUILDING, [THING_SHIP] = BLOCK_SHIP, [THING_UNIT] = BLOCK_UNIT};
    write_block(out, blocks[thing->kind], thing->id);
    write_text(out, TAG_NAME, thing->name);
    write_text(out, TAG_TYPE, thing->type);
    write_number_unless_0(out, TAG_FACTION, thing->faction);
    for (const FigureTag *row = figure_tags; row < figure_tags + N_FIGURE_TAGS; row++)
        if (row->kind == thing->kind && thing->figures[row->figure] != UNREPORTED)
            write_number(out, row->tag, thing->figures[row->figure]);
    write_list(out, BLOCK_ORDERS, DETAIL_ORDER, thing->details);
    write_list(out, BLOCK_SKILLS, DETAIL_SKILL, thing->details);
    write_list(out, BLOCK_ITEMS, DETAIL_ITEM, thing->details);
    write_list(out, BLOCK_EFFECTS, DETAIL_EFFECT, thing->details);
}

void write_wrap(GString *out, Coord beyond, int32_t id)
{
    write_region_block(out, beyond, id);
    write_text(out, TAG_VISIBILITY, "wrap");
}

void write_end(GString *out)
{
    g_string_append_printf(out, "%s\n", block_names[BLOCK_TRANSLATION]);
}
