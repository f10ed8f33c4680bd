#include "ui/map/legend.h"

#include "ui/map/layers/layers.h"
#include "ui/map/markers.h"
#include "ui/map/overview.h"
#include "ui/map/shading.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    ROW_HEIGHT = 26,
    SAMPLE_WIDTH = 22,
    FAINT_SAMPLE_WIDTH = 13,
    TITLE_INDENT = SAMPLE_WIDTH + 12,
    PADDING = 14,
};

typedef enum {
    SAMPLE_NONE, /* a heading */
    SAMPLE_TERRAIN,
    SAMPLE_SHADE,
    SAMPLE_UNKNOWN,
    SAMPLE_ROAD,
    SAMPLE_HALF_ROAD,
    SAMPLE_WALL,
    SAMPLE_MARKER,
    SAMPLE_OLD_MARKER,
    SAMPLE_ROUTE,
    SAMPLE_WEEK,
} Sample;

typedef struct {
    Sample sample;
    const char *title;
    const Terrain *terrain;
    Colour colour;
    Marker marker;
    RouteStyle style;
    Stretch stretch;
} Entry;

struct Legend {
    char *heading;
    GArray *entries;
    int rows, columns, column_width;
};

static void add(Legend *legend, Entry entry)
{
    g_array_append_val(legend->entries, entry);
}

static void add_shade(Legend *legend, Colour ground, Tint tint, const char *title)
{
    add(legend, (Entry){SAMPLE_SHADE, title, .colour = colour_tint(ground, tint)});
}

/* Returns the colour of the sea, on which shades are shown. */
static Colour add_terrains(Legend *legend, const Scene *scene, const Palette *palette)
{
    const GPtrArray *terrains = scene->overview->terrains;
    Colour sea = palette->faded;
    for (guint i = 0; i < terrains->len; i++) {
        const Terrain *terrain = g_ptr_array_index(terrains, i);
        Colour colour = palette_terrain(palette, terrain);
        add(legend,
            (Entry){SAMPLE_TERRAIN, terrain->index ? terrain->names.title : _("Unknown terrain"),
                    terrain, .colour = colour});
        if (terrain->kind == TERRAIN_SEA && !terrain->wrecks) {
            add_shade(legend, colour, palette->shallows, _("Coastal waters"));
            sea = colour;
        }
    }
    if (!(scene->overlays & OVERLAY_AGE))
        add_shade(legend, sea, (Tint){palette->faded, shading_fade(G_MAXINT32)},
                  _("Not seen this week"));
    add(legend, (Entry){SAMPLE_UNKNOWN, _("In no report"), .colour = palette->paper});
    add(legend, (Entry){.sample = SAMPLE_ROAD, .title = _("Road")});
    add(legend, (Entry){.sample = SAMPLE_HALF_ROAD, .title = _("Unfinished road")});
    add(legend, (Entry){.sample = SAMPLE_WALL, .title = _("Wall between regions")});
    return sea;
}

static void add_markers(Legend *legend, Marker first, Marker last)
{
    for (Marker marker = first; marker <= last; marker++)
        add(legend, (Entry){SAMPLE_MARKER, marker_title(marker), .marker = marker});
}

static void add_routes(Legend *legend, const Scene *scene)
{
    static const char *const titles[N_ROUTE_STYLES] = {
        [ROUTE_STYLE_STALE] = N_("Not yet recomputed"),
        [ROUTE_STYLE_SAVED] = N_("Saved plan"),
        [ROUTE_STYLE_ORDER] = N_("Movement order"),
        [ROUTE_STYLE_ATTENTION] = N_("Needs attention"),
        [ROUTE_STYLE_ALTERNATIVE] = N_("Alternative route"),
        [ROUTE_STYLE_STANDING] = N_("Its present ROUTE"),
        [ROUTE_STYLE_ACTIVE] = N_("Route"),
    };
    int strongest = -1;
    for (int style = N_ROUTE_STYLES - 1; style >= 0; style--) {
        if (titles[style] && scene->routes[style]->len &&
            scene_shows_style(scene, (RouteStyle)style)) {
            add(legend, (Entry){SAMPLE_ROUTE, _(titles[style]), .style = (RouteStyle)style});
            strongest = MAX(strongest, style);
        }
    }
    if (strongest < 0)
        return;
    RouteStyle style = (RouteStyle)strongest;
    add(legend, (Entry){SAMPLE_ROUTE, _("Gamble through the unknown"), .style = style,
                        .stretch.gamble = true});
    add(legend,
        (Entry){SAMPLE_ROUTE, _("March after landing"), .style = style, .stretch.marching = true});
    add(legend, (Entry){SAMPLE_WEEK, _("End of a week"), .style = style});
    add_markers(legend, style == ROUTE_STYLE_ACTIVE ? MARKER_WAYPOINT : MARKER_WARNING,
                MARKER_STORM);
}

