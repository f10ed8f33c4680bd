#include "ui/map/glyphs.h"

#include "ui/map/painter.h"

#include <string.h>

/* Outlines run from -50 to 50 each way, and are spelt as in SVG: M moves, L draws a line, C a
 * curve and Z closes. O is a circle, by its centre and radius. */
typedef struct {
    const char *name; /* in rule sets */
    const char *solid, *light, *accent, *lines;
    double line_width;
} Drawing;

static const Drawing drawings[N_GLYPHS] = {
    [GLYPH_GRASS] = {"grass",
                     .lines = "M-20 2 L-20 -15 M-28 2 L-33 -9 M-12 2 L-7 -9 "
                              "M20 24 L20 7 M12 24 L7 13 M28 24 L33 13",
                     .line_width = 4.5},
    [GLYPH_TREES] = {"trees", .solid =
                                  "M-17 -40 L-2 -14 L-9 -14 L6 12 L-13 12 L-13 24 L-21 24 L-21 12 "
                                  "L-40 12 L-25 -14 L-32 -14 Z "
                                  "M23 -19 L35 2 L29 2 L42 24 L26 24 L26 34 L20 34 L20 24 L4 24 "
                                  "L17 2 L11 2 Z"},
    [GLYPH_REEDS] = {"reeds", .solid = "M0 -38 C7 -36 7 -16 0 -14 C-7 -16 -7 -36 0 -38 Z",
                     .lines =
                         "M0 -16 L0 14 M-10 14 C-11 0 -15 -10 -23 -17 "
                         "M10 14 C11 2 15 -6 23 -11 M-36 16 L36 16 M-22 29 L-4 29 M8 29 L24 29",
                     .line_width = 4.5},
    [GLYPH_DUNES] = {"dunes", .solid = "O-30 26 2.6 O33 -14 2.6 O-17 32 2.6",
                     .lines = "M-40 2 C-26 0 -20 -18 -8 -18 C0 -18 4 -8 18 -4 "
                              "M-12 20 C0 19 6 5 16 5 C24 5 28 16 41 19",
                     .line_width = 4.5},
    [GLYPH_HILLS] = {"hills",
                     .solid = "M-46 20 C-34 -6 -26 -22 -14 -22 C-2 -22 6 -6 18 20 Z "
                              "M25 20 L12 -5 C26 -20 36 0 46 20 Z",
                     .light = "M-39 16 C-30 -4 -24 -18 -14 -18 C-19 -8 -20 4 -19 16 Z"},
    [GLYPH_MOUNTAIN] = {"mountain", .solid = "M-48 28 L-10 -40 L12 -2 L22 -17 L48 28 Z",
                        .light = "M-10 -32 L-7 -14 L-17 -2 L-13 10 L-23 24 L-41 24 Z "
                                 "M22 -10 L23 2 L19 9 L14.5 2 Z"},
    [GLYPH_VOLCANO] = {"volcano",
                       .solid = "M-44 30 C-28 14 -19 -2 -14 -20 C-6 -15 6 -15 14 -20 "
                                "C19 -2 28 14 44 30 Z",
                       .light =
                           "M-11 -13 L-4 -11 C-6 4 -10 16 -17 26 L-34 26 C-22 13 -15 0 -11 -13 Z",
                       .lines = "M0 -25 C-7 -33 9 -35 3 -44", .line_width = 4},
    [GLYPH_ERUPTION] =
        {"eruption", .solid = "M-44 34 C-28 18 -19 2 -14 -14 L14 -14 C19 2 28 18 44 34 Z",
         .accent = "M-14 -14 L14 -14 L18 -1 L10 -4 L6 14 L-1 -2 L-9 6 L-11 -4 "
                   "L-18 -1 Z M-3 -19 L-7 -38 L0 -49 L7 -38 L3 -19 Z "
                   "M-9 -19 L-23 -27 L-27 -39 L-15 -33 Z M9 -19 L23 -27 L27 -39 L15 -33 Z"},
    [GLYPH_ICE] = {"ice",
                   .lines = "M0 -32 L0 32 M-28 -16 L28 16 M-28 16 L28 -16 M-8 -27 L0 -19 L8 -27 "
                            "M-8 27 L0 19 L8 27 M-27 -6 L-16 -9 L-19 -20 M27 6 L16 9 L19 20 "
                            "M-27 6 L-16 9 L-19 20 M27 -6 L16 -9 L19 -20",
                   .line_width = 4},
    [GLYPH_WHIRL] = {"whirl",
                     .lines = "M2 2 C-6 6 -11 -4 -4 -10 C6 -18 20 -6 15 7 C9 24 -18 23 -24 4 "
                              "C-31 -20 -4 -37 17 -28 C38 -18 41 14 20 31",
                     .line_width = 5.5},
    [GLYPH_FLAMES] = {"flames",
                      .solid =
                          "M2 -42 C6 -22 28 -12 28 10 C28 26 15 36 0 36 C-15 36 -28 26 -28 10 "
                          "C-28 0 -23 -8 -17 -14 C-16 -7 -13 -3 -10 -2 C-13 -18 -8 -32 2 -42 Z",
                      .light = "M1 2 C5 11 13 14 13 22 C13 35 -13 35 -13 22 C-13 14 -3 12 1 2 Z"},
    [GLYPH_FOG] = {"fog",
                   .lines = "M-30 -18 L12 -18 M24 -18 L32 -18 M-38 0 L-26 0 M-14 0 L38 0 "
                            "M-28 18 L6 18 M18 18 L28 18",
                   .line_width = 6},
    [GLYPH_WALL] = {"wall",
                    .lines = "M-34 -24 L34 -24 L34 24 L-34 24 Z M-34 -8 L34 -8 M-34 8 L34 8 "
                             "M0 -24 L0 -8 M-17 -8 L-17 8 M17 -8 L17 8 M0 8 L0 24",
                    .line_width = 4.5},
    [GLYPH_QUESTION] = {.solid = "O0 32 7",
                        .lines = "M-17 -18 C-16 -41 19 -41 18 -17 C17 -4 0 -4 0 12",
                        .line_width = 10},
    [GLYPH_SHIP] = {.solid = "M-44 17 L44 17 C40 29 33 37 25 39 L-25 39 C-33 37 -40 29 -44 17 Z "
                             "M0 -48 C20 -34 32 -12 34 9 L0 9 Z M-8 -33 L-8 9 L-36 9 Z"},
    [GLYPH_PERSON] = {.solid = "O0 -22 19 M-33 38 C-33 12 -19 3 0 3 C19 3 33 12 33 38 Z"},
    [GLYPH_ANCHOR] = {.lines = "O0 -33 9 M0 -24 L0 40 M-17 -9 L17 -9 "
                               "M-35 12 C-31 32 -14 40 0 40 C14 40 31 32 35 12",
                      .line_width = 11},
    [GLYPH_BARRED_ANCHOR] = {.lines = "O0 -33 9 M0 -24 L0 40 M-44 44 L44 -44 "
                                      "M-35 12 C-31 32 -14 40 0 40 C14 40 31 32 35 12",
                             .line_width = 10},
    [GLYPH_LIGHTHOUSE] = {.solid = "M-11 -12 L11 -12 L19 46 L-19 46 Z "
                                   "M-11 -18 L-11 -36 L0 -48 L11 -36 L11 -18 Z "
                                   "M-18 -27 L-48 -41 L-48 -13 Z M18 -27 L48 -41 L48 -13 Z",
                          .light = "M-14 8 L14 3 L16 15 L-16 21 Z"},
    [GLYPH_SERPENT] = {.solid = "M12 -40 C26 -46 40 -38 48 -26 C38 -18 24 -18 14 -24 Z",
                       .lines =
                           "M-42 28 C-42 -6 -18 -6 -16 16 C-14 42 20 40 16 10 C14 -6 -2 -26 18 -32",
                       .line_width = 14},
    [GLYPH_SKULL] = {.solid =
                         "M0 -42 C42 -42 48 6 22 19 L22 40 L-22 40 L-22 19 C-48 6 -42 -42 0 -42 Z",
                     .light = "O-15 -6 11 O15 -6 11 M-10 26 L-4 26 L-4 41 L-10 41 Z "
                              "M4 26 L10 26 L10 41 L4 41 Z"},
    [GLYPH_SHIELD] = {.solid = "M0 -42 L35 -31 C37 6 26 31 0 45 C-26 31 -37 6 -35 -31 Z",
                      .light = "M0 -29 L24 -22 C24 4 17 21 0 32 Z"},
    [GLYPH_EXCLAMATION] = {.solid = "O0 33 11", .lines = "M0 -34 L0 6", .line_width = 19},
    [GLYPH_LIGHTNING] = {.solid = "M14 -48 L-29 8 L-4 8 L-14 48 L29 -11 L4 -11 Z"},
    [GLYPH_PAUSE] = {.lines = "M-16 -27 L-16 27 M16 -27 L16 27", .line_width = 18},
    [GLYPH_DOT] = {.solid = "O0 0 26"},
    [GLYPH_BAR] = {.lines = "M-33 0 L33 0", .line_width = 22},
    [GLYPH_STAR] =
        {.solid = "M0 -48 L14 -17 L47 -13 L22 9 L29 42 L0 25 L-29 42 L-22 9 L-47 -13 L-14 -17 Z"},
    [GLYPH_SIGNPOST] = {.solid = "M-36 -34 L26 -34 L44 -14 L26 6 L-36 6 Z",
                        .lines = "M-4 -42 L-4 42",
                        .line_width = 12},
    [GLYPH_LOADING] = {.solid = "M0 -48 L34 -8 L11 -8 L11 22 L-11 22 L-11 -8 L-34 -8 Z",
                       .lines = "M-34 40 L34 40",
                       .line_width = 13},
    [GLYPH_UNLOADING] = {.solid = "M0 26 L34 -14 L11 -14 L11 -44 L-11 -44 L-11 -14 L-34 -14 Z",
                         .lines = "M-34 40 L34 40",
                         .line_width = 13},
};

