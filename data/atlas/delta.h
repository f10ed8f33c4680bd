/* Stores bytes as their difference from other bytes. */
#pragma once

#include <glib.h>

/* Small if most of `target` occurs in `base`, and never much larger than `target`. */
GBytes *delta_make(GBytes *base, GBytes *target);

/* The target again. A damaged delta gives other bytes. */
GBytes *delta_apply(GBytes *base, GBytes *delta);
