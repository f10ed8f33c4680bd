/* Single lines of plain text, laid out once and from then on copied. Never markup. */
#pragma once

#include "ui/map/painter.h"

typedef enum {
    FACE_PLAIN,
    FACE_BOLD,
    FACE_SPACED, /* for the names of islands */
} Face;

typedef struct {
    Face face;
    int size;      /* in screen points */
    int max_width; /* longer text ends in an ellipsis; 0 for no limit */
    Colour colour;
    bool halo;
} TextStyle;

typedef struct Text Text;
typedef struct TextCache TextCache;

/* For the calling thread only. */
TextCache *text_cache_new(void);
void text_cache_free(TextCache *cache);

/* Forgets all if there is much. Until then every Text stays valid. */
void text_cache_trim(TextCache *cache);

Text *text_lay_out(const Painter *painter, TextStyle style, const char *string);
double text_width(const Text *text);
double text_height(const Text *text);
void text_put(const Painter *painter, Text *text, Point centre);
