#include "engine/travel/meal.h"

/* Takes up to `need` from the eaters, of whom those before `first` have nothing left. Returns what
 * is still lacking. */
static int64_t beg(const GPtrArray *eaters, guint *first, int64_t need)
{
    while (need > 0 && *first < eaters->len) {
        Eater *giver = eaters->pdata[*first];
        int64_t share = CLAMP(giver->silver, 0, need);
        giver->silver -= share;
        need -= share;
        *first += need > 0;
    }
    return need;
}

int64_t meal_share(const GPtrArray *eaters, int64_t residents, int week)
{
    for (guint i = 0; i < eaters->len; i++) {
        Eater *eater = eaters->pdata[i];
        eater->silver -= eater->food;
    }
    guint first = 0;
    beg(eaters, &first, -residents);
    residents = MAX(residents, 0);
    for (guint i = 0; i < eaters->len; i++) {
        Eater *eater = eaters->pdata[i];
        int64_t need = MAX(-eater->silver, 0);
        int64_t given = MIN(residents, need);
        residents -= given;
        eater->silver += need;
        eater->lack += beg(eaters, &first, need - given);
        if (eater->lack > 0 && eater->hunger_week == 0)
            eater->hunger_week = week;
    }
    return residents;
}
