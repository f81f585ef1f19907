#include "base/utf8.h"

Utf8 utf8_of(uint32_t character)
{
    static const uint8_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    int32_t more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    Utf8 bytes = {{0}};
    for (int32_t i = more; i > 0; i--, character >>= 6)
        bytes.text[i] = (char)(0x80 | (character & 0x3F));
    bytes.text[0] = (char)(LEADS[more] | character);
    return bytes;
}

uint32_t utf8_next(const char **text)
{
    uint8_t lead = (uint8_t)(*text)[0];
    ++*text;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return '?';
    int32_t more = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3FU >> more);
    for (; more > 0; more--, ++*text) {
        if ((**text & 0xC0) != 0x80)
            return '?';
        character = character << 6 | (**text & 0x3F);
    }
    return character;
}
