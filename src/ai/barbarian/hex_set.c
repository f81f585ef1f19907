#include "ai/barbarian/hex_set.h"

enum { WORD_BITS = 64 };

void hex_set_clear(HexSet *set, const Grid *grid)
{
    set->words.count = 0;
    ARRAY_RESIZE(set->words, divide_up(grid->count, WORD_BITS) + 1); /* see bits_from() */
    set->found.items =
        array_reserve(set->found.items, &set->found.capacity, grid->count, sizeof(Hex));
}

void hex_set_free(HexSet *set)
{
    ARRAY_FREE(set->words);
    ARRAY_FREE(set->found);
}

void hex_set_put(HexSet *set, Hex hex, bool marked)
{
    uint64_t *word = &set->words.items[hex / WORD_BITS], bit = UINT64_C(1) << hex % WORD_BITS;
    *word = marked ? *word | bit : *word & ~bit;
}

/* A word's worth of bits, of which the lowest is that of `hex`. */
static inline uint64_t bits_from(const uint64_t *words, uint32_t hex)
{
    const uint64_t *word = &words[hex / WORD_BITS];
    return word[0] >> hex % WORD_BITS | word[1] << 1 << (WORD_BITS - 1 - hex % WORD_BITS);
}

const IdList *hex_set_within(HexSet *set, const Grid *grid, Hex centre, int32_t radius)
{
    Axial at = grid->axial[centre];
    const uint64_t *words = set->words.items;
    Hex *found = set->found.items;
    for (int32_t y = most(0, at.r - radius), last = least(grid->height - 1, at.r + radius);
         y <= last; y++) {
        HexSpan span = hex_span(grid, at, radius, y);
        for (Hex first = span.first; first <= span.last; first += WORD_BITS) {
            uint64_t wanted = UINT64_MAX >> most(0, first + WORD_BITS - 1 - span.last);
            for (uint64_t bits = bits_from(words, first) & wanted; bits; bits &= bits - 1)
                *found++ = first + __builtin_ctzll(bits);
        }
    }
    set->found.count = (int32_t)(found - set->found.items);
    return &set->found;
}