Glyph glyph_of_terrain(const Terrain *terrain)
{
    if (terrain->index == 0)
        return GLYPH_QUESTION;
    for (Glyph glyph = GLYPH_GRASS; terrain->symbol && drawings[glyph].name; glyph++)
        if (strcmp(drawings[glyph].name, terrain->symbol) == 0)
            return glyph;
    return GLYPH_NONE;
}

static void trace_outline(cairo_t *cr, const char *outline)
{
    for (char *rest = (char *)outline; *rest;) {
        char command = *rest++;
        double n[6] = {0};
        for (size_t i = 0; i < G_N_ELEMENTS(n) && command != ' '; i++)
            n[i] = g_ascii_strtod(rest, &rest);

        if (command == 'M')
            cairo_move_to(cr, n[0], n[1]);
        else if (command == 'L')
            cairo_line_to(cr, n[0], n[1]);
        else if (command == 'C')
            cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
        else if (command == 'O')
            path_circle(cr, (Point){n[0], n[1]}, n[2]);
        else if (command == 'Z')
            cairo_close_path(cr);
    }
}

static void draw_part(cairo_t *cr, const char *outline, Colour colour, void (*ink)(cairo_t *))
{
    if (!outline)
        return;
    trace_outline(cr, outline);
    set_colour(cr, colour, 1);
    ink(cr);
}

void glyph_draw(cairo_t *cr, Glyph glyph, double size, GlyphColours colours)
{
    const Drawing *drawing = &drawings[glyph];
    cairo_save(cr);
    cairo_scale(cr, size / 100, size / 100);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, MAX(drawing->line_width, 100 / size));
    draw_part(cr, drawing->solid, colours.main, cairo_fill);
    draw_part(cr, drawing->light, colours.light, cairo_fill);
    draw_part(cr, drawing->accent, colours.accent, cairo_fill);
    draw_part(cr, drawing->lines, colours.main, cairo_stroke);
    cairo_restore(cr);
}
