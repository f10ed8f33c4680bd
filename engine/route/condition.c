#include "engine/route/condition.h"

#include <string.h>

#define CONDITIONS(ROW) ROW(coast) ROW(danger) ROW(stop_on_land) ROW(storms) ROW(landing)

#define DECLARE(name) extern const Condition name##_condition;
#define POINT_TO(name) &name##_condition,
CONDITIONS(DECLARE)
static const Condition *const conditions[] = {CONDITIONS(POINT_TO)};
G_STATIC_ASSERT(G_N_ELEMENTS(conditions) <= CONDITIONS_MAX);

static const char *const mode_keys[] = {"off", "prefer", "strict"};

int conditions_count(void)
{
    return G_N_ELEMENTS(conditions);
}

const Condition *condition_at(int index)
{
    return conditions[index];
}

int condition_find(const char *key)
{
    for (int i = 0; i < conditions_count(); i++)
        if (strcmp(conditions[i]->key, key) == 0)
            return i;
    return -1;
}

const char *mode_key(Mode mode)
{
    return mode_keys[mode];
}

bool mode_from_key(const char *key, Mode *mode)
{
    for (Mode candidate = MODE_OFF; candidate <= MODE_STRICT; candidate++) {
        if (g_ascii_strcasecmp(key, mode_keys[candidate]) == 0) {
            *mode = candidate;
            return true;
        }
    }
    return false;
}
