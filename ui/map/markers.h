/* The signs that stand on the map. Their shapes differ as well as their colours. */
#pragma once

#include "ui/map/glyphs.h"
#include "ui/map/text.h"

typedef enum {
    MARKER_OUR_SHIP,
    MARKER_OUR_UNIT,
    MARKER_ALLIED_SHIP,
    MARKER_ALLIED_UNIT,
    MARKER_STRANGE_SHIP,
    MARKER_STRANGE_UNIT,
    MARKER_HARBOUR,
    MARKER_CLOSED_HARBOUR,
    MARKER_LIGHTHOUSE,
    MARKER_GUARD,
    MARKER_FOE,
    MARKER_MONSTER,
    MARKER_SERPENT,
    MARKER_AVOIDED,
    MARKER_WAYPOINT,
    MARKER_HALT,
    MARKER_WARNING,
    MARKER_STORM,
    MARKER_SIGN,
    MARKER_BOOKMARK,
    MARKER_LOADING,
    MARKER_UNLOADING,
    N_MARKERS,
} Marker;

/* Of a sighting too old for routes to heed. */
#define MARKER_OPACITY_OLD 0.35

/* Whether it tells only of ordinary presence, and so is drawn small and faint at the rim. */
static inline bool marker_is_faint(Marker marker)
{
    return marker == MARKER_OUR_UNIT || marker == MARKER_ALLIED_SHIP ||
           marker == MARKER_ALLIED_UNIT || marker == MARKER_STRANGE_UNIT;
}

/* `size` is its width in screen points. */
void marker_put(const Painter *painter, Marker marker, Point at, double size, double opacity);

/* What it means, in the interface language. */
const char *marker_title(Marker marker);

/* A rounded label with a glyph, a short text, or both. */
typedef struct {
    Glyph glyph;
    Text *text;
    Colour colour;
    bool hollow;
    int width, height;
} Badge;

/* `text` may be NULL. */
Badge badge_new(const Painter *painter, Glyph glyph, const char *text, Colour colour, bool hollow,
                int height);
void badge_put(const Painter *painter, const Badge *badge, Point at);
