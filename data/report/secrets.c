#include "data/report/secrets.h"

#include "data/orders/words.h"

#include <string.h>

enum {
    /* A shorter one would turn up in harmless comments. */
    TELLING_PASSWORD_LENGTH = 4
};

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
        out = (char *)memset(mailbox, '.', 3) + 3;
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

static bool comment_holds_secret(const char *comment, const char *password)
{
    if (password && strlen(password) >= TELLING_PASSWORD_LENGTH && strstr(comment, password))
        return true;
    /* An order that has been commented out; a bare abbreviation would be any word. */
    g_autofree char *lower = g_ascii_strdown(comment, -1);
    bool has_quote = strpbrk(comment, "\"'") != NULL;
    return strstr(lower, "passwort") || strstr(lower, "password") ||
           (has_quote && order_holds_secret(comment + strspn(comment, "/; \t")));
}

bool secrets_hide_in_order(char *order, const char *password)
{
    char *start = order + strspn(order, " \t@!");
    char *comment = g_str_has_prefix(start, "//") ? start : find_comment(start);
    if (comment && comment_holds_secret(comment, password))
        *(comment == start ? order : comment) = '\0';
    return *order && !order_holds_secret(order);
}
