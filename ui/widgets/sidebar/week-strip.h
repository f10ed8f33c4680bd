/* One timeline of a transport as a row of weeks. */
#pragma once

#include "engine/transport/transport.h"

#include <gtk/gtk.h>

/* All weeks but `shown_week`, which counts from 1, are pale, unless that is 0. */
void week_strip_draw(GtkWidget *widget, cairo_t *cr, const Transport *transport,
                     const Timeline *timeline, int shown_week);

/* The week, from 0, at that distance from the strip's left end. */
int week_strip_find(GtkWidget *widget, const Timeline *timeline, double x);

/* Markup that says what the colours of this transport's strips mean. Free with g_free(). */
char *week_strip_legend(const Transport *transport);