static void add_shades(Legend *legend, const Scene *scene, const Palette *palette, Colour sea)
{
    static const char *const weeks[REACH_SHADES + 1] = {
        N_("Further, or out of reach"), N_("Within one week"), N_("Within two weeks"),
        N_("Within three weeks"), N_("Within eight weeks")};
    for (int i = 1; scene->reach && i <= REACH_SHADES + 1; i++)
        add_shade(legend, sea, palette_reach(palette, scene)[i % (REACH_SHADES + 1)],
                  scene->reach_threatens && i == REACH_SHADES ? _("In four weeks or more")
                                                              : _(weeks[i % (REACH_SHADES + 1)]));
    if (scene->overlays & OVERLAY_DANGER)
        add_shade(legend, sea, palette->threatened, _("Dangerous"));
    if (scene->overlays & OVERLAY_STORMS)
        add_shade(legend, sea, palette->stormy, _("Exposed to storms"));
    if (scene->overlays & OVERLAY_LIGHTHOUSES)
        add_shade(legend, sea, palette->lit, _("Covered by a lighthouse"));
    if (scene->overlays & OVERLAY_AGE) {
        add_shade(legend, sea, shading_age(palette, 1), _("Seen last week"));
        add_shade(legend, sea, shading_age(palette, G_MAXINT32), _("Seen long ago"));
    }
}

static Text *lay_out_title(const Painter *painter, const Entry *entry)
{
    Face face = entry->sample == SAMPLE_NONE ? FACE_BOLD : FACE_PLAIN;
    return text_lay_out(painter, (TextStyle){face, 13, 240, painter->palette->ink, false},
                        entry->title);
}

static int widest_title(const Legend *legend, Renderer *renderer, const Scene *scene)
{
    cairo_surface_t *nowhere = cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
    cairo_t *cr = cairo_create(nowhere);
    Painter painter = renderer_begin(renderer, cr, scene, NULL);
    double widest = 0;
    for (guint i = 0; i < legend->entries->len; i++)
        widest = fmax(
            widest, text_width(lay_out_title(&painter, &g_array_index(legend->entries, Entry, i))));
    cairo_destroy(cr);
    cairo_surface_destroy(nowhere);
    return (int)ceil(widest);
}

Legend *legend_new(Renderer *renderer, const Scene *scene, int max_height)
{
    const Palette *palette = palette_for(scene->dark);
    Legend *legend = g_new0(Legend, 1);
    legend->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    legend->heading = g_strdup_printf(_("Turn %d"), scene->world->turn);
    add(legend, (Entry){.sample = SAMPLE_NONE, .title = legend->heading});
    Colour sea = add_terrains(legend, scene, palette);
    add_markers(legend, MARKER_OUR_SHIP, MARKER_SERPENT);
    add(legend, (Entry){SAMPLE_OLD_MARKER, _("Sighted weeks ago"), .marker = MARKER_SERPENT});
    add_markers(legend, MARKER_AVOIDED, MARKER_AVOIDED);
    if (scene->world->marks->len)
        add_markers(legend, MARKER_SIGN, MARKER_BOOKMARK);
    add_routes(legend, scene);
    if (scene->transport || scene->saved_transports->len > 0)
        add_markers(legend, MARKER_LOADING, MARKER_UNLOADING);
    add_shades(legend, scene, palette, sea);

    int count = (int)legend->entries->len;
    int most_rows = MAX((max_height - 2 * PADDING) / ROW_HEIGHT, 1);
    legend->columns = (count + most_rows - 1) / most_rows;
    legend->rows = (count + legend->columns - 1) / legend->columns;
    legend->column_width = TITLE_INDENT + widest_title(legend, renderer, scene) + PADDING;
    return legend;
}

