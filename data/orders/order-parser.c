#include "data/orders/order-parser.h"

#include <string.h>

/* One order while it is read. */
typedef struct {
    OrderParser *parser;
    const char *cursor;
    Word word; /* the one read last; empty at the end */
    TurnOrder order;
} Sentence;

static bool next_word(Sentence *sentence)
{
    return order_next_word(&sentence->cursor, &sentence->word);
}

static Parameter next_parameter(Sentence *sentence)
{
    next_word(sentence);
    return word_parameter(&sentence->word, sentence->parser->world->locale);
}

/* 0 unless the word read last is a number. */
static int32_t as_count(const Sentence *sentence)
{
    const char *text = sentence->word.text;
    guint64 count = g_ascii_isdigit(*text) ? g_ascii_strtoull(text, NULL, 10) : 0;
    return (int32_t)MIN(count, G_MAXINT32);
}

static bool next_count(Sentence *sentence)
{
    next_word(sentence);
    return (sentence->order.count = as_count(sentence)) > 0;
}

static bool as_item(Sentence *sentence)
{
    return (sentence->order.name = item_names_find(sentence->parser->items, &sentence->word));
}

static bool next_item(Sentence *sentence)
{
    return next_word(sentence) && as_item(sentence);
}

/* An id, TEMP with an alias, or 0 for the peasants. */
static bool next_unit(Sentence *sentence)
{
    Id *target = &sentence->order.target;
    if (next_parameter(sentence) != PARAMETER_TEMP) {
        *target = ID_NONE;
        return g_str_equal(sentence->word.text, "0") || id_parse(sentence->word.text, target);
    }
    Id alias = ID_NONE;
    if (!order_next_id(&sentence->cursor, &alias))
        return false;
    gint64 key = temp_key(sentence->parser->region, alias);
    *target = GPOINTER_TO_INT(g_hash_table_lookup(sentence->parser->temps, &key));
    /* No unit of ours in this region has that id, since none has that alias. */
    if (*target == ID_NONE)
        *target = id_of_temp(alias, 0);
    return true;
}

/* For the word read last, whose meaning is `parameter`: a number, EACH with a number, or ALL. */
static bool as_quantity(Sentence *sentence, Parameter parameter)
{
    TurnOrder *order = &sentence->order;
    order->quantity = parameter == PARAMETER_ALL    ? QUANTITY_ALL
                      : parameter == PARAMETER_EACH ? QUANTITY_EACH
                                                    : QUANTITY_COUNT;
    order->count = as_count(sentence);
    return order->quantity == QUANTITY_EACH ? next_count(sentence)
                                            : order->quantity == QUANTITY_ALL || order->count > 0;
}

static void add(const Sentence *sentence)
{
    turn_orders_add(sentence->parser->orders, sentence->parser->unit, &sentence->order);
}

/* Each of these completes the order, and returns whether it is to be added. */

static bool read_marks(Sentence *sentence)
{
    GByteArray *marks = g_byte_array_set_size(sentence->parser->marks, 0);
    uint8_t mark = 0;
    while (marks->len < ORDER_MARKS_MAX && next_word(sentence) &&
           word_mark(&sentence->word, sentence->parser->world->locale, &mark))
        g_byte_array_append(marks, &mark, 1);
    sentence->order.marks = marks->data;
    sentence->order.n_marks = marks->len;
    return true;
}

static bool read_enter(Sentence *sentence)
{
    Parameter parameter = next_parameter(sentence);
    if (parameter == PARAMETER_BUILDING)
        sentence->order.kind = ORDER_ENTER_BUILDING;
    return (parameter == PARAMETER_BUILDING || parameter == PARAMETER_SHIP) &&
           order_next_id(&sentence->cursor, &sentence->order.target);
}

static bool read_use(Sentence *sentence)
{
    if (next_count(sentence))
        return next_item(sentence);
    sentence->order.count = 1;
    return as_item(sentence);
}

static bool read_reserve(Sentence *sentence)
{
    return as_quantity(sentence, next_parameter(sentence)) && next_item(sentence);
}

static bool read_pay(Sentence *sentence)
{
    bool withholds = next_parameter(sentence) == PARAMETER_NOT;
    order_next_id(&sentence->cursor, &sentence->order.target);
    return withholds;
}

