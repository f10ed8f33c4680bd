#include "app/cli/output.h"

void output_json(json_t *object)
{
    char *line = json_dumps(object, JSON_COMPACT | JSON_REAL_PRECISION(15));
    g_print("%s\n", line);
    free(line);
    json_decref(object);
}

json_t *output_coord(Coord at)
{
    return json_pack(at.plane != 0 ? "[iii]" : "[ii]", at.x, at.y, at.plane);
}

json_t *output_id(Id id)
{
    return id != ID_NONE ? json_string(id_text(id).text) : json_null();
}
