#include "data/generator/names.h"

#define PICK(dice, words) ((words)[g_rand_int_range((dice), 0, G_N_ELEMENTS(words))])

Name name_of_place(GRand *dice)
{
    static const char *const heads[] = {
        "Al",  "Ar",  "Bel", "Bran", "Cal", "Cor", "Dal", "Dun", "El",  "Esk", "Fal",
        "Fen", "Gal", "Gor", "Hal",  "Hel", "Is",  "Jor", "Kal", "Kir", "Lin", "Lor",
        "Mar", "Mor", "Nar", "Nor",  "Or",  "Os",  "Pel", "Ran", "Ros", "Sal", "Sil",
        "Tal", "Tor", "Ul",  "Val",  "Ven", "Wes", "Yr",  "Sör", "Lün",
    };
    static const char *const middles[] = {"", "", "", "a", "e", "i", "o", "an", "en", "ar", "is"};
    static const char *const tails[] = {
        "by",   "dal", "dor",  "fors", "gard", "holm", "ia",  "lin",  "mar", "mere", "mund",
        "ness", "ra",  "rith", "sund", "ta",   "thos", "ton", "vara", "vik", "wyn",  "za",
    };
    /* One roll a statement: the order in which arguments are worked out is open. */
    Name name;
    g_strlcpy(name.text, PICK(dice, heads), sizeof name.text);
    const char *middle = PICK(dice, middles);
    const char *tail = PICK(dice, tails);
    if (!g_str_has_prefix(tail, middle)) /* which would double a vowel */
        g_strlcat(name.text, middle, sizeof name.text);
    g_strlcat(name.text, tail, sizeof name.text);
    return name;
}

Name name_of_ship(GRand *dice)
{
    static const char *const heads[] = {
        "Amber", "Bold", "Dawn",    "Evening", "Golden", "Grey",  "Lucky",  "Merry",
        "North", "Red",  "Roaming", "Salt",    "Silver", "Swift", "Silent", "Winter",
    };
    static const char *const tails[] = {
        "Albatross", "Anchor", "Dolphin", "Gull",    "Heron", "Lantern", "Maiden", "Otter",
        "Pearl",     "Petrel", "Star",    "Swallow", "Tern",  "Tide",    "Wave",   "Wind",
    };
    const char *head = PICK(dice, heads);
    Name name;
    g_snprintf(name.text, sizeof name.text, "%s %s", head, PICK(dice, tails));
    return name;
}
