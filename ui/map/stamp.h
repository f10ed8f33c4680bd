/* Small drawings that recur all over the map. Each is drawn once, and from then on copied. */
#pragma once

#include "ui/map/painter.h"

typedef struct Stamp Stamp;

/* What is drawn may depend on these fields alone. */
struct Stamp {
    void (*draw)(cairo_t *cr, const Stamp *stamp, const Palette *palette); /* about 0,0 */
    double size;
    double radius; /* nothing is drawn further from 0,0 along either axis */
    Colour colour;
    unsigned variant;
    bool joins; /* it must meet its neighbours to within a fraction of a pixel */
};

typedef struct StampCache StampCache;

StampCache *stamp_cache_new(void);
void stamp_cache_free(StampCache *cache);

void stamp_put(const Painter *painter, const Stamp *stamp, Point at);
void stamp_put_faint(const Painter *painter, const Stamp *stamp, Point at, double opacity);
