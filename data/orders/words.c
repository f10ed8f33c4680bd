#include "data/orders/words.h"

#include "engine/travel/course.h"

#include <string.h>

typedef enum {
    GERMAN,
    ENGLISH,
    N_LANGUAGES,
} Language;

enum {
    SHORTEST_KEYWORD = 2,
    SHORTEST_PARAMETER = 3,
};

typedef struct {
    int meaning;
    const char *words[N_LANGUAGES]; /* either may be NULL */
} Entry;

/* Every order is listed, since an abbreviation means the first that fits in the alphabet. A German
 * infinitive stands for its imperative too, which it contains. */
static const Entry keywords[] = {
    {KEYWORD_MAKE_TEMP, {"machetemp", NULL}},
    {KEYWORD_END, {"ende", "end"}},
    {KEYWORD_ATTACK, {"attackieren", "attack"}},
    {KEYWORD_CARRY, {"transportieren", "carry"}},
    {KEYWORD_COMMENT, {"//", "//"}},
    {KEYWORD_DEFAULT, {"default", "default"}},
    {KEYWORD_EMAIL, {"email", "email"}},
    {KEYWORD_ENTER, {"betreten", "enter"}},
    {KEYWORD_FOLLOW, {"folgen", "follow"}},
    {KEYWORD_GIVE, {"gib", "give"}},
    {KEYWORD_LEAVE, {"verlassen", "leave"}},
    {KEYWORD_PASSWORD, {"passwort", "password"}},
    {KEYWORD_QUIT, {"stirb", "quit"}},
    {KEYWORD_RECRUIT, {"rekrutieren", "recruit"}},
    {KEYWORD_OTHER_SHORT, {"allianz", "alliance"}},
    {KEYWORD_OTHER_SHORT, {"banner", "banner"}},
    {KEYWORD_OTHER_SHORT, {"beanspruchen", "claim"}},
    {KEYWORD_OTHER_SHORT, {"befoerdere", "promote"}},
    {KEYWORD_OTHER_SHORT, {"befoerderung", "promotion"}},
    {KEYWORD_OTHER_SHORT, {"benennen", "name"}},
    {KEYWORD_OTHER_SHORT, {"benutzen", "use"}},
    {KEYWORD_OTHER_SHORT, {"beschreiben", "describe"}},
    {KEYWORD_OTHER_SHORT, {"bewachen", "guard"}},
    {KEYWORD_OTHER_SHORT, {"bezahlen", "pay"}},
    {KEYWORD_OTHER_SHORT, {"botschaft", "message"}},
    {KEYWORD_OTHER_SHORT, {"gruppe", "group"}},
    {KEYWORD_OTHER_SHORT, {"helfen", "help"}},
    {KEYWORD_OTHER_SHORT, {"kaempfen", "combat"}},
    {KEYWORD_OTHER_SHORT, {NULL, "fight"}},
    {KEYWORD_OTHER_SHORT, {"kampfzauber", "combatspell"}},
    {KEYWORD_OTHER_SHORT, {"kontaktieren", "contact"}},
    {KEYWORD_OTHER_SHORT, {"locale", "locale"}},
    {KEYWORD_OTHER_SHORT, {"nummer", "number"}},
    {KEYWORD_OTHER_SHORT, {"option", "option"}},
    {KEYWORD_OTHER_SHORT, {"praefix", "prefix"}},
    {KEYWORD_OTHER_SHORT, {"reservieren", "reserve"}},
    {KEYWORD_OTHER_SHORT, {"sortieren", "sort"}},
    {KEYWORD_OTHER_SHORT, {"sprache", "language"}},
    {KEYWORD_OTHER_SHORT, {"tarnen", "hide"}},
    {KEYWORD_OTHER_SHORT, {"ursprung", "origin"}},
    {KEYWORD_OTHER_SHORT, {"vergessen", "forget"}},
    {KEYWORD_OTHER_SHORT, {"vergiss", "forget"}},
    {KEYWORD_OTHER_SHORT, {"vertreibe", "expel"}},
    {KEYWORD_OTHER_SHORT, {"zeigen", "show"}},
    {KEYWORD_MOVE, {"nach", "move"}},
    {KEYWORD_ROUTE, {"route", "route"}},
    {KEYWORD_RIDE, {"fahren", "ride"}},
    {KEYWORD_WORK, {"arbeiten", "work"}},
    {KEYWORD_MAKE, {"machen", "make"}},
    {KEYWORD_BUY, {"kaufen", "buy"}},
    {KEYWORD_SELL, {"verkaufen", "sell"}},
    {KEYWORD_CAST, {"zaubere", "cast"}},
    {KEYWORD_CAST, {"zaubern", "cast"}},
    {KEYWORD_DESTROY, {"zerstoeren", "destroy"}},
    {KEYWORD_OTHER_LONG, {"beklauen", "steal"}},
    {KEYWORD_OTHER_LONG, {"forschen", "research"}},
    {KEYWORD_OTHER_LONG, {"lehren", "teach"}},
    {KEYWORD_OTHER_LONG, {"lernen", "learn"}},
    {KEYWORD_OTHER_LONG, {"pflanzen", "plant"}},
    {KEYWORD_OTHER_LONG, {"piraterie", "piracy"}},
    {KEYWORD_OTHER_LONG, {"pluendere", "loot"}},
    {KEYWORD_OTHER_LONG, {"pluendern", "loot"}},
    {KEYWORD_OTHER_LONG, {"sabotieren", "sabotage"}},
    {KEYWORD_OTHER_LONG, {"spionieren", "spy"}},
    {KEYWORD_OTHER_LONG, {"steuern", "tax"}},
    {KEYWORD_OTHER_LONG, {"treiben", "tax"}},
    {KEYWORD_OTHER_LONG, {"unterhalten", "entertain"}},
    {KEYWORD_OTHER_LONG, {"zuechten", "grow"}},
    {KEYWORD_OTHER_LONG, {NULL, "breed"}},
};

