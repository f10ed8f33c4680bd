#include "data/report/line.h"

#include <string.h>

const char *const block_names[N_BLOCKS] = {
    [BLOCK_VERSION] = "VERSION",
    [BLOCK_FACTION] = "PARTEI",
    [BLOCK_GROUP] = "GRUPPE",
    [BLOCK_ALLIANCE] = "ALLIANZ",
    [BLOCK_MESSAGE] = "MESSAGE",
    [BLOCK_ISLAND] = "ISLAND",
    [BLOCK_HOTSPOT] = "HOTSPOT",
    [BLOCK_TRANSLATION] = "TRANSLATION",
    [BLOCK_REGION] = "REGION",
    [BLOCK_BORDER] = "GRENZE",
    [BLOCK_SIGN] = "SIGN",
    [BLOCK_BUILDING] = "BURG",
    [BLOCK_SHIP] = "SCHIFF",
    [BLOCK_UNIT] = "EINHEIT",
    [BLOCK_FORMER_UNIT] = "ALTEINHEIT",
    [BLOCK_ORDERS] = "COMMANDS",
    [BLOCK_SKILLS] = "TALENTE",
    [BLOCK_ITEMS] = "GEGENSTAENDE",
    [BLOCK_EFFECTS] = "EFFECTS",
    [BLOCK_PASSING_SHIPS] = "DURCHSCHIFFUNG",
    [BLOCK_PASSING_UNITS] = "DURCHREISE",
};

const char *const tag_names[N_TAGS] = {
    [TAG_AGE] = "Zeitalter",
    [TAG_ALIAS] = "alias",
    [TAG_BOOKMARK] = "bookmark",
    [TAG_BOOKMARK_NAME] = "bookmarkname",
    [TAG_BUILDING] = "Burg",
    [TAG_CAPACITY] = "capacity",
    [TAG_CAPTAIN] = "Kapitaen",
    [TAG_CARGO] = "cargo",
    [TAG_CHARSET] = "charset",
    [TAG_COORD] = "coord",
    [TAG_COUNT] = "Anzahl",
    [TAG_DAMAGE] = "Schaden",
    [TAG_DIRECTION] = "richtung",
    [TAG_FACTION] = "Partei",
    [TAG_FACTION_NAME] = "Parteiname",
    [TAG_FIGHTING] = "Kampfstatus",
    [TAG_GAME] = "Spiel",
    [TAG_GROUP] = "gruppe",
    [TAG_GUARDS] = "bewacht",
    [TAG_HERO] = "hero",
    [TAG_HUNGER] = "hunger",
    [TAG_ID] = "id",
    [TAG_ISLAND] = "Insel",
    [TAG_LOCALE] = "locale",
    [TAG_MAGIC] = "Magiegebiet",
    [TAG_MESSAGE_BUILDING] = "building",
    [TAG_MESSAGE_GUARD] = "guard",
    [TAG_MESSAGE_REGION] = "region",
    [TAG_MESSAGE_SHIP] = "ship",
    [TAG_MESSAGE_TYPE] = "type",
    [TAG_MESSAGE_UNIT] = "unit",
    [TAG_NAME] = "Name",
    [TAG_OWNER] = "Besitzer",
    [TAG_PASSWORD] = "Passwort",
    [TAG_PEOPLE] = "Anzahl Personen",
    [TAG_PERCENT] = "prozent",
    [TAG_RECRUITS] = "Rekruten",
    [TAG_REPORT_OWNER] = "reportowner",
    [TAG_SHIP] = "Schiff",
    [TAG_SHORE] = "Kueste",
    [TAG_SIZE] = "Groesse",
    [TAG_SPEED] = "speed",
    [TAG_STATUS] = "Status",
    [TAG_TEMP] = "temp",
    [TAG_TERRAIN] = "Terrain",
    [TAG_TEXT] = "text",
    [TAG_TRAITOR] = "Verraeter",
    [TAG_TRUE_TYPE] = "wahrerTyp",
    [TAG_TURN] = "Runde",
    [TAG_TYPE] = "Typ",
    [TAG_VISIBILITY] = "visibility",
    [TAG_WEIGHT] = "weight",
    [TAG_WRITER] = "Konfiguration",
};

