/* The file: it grows only with change, and nothing spoils it. */
#include "data/atlas/delta.h"
#include "data/atlas/transaction.h"
#include "tests/data/atlas/fixture.h"

#include <glib/gstdio.h>

static int64_t size_of(const char *path)
{
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    return status.st_size;
}

static void test_delta(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = g_rand_int_range(dice, 0, round * 20 + 1); i > 0; i--)
            g_string_append_c(text, (char)g_rand_int_range(dice, 0, round % 2 ? 256 : 2));
        g_autoptr(GBytes) base = g_bytes_new(text->str, text->len);
        for (int edit = 0; edit < 3; edit++) {
            gssize at = g_rand_int_range(dice, 0, (int)text->len + 1);
            g_string_erase(text, at, MIN((gssize)text->len - at, round % 50));
            g_string_insert(text, at, edit ? "new" : "");
        }
        g_autoptr(GBytes) target = g_bytes_new(text->str, text->len);
        g_autoptr(GBytes) delta = delta_make(base, target);
        g_autoptr(GBytes) restored = delta_apply(base, delta);
        g_assert_true(g_bytes_equal(restored, target));
        if (round % 2)
            g_assert_cmpuint(g_bytes_get_size(delta), <, 150);
    }
}

static void test_growth(void)
{
    g_autoptr(Atlas) atlas = atlas_of(square_report(40, 1), NULL);
    int64_t start = size_of(atlas_path(atlas));
    for (int32_t turn = 2; turn <= 200; turn++)
        import(atlas, square_report(40, turn));
    /* A turn takes about 100,000 bytes when stored whole. */
    g_assert_cmpint((size_of(atlas_path(atlas)) - start) / 200, <, 500);

    g_assert_true(atlas_remove_report(atlas, 200, NULL));
    g_autoptr(World) world = world_of(atlas, ID_NONE);
    g_autoptr(World) expected = world_of_file(square_report(40, 199));
    assert_same_world(world, expected);
}

static void test_killed(void)
{
    const char *second = square_report(150, 2);
    g_autoptr(Atlas) start = atlas_of(square_report(140, 1), NULL);
    g_autoptr(Atlas) end = atlas_open(copy_of(atlas_path(start)), NULL);
    import(end, second);

    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int round = 0; round < 10; round++) {
        const char *path = copy_of(atlas_path(start));
        kill_while_writing(path, second,
                           (gulong)g_rand_int_range(dice, 0, 1 + round * round * 500));
        g_autoptr(Atlas) atlas = atlas_open(path, NULL);
        g_autoptr(GPtrArray) reports = atlas_list_reports(atlas, NULL);
        assert_same_atlas(atlas, reports->len == 1 ? start : end);
    }
}

static void test_processes_at_once(void)
{
    g_autofree char *path = scratch_path("shared.atlas");
    g_autoptr(Atlas) atlas = atlas_open_or_create(path, NULL);
    g_autoptr(GPtrArray) processes = g_ptr_array_new_with_free_func(g_object_unref);
    for (int32_t turn = 1; turn <= 4; turn++)
        g_ptr_array_add(processes, start_import(path, square_report(30, turn)));
    for (guint i = 0; i < processes->len; i++)
        g_assert_true(g_subprocess_wait_check(processes->pdata[i], NULL, NULL));

    g_assert_true(atlas_changed_elsewhere(atlas));
    import(atlas, square_report(30, 5));
    g_assert_false(atlas_changed_elsewhere(atlas));
    g_autoptr(GSubprocess) later = start_import(path, square_report(30, 6));
    while (g_subprocess_get_identifier(later))
        world_unref(world_of(atlas, ID_NONE));
    g_assert_true(atlas_changed_elsewhere(atlas));
    g_autoptr(GPtrArray) reports = atlas_list_reports(atlas, NULL);
    g_assert_cmpuint(reports->len, ==, 6);
}

static void assert_left_alone(const char *path, AtlasError code)
{
    g_autoptr(GBytes) before = contents_of(path);
    g_autoptr(GError) error = NULL;
    g_assert_null(atlas_open_or_create(path, &error));
    g_assert_error(error, ATLAS_ERROR, (int)code);
    g_autoptr(GBytes) after = contents_of(path);
    g_assert_true(g_bytes_equal(before, after));
}

static void test_foreign_files(void)
{
    g_autofree char *other = scratch_path("other.db");
    run_sql(other, "PRAGMA journal_mode = WAL; CREATE TABLE report (x); PRAGMA user_version = 1");
    assert_left_alone(other, ATLAS_ERROR_NOT_ATLAS);
    assert_left_alone(square_report(2, 1), ATLAS_ERROR_NOT_ATLAS);

    g_autoptr(Atlas) atlas = atlas_of(square_report(2, 1), NULL);
    run_sql(atlas_path(atlas), "PRAGMA user_version = 3");
    assert_left_alone(atlas_path(atlas), ATLAS_ERROR_TOO_NEW);
    g_autoptr(GError) error = NULL;
    g_assert_false(atlas_remove_report(atlas, 1, &error));
    g_assert_error(error, ATLAS_ERROR, ATLAS_ERROR_TOO_NEW);
}

static void test_damaged_atlas(void)
{
    g_autoptr(Atlas) atlas = atlas_of(square_report(5, 1), NULL);
    run_sql(atlas_path(atlas), "UPDATE merged_map SET bytes = substr(bytes, 1, 100)");
    g_autoptr(GError) error = NULL;
    g_assert_null(atlas_load_world(atlas, ID_NONE, NULL, &error));
    g_assert_error(error, ATLAS_ERROR, ATLAS_ERROR_STORAGE);
}

static void cancel_in_second_file(const char *path G_GNUC_UNUSED, double fraction, gpointer data)
{
    if (fraction > 0.4)
        g_cancellable_cancel(data);
}

static void test_folder_and_cancel(void)
{
    g_autofree char *folder = g_path_get_dirname(square_report(5, 1));
    square_report(5, 2);
    square_report(5, 3);
    g_free(scratch_file("notes.txt", "no report"));

    g_autoptr(Atlas) atlas = atlas_of(NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    ImportOptions options = {.cancellable = cancellable,
                             .progress = cancel_in_second_file,
                             .progress_data = cancellable};
    g_autoptr(GPtrArray) stopped = atlas_import(atlas, (const char *[]){folder, NULL}, &options);
    g_assert_cmpuint(stopped->len, ==, 2);
    g_assert_error(((ImportResult *)stopped->pdata[1])->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    g_autoptr(GPtrArray) results = atlas_import(atlas, (const char *[]){folder, NULL}, NULL);
    g_assert_cmpuint(results->len, ==, 3);
    for (guint i = 0; i < results->len; i++)
        g_assert_cmpint(((ImportResult *)results->pdata[i])->known, ==, i == 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/storage/delta", test_delta);
    g_test_add_func("/storage/growth", test_growth);
    g_test_add_func("/storage/killed", test_killed);
    g_test_add_func("/storage/processes-at-once", test_processes_at_once);
    g_test_add_func("/storage/foreign-files", test_foreign_files);
    g_test_add_func("/storage/damaged-atlas", test_damaged_atlas);
    g_test_add_func("/storage/folder-and-cancel", test_folder_and_cancel);
    return g_test_run();
}