static const Entry frame_words[] = {
    {KEYWORD_FACTION, {"partei", "faction"}}, {KEYWORD_FACTION, {"eressea", "eressea"}},
    {KEYWORD_REGION, {"region", "region"}},   {KEYWORD_UNIT, {"einheit", "unit"}},
    {KEYWORD_NEXT, {"naechster", "next"}},
};

static const Entry parameters[] = {
    {PARAMETER_UNIT, {"einheit", "unit"}},    {PARAMETER_SHIP, {"schiff", "ship"}},
    {PARAMETER_TEMP, {"temp", "temporary"}},  {PARAMETER_CONTROL, {"kommando", "control"}},
    {PARAMETER_PEOPLE, {"personen", "men"}},  {PARAMETER_SILVER, {"silber", "silver"}},
    {PARAMETER_ALL, {"alles", "all"}},        {PARAMETER_EACH, {"je", "each"}},
    {PARAMETER_HERBS, {"kraeuter", "herbs"}}, {PARAMETER_AUTO, {"auto", "auto"}},
    {PARAMETER_BUILDING, {"burg", "castle"}}, {PARAMETER_BUILDING, {"gebaeude", "building"}},
    {PARAMETER_NOT, {"nicht", "not"}},        {PARAMETER_ROAD, {"strassen", "roads"}},
};

static const char *const skills[][N_LANGUAGES] = {
    {"Alchemie", "alchemy"}, {"Kräuterkunde", "herbalism"}, {"Magie", "magic"},
    {"Reiten", "riding"},    {"Segeln", "sailing"},         {"Spionage", "espionage"},
    {"Taktik", "tactics"},
};

/* In the server's order: a whole word wins, and otherwise the last that fits. */
static const Entry marks[] = {
    {DIRECTION_NE, {"no", "ne"}},
    {DIRECTION_NW, {"nw", "nw"}},
    {DIRECTION_SE, {"so", "se"}},
    {DIRECTION_SW, {"sw", "sw"}},
    {DIRECTION_NE, {"nordosten", "northeast"}},
    {DIRECTION_NW, {"nordwesten", "northwest"}},
    {DIRECTION_SE, {"suedosten", "southeast"}},
    {DIRECTION_SW, {"suedwesten", "southwest"}},
    {DIRECTION_E, {"osten", "east"}},
    {DIRECTION_W, {"westen", "west"}},
    {COURSE_WEEK_END, {"pause", "pause"}},
};

static Language language_of(const char *locale)
{
    return locale && g_str_has_prefix(locale, "en") ? ENGLISH : GERMAN;
}

const char *locale_other(const char *locale)
{
    return language_of(locale) == GERMAN ? "en" : "de";
}

