/* Coordinates and directions on the game's hex grid. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Numbered as the game numbers them. */
typedef enum {
    DIRECTION_NW,
    DIRECTION_NE,
    DIRECTION_E,
    DIRECTION_SE,
    DIRECTION_SW,
    DIRECTION_W,
    DIRECTION_NONE,
} Direction;

enum {
    N_DIRECTIONS = DIRECTION_NONE,
    /* The largest |x| and |y| anywhere, so that sums of distances cannot overflow. */
    COORD_LIMIT = 1000000,
};

/* Bit `d` stands for direction `d`. */
typedef uint8_t DirectionSet;

typedef struct {
    int32_t x, y;
    int32_t plane; /* 0 is the ordinary world */
} Coord;

static inline Direction direction_opposite(Direction direction)
{
    return (Direction)(direction < 3 ? direction + 3 : direction - 3);
}

static inline DirectionSet direction_bit(Direction direction)
{
    return (DirectionSet)(1U << direction);
}

static inline bool coord_equal(Coord a, Coord b)
{
    return a.x == b.x && a.y == b.y && a.plane == b.plane;
}

/* The number of steps that an offset spans. */
static inline int32_t hex_length(int32_t dx, int32_t dy)
{
    return (ABS(dx) + ABS(dy) + ABS(dx + dy)) / 2;
}

/* Ignores planes and wrapping; see world_distance(). */
static inline int32_t coord_distance(Coord a, Coord b)
{
    return hex_length(a.x - b.x, a.y - b.y);
}

static inline Coord coord_step(Coord from, Direction direction)
{
    static const int8_t dx[N_DIRECTIONS] = {-1, 0, 1, 1, 0, -1};
    static const int8_t dy[N_DIRECTIONS] = {1, 1, 0, -1, -1, 0};
    return (Coord){from.x + dx[direction], from.y + dy[direction], from.plane};
}

/* Orders by plane, then y, then x. */
static inline int coord_compare(Coord a, Coord b)
{
    if (a.plane != b.plane)
        return a.plane < b.plane ? -1 : 1;
    if (a.y != b.y)
        return a.y < b.y ? -1 : 1;
    return (a.x > b.x) - (a.x < b.x);
}

/* For hash tables whose keys point to a Coord. */
guint coord_key_hash(gconstpointer key);
gboolean coord_key_equal(gconstpointer a, gconstpointer b);

/* Reads "X,Y" or "X,Y,PLANE", with or without spaces and brackets. */
bool coord_parse(const char *text, Coord *coord);

/* "X,Y", with the plane unless it is 0. Free with g_free(). */
char *coord_to_string(Coord coord);

/* "NW", "NE" and so on, as options and JSON spell them; NULL for DIRECTION_NONE. */
const char *direction_key(Direction direction);

/* The reverse of direction_key(), in any letter case; DIRECTION_NONE for other text. */
Direction direction_from_key(const char *key);

/* "north-west" and so on, in the interface language. */
const char *direction_title(Direction direction);
