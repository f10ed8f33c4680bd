#include "engine/travel/course.h"

void course_append(GByteArray *course, guint8 mark, int count)
{
    for (int i = 0; i < count; i++)
        g_byte_array_append(course, &mark, 1);
}

int course_weeks(const GByteArray *course)
{
    int weeks = 0;
    for (guint i = 0; i < course->len; i++)
        weeks += course->data[i] == COURSE_WEEK_END;
    return weeks;
}

guint course_week_offset(const GByteArray *course, int week)
{
    guint offset = 0;
    for (; week > 0 && offset < course->len; offset++)
        week -= course->data[offset] == COURSE_WEEK_END;
    return offset;
}