static bool read_destroy(Sentence *sentence)
{
    if (next_count(sentence))
        next_word(sentence);
    if (word_parameter(&sentence->word, sentence->parser->world->locale) == PARAMETER_ROAD)
        sentence->order.kind = ORDER_OTHER_LONG;
    return true;
}

static bool read_give(Sentence *sentence)
{
    TurnOrder *order = &sentence->order;
    if (!next_unit(sentence))
        return false;
    Parameter parameter = next_parameter(sentence);
    order->kind = parameter == PARAMETER_CONTROL ? ORDER_GIVE_CONTROL
                  : parameter == PARAMETER_UNIT  ? ORDER_GIVE_UNIT
                  : parameter == PARAMETER_HERBS ? ORDER_GIVE_HERBS
                                                 : ORDER_GIVE;
    if (order->kind != ORDER_GIVE)
        return true;
    if (!as_quantity(sentence, parameter))
        return false;
    parameter = next_parameter(sentence);
    if (parameter == PARAMETER_PEOPLE)
        order->kind = ORDER_GIVE_PEOPLE;
    else if (parameter == PARAMETER_SHIP && order->quantity == QUANTITY_COUNT)
        order->kind = ORDER_GIVE_SHIPS;
    else
        return as_item(sentence) || (order->quantity == QUANTITY_ALL && !sentence->word.text[0]);
    return true;
}

static bool read_follow(Sentence *sentence)
{
    Parameter parameter = next_parameter(sentence);
    if (parameter != PARAMETER_SHIP)
        return parameter == PARAMETER_UNIT && next_unit(sentence);
    sentence->order.kind = ORDER_FOLLOW_SHIP;
    bool has_ship = order_next_id(&sentence->cursor, &sentence->order.target);
    next_count(sentence);
    return has_ship;
}

static bool read_recruit(Sentence *sentence)
{
    next_count(sentence);
    const GPtrArray *races = sentence->parser->world->rules->races;
    for (guint i = next_word(sentence) ? 0 : races->len; i < races->len; i++) {
        const Race *race = g_ptr_array_index(races, i);
        if (g_str_has_prefix(word_of(race->names.name).text, sentence->word.text) ||
            g_str_has_prefix(sentence->word.text, race->names.key)) {
            sentence->order.name = race->names.name;
            break;
        }
    }
    return true;
}

static bool read_carry(Sentence *sentence)
{
    for (; next_unit(sentence); sentence->order.kind = ORDER_CARRY_IN_VAIN)
        add(sentence);
    return false;
}

static bool read_ride(Sentence *sentence)
{
    next_unit(sentence);
    return true;
}

/* Even a faulty order takes the place of the long order. */
static bool read_trade(Sentence *sentence)
{
    if (!read_reserve(sentence))
        sentence->order.name = NULL;
    return true;
}

static bool read_skill(Sentence *sentence)
{
    if (next_parameter(sentence) == PARAMETER_AUTO)
        next_word(sentence);
    sentence->order.name = word_skill(&sentence->word, sentence->parser->world->locale);
    return sentence->order.name || sentence->order.kind == ORDER_LEARN;
}

static bool read_make(Sentence *sentence)
{
    const World *world = sentence->parser->world;
    if (next_count(sentence))
        next_word(sentence);
    Parameter parameter = word_parameter(&sentence->word, world->locale);
    const Unit *unit = world_find_unit(world, sentence->parser->unit);
    if (parameter == PARAMETER_HERBS)
        sentence->order.kind = ORDER_OTHER_LONG;
    else if (parameter == PARAMETER_SHIP || (!sentence->word.text[0] && unit && unit->ship))
        sentence->order.kind = ORDER_BUILD_SHIP;
    else
        as_item(sentence);
    return true;
}

/* To breed horses is to make them. Herbs and trees go into the ground. */
static bool read_grow(Sentence *sentence)
{
    const RuleSet *rules = sentence->parser->world->rules;
    if (next_count(sentence))
        next_word(sentence);
    const char *name = sentence->word.text[0]
                           ? item_names_find(sentence->parser->items, &sentence->word)
                           : "horse";
    const Item *item = rules_item(rules, name);
    sentence->order.count = 0;
    if (item && item->role == ITEM_ANIMAL)
        sentence->order.name = item->names.name;
    else
        sentence->order.kind = ORDER_OTHER_LONG;
    return true;
}

