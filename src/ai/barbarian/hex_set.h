/* A set of hexes, a bit for each, in which those near a place are found without visiting the rest.
 */
#ifndef HEXREACH_AI_BARBARIAN_HEX_SET_H
#define HEXREACH_AI_BARBARIAN_HEX_SET_H

#include "base/array.h"
#include "base/hex.h"

/* Zeroed Marks must be cleared before use. */
typedef struct {
    ARRAY(uint64_t) words;
    IdList found;
} Marks;

void marks_clear(Marks *marks, const Grid *grid);
void marks_free(Marks *marks);
void marks_set(Marks *marks, Hex hex, bool marked);
/* In the order of their indices. Good until these marks are next asked. */
const IdList *marks_within(Marks *marks, const Grid *grid, Hex centre, int32_t radius);

#endif
