#include "tests/data/atlas/fixture.h"

#include <sqlite3.h>
static const char *fresh_path(const char *suffix)
{
    static int count;
    g_autofree char *name = g_strdup_printf("%d.%s", ++count, suffix);
    g_autofree char *path = scratch_path(name);
    return g_intern_string(path);
}

char *spell_out(const char *text)
{
    return g_strdelimit(g_strdelimit(g_strdup(text), "|", '\n'), "'", '"');
}

const char *file_of(const char *bytes, size_t size)
{
    const char *path = fresh_path("cr");
    g_assert_true(
        g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

const char *text_file(const char *text)
{
    g_autofree char *spelt = spell_out(text);
    return file_of(spelt, strlen(spelt));
}

static const char *written_by(const char *writer, Id faction, int32_t turn, const char *body)
{
    g_autofree char *text = g_strdup_printf("VERSION 69|'UTF-8';charset|'Eressea';Spiel|"
                                            "'%s';Konfiguration|%d;Runde|2;Zeitalter|PARTEI %d|%s",
                                            writer, turn, faction, body);
    return text_file(text);
}

const char *report_file(Id faction, int32_t turn, const char *body)
{
    return written_by("Standard", faction, turn, body);
}

const char *client_file(Id faction, int32_t turn, const char *body)
{
    return written_by("Java-Tools", faction, turn, body);
}

const char *recorded_file(const char *relative)
{
    g_autofree char *path = shared_path(relative);
    return g_intern_string(path);
}

GBytes *contents_of(const char *path)
{
    char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

void import(Atlas *atlas, const char *path)
{
    g_autoptr(GPtrArray) results = atlas_import(atlas, (const char *[]){path, NULL}, NULL);
    g_assert_cmpuint(results->len, ==, 1);
    g_assert_no_error(((ImportResult *)results->pdata[0])->error);
}

Atlas *atlas_of(const char *first, ...)
{
    Atlas *atlas = atlas_open_or_create(fresh_path("atlas"), NULL);
    va_list paths;
    va_start(paths, first);
    for (const char *path = first; path; path = va_arg(paths, const char *))
        import(atlas, path);
    va_end(paths);
    return atlas;
}

void assert_refused(Atlas *atlas, const char *path, const Coord *offset, GQuark domain, int code,
                    const char *message_part)
{
    g_autoptr(GBytes) before = contents_of(atlas_path(atlas));
    g_autoptr(GPtrArray) results =
        atlas_import(atlas, (const char *[]){path, NULL}, &(ImportOptions){.offset = offset});
    const GError *error = ((ImportResult *)results->pdata[0])->error;
    g_assert_error(error, domain, code);
    assert_contains(error->message, path);
    assert_contains(error->message, message_part);
    g_autoptr(GBytes) after = contents_of(atlas_path(atlas));
    g_assert_true(g_bytes_equal(before, after));
}

World *world_of(Atlas *atlas, Id faction)
{
    g_autoptr(GError) error = NULL;
    World *world = atlas_load_world(atlas, faction, NULL, &error);
    g_assert_no_error(error);
    return world;
}

World *world_of_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Atlas) atlas = atlas_open_source(path, &error);
    g_assert_no_error(error);
    return world_of(atlas, ID_NONE);
}

const Region *region_at(const World *world, int32_t x, int32_t y)
{
    RegionId region = world_find_region(world, (Coord){x, y, 0});
    g_assert_cmpint(region, !=, REGION_NONE);
    return world_region(world, region);
}

static void describe_amounts(GString *out, const World *world, Span span)
{
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        const Amount *amount = &g_array_index(world->amounts, Amount, i);
        g_string_append_printf(out, " %d %s", amount->count, amount->name);
    }
}

static void describe_things(GString *out, const World *world)
{
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *u = world_unit_at(world, i);
        g_string_append_printf(out, "\nunit %d %s %s %" G_GINT64_FORMAT " %d %d %d %d %d %d %d %d",
                               u->id, u->name, u->race_name, u->weight, u->faction, u->group,
                               u->ship, u->building, u->region, u->turn, u->people, u->guards);
        describe_amounts(out, world, u->items);
        describe_amounts(out, world, u->skills);
        describe_amounts(out, world, u->potions);
        for (uint32_t n = 0; n < u->orders.count; n++)
            g_string_append(out, g_ptr_array_index(world->orders, u->orders.first + n));
    }
    for (guint i = 0; i < world->ships->len; i++) {
        const Ship *s = world_ship_at(world, i);
        g_string_append_printf(out, "\nship %d %s %s %d %d %d %d %d %d %d %d %d %d", s->id, s->name,
                               s->type_name, (int)s->cargo, (int)s->capacity, s->captain, s->region,
                               s->turn, s->count, s->size, s->speed, s->damage_percent, s->shore);
    }
    for (guint i = 0; i < world->buildings->len; i++) {
        const Building *b = world_building_at(world, i);
        g_string_append_printf(out, "\nbuilding %d %s %s %d %d %d %d %d %d", b->id, b->name,
                               b->type_name, b->owner, b->faction, b->region, b->turn, b->size,
                               b->unpaid);
    }
}

