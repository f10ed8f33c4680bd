#include "ui/widgets/questions/topic.h"

#include "ui/model/roster.h"

extern const Topic arrivals_topic, threats_topic, exploration_topic, history_topic, traffic_topic,
    harbour_topic, roads_topic;

const Topic *const topics[] = {
    &arrivals_topic, &threats_topic, &exploration_topic, &history_topic,
    &traffic_topic,  &harbour_topic, &roads_topic,       NULL,
};

const Topic *topic_find(const char *key)
{
    const Topic *const *topic = topics;
    while (*topic && !g_str_equal((*topic)->key, key))
        topic++;
    return *topic;
}

static void clear_subject(gpointer subject)
{
    g_free(((TopicSubject *)subject)->name);
}

GArray *topic_subjects(const Topic *topic, const World *world, Coord at, Id ship)
{
    GArray *subjects = g_array_new(FALSE, FALSE, sizeof(TopicSubject));
    g_array_set_clear_func(subjects, clear_subject);
    RegionId region = world_find_region(world, at);
    if (topic->subjects && region != REGION_NONE)
        topic->subjects(world, region, subjects);
    const Ship *known = world_find_ship(world, ship);
    if (topic->takes_any_ship && ship != ID_NONE && (!known || known->region != region)) {
        TopicSubject absent = {ship, ship, name_with_id(known ? known->name : NULL, ship)};
        g_array_append_val(subjects, absent);
    }
    return subjects;
}

bool topic_applies(const Topic *topic, const World *world, Coord at, Id ship)
{
    RegionId region = world_find_region(world, at);
    if (region == REGION_NONE || (topic->applies && !topic->applies(world, region)))
        return false;
    g_autoptr(GArray) subjects = topic_subjects(topic, world, at, ID_NONE);
    for (guint i = 0; i < subjects->len; i++)
        if (ship == ID_NONE || g_array_index(subjects, TopicSubject, i).ship == ship)
            return true;
    return !topic->subjects;
}