/* A byte order mark, which editors leave where files were joined, counts as a space. */
static bool is_blank(gunichar character)
{
    return g_unichar_isspace(character) || g_unichar_iszerowidth(character);
}

static const char *transliteration(gunichar lower)
{
    switch (lower) {
    case 0xe4:
        return "ae";
    case 0xf6:
        return "oe";
    case 0xfc:
        return "ue";
    case 0xdf:
        return "ss";
    default:
        return "?";
    }
}

static void word_append(Word *word, gunichar character)
{
    char ascii[] = {g_ascii_tolower((char)character), '\0'};
    const char *folded = character < 0x80 ? ascii : transliteration(g_unichar_tolower(character));
    g_strlcat(word->text, folded, sizeof word->text);
}

Word word_of(const char *text)
{
    Word word = {{0}};
    for (; *text; text = g_utf8_next_char(text))
        word_append(&word, g_utf8_get_char(text));
    return word;
}

/* Reads one word of an order. */
typedef struct {
    const char *at;
    gunichar quote; /* or 0 */
} WordReader;

static const char *skip_blanks(const char *text)
{
    while (*text && is_blank(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

static WordReader word_reader(const char *text)
{
    text = skip_blanks(text);
    bool quoted = *text == '"' || *text == '\'';
    return (WordReader){text + quoted, quoted ? (gunichar)*text : 0};
}

/* 0 at the end of the word. A tilde stands for a space, so that a name needs no quotes. */
static gunichar next_character(WordReader *reader)
{
    gunichar character = g_utf8_get_char(reader->at);
    if (!character || (!reader->quote && is_blank(character)))
        return 0;
    reader->at = g_utf8_next_char(reader->at);
    if (character != '\\' || !*reader->at)
        return character == reader->quote ? 0 : character == '~' ? ' ' : character;
    character = g_utf8_get_char(reader->at);
    reader->at = g_utf8_next_char(reader->at);
    return character;
}

bool order_next_word(const char **cursor, Word *word)
{
    word->text[0] = '\0';
    *cursor = skip_blanks(*cursor);
    if (!**cursor)
        return false;
    WordReader reader = word_reader(*cursor);
    for (gunichar character; (character = next_character(&reader));)
        word_append(word, character);
    *cursor = reader.at;
    return true;
}

char *order_first_text(const char *text)
{
    GString *word = g_string_new(NULL);
    WordReader reader = word_reader(text);
    for (gunichar character; (character = next_character(&reader));)
        g_string_append_unichar(word, character);
    return g_string_free(word, FALSE);
}

bool order_next_id(const char **cursor, Id *id)
{
    Word word;
    return order_next_word(cursor, &word) && id_parse(word.text, id);
}

/* The entry of the first word in the alphabet that starts with `start`, or NULL. */
static const Entry *find_entry(const Entry *entries, size_t count, const char *start,
                               size_t shortest, Language language)
{
    size_t length = strlen(start);
    const Entry *best = NULL;
    for (size_t i = 0; i < count && length >= shortest; i++) {
        const char *word = entries[i].words[language];
        if (word && word[0] == start[0] && strncmp(word, start, length) == 0 &&
            (!best || strcmp(word, best->words[language]) < 0))
            best = &entries[i];
    }
    return best;
}

static int look_up(const Entry *entries, size_t count, const char *start, size_t shortest,
                   Language language)
{
    const Entry *entry = find_entry(entries, count, start, shortest, language);
    return entry ? entry->meaning : 0;
}

const char *word_skill(const Word *word, const char *locale)
{
    for (size_t i = 0; i < G_N_ELEMENTS(skills) && strlen(word->text) >= SHORTEST_PARAMETER; i++) {
        const char *name = skills[i][language_of(locale)];
        if (g_ascii_tolower(*name) == *word->text &&
            g_str_has_prefix(word_of(name).text, word->text))
            return skills[i][GERMAN];
    }
    return NULL;
}

const char *order_verb(const char *order, const char *locale, Keyword *keyword, const char **rest)
{
    Word word;
    order_next_word(&order, &word);
    const Entry *entry =
        find_entry(keywords, G_N_ELEMENTS(keywords), word.text + strspn(word.text, "@!"),
                   SHORTEST_KEYWORD, language_of(locale));
    if (keyword)
        *keyword = entry ? (Keyword)entry->meaning : KEYWORD_NONE;
    if (rest)
        *rest = order;
    return entry ? entry->words[ENGLISH] : NULL;
}

Parameter word_parameter(const Word *word, const char *locale)
{
    /* A word that is shorter than an abbreviation may be counts if it is whole. */
    size_t shortest = g_str_equal(word->text, "je") ? 0 : SHORTEST_PARAMETER;
    return (Parameter)look_up(parameters, G_N_ELEMENTS(parameters), word->text, shortest,
                              language_of(locale));
}

Keyword order_keyword(const char *order, const char *locale, const char **rest)
{
    Language language = language_of(locale);
    Word word;
    order_next_word(&order, &word);
    int keyword =
        look_up(frame_words, G_N_ELEMENTS(frame_words), word.text, SHORTEST_PARAMETER, language);
    if (keyword == KEYWORD_NONE)
        keyword = look_up(keywords, G_N_ELEMENTS(keywords), word.text + strspn(word.text, "@!"),
                          SHORTEST_KEYWORD, language);

    const char *further = order;
    if (keyword == KEYWORD_MAKE && order_next_word(&further, &word) &&
        word_parameter(&word, locale) == PARAMETER_TEMP) {
        keyword = KEYWORD_MAKE_TEMP;
        order = further;
    }
    if (rest)
        *rest = order;
    return (Keyword)keyword;
}

Keyword order_default_keyword(const char *order, const char *locale)
{
    const char *rest = NULL;
    if (order_keyword(order, locale, &rest) != KEYWORD_DEFAULT)
        return KEYWORD_NONE;
    g_autofree char *inner = order_first_text(rest);
    return order_keyword(inner, locale, NULL);
}

static bool holds_secret_in(const char *order, const char *locale)
{
    Keyword keyword = order_keyword(order, locale, NULL);
    if (keyword == KEYWORD_DEFAULT)
        keyword = order_default_keyword(order, locale);
    return keyword == KEYWORD_PASSWORD || keyword == KEYWORD_QUIT || keyword == KEYWORD_EMAIL ||
           keyword == KEYWORD_FACTION;
}

bool order_holds_secret(const char *order)
{
    return holds_secret_in(order, "de") || holds_secret_in(order, "en");
}

bool word_mark(const Word *word, const char *locale, uint8_t *mark)
{
    Language language = language_of(locale);
    bool found = false;
    for (size_t i = 0; i < G_N_ELEMENTS(marks) && word->text[0]; i++) {
        if (!g_str_has_prefix(marks[i].words[language], word->text))
            continue;
        *mark = (uint8_t)marks[i].meaning;
        found = true;
        if (strcmp(marks[i].words[language], word->text) == 0)
            break;
    }
    return found;
}

const char *keyword_spelling(Keyword keyword, const char *locale)
{
    static const char *const spellings[KEYWORD_OTHER_LONG + 1][N_LANGUAGES] = {
        [KEYWORD_FACTION] = {"ERESSEA", "ERESSEA"},   [KEYWORD_UNIT] = {"EINHEIT", "UNIT"},
        [KEYWORD_NEXT] = {"NAECHSTER", "NEXT"},       [KEYWORD_DEFAULT] = {"DEFAULT", "DEFAULT"},
        [KEYWORD_LEAVE] = {"VERLASSE", "LEAVE"},      [KEYWORD_MOVE] = {"NACH", "MOVE"},
        [KEYWORD_ROUTE] = {"ROUTE", "ROUTE"},         [KEYWORD_WORK] = {"ARBEITE", "WORK"},
        [KEYWORD_CARRY] = {"TRANSPORTIERE", "CARRY"},
    };
    return spellings[keyword][language_of(locale)];
}

const char *mark_spelling(uint8_t mark, const char *locale)
{
    static const char *const spellings[N_LANGUAGES][COURSE_WEEK_END + 1] = {
        {"NW", "NO", "O", "SO", "SW", "W", "PAUSE"},
        {"NW", "NE", "E", "SE", "SW", "W", "PAUSE"},
    };
    return spellings[language_of(locale)][mark];
}

size_t mark_kept_length(uint8_t mark, const char *locale)
{
    if (mark == DIRECTION_E)
        return strlen(language_of(locale) == GERMAN ? "Ost" : "East");
    return strlen(mark == DIRECTION_W ? "West" : mark_spelling(mark, locale));
}