static GStrv describe(const World *world)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_append_printf(out, "%d %d %s %p, %u wraps", world->faction, world->turn, world->locale,
                           (const void *)world->race, world->wraps->len);
    for (RegionId id = 0; (guint)id < world->regions->len; id++) {
        const Region *r = world_region(world, id);
        g_string_append_printf(out, "\nregion %d,%d,%d %s %s %d %d %d %d %d", r->at.x, r->at.y,
                               r->at.plane, r->terrain->names.name, r->name ? r->name : "", r->turn,
                               r->island, r->roads, r->walls, r->fire_walls);
    }
    describe_things(out, world);
    for (guint i = 0; i < world->alliances->len; i++) {
        const Alliance *a = &g_array_index(world->alliances, Alliance, i);
        g_string_append_printf(out, "\nalliance %d %d", a->group, a->faction);
    }
    for (guint i = 0; i < world->marks->len; i++) {
        const Mark *m = &g_array_index(world->marks, Mark, i);
        g_string_append_printf(out, "\nmark %d %d,%d %s", m->kind, m->at.x, m->at.y, m->text);
    }
    for (guint i = 0; i < world->islands->len; i++)
        g_string_append_printf(out, "\nisland %s", (const char *)world->islands->pdata[i]);
    /* Under ASan, g_strsplit() measures the whole rest of the text for each line. */
    return g_strsplit_set(out->str, "\n", -1);
}

void assert_same_world(const World *a, const World *b)
{
    g_auto(GStrv) first = describe(a);
    g_auto(GStrv) second = describe(b);
    for (size_t i = 0; first[i] || second[i]; i++)
        g_assert_cmpstr(first[i], ==, second[i]);
}

void assert_same_atlas(Atlas *a, Atlas *b)
{
    g_autoptr(World) first = world_of(a, ID_NONE);
    g_autoptr(World) second = world_of(b, ID_NONE);
    assert_same_world(first, second);
    g_assert_cmpuint(first->events->len, ==, second->events->len);
}

const char *copy_of(const char *path)
{
    g_autoptr(GBytes) bytes = contents_of(path);
    return file_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

GSubprocess *start_import(const char *atlas, const char *report)
{
    GSubprocess *process = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                                            g_getenv("LOTSE_CLI"), "import", atlas, report, NULL);
    g_assert_nonnull(process);
    return process;
}

/* SQLite's journal is there from the first write of a transaction to its end. */
void kill_while_writing(const char *atlas, const char *report, gulong delay)
{
    g_autofree char *journal = g_strconcat(atlas, "-journal", NULL);
    g_autoptr(GSubprocess) process = start_import(atlas, report);
    while (g_subprocess_get_identifier(process) && !g_file_test(journal, G_FILE_TEST_EXISTS))
        g_usleep(100);
    g_usleep(delay);
    g_subprocess_force_exit(process);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
}

void run_sql(const char *path, const char *sql)
{
    sqlite3 *database = NULL;
    g_assert_cmpint(sqlite3_open(path, &database), ==, SQLITE_OK);
    g_assert_cmpint(sqlite3_exec(database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
    sqlite3_close(database);
}

bool file_holds(const char *path, const char *text)
{
    g_autoptr(GBytes) bytes = contents_of(path);
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i + strlen(text) <= size; i++)
        if (memcmp(data + i, text, strlen(text)) == 0)
            return true;
    return false;
}

const char *square_report(int side, int32_t turn)
{
    g_autoptr(GString) body = g_string_new(NULL);
    for (int place = 0; place < side * side; place++) {
        int x = place % side, y = place / side, id = 1 + x + 1000 * y;
        g_string_append_printf(
            body,
            "REGION %d %d|%d;id|'Land %d';Name|'Ebene';Terrain|EINHEIT %d|1;Partei|%d;Anzahl|", x,
            y, id, id, id, place % 7 == 0 && place / 7 < turn ? 1000 : 1);
    }
    return report_file(US, turn, body->str);
}
