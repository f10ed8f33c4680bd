/* GTK reads the keyboard's layout from a DLL that Wine lacks. This one has the keys that the tests
 * press, in the tables that Windows defines for keyboard drivers. */
#include <stdint.h>

enum {
    KEY_SHIFT = 0x10,
    KEY_CONTROL,
    KEY_ALT,
    KEY_COMMA = 0xbc,
    KEY_MINUS,
    KEY_PERIOD,
};

typedef struct {
    uint8_t key, attributes;
    uint16_t plain, shifted;
} Key;

typedef struct {
    const uint8_t (*bits)[2];
    uint16_t highest_bits;
    uint8_t level_by_bits[2];
} Modifiers;

typedef struct {
    const Key *keys;
    uint8_t n_levels, key_size;
} KeyTable;

typedef struct {
    const Modifiers *modifiers;
    const KeyTable *tables;
    const void *unused[11];
} Layout;

const Layout *KbdLayerDescriptor(void);

const Layout *KbdLayerDescriptor(void)
{
    static const uint8_t bits[][2] = {{KEY_SHIFT, 1}, {KEY_CONTROL, 2}, {KEY_ALT, 4}, {0}};
    static const Modifiers modifiers = {bits, 1, {0, 1}};
    static Key keys[64] = {{KEY_COMMA, 0, ',', '<'},
                           {KEY_MINUS, 0, '-', '_'},
                           {KEY_PERIOD, 0, '.', '>'},
                           {' ', 0, ' ', ' '}};
    static const KeyTable tables[] = {{keys, 2, sizeof(Key)}, {0}};
    static const Layout layout = {.modifiers = &modifiers, .tables = tables};

    Key *next = keys + 4;
    for (int letter = 'A'; letter <= 'Z'; letter++)
        *next++ = (Key){(uint8_t)letter, 0, (uint16_t)(letter - 'A' + 'a'), (uint16_t)letter};
    for (int digit = '0'; digit <= '9'; digit++)
        *next++ = (Key){(uint8_t)digit, 0, (uint16_t)digit, (uint16_t)digit};
    return &layout;
}
