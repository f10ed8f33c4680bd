/* Lets plain fields of a model be properties, to which widgets and actions bind. The model changes
 * them with g_object_set(), which tells of each that differs, and frees its texts in the end. */
#pragma once

#include <glib-object.h>
#include <stdbool.h>

/* In class_init, for a `member` that is a bool, an int, a double or a text. */
#define property_new(klass, name, Type, member)                                                    \
    property_new_at((klass), (name), offsetof(Type, member), \
                    _Generic(((Type *)NULL)->member, bool: G_TYPE_BOOLEAN, int: G_TYPE_INT, double: G_TYPE_DOUBLE, char *: G_TYPE_STRING))
void property_new_at(gpointer klass, const char *name, guint offset, GType type);

/* Each keeps a property of `follower` equal to one of `model`; the second also the other way. */
#define property_follow(model, name, follower, its_name)                                           \
    g_object_bind_property((model), (name), (follower), (its_name), G_BINDING_SYNC_CREATE)
#define property_share(model, name, follower, its_name)                                            \
    g_object_bind_property((model), (name), (follower), (its_name),                                \
                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL)