/* By their English keywords. A long order that is not listed is ORDER_OTHER_LONG. */
static const struct {
    const char *verb;
    TurnOrderKind kind;
    bool (*read)(Sentence *sentence);
} verbs[] = {
    {"attack", ORDER_ATTACK, next_unit},
    {"breed", ORDER_MAKE, read_grow},
    {"buy", ORDER_BUY, read_trade},
    {"carry", ORDER_CARRY, read_carry},
    {"cast", ORDER_CAST, NULL},
    {"claim", ORDER_CLAIM, read_use},
    {"destroy", ORDER_DESTROY, read_destroy},
    {"enter", ORDER_ENTER_SHIP, read_enter},
    {"entertain", ORDER_EARN, NULL},
    {"follow", ORDER_FOLLOW_UNIT, read_follow},
    {"forget", ORDER_FORGET, read_skill},
    {"give", ORDER_GIVE, read_give},
    {"grow", ORDER_MAKE, read_grow},
    {"learn", ORDER_LEARN, read_skill},
    {"leave", ORDER_LEAVE, NULL},
    {"loot", ORDER_EARN, NULL},
    {"make", ORDER_MAKE, read_make},
    {"move", ORDER_MOVE, read_marks},
    {"pay", ORDER_WITHHOLD_UPKEEP, read_pay},
    {"piracy", ORDER_PIRACY, NULL},
    {"plant", ORDER_MAKE, read_grow},
    {"promote", ORDER_PROMOTE, NULL},
    {"promotion", ORDER_PROMOTE, NULL},
    {"recruit", ORDER_RECRUIT, read_recruit},
    {"reserve", ORDER_RESERVE, read_reserve},
    {"ride", ORDER_RIDE, read_ride},
    {"route", ORDER_ROUTE, read_marks},
    {"sell", ORDER_SELL, read_trade},
    {"steal", ORDER_EARN, NULL},
    {"tax", ORDER_EARN, NULL},
    {"use", ORDER_USE, read_use},
    {"work", ORDER_WORK, NULL},
};

bool disabled_orders_include(DisabledOrders *disabled, const char *verb)
{
    const World *world = disabled->world;
    if (rules_term(world->rules, verb) != TERM_DISABLED_ORDER)
        return false;
    if (!disabled->reported) {
        disabled->reported = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint i = 0; i < world->orders->len; i++) {
            const char *shown = order_verb(world->orders->pdata[i], world->locale, NULL, NULL);
            if (shown)
                g_hash_table_add(disabled->reported, (char *)shown);
        }
    }
    return !g_hash_table_contains(disabled->reported, verb);
}

void disabled_orders_clear(DisabledOrders *disabled)
{
    g_clear_pointer(&disabled->reported, g_hash_table_unref);
}

static void read_sentence(Sentence *sentence, const char *text)
{
    const World *world = sentence->parser->world;
    Keyword keyword = KEYWORD_NONE;
    const char *verb = order_verb(text, world->locale, &keyword, &sentence->cursor);
    if (!verb || disabled_orders_include(&sentence->parser->disabled, verb))
        return;
    size_t marks = strspn(text, "@! \t");
    sentence->order.persists = memchr(text, '@', marks) != NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        if (verb[0] != verbs[i].verb[0] || strcmp(verb, verbs[i].verb) != 0)
            continue;
        sentence->order.kind = verbs[i].kind;
        if (!verbs[i].read || verbs[i].read(sentence))
            add(sentence);
        return;
    }
    if (keyword_is_long(keyword)) {
        sentence->order.kind = ORDER_OTHER_LONG;
        add(sentence);
    } else if (keyword == KEYWORD_DEFAULT) {
        sentence->order.deferred = true;
    }
}

OrderParser order_parser_new(const World *world)
{
    return (OrderParser){
        .world = world,
        .disabled = {.world = world},
        .items = item_names_new(world),
        .temps = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .marks = g_byte_array_new(),
    };
}

void order_parser_clear(OrderParser *parser)
{
    disabled_orders_clear(&parser->disabled);
    item_names_free(parser->items);
    g_hash_table_unref(parser->temps);
    g_byte_array_unref(parser->marks);
}

void order_parser_read(OrderParser *parser, const char *text, guint line)
{
    Sentence sentence = {parser, .order = {.text = text, .line = line}};
    read_sentence(&sentence, text);
    if (sentence.order.deferred) {
        g_autofree char *inner = order_first_text(sentence.cursor);
        read_sentence(&sentence, inner);
    }
}
