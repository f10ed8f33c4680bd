#include "data/atlas/fields.h"

#include "engine/route/condition.h"

#include <string.h>

static int64_t get_number(const void *from, size_t size)
{
    if (size == sizeof(uint8_t))
        return *(const uint8_t *)from;
    return size == sizeof(int32_t) ? *(const int32_t *)from : *(const int64_t *)from;
}

static void set_number(void *into, size_t size, int64_t number)
{
    if (size == sizeof(uint8_t))
        *(uint8_t *)into = (uint8_t)number;
    else if (size == sizeof(int32_t))
        *(int32_t *)into = (int32_t)number;
    else
        *(int64_t *)into = number;
}

static json_t *write_digits(const GByteArray *digits)
{
    g_autofree char *text = g_malloc0(digits->len + 1);
    for (guint i = 0; i < digits->len; i++)
        text[i] = (char)('0' + digits->data[i]);
    return json_string(text);
}

static json_t *write_value(const Field *field, const void *from, const Frame *frame)
{
    switch (field->kind) {
    case FIELD_FLAG:
        return json_boolean(*(const bool *)from);
    case FIELD_NUMBER:
    case FIELD_ID:
        return json_integer(get_number(from, field->size));
    case FIELD_CHANCE:
        return json_real(CLAMP(*(const double *)from, 0, 1));
    case FIELD_PLACE: {
        Coord at = frame_to_atlas(frame, *(const Coord *)from);
        return json_pack(at.plane != 0 ? "[iii]" : "[ii]", at.x, at.y, at.plane);
    }
    case FIELD_TEXT:
    case FIELD_NAME:
        return json_string(*(char *const *)from);
    case FIELD_DIGITS:
        return write_digits(*(GByteArray *const *)from);
    case FIELD_BY_CONDITION: {
        json_t *object = json_object();
        for (int i = 0; i < conditions_count(); i++)
            json_object_set_new(object, condition_at(i)->key,
                                json_integer(((const int32_t *)from)[i]));
        return object;
    }
    case FIELD_OBJECT:
        return fields_write(field->parts, from, frame);
    case FIELD_POINTER:
        return fields_write(field->parts, *(void *const *)from, frame);
    case FIELD_LIST:
        break;
    }
    const GArray *list = *(GArray *const *)from;
    json_t *array = json_array();
    for (guint i = 0; i < list->len; i++)
        json_array_append_new(
            array, write_value(field->entry, list->data + i * field->entry->size, frame));
    return array;
}

static bool has_default(const Field *field, const void *from)
{
    switch (field->kind) {
    case FIELD_FLAG:
    case FIELD_NUMBER:
    case FIELD_ID:
        return get_number(from, field->size) == field->usual;
    case FIELD_CHANCE:
        return *(const double *)from == 0;
    case FIELD_TEXT:
    case FIELD_NAME:
        return !*(char *const *)from;
    case FIELD_LIST:
        return !*(GArray *const *)from || (*(GArray *const *)from)->len == 0;
    default:
        return false;
    }
}

json_t *fields_write(const Field *fields, const void *from, const Frame *frame)
{
    json_t *object = json_object();
    for (const Field *field = fields; field->name; field++) {
        const void *value = (const char *)from + field->offset;
        if (!has_default(field, value))
            json_object_set_new(object, field->name, write_value(field, value, frame));
    }
    return object;
}

/* The usual limit leaves room to add two numbers. */
static bool is_in_range(const Field *field, int64_t number)
{
    int64_t usual_most = field->kind == FIELD_ID ? G_MAXINT32 : G_MAXINT32 / 2;
    return number >= field->least && number <= (field->most != 0 ? field->most : usual_most);
}

static bool read_number(const Field *field, const json_t *value, void *into, size_t size)
{
    set_number(into, size, json_integer_value(value));
    return json_is_integer(value) && is_in_range(field, json_integer_value(value));
}

static bool read_place(const json_t *value, Coord *into, const Frame *frame)
{
    static const Field axis = {.least = -FRAME_REACH, .most = FRAME_REACH};
    Coord at = {.plane = (int32_t)json_integer_value(json_array_get(value, 2))};
    if (!read_number(&axis, json_array_get(value, 0), &at.x, sizeof at.x) ||
        !read_number(&axis, json_array_get(value, 1), &at.y, sizeof at.y))
        return false;
    *into = frame_from_atlas(frame, at);
    return true;
}

static bool read_digits(const Field *field, const char *text, GByteArray *digits)
{
    for (; text && is_in_range(field, *text - '0'); text++)
        g_byte_array_append(digits, &(guint8){(guint8)(*text - '0')}, 1);
    return text && *text == '\0';
}

static bool read_by_condition(const Field *field, const json_t *object, int32_t *into)
{
    for (int i = 0; i < conditions_count(); i++) {
        const json_t *value = json_object_get(object, condition_at(i)->key);
        if (value && !read_number(field, value, &into[i], sizeof *into))
            return false;
    }
    return json_is_object(object);
}

static bool read_value(const Field *field, const json_t *value, void *into, const Frame *frame)
{
    switch (field->kind) {
    case FIELD_FLAG:
        *(bool *)into = json_is_true(value);
        return json_is_boolean(value);
    case FIELD_NUMBER:
    case FIELD_ID:
        return read_number(field, value, into, field->size);
    case FIELD_CHANCE:
        *(double *)into = json_number_value(value);
        return json_is_number(value) && *(double *)into >= 0 && *(double *)into <= 1;
    case FIELD_PLACE:
        return read_place(value, into, frame);
    case FIELD_TEXT:
        *(char **)into = g_strdup(json_string_value(value));
        return json_is_string(value);
    case FIELD_NAME:
        *(const char **)into = g_intern_string(json_string_value(value));
        return json_is_string(value);
    case FIELD_DIGITS:
        return read_digits(field, json_string_value(value), *(GByteArray **)into);
    case FIELD_BY_CONDITION:
        return read_by_condition(field, value, into);
    case FIELD_OBJECT:
        return fields_read(field->parts, value, into, frame);
    case FIELD_POINTER:
        return fields_read(field->parts, value, *(void **)into, frame);
    case FIELD_LIST:
        break;
    }
    GArray **list = into;
    size_t size = field->entry->size;
    if (!*list)
        *list = g_array_new(FALSE, FALSE, (guint)size);
    for (guint i = 0; i < json_array_size(value); i++) {
        void *entry = memset(g_array_set_size(*list, i + 1)->data + i * size, 0, size);
        if (!read_value(field->entry, json_array_get(value, i), entry, frame))
            return false;
    }
    return json_is_array(value) && is_in_range(field, (*list)->len);
}

bool fields_read(const Field *fields, const json_t *object, void *into, const Frame *frame)
{
    for (const Field *field = fields; field->name; field++) {
        const json_t *value = json_object_get(object, field->name);
        void *member = (char *)into + field->offset;
        if (!value && field->kind == FIELD_NUMBER)
            set_number(member, field->size, field->usual);
        if (value && !read_value(field, value, member, frame))
            return false;
    }
    return json_is_object(object);
}