const char *const visibility_names[SIGHT_PRESENT + 1] = {
    [SIGHT_NEIGHBOUR] = "neighbour",
    [SIGHT_LIGHTHOUSE] = "lighthouse",
    [SIGHT_TRAVEL] = "travel",
};

const FigureTag figure_tags[N_FIGURE_TAGS] = {
    {THING_UNIT, TAG_COUNT, FIGURE_COUNT},       {THING_UNIT, TAG_WEIGHT, FIGURE_WEIGHT},
    {THING_UNIT, TAG_SHIP, FIGURE_SHIP},         {THING_UNIT, TAG_BUILDING, FIGURE_BUILDING},
    {THING_UNIT, TAG_GROUP, FIGURE_GROUP},       {THING_UNIT, TAG_GUARDS, FIGURE_GUARDS},
    {THING_UNIT, TAG_HERO, FIGURE_HERO},         {THING_UNIT, TAG_FIGHTING, FIGURE_FIGHTING},
    {THING_SHIP, TAG_COUNT, FIGURE_COUNT},       {THING_SHIP, TAG_SIZE, FIGURE_SIZE},
    {THING_SHIP, TAG_CAPTAIN, FIGURE_OWNER},     {THING_SHIP, TAG_CARGO, FIGURE_CARGO},
    {THING_SHIP, TAG_CAPACITY, FIGURE_CAPACITY}, {THING_SHIP, TAG_SPEED, FIGURE_SPEED},
    {THING_SHIP, TAG_DAMAGE, FIGURE_DAMAGE},     {THING_SHIP, TAG_SHORE, FIGURE_SHORE},
    {THING_BUILDING, TAG_SIZE, FIGURE_SIZE},     {THING_BUILDING, TAG_OWNER, FIGURE_OWNER},
    {THING_UNIT, TAG_HUNGER, FIGURE_HUNGER},
};

enum {
    /* Real reports use some hundred short names. Any beyond these are looked up each time. */
    NAMES_MAX = 4096,
    NAME_LENGTH_MAX = 64,
};

/* Larger numbers count as this one, which leaves room for arithmetic. */
static const int64_t number_max = INT64_C(1000000000000);

typedef struct {
    Block block;
    Tag tag;
    bool repeated;
} Meaning;

struct Vocabulary {
    GHashTable *meanings; /* by name, as written */
};

Vocabulary *vocabulary_new(void)
{
    Vocabulary *vocabulary = g_new(Vocabulary, 1);
    vocabulary->meanings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return vocabulary;
}

void vocabulary_free(Vocabulary *vocabulary)
{
    g_hash_table_unref(vocabulary->meanings);
    g_free(vocabulary);
}

static int find_name(const char *const *names, int count, const char *name)
{
    for (int i = 1; i < count; i++)
        if (g_ascii_strcasecmp(names[i], name) == 0)
            return i;
    return 0;
}

static Meaning look_up(Vocabulary *vocabulary, const char *name)
{
    Meaning *known = g_hash_table_lookup(vocabulary->meanings, name);
    if (known) {
        known->repeated = true;
        return *known;
    }
    Meaning meaning = {
        .block = (Block)find_name(block_names, N_BLOCKS, name),
        .tag = (Tag)find_name(tag_names, N_TAGS, name),
    };
    if (g_hash_table_size(vocabulary->meanings) < NAMES_MAX && strlen(name) < NAME_LENGTH_MAX)
        g_hash_table_insert(vocabulary->meanings, g_strdup(name),
                            g_memdup2(&meaning, sizeof meaning));
    return meaning;
}

static bool starts_a_name(const char *const *names, int count, const char *start)
{
    for (int i = 1; i < count; i++)
        if (g_str_has_prefix(names[i], start))
            return true;
    return false;
}

