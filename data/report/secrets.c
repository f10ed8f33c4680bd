#include "data/report/secrets.h"

#include "data/orders/words.h"
#include "data/report/plain-text.h"
#include "data/report/snapshot.h"

#include <string.h>

enum {
    /* A shorter one would turn up in harmless comments. */
    TELLING_PASSWORD_LENGTH = 4,
    MASK_SIZE = sizeof SECRETS_MASK - 1,
};

typedef struct {
    const char *password; /* or NULL */
    bool is_old;          /* format 1 masked with full stops, and kept control characters */
} Censor;

bool order_is_masked(const char *order)
{
    return strstr(order, SECRETS_MASK) != NULL;
}

static char *put_mask(char *at)
{
    return (char *)memcpy(at, SECRETS_MASK, MASK_SIZE) + MASK_SIZE;
}

static bool is_address_char(char c)
{
    return g_ascii_isalnum(c) || (unsigned char)c >= 0x80 || (c != '\0' && strchr("._+-", c));
}

/* The length of the domain that starts here, without a full stop after it; 0 if there is none. */
static size_t measure_domain(const char *text)
{
    size_t length = 0;
    while (is_address_char(text[length]))
        length++;
    while (length > 0 && text[length - 1] == '.')
        length--;
    return memchr(text, '.', length) ? length : 0;
}

void secrets_hide_addresses(char *text)
{
    char *out = strchr(text, '@');
    if (!out)
        return;
    for (const char *in = out; *in;) {
        size_t domain =
            *in == '@' && out > text && is_address_char(out[-1]) ? measure_domain(in + 1) : 0;
        if (domain == 0) {
            *out++ = *in++;
            continue;
        }
        char *mailbox = out;
        while (mailbox > text && is_address_char(mailbox[-1]))
            mailbox--;
        out = put_mask(mailbox);
        in += 1 + domain;
    }
    *out = '\0';
}

/* The first semicolon outside quotes, or NULL. */
static char *find_comment(char *order)
{
    char *mark = strpbrk(order, ";\"'");
    while (mark && *mark != ';') {
        char *closing = strchr(mark + 1, *mark);
        mark = closing ? strpbrk(closing + 1, ";\"'") : NULL;
    }
    return mark;
}

/* Masks from `at` to the end, or all of the text if that is too little to hold the mask. Texts are
 * masked where they lie in a snapshot, so what they lose is filled with NUL. */
static void mask_rest(char *text, char *at)
{
    char *start = strlen(at) >= MASK_SIZE ? at : text;
    size_t length = strlen(start);
    if (length >= MASK_SIZE)
        put_mask(memset(start, 0, length));
}

static bool starts_word(const char *text, const char *at)
{
    return at == text || !g_ascii_isalnum(at[-1]) || !g_ascii_isalnum(*at);
}

static void mask_password(char *text, const char *password)
{
    size_t length = password ? strlen(password) : 0;
    for (char *at = text; length >= TELLING_PASSWORD_LENGTH && (at = strstr(at, password)); at++)
        if (starts_word(text, at) && starts_word(text, at + length))
            mask_rest(text, at);
}

/* Where the text speaks of a password, in either language, or NULL. */
static char *find_mention(char *text)
{
    for (char *at = text; (at = strpbrk(at, "pPkK")); at++)
        if (g_ascii_strncasecmp(at, "passw", strlen("passw")) == 0 ||
            g_ascii_strncasecmp(at, "kennwort", strlen("kennwort")) == 0)
            return at;
    return NULL;
}

static const char *skip_word(const char *at)
{
    at += strcspn(at, " \t");
    return at + strspn(at, " \t");
}

/* "Pass" and "Partei" are also words, but prose goes on after the next one, and has no quotes. */
static bool looks_like_secret_order(const char *words)
{
    const char *end = words;
    while (g_ascii_isalpha(*end))
        end++;
    if (!g_ascii_isspace(*end) || !order_holds_secret(words))
        return false;
    const char *second = skip_word(words);
    const char *third = skip_word(second);
    if (order_keyword(words, "de", NULL) == KEYWORD_FACTION)
        return *third == '"' || *third == '\'' ||
               (*third && !g_ascii_isalpha(*skip_word(third)) && g_ascii_tolower(*words) == 'e');
    return *second && (*second == '"' || *second == '\'' || !g_ascii_isalpha(*third) ||
                       g_ascii_isupper(words[1]));
}

