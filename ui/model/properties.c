#include "ui/model/properties.h"

/* The number of a property is the offset of its field. */
static void get_field(GObject *object, guint offset, GValue *value, GParamSpec *spec)
{
    gconstpointer field = G_STRUCT_MEMBER_P(object, offset);
    if (spec->value_type == G_TYPE_BOOLEAN)
        g_value_set_boolean(value, *(const bool *)field);
    else if (spec->value_type == G_TYPE_INT)
        g_value_set_int(value, *(const int *)field);
    else if (spec->value_type == G_TYPE_DOUBLE)
        g_value_set_double(value, *(const double *)field);
    else
        g_value_set_string(value, *(char *const *)field);
}

static void set_field(GObject *object, guint offset, const GValue *value, GParamSpec *spec)
{
    gpointer field = G_STRUCT_MEMBER_P(object, offset);
    g_auto(GValue) old = G_VALUE_INIT;
    get_field(object, offset, g_value_init(&old, spec->value_type), spec);
    if (g_param_values_cmp(spec, &old, value) == 0)
        return;
    if (spec->value_type == G_TYPE_BOOLEAN) {
        *(bool *)field = g_value_get_boolean(value);
    } else if (spec->value_type == G_TYPE_INT) {
        *(int *)field = g_value_get_int(value);
    } else if (spec->value_type == G_TYPE_DOUBLE) {
        *(double *)field = g_value_get_double(value);
    } else {
        g_free(*(char **)field);
        *(char **)field = g_value_dup_string(value);
    }
    g_object_notify_by_pspec(object, spec);
}

static GParamSpec *spec_new(const char *name, GType type)
{
    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
    if (type == G_TYPE_BOOLEAN)
        return g_param_spec_boolean(name, NULL, NULL, FALSE, flags);
    if (type == G_TYPE_INT)
        return g_param_spec_int(name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
    if (type == G_TYPE_DOUBLE)
        return g_param_spec_double(name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags);
    return g_param_spec_string(name, NULL, NULL, NULL, flags);
}

void property_new_at(gpointer klass, const char *name, guint offset, GType type)
{
    G_OBJECT_CLASS(klass)->get_property = get_field;
    G_OBJECT_CLASS(klass)->set_property = set_field;
    g_object_class_install_property(klass, offset, spec_new(name, type));
}
