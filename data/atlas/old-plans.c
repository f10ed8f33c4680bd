#include "data/atlas/old-plans.h"

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

/* The numbers under one key, which are taken from the front. */
typedef struct {
    int *all;
    gsize count, taken;
} Numbers;

typedef struct {
    GKeyFile *keys;
    const char *group;
    Numbers numbers;
    bool damaged;
} OldPlan;

static void open_key(OldPlan *old, const char *key)
{
    g_free(old->numbers.all);
    old->numbers = (Numbers){0};
    old->numbers.all =
        g_key_file_get_integer_list(old->keys, old->group, key, &old->numbers.count, NULL);
}

static bool has_more(const OldPlan *old)
{
    return old->numbers.all && old->numbers.taken < old->numbers.count;
}

static int take_number(OldPlan *old)
{
    old->damaged |= !has_more(old);
    return has_more(old) ? old->numbers.all[old->numbers.taken++] : 0;
}

/* By `type`: ? a flag, @ a place, % a chance in millionths, # a number. */
static json_t *take_value(OldPlan *old, char type)
{
    int first = take_number(old);
    if (type == '?')
        return json_boolean(first);
    if (type != '@')
        return type == '%' ? json_real(first / 1e6) : json_integer(first);
    int y = take_number(old);
    return json_pack("[iii]", first, y, take_number(old));
}

/* `layout` names the fields in order, each after its type. */
static json_t *take_object(OldPlan *old, const char *layout)
{
    json_t *object = json_object();
    g_auto(GStrv) fields = g_strsplit(layout, " ", -1);
    for (char **field = fields; *field; field++)
        json_object_set_new(object, *field + 1, take_value(old, **field));
    return object;
}

static json_t *read_object(OldPlan *old, const char *key, const char *layout)
{
    open_key(old, key);
    return take_object(old, layout);
}

/* Of objects, or of values if `layout` is only a type. */
static json_t *read_list(OldPlan *old, const char *key, const char *layout)
{
    json_t *list = json_array();
    for (open_key(old, key); has_more(old);)
        json_array_append_new(list,
                              layout[1] ? take_object(old, layout) : take_value(old, *layout));
    return list;
}

static json_t *read_request(OldPlan *old)
{
    old->group = "request";
    json_t *request = read_object(
        old, "journey",
        "#unit @to #trip ?has_home @home #stops_passed #start_wait_weeks #target_wait_weeks "
        "#home_wait_weeks #land_from ?unknown_is_sea");
    json_t *adjustments = read_object(
        old, "adjustments", "?ready ?leave_ship #range ?has_load ?has_horses #horses #ship");
    json_object_set_new(adjustments, "load",
                        json_integer(g_key_file_get_int64(old->keys, old->group, "load", NULL)));
    json_object_set_new(request, "adjustments", adjustments);
    json_object_set_new(request, "stops", read_list(old, "stops", "@at ?halts #wait_weeks"));
    json_object_set_new(request, "avoid", read_list(old, "avoid", "@"));
    json_object_set_new(request, "marchers", read_list(old, "marchers", "#"));
    g_autofree char *kind = g_key_file_get_string(old->keys, old->group, "march-kind", NULL);
    if (kind)
        json_object_set_new(request, "march_kind", json_string(kind));

    old->group = "conditions";
    json_object_update_new(request, json_pack("{s:{}, s:{}}", "modes", "prices"));
    g_auto(GStrv) conditions = g_key_file_get_keys(old->keys, old->group, NULL, NULL);
    for (char **key = conditions; key && *key; key++) {
        open_key(old, *key);
        json_object_set_new(json_object_get(request, "modes"), *key, take_value(old, '#'));
        json_object_set_new(json_object_get(request, "prices"), *key, take_value(old, '#'));
    }
    return request;
}

static void add_route(OldPlan *old, json_t *plan)
{
    old->group = "route";
    json_t *route =
        read_object(old, "summary",
                    "#unit #ship @start #start_shore #first_turn #lap_start #cost #assumptions "
                    "#open_sea_steps #dangers %storm_chance");
    json_object_set_new(
        route, "legs",
        read_list(old, "legs",
                  "#steps @end #shore ?marching ?needs_leave ?needs_pause #stops_passed #warnings "
                  "%storm_chance"));
    g_autoptr(GString) course = g_string_new(NULL);
    for (open_key(old, "course"); has_more(old);)
        g_string_append_printf(course, "%d", take_number(old));
    json_object_set_new(route, "course", json_string(course->str));
    json_object_set_new(plan, "route", route);

    json_t *steps = read_list(old, "steps", "#direction @to ?uncharted");
    for (size_t i = 0; i < json_array_size(steps); i++)
        json_object_set_new(json_array_get(steps, i), "index", json_integer((json_int_t)i));
    json_object_set_new(plan, "odd_steps", steps);
}

char *old_plan_convert(const char *body)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (!body || !g_key_file_load_from_data(keys, body, (gsize)-1, G_KEY_FILE_NONE, NULL))
        return NULL;
    OldPlan old = {.keys = keys};
    json_auto_t *plan = json_pack("{s:o}", "request", read_request(&old));
    if (g_key_file_has_group(keys, "plan")) {
        add_route(&old, plan);
        old.group = "plan";
        json_object_update_new(plan, read_object(&old, "state", "#ship #arrived_turn"));
        json_object_update_new(plan, read_object(&old, "fleet", "#fleet"));
        json_object_set_new(
            plan, "terms",
            take_object(
                &old, "#max_per_region ?arrive_together #arrival_turn ?sail_together ?has_meeting "
                      "@meeting #window #method"));
    }
    g_free(old.numbers.all);
    return old.damaged ? NULL : json_dumps(plan, JSON_COMPACT);
}
