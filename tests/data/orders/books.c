#include "tests/data/orders/books.h"

#include "engine/world/world-builder.h"
#include "tests/support/outside.h"

/* The atlas only has to know the faction, since the worlds come from sketches. */
Book *open_book(World *world)
{
    g_autofree char *report = scratch_file(
        "report.cr", "VERSION 69\n1200;Runde\nPARTEI 100\nREGION 0 0\n\"Ozean\";Terrain\n");
    g_autoptr(Atlas) atlas = atlas_open_source(report, NULL);
    world_finish(world);
    Book *book = book_new(atlas, world);
    world_unref(world);
    g_assert_true(book_review(book, REVIEW_RECORD, NULL));
    return book;
}

void save_plan(Book *book, Plan *plan)
{
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans, plan);
    g_assert_true(book_save(book, plans, NULL));
}

void turn_page(Book **book, World *world)
{
    g_autoptr(Book) old = *book;
    *book = book_new(old->atlas, world);
    world_unref(world);
    g_assert_true(book_review(*book, REVIEW_RECORD, NULL));
}

const PlanStatus *only_status(const Book *book, PlanState state)
{
    g_assert_cmpuint(book->review->statuses->len, ==, 1);
    const PlanStatus *status = book->review->statuses->pdata[0];
    g_test_message("%s", status->cause ? status->cause : "sound");
    g_assert_cmpstr(plan_state_key(status->state), ==, plan_state_key(state));
    return status;
}
