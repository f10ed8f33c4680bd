/* The layers of the map, from the bottom up. */
#pragma once

#include "ui/map/labels.h"
#include "ui/map/painter.h"
#include "ui/map/tracks.h"

/* The backdrop. It looks the same wherever the view and the clip lie, and so can be kept while
 * the map is panned. */
void layer_terrain(const Painter *painter);
void layer_outlines(const Painter *painter);
void layer_coasts(const Painter *painter);
void layer_borders(const Painter *painter);
void layer_symbols(const Painter *painter);
void layer_routes(const Painter *painter, Track *const *tracks, guint n_tracks);
void layer_trace(const Painter *painter);
void layer_units(const Painter *painter);

/* The foreground, which is drawn anew for each frame. */
void layer_traveller(const Painter *painter, Labels *labels);
void layer_request(const Painter *painter, Labels *labels);
void layer_fleet(const Painter *painter, Labels *labels);
void layer_meetings(const Painter *painter, Labels *labels);
void layer_weeks(const Painter *painter, Labels *labels, RouteStyle style);
void layer_marks(const Painter *painter, Labels *labels);
void layer_groups(const Painter *painter, Labels *labels, const GArray *groups);
void layer_names(const Painter *painter, Labels *labels);

/* Parts of layers, which other layers and the legend draw too. */

void symbol_put(const Painter *painter, const Terrain *terrain, Point at, double size,
                double opacity);

/* The markers of one region, their width, and whether they hide its middle. */
void units_put(const Painter *painter, RegionId region);
double units_marker_size(const Viewport *viewport);
bool units_cover_middle(const Painter *painter, RegionId region);

/* Each keeps groups and the names of islands off what its layer has drawn. */
void routes_claim_room(const Painter *painter, Labels *labels);
void units_claim_room(const Painter *painter, Labels *labels);

/* Straight pieces. */
void road_put_sample(const Painter *painter, Point centre, double width, bool finished);
void wall_put_sample(const Painter *painter, Point centre, double width);
void route_put_sample(const Painter *painter, RouteStyle style, Stretch kind, Point centre,
                      double width);
