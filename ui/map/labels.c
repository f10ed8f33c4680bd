#include "ui/map/labels.h"

enum {
    CELL_SIZE = 64
};

typedef struct {
    Box box;
    guint next; /* in the same cell */
} Claim;

struct Labels {
    Box screen;
    int columns, rows;
    guint *first_claims; /* by cell; indices count from 1 */
    GArray *claims;
};

Labels *labels_new(int width, int height)
{
    int columns = width / CELL_SIZE + 1;
    int rows = height / CELL_SIZE + 1;
    Labels *labels = g_new(Labels, 1);
    *labels = (Labels){{0, 0, width, height},
                       columns,
                       rows,
                       g_new0(guint, (gsize)columns * (gsize)rows),
                       g_array_new(FALSE, FALSE, sizeof(Claim))};
    return labels;
}

void labels_free(Labels *labels)
{
    g_free(labels->first_claims);
    g_array_unref(labels->claims);
    g_free(labels);
}

static int cell_at(double position, int n_cells)
{
    return (int)CLAMP(position / CELL_SIZE, 0, n_cells - 1);
}

static bool is_free_in_cell(const Labels *labels, int cell, Box box)
{
    for (guint index = labels->first_claims[cell]; index;) {
        const Claim *claim = &g_array_index(labels->claims, Claim, index - 1);
        if (boxes_overlap(claim->box, box))
            return false;
        index = claim->next;
    }
    return true;
}

bool labels_claim(Labels *labels, Box box)
{
    if (!boxes_overlap(box, labels->screen))
        return false;
    int left = cell_at(box.left, labels->columns);
    int right = cell_at(box.right, labels->columns);
    int top = cell_at(box.top, labels->rows);
    int bottom = cell_at(box.bottom, labels->rows);
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            if (!is_free_in_cell(labels, row * labels->columns + column, box))
                return false;

    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            guint *first = &labels->first_claims[row * labels->columns + column];
            Claim claim = {box, *first};
            g_array_append_val(labels->claims, claim);
            *first = labels->claims->len;
        }
    }
    return true;
}

bool labels_claim_near(Labels *labels, Point *centre, double width, double height)
{
    /* In heights, so that a long label does not stray from what it names. */
    static const Point shifts[] = {{0, 0},    {0, -0.55}, {0, 0.55}, {0, -1.1}, {0, 1.1}, {1.3, 0},
                                   {-1.3, 0}, {0, -1.7},  {0, 1.7},  {2.2, 0},  {-2.2, 0}};
    if (!boxes_overlap(box_around(*centre, width, height), labels->screen))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(shifts); i++) {
        Point shifted = point_move(*centre, shifts[i], height);
        if (labels_claim(labels, box_around(shifted, width, height))) {
            *centre = shifted;
            return true;
        }
    }
    return false;
}
