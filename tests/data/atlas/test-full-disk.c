/* A disk that fills up spoils nothing. Only POSIX can pretend one. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): asks for setrlimit() */

#include "data/atlas/output.h"
#include "tests/data/atlas/fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

/* Pretends that the disk is full once a file has that size, and returns the size allowed before. */
static rlim_t allow_file_size(rlim_t size)
{
    struct rlimit before;
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &before), ==, 0);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, before.rlim_max}), ==, 0);
    return before.rlim_cur;
}

static void test_output_is_whole_or_absent(void)
{
    g_autofree char *old_path = scratch_file("old.txt", "old");
    g_autofree char *new_path = scratch_path("new.txt");
    g_autoptr(GBytes) old = contents_of(old_path);
    g_autoptr(GBytes) bytes = g_bytes_new_take(g_strnfill(10000, 'x'), 10000);
    rlim_t usual = allow_file_size(5000);
    bool written = output_write(old_path, bytes, G_FILE_CREATE_NONE, NULL) ||
                   output_write(new_path, bytes, G_FILE_CREATE_NONE, NULL);
    allow_file_size(usual);
    g_assert_false(written);
    g_assert_false(g_file_test(new_path, G_FILE_TEST_EXISTS));
    g_autoptr(GBytes) kept = contents_of(old_path);
    g_assert_true(g_bytes_equal(kept, old));

    g_assert_true(output_write(old_path, bytes, G_FILE_CREATE_NONE, NULL));
    g_autofree char *backup_path = scratch_path("old.txt~");
    g_autoptr(GBytes) backup = contents_of(backup_path);
    g_assert_true(g_bytes_equal(backup, old));

    g_autoptr(Atlas) atlas = atlas_of(square_report(2, 1), NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(output_write(atlas_path(atlas), bytes, G_FILE_CREATE_NONE, &error));
    assert_contains(error->message, "never replaces an atlas");
}

static void test_output_through_a_link(void)
{
    g_autofree char *target = scratch_file("orders.txt", "the player's own");
    g_autofree char *link = scratch_path("link.txt");
    g_autoptr(GFile) link_file = g_file_new_for_path(link);
    g_assert_true(g_file_make_symbolic_link(link_file, "orders.txt", NULL, NULL));
    g_assert_cmpint(g_chmod(target, 0600), ==, 0);

    g_autoptr(GBytes) large = g_bytes_new_take(g_strnfill(10000, 'x'), 10000);
    rlim_t usual = allow_file_size(5000);
    bool written = output_write(link, large, G_FILE_CREATE_NONE, NULL);
    allow_file_size(usual);
    g_assert_false(written);
    g_assert_true(file_holds(target, "the player's own"));

    static const char *const versions[] = {"first", "second", "third"};
    for (size_t i = 0; i < G_N_ELEMENTS(versions); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new(versions[i], strlen(versions[i]));
        g_assert_true(output_write(link, bytes, G_FILE_CREATE_NONE, NULL));
    }
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    static const char *const files[][2] = {
        {"orders.txt", "third"}, {"link.txt~", "the player's own"}, {"link.txt.~3~", "second"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = scratch_path(files[i][0]);
        GStatBuf status;
        g_assert_true(file_holds(path, files[i][1]) && g_stat(path, &status) == 0);
        g_assert_cmpint(status.st_mode & 0777, ==, 0600);
    }
}

static void test_failed_first_import(void)
{
    const char *report = square_report(150, 1);
    g_autofree char *path = scratch_path("new.atlas");
    g_autoptr(Atlas) atlas = atlas_open_or_create(path, NULL);
    for (rlim_t room = 1 << 12; room <= 1 << 20; room <<= 4) {
        rlim_t usual = allow_file_size(room);
        g_ptr_array_unref(atlas_import(atlas, (const char *[]){report, NULL}, NULL));
        allow_file_size(usual);
        g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    }
    import(atlas, report);
}

static void test_disk_full(void)
{
    const char *second = square_report(150, 2);
    g_autoptr(Atlas) atlas = atlas_of(square_report(20, 1), NULL);
    g_autoptr(World) before = world_of(atlas, ID_NONE);
    for (rlim_t room = 1 << 12; room <= 1 << 20; room <<= 2) {
        rlim_t usual = allow_file_size(room);
        g_autoptr(GPtrArray) results = atlas_import(atlas, (const char *[]){second, NULL}, NULL);
        allow_file_size(usual);
        g_assert_error(((ImportResult *)results->pdata[0])->error, ATLAS_ERROR,
                       ATLAS_ERROR_STORAGE);
        g_autoptr(World) after = world_of(atlas, ID_NONE);
        assert_same_world(before, after);
    }
    import(atlas, second);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/full-disk/import", test_disk_full);
    g_test_add_func("/full-disk/output-is-whole-or-absent", test_output_is_whole_or_absent);
    g_test_add_func("/full-disk/output-through-a-link", test_output_through_a_link);
    g_test_add_func("/full-disk/failed-first-import", test_failed_first_import);
    return g_test_run();
}
