#include "ai/barbarian/marks.h"

enum { WORD_BITS = 64 };

void marks_clear(Marks *marks, const Grid *grid)
{
    marks->words.count = 0;
    ARRAY_RESIZE(marks->words, divide_up(grid->count, WORD_BITS));
    ARRAY_RESIZE(marks->found, 0);
}

void marks_free(Marks *marks)
{
    ARRAY_FREE(marks->words);
    ARRAY_FREE(marks->found);
}

void marks_set(Marks *marks, Hex hex, bool marked)
{
    uint64_t *word = &marks->words.items[hex / WORD_BITS], bit = UINT64_C(1) << hex % WORD_BITS;
    *word = marked ? *word | bit : *word & ~bit;
}

const IdList *marks_within(Marks *marks, const Grid *grid, Hex centre, int32_t radius)
{
    Axial at = grid->axial[centre];
    marks->found.count = 0;
    for (int32_t y = most(0, at.r - radius); y <= least(grid->height - 1, at.r + radius); y++) {
        Span span = hex_span(grid, at, radius, y);
        for (uint32_t hex = span.first; (Hex)hex <= span.last;) {
            uint64_t ahead = marks->words.items[hex / WORD_BITS] >> hex % WORD_BITS;
            hex += ahead ? (uint32_t)__builtin_ctzll(ahead) : WORD_BITS - hex % WORD_BITS;
            if (ahead && (Hex)hex <= span.last)
                ARRAY_PUSH(marks->found, (Hex)hex++);
        }
    }
    return &marks->found;
}
