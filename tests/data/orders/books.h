/* Plan books on worlds from sketch.h. Each function takes over the world or plan that it is given.
 */
#pragma once

#include "data/plans/book.h"

/* Finishes the world, and reviews an empty book on it. */
Book *open_book(World *world);

void save_plan(Book *book, Plan *plan);

/* Replaces the book with one for a later world, which must be finished. */
void turn_page(Book **book, World *world);

/* Asserts that the book has one plan, in that state. */
const PlanStatus *only_status(const Book *book, PlanState state);
