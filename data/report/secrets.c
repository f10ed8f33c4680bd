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

bool secrets_in_order(const char *order, const char *password)
{
    if (order_holds_secret(order))
        return true;
    const char *start = order + strspn(order, " \t@!");
    if (*start != ';' && !g_str_has_prefix(start, "//"))
        return false;
    if (password && strlen(password) >= TELLING_PASSWORD_LENGTH && strstr(start, password))
        return true;
    g_autofree char *comment = g_ascii_strdown(start, -1);
    return strstr(comment, "passwort") || strstr(comment, "password");
}