bool vocabulary_is_stump(const Vocabulary *vocabulary, const char *name)
{
    const Meaning *meaning = g_hash_table_lookup(vocabulary->meanings, name);
    if (!meaning || meaning->repeated || meaning->tag != TAG_OTHER || meaning->block != BLOCK_OTHER)
        return false;
    if (starts_a_name(block_names, N_BLOCKS, name) || starts_a_name(tag_names, N_TAGS, name))
        return true;
    GHashTableIter names;
    g_hash_table_iter_init(&names, vocabulary->meanings);
    for (gpointer other = NULL; g_hash_table_iter_next(&names, &other, NULL);)
        if (g_str_has_prefix(other, name) && !g_str_equal(other, name))
            return true;
    return false;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Reads numbers up to the first thing that is none, and returns that. */
static char *parse_numbers(Line *line, char *text)
{
    for (;;) {
        while (is_blank(*text))
            text++;
        bool negative = *text == '-';
        if (!is_digit(text[negative]))
            return text;
        int64_t number = 0;
        for (text += negative; is_digit(*text); text++)
            number = MIN(number * 10 + (*text - '0'), number_max);
        if (*text == '.') /* no tag that matters has a fraction, but clients add their own */
            text += 1 + strspn(text + 1, "0123456789");
        if (line->n_numbers < LINE_NUMBERS_MAX)
            line->numbers[line->n_numbers++] = negative ? -number : number;
    }
}

static LineKind parse_tag_name(Line *line, char *name, Vocabulary *vocabulary)
{
    line->name = name;
    line->tag = look_up(vocabulary, name).tag;
    /* A second semicolon means that two lines have run together. */
    return *name && (line->tag != TAG_OTHER || !strchr(name, ';')) ? LINE_TAG : LINE_BROKEN;
}

/* The server does not escape quotes in names, so the text ends at the last one. */
static LineKind parse_quoted(Line *line, char *text, char *end, Vocabulary *vocabulary)
{
    char *quote = end - 1;
    while (*quote != '"')
        quote--;
    if (quote == text)
        return LINE_BROKEN;
    *quote = '\0';
    line->text = text + 1;
    if (quote + 1 == end)
        return LINE_TEXT;
    return quote[1] == ';' ? parse_tag_name(line, quote + 2, vocabulary) : LINE_BROKEN;
}

static LineKind parse_block(Line *line, char *text, Vocabulary *vocabulary)
{
    bool capitals = true;
    char *end = text;
    for (; g_ascii_isalnum(*end) || *end == '_'; end++)
        capitals &= !g_ascii_islower(*end);
    if (*parse_numbers(line, end) != '\0')
        return LINE_BROKEN;
    *end = '\0';
    line->name = text;
    line->block = look_up(vocabulary, text).block;
    return capitals || line->block != BLOCK_OTHER ? LINE_BLOCK : LINE_BROKEN;
}

static LineKind parse(Line *line, char *text, char *end, Vocabulary *vocabulary)
{
    if (text == end)
        return LINE_BLANK;
    if (*text == '"')
        return parse_quoted(line, text, end, vocabulary);
    if (g_ascii_isalpha(*text))
        return parse_block(line, text, vocabulary);
    char *rest = parse_numbers(line, text);
    if (line->n_numbers == 0 || *rest != ';')
        return LINE_BROKEN;
    return parse_tag_name(line, rest + 1, vocabulary);
}

void line_parse(Line *line, char *text, size_t length, Vocabulary *vocabulary)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    *line = (Line){.kind = LINE_BROKEN};
    if (strlen(text) != length)
        return;
    char *end = text + length;
    if (*text == *byte_order_mark && g_str_has_prefix(text, byte_order_mark))
        text += strlen(byte_order_mark);
    while (is_blank(*text))
        text++;
    while (end > text && is_blank(end[-1]))
        *--end = '\0';
    line->kind = parse(line, text, end, vocabulary);
}

void line_unescape(char *text)
{
    char *out = strchr(text, '\\');
    if (!out)
        return;
    for (const char *in = out; *in; in++) {
        if (in[0] == '\\' && (in[1] == '"' || in[1] == '\\'))
            in++;
        *out++ = *in;
    }
    *out = '\0';
}

int32_t line_count(const Line *line)
{
    int64_t last = line->numbers[MAX(line->n_numbers, 1) - 1];
    return (int32_t)CLAMP(last, 0, G_MAXINT32);
}