void legend_free(Legend *legend)
{
    g_free(legend->heading);
    g_array_unref(legend->entries);
    g_free(legend);
}

int legend_width(const Legend *legend)
{
    return legend->columns * legend->column_width + PADDING;
}

int legend_height(const Legend *legend)
{
    return legend->rows * ROW_HEIGHT + 2 * PADDING;
}

char *legend_to_text(const Legend *legend)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < legend->entries->len; i++)
        g_string_append_printf(text, "%s\n", g_array_index(legend->entries, Entry, i).title);
    return g_string_free(text, FALSE);
}

static void draw_hex_sample(const Painter *painter, const Entry *entry, Point centre)
{
    cairo_t *cr = painter->cr;
    const Palette *palette = painter->palette;
    path_hex(cr, centre, SAMPLE_WIDTH - 2);
    fill_with_rim(cr, entry->colour, colour_mix(entry->colour, palette->ink, 0.25), 0.6);
    if (entry->sample == SAMPLE_TERRAIN)
        symbol_put(painter, entry->terrain, centre, 0.72 * SAMPLE_WIDTH, 1);
    for (int i = -1; entry->sample == SAMPLE_UNKNOWN && i <= 1; i++) {
        cairo_move_to(cr, centre.x + 3 * i - 5, centre.y + 3 * i + 5);
        cairo_rel_line_to(cr, 10, -10);
        stroke_with_rim(cr, colour_mix(palette->hatching, palette->ink, 0.15), 1, entry->colour, 0);
    }
}

static void draw_week_sample(const Painter *painter, RouteStyle style, Point centre)
{
    Badge badge = badge_new(painter, GLYPH_NONE, "1", painter->palette->routes[style],
                            style != ROUTE_STYLE_ACTIVE, SAMPLE_WIDTH - 2);
    badge_put(painter, &badge, centre);
}

static void draw_sample(const Painter *painter, const Entry *entry, Point centre)
{
    switch (entry->sample) {
    case SAMPLE_NONE:
        break;
    case SAMPLE_TERRAIN:
    case SAMPLE_SHADE:
    case SAMPLE_UNKNOWN:
        draw_hex_sample(painter, entry, centre);
        break;
    case SAMPLE_ROAD:
    case SAMPLE_HALF_ROAD:
        path_hex(painter->cr, centre, SAMPLE_WIDTH);
        set_colour(painter->cr, painter->palette->far_land.colour, 1);
        cairo_fill_preserve(painter->cr);
        cairo_clip(painter->cr); /* the middle of a road that is wide enough to be seen */
        road_put_sample(painter, centre, HEX_WIDTH_USUAL, entry->sample == SAMPLE_ROAD);
        break;
    case SAMPLE_WALL:
        wall_put_sample(painter, centre, SAMPLE_WIDTH);
        break;
    case SAMPLE_MARKER:
    case SAMPLE_OLD_MARKER:
        marker_put(painter, entry->marker, centre,
                   marker_is_faint(entry->marker) ? FAINT_SAMPLE_WIDTH : SAMPLE_WIDTH - 2,
                   entry->sample == SAMPLE_MARKER ? 1 : MARKER_OPACITY_OLD);
        break;
    case SAMPLE_ROUTE:
        route_put_sample(painter, entry->style, entry->stretch, centre, SAMPLE_WIDTH);
        break;
    case SAMPLE_WEEK:
        draw_week_sample(painter, entry->style, centre);
        break;
    }
}

void legend_draw(const Legend *legend, const Painter *painter, Point corner)
{
    for (int i = 0; i < (int)legend->entries->len; i++) {
        const Entry *entry = &g_array_index(legend->entries, Entry, i);
        int left = PADDING + i / legend->rows * legend->column_width;
        int middle = PADDING + i % legend->rows * ROW_HEIGHT + ROW_HEIGHT / 2;
        cairo_save(painter->cr);
        draw_sample(painter, entry,
                    (Point){corner.x + left + SAMPLE_WIDTH / 2.0, corner.y + middle});
        cairo_restore(painter->cr);
        Text *title = lay_out_title(painter, entry);
        left += entry->sample == SAMPLE_NONE ? 0 : TITLE_INDENT;
        text_put(painter, title,
                 (Point){corner.x + left + text_width(title) / 2, corner.y + middle});
    }
}