/* An order that has been commented out stands first. In a script, one can stand anywhere. */
static bool comment_holds_secret(char *comment)
{
    bool is_script = strpbrk(comment, "#{$") || strstr(comment, "script");
    bool is_first = true;
    for (const char *at = comment; *at; at++) {
        if (!g_ascii_isalpha(*at) || !starts_word(comment, at))
            continue;
        if ((is_first || is_script || g_ascii_isupper(at[1])) && looks_like_secret_order(at))
            return true;
        is_first = false;
    }
    return find_mention(comment) != NULL;
}

/* The first word stays, so that the player can tell which line it was. */
static void hide_in_order(const Censor *censor, char *order)
{
    for (char *dots = order; censor->is_old && (dots = strstr(dots, "..."));)
        dots = put_mask(dots);
    mask_password(order, censor->password);
    char *start = order + strspn(order, " \t@!");
    char *comment = g_str_has_prefix(start, "//") ? start : find_comment(start);
    char *mention = find_mention(start);
    if (order_holds_secret(order) || (mention && (!comment || mention < comment))) {
        char *rest = start + strcspn(start, " \t\"':=");
        if (*rest)
            mask_rest(order, rest + 1);
    } else if (comment && comment_holds_secret(comment)) {
        mask_rest(order, comment + strspn(comment, "/; "));
    }
}

/* These texts lie in bytes that are ours to change, and may be NULL. */
static void make_old_plain(const Censor *censor, const char *text)
{
    if (censor->is_old)
        text_make_plain((char *)text);
}

static void hide_in_text(const Censor *censor, const char *stored)
{
    char *text = (char *)stored;
    if (!text)
        return;
    make_old_plain(censor, text);
    mask_password(text, censor->password);
    char *mention = find_mention(text);
    char *rest = mention ? strpbrk(mention, " :=") : NULL;
    if (rest && strlen(rest + 1) >= MASK_SIZE)
        mask_rest(text, rest + 1);
}

static void hide_in_details(const Censor *censor, Cursor details)
{
    for (Detail detail; unpack_detail(&details, &detail);) {
        make_old_plain(censor, detail.text);
        if (detail.kind == DETAIL_ORDER)
            hide_in_order(censor, (char *)detail.text);
        else if (detail.kind == DETAIL_SIGN)
            hide_in_text(censor, detail.text);
    }
}

static void hide_in_layer(const Censor *censor, Layer layer)
{
    if (layer.kind == LAYER_ISLAND)
        unpack_number(&layer.body);
    if (layer.kind == LAYER_ISLAND || layer.kind == LAYER_BOOKMARK || layer.kind == LAYER_NAME)
        hide_in_text(censor, unpack_text(&layer.body));
    if (layer.kind == LAYER_SIGNS)
        hide_in_details(censor, layer.body);
    if (layer.kind == LAYER_GROUND) {
        Ground ground = unpack_ground(layer.body);
        make_old_plain(censor, ground.terrain);
        hide_in_text(censor, ground.name);
    }

    bool has_things = layer.kind == LAYER_BUILDINGS || layer.kind == LAYER_VISITORS;
    for (Thing thing; has_things && unpack_thing(&layer.body, &thing);) {
        make_old_plain(censor, thing.type);
        hide_in_text(censor, thing.name);
        hide_in_details(censor, thing.details);
    }
}

static GBytes *hide_in_snapshot(const Censor *censor, GBytes *snapshot)
{
    gsize size = 0;
    char *bytes = g_bytes_unref_to_data(snapshot, &size);
    Cursor places = size > 0 ? (Cursor){bytes, bytes + size} : (Cursor){0};
    for (PackedPlace place; unpack_place(&places, &place);)
        for (Layer layer; unpack_layer(&place.layers, &layer);)
            hide_in_layer(censor, layer);
    return g_bytes_new_take(bytes, size);
}

GBytes *secrets_hide_in_snapshot(GBytes *snapshot, const char *password)
{
    return hide_in_snapshot(&(Censor){.password = password}, snapshot);
}

GBytes *secrets_hide_in_old_snapshot(GBytes *snapshot)
{
    return hide_in_snapshot(&(Censor){.is_old = true}, g_bytes_ref(snapshot));
}
