#include "ui/map/labels.h"

/* Against comparing each box with all before it. */
static void test_exactly_the_free_boxes_are_given(void)
{
    const Box screen = {0, 0, 900, 500};
    g_autoptr(Labels) labels = labels_new(900, 500);
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(Box));
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    for (int i = 0; i < 3000; i++) {
        Point centre = {g_rand_double_range(dice, -200, 1100), g_rand_double_range(dice, -50, 550)};
        Box box = box_around(centre, g_rand_double_range(dice, 5, 200), 16);
        bool is_free = boxes_overlap(box, screen);
        for (guint j = 0; j < given->len; j++)
            is_free = is_free && !boxes_overlap(box, g_array_index(given, Box, j));
        g_assert_cmpint(labels_claim(labels, box), ==, is_free);
        if (is_free)
            g_array_append_val(given, box);
    }
    g_assert_cmpuint(given->len, >, 100);
}

static void test_a_label_steps_aside(void)
{
    g_autoptr(Labels) labels = labels_new(400, 400);
    Point first = {200, 200};
    Point second = first;
    g_assert_true(labels_claim_near(labels, &first, 60, 20));
    g_assert_true(labels_claim_near(labels, &second, 60, 20));
    g_assert_cmpfloat(first.y, ==, 200);
    g_assert_false(boxes_overlap(box_around(first, 60, 20), box_around(second, 60, 20)));
    g_assert_cmpfloat(point_distance(first, second), <, 30);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/labels/exactly-the-free-boxes-are-given",
                    test_exactly_the_free_boxes_are_given);
    g_test_add_func("/labels/a-label-steps-aside", test_a_label_steps_aside);
    return g_test_run();
}
