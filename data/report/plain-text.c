#include "data/report/plain-text.h"

#include <stddef.h>
#include <string.h>

/* The length of the character if it is to go, else 0. */
static size_t measure_control(const unsigned char *at)
{
    if (at[0] < 0x80)
        return (at[0] < ' ' && at[0] != '\t') || at[0] == 0x7f;
    if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] <= 0x9f) /* U+0080 to U+009F */
        return 2;
    if (at[0] == 0xe2 && at[1] == 0x80 && at[2] >= 0xa8 && at[2] <= 0xae) /* U+2028 to U+202E */
        return 3;
    return at[0] == 0xe2 && at[1] == 0x81 && at[2] >= 0xa6 && at[2] <= 0xa9 ? 3 : 0; /* to U+2069 */
}

void text_make_plain(char *text)
{
    for (; text && *text; text++) {
        size_t length = measure_control((const unsigned char *)text);
        if (length > 0)
            memset(text, ' ', length);
    }
}
