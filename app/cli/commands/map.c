#include "app/cli/command.h"
#include "app/cli/source.h"
#include "app/cli/values.h"
#include "ui/map/overview.h"
#include "ui/map/picture.h"
#include "ui/map/ways.h"

#include <glib/gi18n.h>

#define SCALE_MAX 4

static char *output, *centre, *size;
static char **layers;
static int plane, zoom = (int)HEX_WIDTH_USUAL, scale = 1;
static gboolean dark;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
     N_("The picture to write, ending in .png or .svg"), N_("FILE")},
    {"plane", 0, 0, G_OPTION_ARG_INT, &plane,
     N_("Show all of this plane instead of the ordinary world"), "N"},
    {"centre", 0, 0, G_OPTION_ARG_FILENAME, &centre, N_("Show only the part round this region"),
     "X,Y"},
    {"zoom", 0, 0, G_OPTION_ARG_INT, &zoom, N_("With --centre: the width of a region"),
     N_("PIXELS")},
    {"size", 0, 0, G_OPTION_ARG_FILENAME, &size, N_("The size of the map, without its legend"),
     N_("WIDTHxHEIGHT")},
    {"scale", 0, 0, G_OPTION_ARG_INT, &scale, N_("Make a PNG so many times as large and sharp"),
     "N"},
    {"layer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &layers,
     N_("Add a layer: danger, storms, lighthouses or age"), N_("NAME")},
    {"dark", 0, 0, G_OPTION_ARG_NONE, &dark, N_("Use the dark style"), NULL},
    G_OPTION_ENTRY_NULL,
};

static bool refuse(const char *option, const char *value, GError **error)
{
    return usage_fail(error, _("“%s” is not a value for --%s; see --help"), value, option);
}

static bool check_range(const char *option, int value, int most, GError **error)
{
    if (value >= 1 && value <= most)
        return true;
    return usage_fail(error, _("--%s must be from 1 to %d, not %d"), option, most, value);
}

static bool read_layers(unsigned *overlays, GError **error)
{
    static const char *const keys[] = {"danger", "storms", "lighthouses", "age"}; /* as Overlay */
    for (char **layer = layers; layer && *layer; layer++) {
        unsigned bit = 0;
        while (bit < G_N_ELEMENTS(keys) && !g_str_equal(keys[bit], *layer))
            bit++;
        if (bit == G_N_ELEMENTS(keys))
            return refuse("layer", *layer, error);
        *overlays |= 1U << bit;
    }
    return true;
}

static bool read_size(Viewport *viewport, GError **error)
{
    g_auto(GStrv) sides = g_strsplit(size, "x", 0);
    gint64 width = 0;
    gint64 height = 0;
    if (g_strv_length(sides) != 2 ||
        !g_ascii_string_to_signed(sides[0], 10, 1, G_MAXINT, &width, NULL) ||
        !g_ascii_string_to_signed(sides[1], 10, 1, G_MAXINT, &height, NULL))
        return refuse("size", size, error);
    viewport->width = (int)width;
    viewport->height = (int)height;
    return true;
}

static bool choose_view(const Scene *scene, Viewport *viewport, GError **error)
{
    Coord at = {.plane = plane};
    if (centre && !coord_parse(centre, &at))
        return refuse("centre", centre, error);
    at.plane = plane ? plane : at.plane;
    if (!centre && !plane)
        at.plane = overview_main_plane(scene->overview);
    if (!overview_has_plane(scene->overview, at.plane))
        return usage_fail(error, _("The map has no regions in plane %d"), at.plane);

    *viewport = centre ? viewport_new(1600, 1000) : picture_whole_map(scene, at.plane);
    if (size && !read_size(viewport, error))
        return false;
    if (centre) {
        viewport_centre_on(viewport, at);
        viewport_set_hex_width(viewport, zoom);
    } else {
        viewport_fit(viewport, picture_bounds(scene, at.plane), HEX_WIDTH_USUAL);
    }
    return true;
}

static bool add_plans(Scene *scene, Atlas *atlas, GError **error)
{
    g_autoptr(Book) book = book_new(atlas, scene->world);
    if (!book_review(book, REVIEW_LOOK, error))
        return false;
    const GPtrArray *statuses = book->review->statuses;
    g_autoptr(GPtrArray) sound = g_ptr_array_new();
    g_autoptr(GPtrArray) troubled = g_ptr_array_new();
    for (guint i = 0; i < statuses->len; i++) {
        const PlanStatus *status = g_ptr_array_index(statuses, i);
        if (status->request)
            ways_add_plan(plan_needs_repair(status) ? troubled : sound, status);
    }
    scene_set_saved_transports(scene, statuses);
    scene_set_routes(scene, ROUTE_STYLE_SAVED, sound);
    scene_set_routes(scene, ROUTE_STYLE_ATTENTION, troubled);
    return true;
}

static Status run(const Invocation *invocation, GError **error)
{
    if (!output) {
        usage_fail(error, _("Name the picture with -o FILE.png or -o FILE.svg"));
        return STATUS_BAD_INPUT;
    }
    unsigned overlays = 0;
    if (!read_layers(&overlays, error) || !check_range("zoom", zoom, (int)HEX_WIDTH_MAX, error) ||
        !check_range("scale", scale, SCALE_MAX, error))
        return STATUS_BAD_INPUT;

    g_autoptr(Atlas) atlas = NULL;
    g_autoptr(World) world = source_open(invocation, &atlas, error);
    if (!world)
        return STATUS_BAD_INPUT;
    g_autoptr(Scene) scene = scene_new();
    scene_set_world(scene, world);
    scene_set_dark(scene, dark);
    scene_set_overlays(scene, overlays);

    Viewport viewport;
    bool done = add_plans(scene, atlas, error) && choose_view(scene, &viewport, error) &&
                picture_save(scene, &viewport, scale, output, error);
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command map_command = {
    .name = "map",
    .usage = N_("SOURCE -o FILE"),
    .summary = N_("Draw the map with the saved plans, as PNG or SVG"),
    .options = options,
    .run = run,
};
