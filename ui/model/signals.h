/* The models' signals carry one pointer at most, and have no default handler. */
#pragma once

#include <glib-object.h>

static inline guint signal_new(gpointer klass, const char *name)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 0);
}

static inline guint signal_new_with_pointer(gpointer klass, const char *name)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 1, G_TYPE_POINTER);
}

/* Calls `handler` with `listener` as its first argument, for as long as both objects live. */
#define signal_listen(source, name, handler, listener)                                             \
    g_signal_connect_object((source), (name), G_CALLBACK(handler), (listener), G_CONNECT_SWAPPED)
